#pragma once

#include "ui/table/prompt/dice_model.h"

#include <QListView>

namespace skylog {

/// A row of dice to look at and click.
class DiceTray : public QListView {
    Q_OBJECT

public:
    explicit DiceTray(QWidget* parent = nullptr);

    /// It hides while there are none.
    void setDice(ShownDice dice);
    /// The dice shrink below this where they would not fit.
    void setDieSize(int pixels);
    const DiceModel& dice() const { return *model_; }

signals:
    void picked(skylog::Die die);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void fitDice();

    DiceModel* model_;
    int dieSize_ = 1;
};

} // namespace skylog
