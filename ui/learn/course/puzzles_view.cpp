#include "ui/learn/course/puzzles_view.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/player/reviews.h"
#include "core/wording/names.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/learn/course/tile_list.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace skylog {
namespace {

constexpr std::size_t mostCostlyMovesShown = 8;

/// The collection is sorted by grade.
std::size_t firstOfGrade(teach::Grade grade)
{
    const auto all = teach::puzzles();
    return static_cast<std::size_t>(std::ranges::find(all, grade, &teach::Puzzle::grade) - all.begin());
}

} // namespace

PuzzlesView::PuzzlesView(Player& player, Navigator& navigator, QWidget* parent)
    : QWidget(parent),
      player_(&player),
      navigator_(&navigator),
      studies_(player.journal()),
      ownNote_(new Label(Type::Body, Colour::Muted))
{
    constexpr int costlyMoveWidth = 300;
    constexpr int puzzleWidth = 150;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    own_ = addShelf(costlyMoveWidth);
    own_.list->setObjectName("costlyMoves");
    own_.list->parentWidget()->layout()->addWidget(ownNote_);
    connect(own_.list, &TileList::chosen, this,
            [this](int row) { askCoach(costlyMoves_[static_cast<std::size_t>(row)]); });
    connect(&coach_, &QFutureWatcherBase::finished, this, &PuzzlesView::openRetry);

    for (const teach::Grade grade : teach::grades) {
        const Shelf shelf = byGrade_[indexOf(grade)] = addShelf(puzzleWidth);
        shelf.list->setObjectName(QString::fromUtf8(teach::spell(grade)));
        connect(shelf.list, &TileList::chosen, this, [this, grade](int row) {
            emit puzzleChosen(firstOfGrade(grade) + static_cast<std::size_t>(row));
        });
    }
    column->addStretch(1);
    setFocusProxy(byGrade_.front().list);
    retranslate(this, [this] { refresh(); });
}

PuzzlesView::Shelf PuzzlesView::addShelf(int tileWidth)
{
    const Shelf shelf{new Label(Type::Strong), new TileList(tileWidth)};
    auto* card = new Card;
    card->body()->addWidget(shelf.title);
    card->body()->addWidget(shelf.list);
    layout()->addWidget(card);
    return shelf;
}

void PuzzlesView::refresh()
{
    showCostlyMoves();
    std::array<QList<ShelfTile>, teach::grades.size()> tiles;
    int number = 0;
    for (const teach::Puzzle& puzzle : teach::puzzles()) {
        tiles[indexOf(puzzle.grade())].append(
            {.badge = QString::number(++number),
             .title = puzzle.aim == teach::Aim::Win ? tr("Win") : tr("Survive"),
             .done = studies_.hasSolved(puzzle)});
    }
    for (const teach::Grade grade : teach::grades) {
        const QList<ShelfTile>& ofGrade = tiles[indexOf(grade)];
        const Shelf& shelf = byGrade_[indexOf(grade)];
        shelf.title->setText(tr("%1: %2 of %3 solved")
                                 .arg(nameOf(grade))
                                 .arg(std::ranges::count(ofGrade, true, &ShelfTile::done))
                                 .arg(ofGrade.size()));
        shelf.list->setTiles(ofGrade);
        shelf.list->setAccessibleName(shelf.title->text());
    }
}

void PuzzlesView::showCostlyMoves()
{
    std::vector<CostlyMoveInGame> all = studies_.costlyMoves();
    std::ranges::stable_partition(
        all, [this](const CostlyMoveInGame& costly) { return !studies_.hasMended(costly); });
    costlyMoves_.clear();
    QList<ShelfTile> tiles;
    for (const CostlyMoveInGame& each : all) {
        if (costlyMoves_.size() == mostCostlyMovesShown) {
            break;
        }
        const auto open = player_->journal().openGame(each.gameId);
        if (!open || each.move.index >= open->game.reach() ||
            !player_->spoilers().shows(open->game.record().setup)) {
            continue;
        }
        costlyMoves_.push_back(each);
        const Record& record = open->game.record();
        const QDate date = QDate::fromString(QString::fromStdString(record.date), Qt::ISODate);
        tiles.append(
            {QString::number(costlyMoves_.size()), wording::roundLine(open->game.stateAt(each.move.index)),
             wording::nameOf(record.setup.city) + " " + QLocale().toString(date, QLocale::ShortFormat),
             studies_.hasMended(each)});
    }
    own_.title->setText(tr("Try again: your own costliest moves"));
    own_.list->setTiles(tiles);
    own_.list->setAccessibleName(own_.title->text());
    own_.list->setHidden(tiles.isEmpty());
    ownNote_->setText(tr("Have the coach review a game, and its worst moves come back here as puzzles."));
    ownNote_->setHidden(!tiles.isEmpty());
}

void PuzzlesView::askCoach(const CostlyMoveInGame& costly)
{
    if (const auto open = player_->journal().openGame(costly.gameId); open && !coach_.isRunning()) {
        asked_ = costly;
        coach_.setFuture(
            QtConcurrent::run([record = open->game.record(), costly, rating = player_->reviews().rating()] {
                return teach::retryOf(record, costly.move, rating);
            }));
    }
}

void PuzzlesView::openRetry()
{
    if (const auto exercise = coach_.result()) {
        emit retryReady(*exercise, asked_);
        return;
    }
    navigator_->announce(
        tr("The coach no longer finds fault with that move, or the game was changed since."));
    studies_.noteMended(asked_);
    refresh();
}

} // namespace skylog
