#pragma once

#include <QTableView>

namespace skylog {

/// A table of whole rows, which says so when it is empty.
class JournalTable : public QTableView {
public:
    explicit JournalTable(QAbstractItemModel* model, QWidget* parent = nullptr);

    void setEmptyText(const QString& text);
    /// Where they do not all fit, the widest columns give way. The last one takes whatever is left over.
    void setWishedWidths(const QList<int>& widths);

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void shareWidth();

    QString emptyText_;
    QList<int> wishedWidths_;
};

} // namespace skylog
