#include "ui/journal/games/games_view.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/widgets.h"
#include "ui/journal/games/game_details.h"
#include "ui/journal/games/game_marks.h"
#include "ui/journal/games/games_model.h"
#include "ui/journal/journal_table.h"

#include <QHeaderView>
#include <QShortcut>

#include <algorithm>

namespace skylog {

GamesView::GamesView(Player& player, Navigator& navigator, QWidget* parent)
    : FoldingRow(1100, parent),
      player_(player),
      navigator_(navigator),
      model_(new GamesModel(player, this)),
      table_(new JournalTable(model_)),
      count_(new Label(Type::Caption, Colour::Muted)),
      details_(new GameDetails(player, navigator)),
      side_(newScrollArea(details_))
{
    table_->setObjectName("gameList");
    count_->setObjectName("gameCount");
    auto* header = table_->horizontalHeader();
    header->setSortIndicator(GamesModel::Date, Qt::DescendingOrder);
    header->setSortIndicatorShown(true);
    header->setResizeContentsPrecision(0);
    setFocusProxy(table_);

    auto* list = new QVBoxLayout;
    list->addWidget(table_);
    list->addWidget(count_);
    parts()->addLayout(list, 7);
    parts()->addWidget(side_, 4);

    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        model_->sort(column, order);
        selectRow(0);
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { details_->showGame(model_->gameAt(index.row()).id); });
    connect(table_, &QTableView::activated, details_, &GameDetails::open);
    new QShortcut(QKeySequence::Delete, table_, details_, &GameDetails::deleteGame, Qt::WidgetShortcut);
    theme::follow(this, [this] { fitColumns(); });
}

void GamesView::setFilter(const GameQuery& filter, bool isClear)
{
    unfiltered_ = isClear;
    model_->setFilter(filter);
    selectRow(std::max(0, model_->rowOf(details_->gameId(), 0)));
    showCount();
}

void GamesView::refresh()
{
    const auto id = details_->gameId();
    const int before = table_->currentIndex().row();
    model_->refresh();
    table_->setColumnHidden(GamesModel::Campaign, player_.journal().campaigns().isEmpty());
    const auto game = player_.journal().summary(id);
    if (const int row = model_->rowOf(id, before); row >= 0) {
        selectRow(row);
    } else if (!game || game->deleted != model_->query().deleted) {
        selectRow(std::max(0, std::min(before, model_->rowCount() - 1)));
    } else {
        table_->clearSelection(); // It stays open: the player may be typing the note that moved it.
    }
    details_->refresh();
    showCount();
}

void GamesView::select(const QString& gameId)
{
    if (const int row = model_->rowOf(gameId, 0); row >= 0) {
        selectRow(row);
    } else {
        table_->selectionModel()->clear();
        details_->showGame(gameId);
    }
}

void GamesView::selectRow(int row)
{
    table_->setCurrentIndex(model_->index(row, 0));
    details_->showGame(model_->gameAt(row).id);
    fitColumns();
}

/// By the first rows alone: asking the view would read far more of the journal than is on screen.
void GamesView::fitColumns()
{
    const QFontMetrics text(theme::font(Type::Body));
    const QFontMetrics caption(theme::font(Type::Caption));
    QList<int> widths;
    for (int column = 0; column < GamesModel::FieldCount && !table_->isColumnHidden(column); ++column) {
        int widest =
            theme::scaled(12) +
            caption.horizontalAdvance(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = 0; row < std::min(model_->rowCount(), 40); ++row) {
            widest = std::max(widest, text.horizontalAdvance(model_->index(row, column).data().toString()));
        }
        // The marks stand in the room that its heading leaves beside one digit.
        widest =
            std::max(widest, column == GamesModel::Threat ? sizeOfMarks().width() + theme::scaled(24) : 0);
        widths << std::min(widest, theme::scaled(320)) + theme::scaled(14);
    }
    table_->setWishedWidths(widths);
}

void GamesView::showCount()
{
    table_->setAccessibleName(tr("Games"));
    count_->setText(tr("%Ln game(s)", nullptr, model_->rowCount()));
    side_->setVisible(model_->rowCount() > 0 || !unfiltered_ || !details_->gameId().isEmpty());
    table_->setEmptyText(unfiltered_
                             ? tr("Your games write themselves in here as you play. You can also add one by "
                                  "its result, or drop a file on the window to import it.")
                             : tr("No game fits the search and the filters."));
}

} // namespace skylog
