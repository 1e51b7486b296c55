#pragma once

#include "ui/table/prompt/pick_model.h"

#include <QListView>

namespace skylog {

/// Rooms or answers, each beside the keys that pick it. It asks for the height that shows them all.
class PickList : public QListView {
    Q_OBJECT

public:
    explicit PickList(QWidget* parent = nullptr);

    /// It hides while there are none.
    void setRows(PickRows rows);
    const PickModel& rows() const { return *model_; }

    int heightToShowAll(int width) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void picked(const skylog::Input& input);
    /// The move is empty when the pointer leaves.
    void pointedAt(const skylog::Events& move);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void pickRow(const QModelIndex& index);

    PickModel* model_;
};

} // namespace skylog
