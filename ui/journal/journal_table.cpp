#include "ui/journal/journal_table.h"

#include "ui/common/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace skylog {

JournalTable::JournalTable(QAbstractItemModel* model, QWidget* parent) : QTableView(parent)
{
    QTableView::setModel(model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    theme::setType(horizontalHeader(), Type::Caption);
    theme::setInk(horizontalHeader(), Colour::Muted);
    theme::follow(this, [this] { verticalHeader()->setDefaultSectionSize(theme::scaled(36)); });
}

void JournalTable::setEmptyText(const QString& text)
{
    emptyText_ = text;
    viewport()->update();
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
