#pragma once

#include "core/tracks/tracks.h"

#include <QWidget>

namespace skylog {

class KeyButton;
class TrackPlay;

/// One marker as a figure that can be read across a table, with a button each way. A tap on its track puts
/// the marker there.
class MarkerTile : public QWidget {
    Q_OBJECT

public:
    /// `keys` are those of down and up, or none.
    MarkerTile(TrackPlay& play, Marker marker, std::string_view keys, QWidget* parent = nullptr);

    void present();

protected:
    void paintEvent(QPaintEvent* event) override;
    /// A finger's release comes only to whoever took its press.
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF face() const;
    QRectF bar() const;
    void paintBar(QPainter& painter) const;

    TrackPlay& play_;
    Marker marker_;
    std::string_view keys_;
    KeyButton* less_;
    KeyButton* more_;
    int value_ = 0;
    int limit_ = 0; ///< 0 for a marker whose track has no end to show.
    QString note_;
};

} // namespace skylog
