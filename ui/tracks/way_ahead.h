#pragma once

#include <QWidget>

namespace skylog {

class TrackPlay;

/// The two races as they are printed: the mothership's rows to the skull, and the research spaces to the top.
class WayAhead : public QWidget {
    Q_OBJECT

public:
    explicit WayAhead(TrackPlay& play, QWidget* parent = nullptr);

    void present();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRows(QPainter& painter, const QRectF& area) const;
    void paintResearch(QPainter& painter, const QRectF& area) const;

    TrackPlay& play_;
    QString rowsCaption_;
    QString researchCaption_;
};

} // namespace skylog
