#pragma once

#include "ui/common/chooser.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace skylog {

/// A few choices side by side, each one click away. Picking the current one acts again.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    explicit ChipRow(const QString& name, int perLine = 8, QWidget* parent = nullptr);

    /// Hides the row if there are none. A choice may call this from its own action.
    void offer(std::vector<ChooserItem> choices);

private:
    void addChip();

    QGridLayout* grid_;
    int perLine_;
    std::vector<QPushButton*> chips_; ///< Kept between offers, so that the focus stays where it is.
    std::vector<ChooserItem> choices_;
};

} // namespace skylog
