#pragma once

#include <QWidget>

#include <vector>

namespace skylog {

class TrackPlay;

/// The base as it is printed, with no piece on it: a button for each room.
class RoomGrid : public QWidget {
    Q_OBJECT

public:
    explicit RoomGrid(TrackPlay& play, QWidget* parent = nullptr);

    void present();
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class RoomButton;

    TrackPlay& play_;
    std::vector<RoomButton*> buttons_;
};

} // namespace skylog
