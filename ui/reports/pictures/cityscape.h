#pragma once

#include <QRectF>

#include <cstdint>
#include <string>

class QPainter;

namespace skylog {

enum class Scenery : std::uint8_t { Besieged, Damaged, Saved };

/// A city under the night sky. Each seed has buildings of its own.
struct Cityscape {
    std::string seed{};
    Scenery scenery = Scenery::Besieged;
};

/// Fills `area`, with buildings up to `tallest` high whose windows are `pane` wide.
void paintCityscape(QPainter& painter, const QRectF& area, const Cityscape& city, double tallest,
                    double pane);
/// Ships of this size, scattered over `area`. A city that is saved has none.
void paintRaiders(QPainter& painter, const QRectF& area, const Cityscape& city, double size);

} // namespace skylog
