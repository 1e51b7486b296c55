#include "ui/board/picture/layers.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/sprite.h"

#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

/// A marked column reaches from its drop point to its letter.
QRectF markedArea(const Scene& scene, const Spot& spot)
{
    const QRectF area = scene.layout.rectOf(scene.state, spot);
    if (const auto* column = std::get_if<Column>(&spot)) {
        return scene.layout.letter(*column).united(scene.layout.cell({*column, scene.state.mothership}));
    }
    return std::holds_alternative<Space>(spot) && !area.isEmpty() ? inset(area, scene.units(0.1)) : area;
}

void paintTint(const Scene& scene, const Spot& spot, const QColor& colour)
{
    fillRounded(scene.painter, markedArea(scene, spot), scene.units(0.3), withAlpha(colour, 45));
}

void paintSuggestion(const Scene& scene, const SuggestionMarker& suggestion, int alreadyThere)
{
    const QRectF area = scene.layout.rectOf(scene.state, suggestion.spot);
    if (area.isEmpty()) {
        return;
    }
    const auto* space = std::get_if<Space>(&suggestion.spot);
    if (alreadyThere == 0) {
        paintRing(scene, suggestion.spot, scene.colours.highlight, 0.1);
        if (suggestion.die && space != nullptr) {
            paintDie(scene.painter, scene.layout.die(*space), *suggestion.die, DieLook::Ghost);
        }
    }
    const double side = scene.units(0.95);
    const QRectF badge{area.right() - (side * (alreadyThere + 1)), area.top(), side, side};
    fillRounded(scene.painter, inset(badge, -scene.units(0.06)), side, scene.colours.halo);
    paintPill(scene.painter, badge, QString::number(suggestion.number), scene.colours.highlight,
              scene.colours.halo);
}

} // namespace

void paintRing(const Scene& scene, const Spot& spot, const QColor& colour, double width, Qt::PenStyle style)
{
    const QRectF area = markedArea(scene, spot);
    if (area.isEmpty()) {
        return;
    }
    const QPen halo{scene.colours.halo, scene.units(width + 0.11)};
    const QPen line{colour, scene.units(width), style};
    const double margin = halo.widthF();
    paintSprite(scene.painter, inset(area, -margin), SpriteKind::Ring,
                {halo.color().rgba(), colour.rgba(), qRound(line.widthF() * 100), style},
                [&](QPainter& onto, const QRectF& whole) {
                    strokeRounded(onto, inset(whole, margin), scene.units(0.3), halo);
                    strokeRounded(onto, inset(whole, margin), scene.units(0.3), line);
                });
}

void paintMarks(const Scene& scene)
{
    for (const Spot& spot : scene.overlay.marked) {
        const auto* space = std::get_if<Space>(&spot);
        const bool digs = space != nullptr && !scene.state.excavated().contains(*space);
        paintRing(scene, spot, scene.colours.mark, 0.11, digs ? Qt::DashLine : Qt::SolidLine);
    }
    for (const Spot& spot : scene.overlay.highlighted) {
        paintTint(scene, spot, scene.colours.highlight);
        paintRing(scene, spot, scene.colours.highlight, 0.14);
    }
    for (const Spot& spot : scene.overlay.selected) {
        paintTint(scene, spot, scene.colours.mark);
        paintRing(scene, spot, scene.colours.mark, 0.22);
    }
    Spots suggested;
    for (const SuggestionMarker& suggestion : scene.overlay.suggestions) {
        paintSuggestion(scene, suggestion, static_cast<int>(std::ranges::count(suggested, suggestion.spot)));
        suggested.push_back(suggestion.spot);
    }
}

} // namespace skylog
