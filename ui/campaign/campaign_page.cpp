#include "ui/campaign/campaign_page.h"

#include "core/campaign/battle_setup.h"
#include "core/journal/journal.h"
#include "core/player/campaign_keeper.h"
#include "core/player/player.h"
#include "ui/campaign/campaign_bar.h"
#include "ui/campaign/campaign_editor.h"
#include "ui/campaign/campaign_words.h"
#include "ui/campaign/next_step.h"
#include "ui/campaign/skyline.h"
#include "ui/campaign/story_panel.h"
#include "ui/coach/attach.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/setup/new_game_view.h"
#include "ui/writing/invitation.h"
#include "ui/writing/writing_page.h"

#include <QAction>
#include <QEvent>
#include <QStackedLayout>

#include <utility>

namespace skylog {
namespace {

constexpr int welcomeBanner = 360;

/// Empty once another step has been taken.
QString gameJustEnded(const Campaign& campaign)
{
    const auto* result =
        campaign.events().empty() ? nullptr : std::get_if<BattleResult>(&campaign.events().back());
    return result == nullptr ? QString() : QString::fromStdString(result->game);
}

} // namespace

CampaignPage::CampaignPage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent),
      bar_(new CampaignBar(player, navigator)),
      editor_(new CampaignEditor(player, navigator, *bar_, campaign_, *this)),
      story_(new StoryPanel),
      invitation_(new Invitation(player.journal())),
      takeBack_(newButton()),
      takeBackAction_(new QAction(this)),
      stack_(new QStackedLayout(this))
{
    buildOverview();
    takeBackAction_->setShortcut(QKeySequence::Undo);
    takeBackAction_->setAutoRepeat(false);
    addAction(takeBackAction_);
    addActions(bar_->actions());

    connect(takeBackAction_, &QAction::triggered, editor_, &CampaignEditor::takeBack);
    connect(takeBack_, &QPushButton::clicked, takeBackAction_, &QAction::trigger);
    connect(story_, &StoryPanel::battleChosen, editor_, &CampaignEditor::correct);
    connect(bar_, &CampaignBar::currentChanged, this, &CampaignPage::refresh);
    connect(&navigator, &Navigator::campaignRequested, bar_, &CampaignBar::reload);
    connect(&player, &Player::spoilersChanged, this, &CampaignPage::rebuild);
    connect(
        &player.journal(), &Journal::campaignChanged, this, [this] { bar_->reload(); }, Qt::QueuedConnection);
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
    auto* stepSide = new QVBoxLayout;
    stepSide->addWidget(invitation_);
    stepSide->addLayout(stepColumn_, 1);
    columns_->addLayout(stepSide, 3);
    storyColumn->addWidget(newWriteButton());
    storyColumn->addWidget(takeBack_);
    stack_->addWidget(overview);
    theme::follow(this, [this] {
        const int gap = theme::scaled(12);
        columns_->setContentsMargins(gap, gap, gap, gap);
        columns_->setSpacing(gap);
    });
}

QPushButton* CampaignPage::newWriteButton()
{
    QPushButton* write = newButton();
    write->setObjectName("write");
    retranslate(write, [write] { write->setText(tr("Write in the campaign’s journal…")); });
    connect(write, &QPushButton::clicked, this, [this] {
        openOnce(new WritingPage(player().journal(), {shownId_, campaign_.isOver() ? 0 : campaign_.chapter()},
                                 this));
    });
    return write;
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

void CampaignPage::refresh()
{
    const CampaignKeeper current = editor_->keeper();
    if (card_ != nullptr && shownId_ == bar_->current() && campaign_ == current.campaign()) {
        return;
    }
    shownId_ = bar_->current();
    campaign_ = current.campaign();
    player().reveal(campaign_.spoilers());
    emit editor_->outdated();
    closeSetUp();
    rebuild();
}

void CampaignPage::rebuild()
{
    story_->setCampaign(campaign_);
    invitation_->askAbout(gameJustEnded(campaign_));
    story_->parentWidget()->setVisible(!shownId_.isEmpty());
    takeBackAction_->setText(CampaignWords::takeBack(campaign_));
    takeBackAction_->setEnabled(!campaign_.events().empty() && setUp_ == nullptr);
    takeBack_->setText(takeBackAction_->text());
    takeBack_->setEnabled(takeBackAction_->isEnabled());
    if (shownId_.isEmpty()) {
        showCard(newWelcome());
    } else if (const auto error = editor_->keeper().error()) {
        showCard(newUnreadable(CampaignWords::unreadable(*error)));
    } else {
        showCard(newStep());
    }
}

StepCard* CampaignPage::newStep()
{
    auto* step = new NextStep(campaign_, player(), navigator());
    connect(step, &NextStep::chosen, this, [this](const CampaignEvent& event) { editor_->play({event}); });
    connect(step, &NextStep::pilesRequested, editor_, &CampaignEditor::enterPiles);
    connect(step, &NextStep::carryRequested, editor_, &CampaignEditor::carryOver);
    connect(step, &NextStep::setUpRequested, this, &CampaignPage::setUp);
    connect(step, &NextStep::resultRequested, editor_, &CampaignEditor::enterResult);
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
    if (!player().spoilers().showsEverything()) {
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

void CampaignPage::setUp()
{
    auto setup = setupOf(campaign_.battles().back(), player().catalogue());
    if (!setup) {
        return;
    }
    Random random = Random::unpredictable();
    drawThreat(*setup, editor_->lastThreat(), player().catalogue(), random);
    setUp_ = new NewGameView(player());
    setUp_->fixBattle(*setup);
    attachCoach(player(), *setUp_);
    setUp_->setCancellable(true);
    connect(setUp_, &NewGameView::cancelled, this, &CampaignPage::closeSetUp);
    connect(setUp_, &NewGameView::startRequested, editor_, &CampaignEditor::begin);
    connect(setUp_, &NewGameView::tracksRequested, editor_, &CampaignEditor::beginByTracks);
    connect(setUp_, &NewGameView::joinRequested, this, [this](const Setup& joined) {
        editor_->begin(joined);
        emit navigator().joinRequested();
    });
    stack_->setCurrentIndex(stack_->addWidget(setUp_));
    rebuild();
    setFocus();
}

void CampaignPage::closeSetUp()
{
    if (setUp_ != nullptr) {
        stack_->removeWidget(setUp_);
        std::exchange(setUp_, nullptr)->deleteLater();
        rebuild();
    }
}

} // namespace skylog
