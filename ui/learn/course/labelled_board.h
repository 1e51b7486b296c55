#pragma once

#include "ui/board/board_view.h"

#include <vector>

namespace skylog {

/// A frame from one spot to another, with a name on it.
struct BoardLabel {
    QString name;
    Spot first;
    Spot last;
};

/// A board whose tiles can be named, for set-up pictures.
class LabelledBoard : public BoardView {
public:
    using BoardView::BoardView;

    void setLabels(std::vector<BoardLabel> labels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<BoardLabel> labels_;
};

} // namespace skylog
