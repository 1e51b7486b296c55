#include "ui/campaign/campaign_page.h"

#include "core/campaign/battle_setup.h"
#include "core/journal/journal.h"
#include "ui/campaign/campaign_bar.h"
#include "ui/campaign/campaign_keeper.h"
#include "ui/campaign/campaign_words.h"
#include "ui/campaign/dialogs.h"
#include "ui/campaign/next_step.h"
#include "ui/campaign/skyline.h"
#include "ui/campaign/story_panel.h"
#include "ui/coach/attach.h"
#include "ui/common/session.h"
#include "ui/setup/new_game_view.h"

#include <QAction>
#include <QEvent>
#include <QStackedLayout>

#include <utility>

namespace skylog {
namespace {

constexpr int standardThreat = 1;
constexpr int welcomeBanner = 360;

} // namespace

CampaignPage::CampaignPage(Session& session, QWidget* parent)
    : Page(session, parent),
      bar_(new CampaignBar(session)),
      story_(new StoryPanel),
      takeBack_(newButton()),
      takeBackAction_(new QAction(this)),
      stack_(new QStackedLayout(this))
{
    buildOverview();
    takeBackAction_->setShortcut(QKeySequence::Undo);
    takeBackAction_->setAutoRepeat(false);
    addAction(takeBackAction_);
    addActions(bar_->actions());

    connect(takeBackAction_, &QAction::triggered, this, &CampaignPage::takeBack);
    connect(takeBack_, &QPushButton::clicked, takeBackAction_, &QAction::trigger);
    connect(story_, &StoryPanel::battleChosen, this, &CampaignPage::correct);
    connect(bar_, &CampaignBar::currentChanged, this, &CampaignPage::refresh);
    connect(&session, &Session::campaignRequested, bar_, &CampaignBar::reload);
    connect(&session, &Session::spoilersChanged, this, &CampaignPage::rebuild);
    connect(
        &session.journal(), &Journal::campaignChanged, this, [this] { bar_->reload(); },
        Qt::QueuedConnection);
    bar_->reload();
}

void CampaignPage::buildOverview()
{
    auto* storyColumn = new QVBoxLayout;
    storyColumn->addWidget(bar_);
    storyColumn->addWidget(story_, 1);
    auto* storySide = new QWidget;
    storySide->setLayout(storyColumn);
    storyColumn->setContentsMargins({});

    takeBack_->setObjectName("takeBack");
    stepColumn_ = new QVBoxLayout;
    auto* overview = new QWidget;
    columns_ = new QHBoxLayout(overview);
    columns_->addWidget(storySide, 2);
    columns_->addLayout(stepColumn_, 3);
    storyColumn->addWidget(takeBack_);
    stack_->addWidget(overview);
    theme::follow(this, [this] {
        const int gap = theme::scaled(12);
        columns_->setContentsMargins(gap, gap, gap, gap);
        columns_->setSpacing(gap);
    });
}

void CampaignPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        // Later, since Qt is still walking this page's children.
        QMetaObject::invokeMethod(this, &CampaignPage::rebuild, Qt::QueuedConnection);
    }
    Page::changeEvent(event);
}

void CampaignPage::resizeEvent(QResizeEvent* event)
{
    const bool portrait = height() > width();
    columns_->setDirection(portrait ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    columns_->setStretch(0, portrait ? 3 : 2);
    Page::resizeEvent(event);
}

void CampaignPage::showEvent(QShowEvent* event)
{
    bar_->reload();
    if (campaign_.step() == CampaignStep::Play) {
        rebuild(); // Its game may have been deleted meanwhile.
    }
    Page::showEvent(event);
}

CampaignKeeper CampaignPage::keeper() const
{
    return {session().journal(), bar_->current()};
}

void CampaignPage::refresh()
{
    CampaignKeeper current = keeper();
    current.followItsGame();
    if (card_ != nullptr && shownId_ == bar_->current() && campaign_ == current.campaign()) {
        return;
    }
    shownId_ = bar_->current();
    campaign_ = current.campaign();
    session().reveal(campaign_.spoilers());
    emit stepChanged();
    closeSetUp();
    rebuild();
}

void CampaignPage::rebuild()
{
    story_->setCampaign(campaign_);
    story_->parentWidget()->setVisible(!shownId_.isEmpty());
    takeBackAction_->setText(CampaignWords::takeBack(campaign_));
    takeBackAction_->setEnabled(!campaign_.events().empty() && setUp_ == nullptr);
    takeBack_->setText(takeBackAction_->text());
    takeBack_->setEnabled(takeBackAction_->isEnabled());
    if (shownId_.isEmpty()) {
        showCard(newWelcome());
    } else if (const auto error = keeper().error()) {
        showCard(newUnreadable(CampaignWords::unreadable(*error)));
    } else {
        showCard(newStep());
    }
}

StepCard* CampaignPage::newStep()
{
    auto* step = new NextStep(campaign_, session());
    connect(step, &NextStep::chosen, this, [this](const CampaignEvent& event) { play({event}); });
    connect(step, &NextStep::pilesRequested, this, &CampaignPage::enterPiles);
    connect(step, &NextStep::carryRequested, this, &CampaignPage::carryOver);
    connect(step, &NextStep::setUpRequested, this, &CampaignPage::setUp);
    connect(step, &NextStep::resultRequested, this, &CampaignPage::enterResult);
    connect(step, &NextStep::exportRequested, bar_, &CampaignBar::exportCampaign);
    return step;
}

StepCard* CampaignPage::newWelcome()
{
    auto* card = new StepCard(tr("The campaign"));
    card->content()->addWidget(
        new Skyline(tr("Four sealed chapters"), "welcome", Scenery::Besieged, welcomeBanner));
    StepCard::addRule(card->content(), tr("Always the next step"),
                      tr("Skylog keeps the campaign sheet, sets up each battle and counts the score."));
    StepCard::addRule(card->content(), tr("No spoilers"),
                      tr("A chapter shows nowhere in the app until you open it."));
    StepCard::addRule(card->content(), tr("Begun on paper?"),
                      tr("Start a campaign here, then carry over the battles that you have played."));
    card->addButton("startCampaign", tr("Start a campaign…"), ButtonLook::Primary,
                    [this] { bar_->startCampaign(); });
    if (!session().spoilers().showsEverything()) {
        card->addButton("veteran", tr("I know the whole box: open everything…"), ButtonLook::Plain,
                        [this] { bar_->openEverything(); });
    }
    return card;
}

StepCard* CampaignPage::newUnreadable(const QString& cause)
{
    auto* card = new StepCard(tr("This campaign cannot be opened"));
    card->addText(cause, Colour::Warning);
    card->addText(tr("It is left untouched, and its games are in the journal."));
    return card;
}

void CampaignPage::showCard(StepCard* card)
{
    setFocusProxy(setUp_);
    clearLayout(stepColumn_);
    card_ = card;
    stepColumn_->addWidget(card_);
    if (setUp_ == nullptr) {
        card_->show();
        setFocusProxy(card_);
        if (isVisible() && !bar_->isAncestorOf(window()->focusWidget())) {
            card_->setFocus();
        }
    }
}

void CampaignPage::play(const CampaignEvents& steps)
{
    CampaignKeeper current = keeper();
    current.play(steps);
    bar_->reload(current.id());
    setFocus();
}

void CampaignPage::takeBack()
{
    CampaignKeeper current = keeper();
    const Campaign before = current.campaign();
    current.takeBack();
    bar_->reload(current.id());
    const auto restore = [session = &session(), id = current.id(), before, after = current.campaign()] {
        if (CampaignKeeper later{session->journal(), id}; later.campaign() == after) {
            later.restore(before);
        }
    };
    const auto game = session().journal().summary(QString::fromStdString(followedGame(before)));
    session().announce(game && game->hasRecord && !game->deleted
                           ? tr("The game has left the campaign, and stays in the journal.")
                           : tr("The step is taken back."),
                       tr("Restore it"), restore);
}

void CampaignPage::enterPiles()
{
    auto* dialog = new PilesDialog(campaign_, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play({dialog->piles()}); });
    ask(dialog);
}

void CampaignPage::enterResult()
{
    const Battle& battle = campaign_.battles().back();
    const auto game = session().journal().summary(QString::fromStdString(battle.gameUnderWay));
    auto* dialog = new ResultDialog(battle, game ? game->threat.value_or(0) : lastThreat(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play({dialog->battleResult()}); });
    ask(dialog);
}

void CampaignPage::carryOver()
{
    if (campaign_.step() == CampaignStep::OpenChapter) {
        play({ChapterOpened{campaign_.chapter() + 1}});
    }
    if (campaign_.step() != CampaignStep::DrawPiles) {
        return;
    }
    auto* dialog = new CarryDialog(campaign_, lastThreat(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        play(dialog->steps());
        if (dialog->wantsMore()) {
            carryOver();
        }
    });
    ask(dialog);
}

void CampaignPage::correct(std::size_t battle)
{
    if (const auto* open = findChild<CorrectionDialog*>(); open != nullptr && open->isVisible()) {
        return; // Some desktops report one click as both a click and an activation.
    }
    auto* dialog = new CorrectionDialog(campaign_, battle, this);
    connect(dialog, &CorrectionDialog::gameRequested, &session(), &Session::showInJournal);
    connect(dialog, &QDialog::accepted, this, [this, dialog, battle] {
        CampaignKeeper current = keeper();
        current.correct(battle, dialog->results());
        bar_->reload(current.id());
    });
    ask(dialog);
}

void CampaignPage::ask(QDialog* dialog) const
{
    connect(this, &CampaignPage::stepChanged, dialog, [dialog] {
        if (dialog->isVisible()) {
            dialog->reject();
        }
    });
    dialog->open();
}

void CampaignPage::setUp()
{
    auto setup = setupOf(campaign_.battles().back(), session().catalogue());
    if (!setup) {
        return;
    }
    Random random = Random::unpredictable();
    drawThreat(*setup, lastThreat(), session().catalogue(), random);
    setUp_ = new NewGameView(session());
    setUp_->fixBattle(*setup);
    attachCoach(*setUp_);
    setUp_->setCancellable(true);
    connect(setUp_, &NewGameView::cancelled, this, &CampaignPage::closeSetUp);
    connect(setUp_, &NewGameView::startRequested, this, &CampaignPage::begin);
    connect(setUp_, &NewGameView::joinRequested, this, [this](const Setup& joined) {
        begin(joined);
        emit session().joinRequested();
    });
    stack_->setCurrentIndex(stack_->addWidget(setUp_));
    rebuild();
    setFocus();
}

void CampaignPage::begin(const Setup& setup)
{
    const QString game = session().journal().startGame(Record{setup}, shownId_).bookmark.id;
    play({GameBegun{game.toStdString()}});
    session().openGame(game);
}

void CampaignPage::closeSetUp()
{
    if (setUp_ != nullptr) {
        stack_->removeWidget(setUp_);
        std::exchange(setUp_, nullptr)->deleteLater();
        rebuild();
    }
}

int CampaignPage::lastThreat() const
{
    int threat = standardThreat;
    for (const Battle& battle : campaign_.battles()) {
        threat = battle.results.empty() ? threat : battle.results.back().threat;
    }
    return threat;
}

} // namespace skylog
