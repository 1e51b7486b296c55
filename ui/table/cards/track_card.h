#pragma once

#include "ui/common/theme.h"

#include <QWidget>

namespace skylog {

/// One track as a figure that can be read from across the table. The type grows with the card's height.
class TrackCard : public QWidget {
    Q_OBJECT

public:
    explicit TrackCard(Colour ink, QWidget* parent = nullptr);

    void setTrack(const QString& name, int value, int limit);
    /// Where a previewed move would take it.
    void setPreview(int value);
    int value() const { return value_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Colour ink_;
    QString name_;
    int value_ = 0;
    int limit_ = 1;
    int preview_ = 0;
};

} // namespace skylog
