#pragma once

#include "core/rules/rules.h"
#include "ui/board/picture/board_overlay.h"
#include "ui/board/picture/board_picture.h"

#include <QWidget>

#include <memory>

namespace skylog {

/// The game as it lies on the table. It holds no rule: it shows what it is given, and says what is pointed
/// at.
///
/// Arrow keys move a cursor over the board, Page Up and Page Down go round the marked spots, and Space
/// activates. Every other key, Enter too, goes on to the parent.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;
    Q_DISABLE_COPY_MOVE(BoardView)

    /// Drops the preview and the trail; the rest of the overlay stays. With null rules the view is blank.
    void setPosition(std::shared_ptr<const Rules> rules, const State& state);
    /// Null while the view is blank.
    const Rules* rules() const;
    const State& state() const;
    const BoardOverlay& overlay() const;

    void setMarked(Spots spots);
    void setSelected(Spots spots);
    void setHighlighted(Spots spots);
    void setSuggestions(std::vector<SuggestionMarker> suggestions);
    /// What `Rules::apply` reports for a copy of the position shown.
    void setPreview(Effects effects);
    /// What led to the position shown. Call it after `setPosition`.
    void setTrail(Effects effects);
    /// `setTrail`, and the pieces travel along it if animation is on. Input is never held up.
    void playTrail(Effects effects);
    /// Off at first.
    void setAnimated(bool animated);

    void setCrop(const BoardCrop& crop);
    /// A picture only: it takes no focus and sends no signals.
    void setReadOnly(bool readOnly);
    /// Lets the player drag from one spot to another.
    void setDraggable(bool draggable);

    /// What the mouse or the keyboard cursor is on.
    Spot pointed() const;
    /// Puts the keyboard cursor on a spot.
    void pointAt(const Spot& spot);
    Spot spotAt(const QPointF& position) const;
    /// Empty for a spot that is not shown. Its centre is a point that `spotAt` maps back to the spot.
    QRect rectOf(const Spot& spot) const;
    /// Everything that can be pointed at, from the top.
    Spots spots() const;
    /// The width that the board can use at a height, for a page that sizes its columns.
    int widthForHeight(int height) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// `std::monostate` when the pointer leaves.
    void pointedAt(const skylog::Spot& spot);
    /// A click, a tap or Space. A double click counts once. On a touch screen, a finger that rests or slides
    /// points, and lifting it activates unless it has slid to another spot.
    void activated(const skylog::Spot& spot);
    void dragged(const skylog::Spot& from, const skylog::Spot& to);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Parts;
    void point(const Spot& spot);
    Spot spotMeantBy(const QMouseEvent& event) const;

    std::unique_ptr<Parts> parts_;
};

} // namespace skylog
