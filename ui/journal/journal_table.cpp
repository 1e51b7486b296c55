#include "ui/journal/journal_table.h"

#include "ui/common/theme.h"

#include <QHeaderView>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace skylog {

JournalTable::JournalTable(QAbstractItemModel* model, QWidget* parent) : QTableView(parent)
{
    QTableView::setModel(model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    theme::setType(horizontalHeader(), Type::Caption);
    theme::setInk(horizontalHeader(), Colour::Muted);
    theme::follow(this, [this] { shareWidth(); });
}

void JournalTable::setEmptyText(const QString& text)
{
    emptyText_ = text;
    viewport()->update();
}

void JournalTable::setWishedWidths(const QList<int>& widths)
{
    wishedWidths_ = widths;
    shareWidth();
}

void JournalTable::initViewItemOption(QStyleOptionViewItem* option) const
{
    QTableView::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Right;
}

void JournalTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    shareWidth();
}

void JournalTable::shareWidth()
{
    auto widths = wishedWidths_;
    for (int excess = std::accumulate(widths.begin(), widths.end(), 0) - viewport()->width(); excess > 0;
         --excess) {
        const auto widest = std::ranges::max_element(widths);
        if (widest == widths.end() || *widest <= theme::scaled(120)) {
            break;
        }
        --*widest;
    }
    for (int column = 0; column < widths.size(); ++column) {
        setColumnWidth(column, widths[column]);
    }
    // A column that gave up width takes a second line instead.
    setWordWrap(widths != wishedWidths_);
    const int twoLines = (2 * QFontMetrics(theme::font(Type::Body)).height()) + theme::scaled(6);
    verticalHeader()->setDefaultSectionSize(wordWrap() ? twoLines : theme::scaled(36));
}

void JournalTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme::colour(Colour::Muted));
        const int margin = theme::scaled(60);
        painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    }
}

} // namespace skylog
