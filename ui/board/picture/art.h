#pragma once

#include <QRectF>

#include <cstdint>

class QPainter;

namespace skylog {

/// The drawings in resources/art.
enum class Art : std::uint8_t {
    ShipPurple,
    ShipWhite,
    ShipOrange,
    Mothership,
    MothershipIcon,
    ArrowLeft,
    ArrowRight,
    Explosion,
    RedExplosion,
    TeleportP,
    TeleportC,
    Energy,
    Research,
    Fighter,
    Robot,
    Command,
    Gun,
    Cost,
    Excavator,
    Skull,
    Damage,
    Descend,
    Skyline,
};

enum class ArtFit : std::uint8_t { Within, Mirrored, Stretched };

/// Pixels come from a cache, by size; a PDF or an SVG gets the vectors.
void paintArt(QPainter& painter, const QRectF& target, Art art, ArtFit fit = ArtFit::Within);

} // namespace skylog
