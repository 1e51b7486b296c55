#pragma once

#include <QTableView>

namespace skylog {

/// A table of whole rows, which says so when it is empty.
class JournalTable : public QTableView {
public:
    explicit JournalTable(QAbstractItemModel* model, QWidget* parent = nullptr);

    void setEmptyText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString emptyText_;
};

} // namespace skylog
