#include "ui/tracks/marker_tile.h"

#include "core/player/track_play.h"
#include "core/wording/track_words.h"
#include "ui/board/picture/shapes.h"
#include "ui/tracks/key_button.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace skylog {
namespace {

Colour inkOf(Marker marker)
{
    constexpr std::array inks{Colour::Text,   Colour::Energy, Colour::Research,
                              Colour::Damage, Colour::Link,   Colour::Warning};
    return inks[indexOf(marker)];
}

/// Smaller than `pixels` if the text would be wider than `width`.
QFont fontThatFits(const QString& text, double pixels, bool bold, double width)
{
    const double wanted = QFontMetricsF{farFont(pixels, bold)}.horizontalAdvance(text);
    return farFont(wanted > width ? std::floor(pixels * width / wanted) : pixels, bold);
}

} // namespace

MarkerTile::MarkerTile(TrackPlay& play, Marker marker, std::string_view keys, QWidget* parent)
    : QWidget(parent),
      play_(play),
      marker_(marker),
      keys_(keys),
      less_(new KeyButton(QStringLiteral("less%1").arg(indexOf(marker)))),
      more_(new KeyButton(QStringLiteral("more%1").arg(indexOf(marker))))
{
    setObjectName(QStringLiteral("marker%1").arg(indexOf(marker)));
    auto* row = new QHBoxLayout(this);
    less_->setText(QChar{0x2212});
    more_->setText(QStringLiteral("+"));
    for (KeyButton* button : {less_, more_}) {
        row->addWidget(button, 1, Qt::AlignBottom);
        setFarType(button, 24, true);
        connect(button, &QPushButton::clicked, this,
                [this, button] { play_.setMarker(marker_, value_ + (button == more_ ? 1 : -1)); });
    }
    theme::follow(this, [this, row] {
        const int margin = theme::scaled(10);
        row->setContentsMargins(margin, margin, margin, margin);
        row->setSpacing(theme::scaled(8));
        setMinimumHeight(theme::scaled(170));
    });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void MarkerTile::present()
{
    const Rules& rules = play_.rules();
    const MarkerRange range = rangeOf(rules, marker_);
    const QString name = wording::nameOf(marker_);
    value_ = play_.tracks().at(marker_);
    limit_ = marker_ == Marker::Damage ? damageLimitOf(rules, play_.tracks()) : range.most;
    note_ = play_.isOver() ? QString{} : wording::markerNote(rules, play_.tracks(), marker_);
    if (marker_ == Marker::Round) {
        limit_ = 0;
        note_ = tr("%1 min played").arg(minutesIn(play_.timePlayed().count()));
    }
    setAccessibleName(limit_ > 0 ? tr("%1: %2 of %3").arg(name).arg(value_).arg(limit_)
                                 : QStringLiteral("%1: %2").arg(name).arg(value_));
    setAccessibleDescription(note_);
    less_->setAccessibleName(tr("Less: %1").arg(name));
    more_->setAccessibleName(tr("More: %1").arg(name));
    less_->setEnabled(!play_.isOver() && value_ > range.least);
    more_->setEnabled(!play_.isOver() && value_ < range.most);
    // The calculator has the digits while it is open.
    const bool keyed = !keys_.empty() && !play_.room().isOpen();
    less_->setKey(keyed ? QString{QChar::fromLatin1(keys_[0])} : QString{});
    more_->setKey(keyed ? QString{QChar::fromLatin1(keys_[1])} : QString{});
    update();
}

QRectF MarkerTile::face() const
{
    const int side = theme::scaled(14);
    return {QPointF(side, theme::scaled(8)), QPointF(width() - side, less_->y() - theme::scaled(8))};
}

QRectF MarkerTile::bar() const
{
    const QRectF area = face();
    return {area.left(), area.bottom() - (area.height() * 0.08), area.width(), area.height() * 0.08};
}

void MarkerTile::paintBar(QPainter& painter) const
{
    const QRectF track = bar();
    const double gap = std::min(track.width() / std::max(1, limit_) * 0.2, track.height() * 0.3);
    for (int space = 0; space < limit_; ++space) {
        const QRectF part =
            slice(track, 1.0 * space / limit_, (space + 1.0) / limit_).adjusted(0, 0, -gap, 0);
        fillRounded(painter, part, gap, theme::colour(space < value_ ? inkOf(marker_) : Colour::Divider));
    }
}

void MarkerTile::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), theme::scaled(9), theme::colour(Colour::Card));
    paintBar(painter);

    const QRectF area = face();
    const double unit = area.height() / 100;
    const auto write = [&](const QString& text, QPointF at, const QFont& font, Colour ink) {
        painter.setFont(font);
        painter.setPen(theme::colour(ink));
        painter.drawText(area.topLeft() + at, text);
        return QFontMetricsF{font}.horizontalAdvance(text);
    };
    const QString name = wording::nameOf(marker_);
    write(name, {0, 13 * unit}, fontThatFits(name, 13 * unit, false, area.width()), Colour::Muted);
    const QFont large = fontThatFits(QStringLiteral("88"), 62 * unit, true, area.width() * 0.66);
    const double figure = write(QString::number(value_), {0, 67 * unit}, large, inkOf(marker_));
    if (limit_ > 0) {
        write(QStringLiteral(" / %1").arg(limit_), {figure, 67 * unit},
              fontThatFits(QStringLiteral(" / 88"), 18 * unit, false, area.width() * 0.34), Colour::Muted);
    }
    write(note_, {0, 85 * unit}, fontThatFits(note_, 13 * unit, false, area.width()), Colour::Text);
}

void MarkerTile::mouseReleaseEvent(QMouseEvent* event)
{
    const QRectF track = bar();
    const double reach = theme::scaled(10);
    if (limit_ > 0 && event->button() == Qt::LeftButton &&
        track.adjusted(-reach, -reach, reach, reach / 2).contains(event->position())) {
        const double along = (event->position().x() - track.left()) / track.width();
        play_.setMarker(marker_, static_cast<int>(std::ceil(along * limit_)));
    }
}

} // namespace skylog
