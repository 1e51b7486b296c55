#pragma once

#include "ui/reports/pictures/cityscape.h"

#include <QWidget>

#include <string_view>

namespace skylog {

/// A banner: a city under the night sky, with a title. Each `seed` has buildings of its own.
class Skyline : public QWidget {
public:
    Skyline(const QString& title, std::string_view seed, Scenery scenery, int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Cityscape city_;
};

} // namespace skylog
