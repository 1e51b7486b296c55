#pragma once

#include <QTableView>

namespace skylog {

class TileGridModel;

/// One tile as it should look, with its doubtful values marked. A click or the arrow keys pick a place.
class TileGrid : public QTableView {
    Q_OBJECT

public:
    explicit TileGrid(TileGridModel& model, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepProportions();
};

} // namespace skylog
