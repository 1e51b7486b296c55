#include "ui/journal/games/game_details.h"

#include "core/chronicle/chronicle.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/wording/names.h"
#include "ui/common/navigator.h"
#include "ui/common/plot_view.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"
#include "ui/journal/exchange/exporter.h"
#include "ui/journal/exchange/importing.h"
#include "ui/journal/games/entry_dialog.h"
#include "ui/journal/games/game_labels.h"
#include "ui/journal/games/replay_dialog.h"
#include "ui/journal/games/sealed_games.h"
#include "ui/reports/track_plots.h"
#include "ui/writing/chronicle_card.h"
#include "ui/writing/entries_card.h"
#include "ui/writing/photos_card.h"

#include <QDropEvent>
#include <QMenu>

#include <algorithm>

namespace skylog {

GameDetails::GameDetails(Player& player, Navigator& navigator, QWidget* parent)
    : QWidget(parent),
      player_(player),
      navigator_(navigator),
      cards_(new QWidget),
      title_(new Label(Type::Title)),
      result_(new Label(Type::Heading)),
      facts_(new Label(Type::Body, Colour::Muted)),
      open_(newButton(ButtonLook::Primary)),
      review_(newButton()),
      giveResult_(newButton()),
      more_(newButton()),
      chronicle_(new ChronicleCard(player.journal(), "chronicle")),
      entries_(new EntriesCard(player.journal())),
      photos_(new PhotosCard(player, navigator)),
      plotsCard_(new Card),
      plots_(new QGridLayout)
{
    plotsCard_->body()->addLayout(plots_);

    auto* column = new QVBoxLayout(cards_);
    column->setContentsMargins({});
    for (auto* card : std::initializer_list<Card*>{newHeading(), entries_, photos_, chronicle_, plotsCard_}) {
        column->addWidget(card);
    }
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(cards_);
    outer->addStretch(1);
    cards_->hide();
    setAcceptDrops(true);
}

void GameDetails::showGame(const QString& id)
{
    if (id != game_.id) {
        game_ = {.id = id};
        refresh();
    }
}

void GameDetails::refresh()
{
    game_ = player_.journal().summary(game_.id).value_or(GameSummary{});
    cards_->setVisible(!game_.id.isEmpty());
    entries_->showEntries(game_.id);
    photos_->showGame(game_.id);
    // They would give away as much as the set-up.
    const bool sealed = GameLabels(player_, game_).isSealed();
    entries_->setVisible(!sealed);
    photos_->setVisible(!sealed);

    const auto opened = player_.journal().openGame(game_.id);
    const bool shows = opened && player_.spoilers().shows(opened->game.record().setup);
    showHeading(shows ? &opened->game : nullptr);
    showStory(opened ? shows : !sealed);
}

void GameDetails::open()
{
    if (game_.id.isEmpty()) {
        return;
    }
    if (game_.deleted) {
        player_.journal().setGameDeleted(game_.id, false);
    } else if (game_.kind == GameKind::ResultOnly) {
        unsealGame(player_, this, game_.id,
                   [this] { openOnce(new EntryDialog(player_, navigator_, game_, this)); });
    } else if (game_.result == PlayResult::InProgress || game_.kind == GameKind::Tracks) {
        continueGame(player_, this, game_.id);
    } else {
        stepThrough();
    }
}

void GameDetails::deleteGame()
{
    if (game_.id.isEmpty() || game_.deleted) {
        return;
    }
    auto& journal = player_.journal();
    const auto id = game_.id;
    journal.setGameDeleted(id, true);
    navigator_.announce(tr("The game was deleted."), tr("Undo"),
                        [&journal, id] { journal.setGameDeleted(id, false); });
}

void GameDetails::dragEnterEvent(QDragEnterEvent* event)
{
    const auto paths = droppedFiles(*event);
    if (photos_->isVisible() && !paths.isEmpty() && std::ranges::all_of(paths, PhotosCard::isPicture)) {
        acceptAsCopy(*event);
    }
}

void GameDetails::dropEvent(QDropEvent* event)
{
    acceptAsCopy(*event);
    photos_->addFiles(droppedFiles(*event));
}

Card* GameDetails::newHeading()
{
    open_->setObjectName("openGame");
    giveResult_->setObjectName("giveResult");
    giveResult_->setMenu(new QMenu(giveResult_));
    more_->setObjectName("gameActions");
    more_->setMenu(new QMenu(more_));
    connect(open_, &QPushButton::clicked, this, &GameDetails::open);
    connect(review_, &QPushButton::clicked, this, [this] { navigator_.review(game_.id); });
    connect(giveResult_->menu(), &QMenu::aboutToShow, this, [this] { listResults(giveResult_->menu()); });
    connect(more_->menu(), &QMenu::aboutToShow, this, [this] { listMoreActions(more_->menu()); });

    auto* buttons = new QHBoxLayout;
    for (auto* button : {open_, review_, giveResult_, more_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* card = new Card;
    for (auto* label : {title_, result_, facts_}) {
        card->body()->addWidget(label);
    }
    card->body()->addLayout(buttons);
    return card;
}

void GameDetails::showHeading(const Game* record)
{
    const GameLabels labels(player_, game_);
    title_->setText(labels.title());
    result_->setText(dotted({labels.result(), labels.round()}));
    theme::setInk(result_, GameLabels::inkOf(game_.result));

    QStringList lines{
        dotted({labels.date(), labels.timePlayed(), game_.hintsUsed ? tr("with hints") : QString(),
                game_.stated != StatedResult::None ? tr("result given by hand") : QString()}),
        dotted({game_.campaignName, labels.company()})};
    if (record != nullptr) {
        const auto& setup = record->record().setup;
        QStringList rest{tr("Sky: %1").arg(wording::skyLine(setup))};
        for (const auto rule : setup.house) {
            rest.append(wording::nameOf(rule));
        }
        lines.append(dotted(rest));
    }
    if (labels.isSealed()) {
        lines.append(tr("Its set-up, notes and photos stay hidden until you open that chapter."));
    }
    lines.removeAll(QString());
    facts_->setText(lines.join('\n'));

    open_->setText(openLabel());
    review_->setText(tr("Review"));
    review_->setVisible(record != nullptr && record->cursor() > 0 && !game_.deleted &&
                        (record->state().isOver() || game_.stated != StatedResult::None));
    giveResult_->setText(tr("Result"));
    giveResult_->setVisible(!game_.deleted &&
                            (game_.result == PlayResult::InProgress || game_.result == PlayResult::Unknown ||
                             game_.stated != StatedResult::None));
    more_->setText(tr("More"));
}

void GameDetails::showStory(bool shows)
{
    const chronicle::GameStory story =
        shows ? chronicle::storyOf(player_.journal(), game_) : chronicle::GameStory();
    const bool played = !story.course.rounds.empty();
    chronicle_->showChronicle(game_.id, played || game_.result != PlayResult::InProgress ? story.paragraphs()
                                                                                         : QStringList());

    plotsCard_->setVisible(played);
    const auto plots = played ? trackPlots(story.course) : QList<Plot>();
    for (int at = plots_->count(); at < plots.size(); ++at) {
        plots_->addWidget(new PlotView, at / 2, at % 2);
    }
    for (int at = 0; at < plots_->count(); ++at) {
        qobject_cast<PlotView*>(plots_->itemAt(at)->widget())->setPlot(plots.value(at));
    }
}

QString GameDetails::openLabel() const
{
    if (game_.deleted) {
        return tr("Restore");
    }
    if (game_.kind == GameKind::ResultOnly) {
        return tr("Edit…");
    }
    if (game_.result == PlayResult::InProgress) {
        return tr("Continue");
    }
    return game_.kind == GameKind::Tracks ? tr("Open on the table") : tr("Step through");
}

void GameDetails::listMoreActions(QMenu* menu)
{
    menu->clear();
    if (game_.deleted) {
        menu->addAction(tr("Erase all that is deleted, for good…"), this, [this] {
            confirm(
                this, tr("Erase every deleted game, campaign and photo?"), tr("This cannot be undone."),
                tr("Erase"), [this] { player_.journal().purgeDeleted(); }, Risk::Loss);
        });
        return;
    }
    if (game_.kind == GameKind::Moves && game_.result == PlayResult::InProgress) {
        menu->addAction(tr("Step through"), this, &GameDetails::stepThrough);
    } else if (game_.kind == GameKind::Moves) {
        menu->addAction(tr("Open on the table"), this, [this] { continueGame(player_, this, game_.id); });
    }
    if (game_.kind != GameKind::ResultOnly) {
        menu->addAction(tr("Change the date or the time played…"), this,
                        [this] { openOnce(new EntryDialog(player_, navigator_, game_, this)); });
    }
    if (giveResult_->isHidden()) {
        listResults(menu->addMenu(tr("Result")));
    }
    if (!game_.campaignName.isEmpty()) {
        menu->addAction(tr("Show its campaign"), this, [this] { navigator_.showCampaign(game_.campaignId); });
    }
    menu->addSeparator();
    Exporter(player_, navigator_, this).offerForGame(menu, game_);
    menu->addSeparator();
    menu->addAction(tr("Delete"), this, &GameDetails::deleteGame);
}

void GameDetails::listResults(QMenu* menu)
{
    menu->clear();
    const auto offer = [this, menu](const QString& text, StatedResult word) {
        return menu->addAction(text, this,
                               [this, id = game_.id, word] { player_.journal().stateResult(id, word); });
    };
    for (const auto& [text, word] : {std::pair{tr("I won"), StatedResult::Won},
                                     {tr("I lost"), StatedResult::Lost},
                                     {tr("I gave up"), StatedResult::GivenUp}}) {
        QAction* action = offer(text, word);
        action->setCheckable(true);
        action->setChecked(game_.stated == word);
    }
    if (game_.stated != StatedResult::None) {
        menu->addSeparator();
        offer(tr("Take it back"), StatedResult::None);
    }
}

void GameDetails::stepThrough()
{
    unsealGame(player_, this, game_.id, [this, id = game_.id] {
        if (auto opened = player_.journal().openGame(id)) {
            openOnce(new ReplayDialog(player_, id, std::move(opened->game), this));
        } else {
            tell(this, opened.error().message);
        }
    });
}

} // namespace skylog
