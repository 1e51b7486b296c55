#include "ui/board/board_view.h"

#include "ui/board/board_accessible.h"
#include "ui/board/board_view_parts.h"
#include "ui/board/picture/layers.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/spot_search.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace skylog {
namespace {

constexpr int travelMilliseconds = 450;
constexpr double blankAspect = 0.75;

void paintCursor(const Scene& scene, const Spot& spot, bool focused)
{
    const QRectF area = scene.layout.rectOf(scene.state, spot);
    if (area.isEmpty()) {
        return;
    }
    const double width = scene.units(focused ? 0.15 : 0.08);
    strokeRounded(scene.painter, area, scene.units(0.3), QPen{scene.colours.halo, width * 2});
    strokeRounded(scene.painter, area, scene.units(0.3), QPen{scene.colours.ink, width});
}

/// Most keys change nothing on the board, and must not have it painted again.
template <typename Layer>
void replaceLayer(QWidget& view, Layer& layer, Layer next)
{
    if (layer != next) {
        layer = std::move(next);
        view.update();
    }
}

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>())
{
    installBoardAccessibility();
    setObjectName(QStringLiteral("board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    parts_->travel.setStartValue(0.0);
    parts_->travel.setEndValue(1.0);
    parts_->travel.setDuration(travelMilliseconds);
    parts_->travel.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&parts_->travel, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

BoardView::~BoardView() = default;

void BoardView::setPosition(std::shared_ptr<const Rules> rules, const State& state)
{
    if (rules != parts_->rules) {
        parts_->rules = std::move(rules);
        parts_->ground = {};
        updateGeometry();
    }
    parts_->state = state;
    parts_->overlay.preview.clear();
    setTrail({});
}

const Rules* BoardView::rules() const
{
    return parts_->rules.get();
}

const State& BoardView::state() const
{
    return parts_->state;
}

const BoardOverlay& BoardView::overlay() const
{
    return parts_->overlay;
}

void BoardView::setMarked(Spots spots)
{
    replaceLayer(*this, parts_->overlay.marked, std::move(spots));
}

void BoardView::setSelected(Spots spots)
{
    replaceLayer(*this, parts_->overlay.selected, std::move(spots));
}

void BoardView::setHighlighted(Spots spots)
{
    replaceLayer(*this, parts_->overlay.highlighted, std::move(spots));
}

void BoardView::setSuggestions(std::vector<SuggestionMarker> suggestions)
{
    replaceLayer(*this, parts_->overlay.suggestions, std::move(suggestions));
}

void BoardView::setPreview(Effects effects)
{
    if (!effects.empty() || !overlay().preview.empty()) {
        parts_->overlay.preview = std::move(effects);
        update();
    }
}

void BoardView::setTrail(Effects effects)
{
    parts_->travel.stop();
    parts_->overlay.trail = std::move(effects);
    update();
}

void BoardView::playTrail(Effects effects)
{
    setTrail(std::move(effects));
    if (parts_->animated && isVisible() && !parts_->overlay.trail.empty()) {
        parts_->travel.start();
    }
}

void BoardView::setAnimated(bool animated)
{
    parts_->animated = animated;
}

void BoardView::setCrop(const BoardCrop& crop)
{
    parts_->crop = crop;
    parts_->ground = {};
    updateGeometry();
    update();
}

void BoardView::setReadOnly(bool readOnly)
{
    parts_->readOnly = readOnly;
    setFocusPolicy(readOnly ? Qt::NoFocus : Qt::StrongFocus);
}

void BoardView::setDraggable(bool draggable)
{
    parts_->draggable = draggable;
}

Spot BoardView::pointed() const
{
    return rectOf(parts_->pointed).isEmpty() ? Spot{} : parts_->pointed;
}

Spot BoardView::spotAt(const QPointF& position) const
{
    return parts_->rules ? spotUnder(parts_->layoutIn(rect()), state(), overlay().marked, position) : Spot{};
}

QRect BoardView::rectOf(const Spot& spot) const
{
    return parts_->rules ? parts_->layoutIn(rect()).rectOf(state(), spot).toRect() : QRect{};
}

Spots BoardView::spots() const
{
    return parts_->rules ? parts_->layoutIn(rect()).spots(state()) : Spots{};
}

int BoardView::widthForHeight(int height) const
{
    return static_cast<int>(
        std::ceil(height * (parts_->rules ? naturalAspect(*rules(), parts_->crop) : blankAspect)));
}

QSize BoardView::sizeHint() const
{
    constexpr int width = 480;
    return {width, width * width / widthForHeight(width)};
}

QSize BoardView::minimumSizeHint() const
{
    return sizeHint() / 2;
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    if (!parts_->rules) {
        return;
    }
    const BoardLayout layout = parts_->layoutIn(rect());
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(layout.frame().toAlignedRect());
    const bool travelling = parts_->travel.state() == QAbstractAnimation::Running;
    const Scene scene{painter,
                      *rules(),
                      state(),
                      overlay(),
                      layout,
                      coloursOf(lookOf(palette())),
                      travelling ? parts_->travel.currentValue().toDouble() : 1};
    parts_->ground.paint(scene, size());
    paintPosition(scene);
    paintCursor(scene, parts_->pointed, hasFocus());
    if (parts_->draggable && parts_->pressed != parts_->pointed) {
        paintRing(scene, parts_->pressed, scene.colours.mark, 0.22);
    }
    if (hasFocus() && pointed() == Spot{}) {
        strokeRounded(painter, inset(layout.frame(), 1), scene.units(0.4), QPen{scene.colours.faintInk, 2});
    }
}

} // namespace skylog
