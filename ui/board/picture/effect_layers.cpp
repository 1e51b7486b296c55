#include "ui/board/picture/layers.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/ship_paths.h"
#include "ui/board/picture/symbols.h"

#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>

#include <algorithm>

namespace skylog {
namespace {

/// Draws a list of effects: as ghosts ahead of the pieces, or as paths behind them.
class EffectDrawing {
public:
    EffectDrawing(const Scene& scene, bool ahead) : scene_(&scene), layout_(&scene.layout), ahead_(ahead) {}

    void draw(const Effects& effects) const
    {
        for (const Effect& effect : effects) {
            std::visit([this](const auto& what) { this->draw(what); }, effect.what);
        }
        for (const ShipPath& path : shipPathsOf(effects)) {
            if (!path.rides) {
                draw(path);
            }
        }
    }

private:
    QColor ink() const { return ahead_ ? scene_->colours.mark : scene_->colours.ink; }

    /// Bowed to one side, so that the paths of two ships in a column do not lie on each other.
    void arrow(const QPointF& from, const QPointF& to, const QColor& colour, double gap) const
    {
        const QLineF chord{from, to};
        if (chord.length() < 1) {
            return;
        }
        const double bow = std::min(scene_->units(2.4), scene_->units(1.2) + (chord.length() * 0.15));
        const QPointF bend = chord.center() + (QPointF{-chord.dy(), chord.dx()} / chord.length() *
                                               (from.x() == to.x() ? bow : bow / 3));
        QLineF last{to, bend};
        last.setLength(scene_->units(gap));
        const QPointF tip = last.p2();
        QPainterPath path{from};
        path.quadTo(bend, tip);
        for (const double turn : {-30.0, 30.0}) {
            path.moveTo(tip);
            path.lineTo(tip + QLineF::fromPolar(scene_->units(0.36), last.angle() + turn).p2());
        }
        scene_->painter.strokePath(path, QPen{withAlpha(scene_->colours.halo, 150), scene_->units(0.2),
                                              Qt::SolidLine, Qt::RoundCap});
        scene_->painter.strokePath(path, QPen{colour, scene_->units(0.1), Qt::SolidLine, Qt::RoundCap});
    }

    void faintShip(Cell cell, ShipColour colour) const
    {
        // A symbol steps aside for a ship to come, but not for one that has gone.
        if (!ahead_ && scene_->rules.board().mark(cell) != SkyMark{}) {
            return;
        }
        scene_->painter.setOpacity(ahead_ ? 0.62 : 0.25);
        paintShip(scene_->painter, layout_->ship(layout_->cell(cell).center()), colour);
        scene_->painter.setOpacity(1);
    }

    void cross(const QPointF& centre, double size) const
    {
        const QRectF area = centredAt(centre, scene_->units(size), scene_->units(size));
        for (const QPen& pen :
             {QPen{scene_->colours.halo, scene_->units(0.28), Qt::SolidLine, Qt::RoundCap},
              QPen{scene_->colours.danger, scene_->units(0.15), Qt::SolidLine, Qt::RoundCap}}) {
            scene_->painter.setPen(pen);
            scene_->painter.drawLine(area.topLeft(), area.bottomRight());
            scene_->painter.drawLine(area.bottomLeft(), area.topRight());
        }
    }

    void ghostRing(const Spot& spot, const QColor& colour) const
    {
        if (ahead_) {
            paintRing(*scene_, spot, colour, 0.1, Qt::DotLine);
        }
    }

    void ghostDie(Space space, Die die) const
    {
        if (ahead_) {
            paintDie(scene_->painter, layout_->die(space), die, DieLook::Ghost);
        }
    }

    void draw(const ShipPath& path) const
    {
        for (std::size_t leg = 1; leg < path.cells.size(); ++leg) {
            arrow(layout_->cell(path.cells[leg - 1]).center(), layout_->cell(path.cells[leg]).center(), ink(),
                  0.7);
        }
        faintShip(ahead_ ? path.cells.back() : path.cells.front(), path.colour);
        ghostRing(path.cells.back(), ink());
    }

    void draw(const ShipLeft& left) const
    {
        const QPointF from = layout_->cell(left.from).center();
        if (!ahead_) {
            faintShip(left.from, left.colour);
        }
        if (left.departure == Departure::HitCity) {
            const QPointF impact{from.x(), layout_->city().center().y()};
            arrow(from, impact, scene_->colours.danger, 0.6);
            paintArt(scene_->painter, centredAt(impact, scene_->units(1.2), scene_->units(1.2)), Art::Damage);
        } else if (ahead_ || left.from.row > scene_->state.mothership) {
            cross(from, 0.6);
        }
    }

    void draw(const ShipSpawned& spawned) const
    {
        if (ahead_) {
            faintShip(spawned.cell, spawned.colour);
        }
        paintRing(*scene_, spawned.cell, ink(), 0.07, Qt::DotLine);
    }

    void draw(const MothershipMoved& moved) const
    {
        if (ahead_) {
            const QRectF row = layout_->skyRow(moved.to);
            scene_->painter.fillRect(row, QColor{0xc0, 0x4f, 0xd0, 90});
            strokeRounded(scene_->painter, row, 0,
                          QPen{scene_->colours.danger, scene_->units(0.1), Qt::DashLine});
        }
    }

    void draw(const ExcavatorMoved& moved) const
    {
        if (moved.from != moved.to) {
            scene_->painter.setOpacity(ahead_ ? 0.7 : 0.25);
            const Space space = ahead_ ? moved.to : moved.from;
            paintExcavator(*scene_, layout_->plot(space).center(), space);
            scene_->painter.setOpacity(1);
        }
    }

    void draw(const DieTransferred& moved) const
    {
        arrow(layout_->plot(moved.from).center(), layout_->plot(moved.to).center(), ink(), 0.9);
        ghostDie(moved.to, moved.die);
    }

    void draw(const DieChanged& changed) const
    {
        if (changed.space) {
            ghostDie(*changed.space, changed.after);
        }
    }

    void draw(const TokenMoved& moved) const
    {
        const QRectF target =
            moved.number == 0 ? QRectF{} : layout_->token(scene_->state, moved.number, moved.to);
        if (ahead_ && !target.isEmpty()) {
            scene_->painter.setOpacity(0.6);
            paintToken(scene_->painter, target, moved.number, moved.to.faceDown);
            scene_->painter.setOpacity(1);
        } else if (ahead_ && moved.number != 0 && !layout_->token(scene_->state, moved.number).isEmpty()) {
            cross(layout_->token(scene_->state, moved.number).center(), 0.6);
        }
    }

    void draw(const RobotRemoved& removed) const
    {
        if (ahead_) {
            cross(layout_->plot(removed.space).center(), 1);
        }
    }

    void draw(const WorkerPlaced& placed) const { ghostDie(placed.space, placed.die); }
    void draw(const RobotBuilt& built) const { ghostDie(built.space, {DieColour::Robot, Pips{built.value}}); }
    void draw(const RowActionApplied& applied) const
    {
        ghostRing(ActionSpot{applied.row}, scene_->colours.danger);
    }
    void draw(const ResearchMoved& moved) const { ghostRing(ResearchSpot{moved.to}, ink()); }
    void draw(const EnergyChanged& changed) const { ghostRing(TrackSpot{Track::Energy, changed.to}, ink()); }
    void draw(const DamageChanged& changed) const
    {
        ghostRing(TrackSpot{Track::Damage, changed.to}, scene_->colours.danger);
    }

    /// The other effects move nothing on the board.
    template <typename Other>
    void draw(const Other& /*effect*/) const
    {
    }

    const Scene* scene_;
    const BoardLayout* layout_;
    bool ahead_;
};

} // namespace

void paintTrail(const Scene& scene)
{
    // Old paths would only muddle the new ones.
    if (scene.overlay.preview.empty()) {
        EffectDrawing{scene, false}.draw(scene.overlay.trail);
    }
}

void paintPreview(const Scene& scene)
{
    EffectDrawing{scene, true}.draw(scene.overlay.preview);
}

} // namespace skylog
