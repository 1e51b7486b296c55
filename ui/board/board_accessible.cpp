#include "ui/board/board_accessible.h"

#include "ui/board/board_view.h"
#include "ui/board/spot_text.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

#include <algorithm>
#include <utility>
#include <vector>

namespace skylog {
namespace {

int positionIn(const Spots& spots, const Spot& spot)
{
    const auto found = std::ranges::find(spots, spot);
    return found == spots.end() ? -1 : static_cast<int>(found - spots.begin());
}

class AccessibleSpot final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSpot(BoardView* view, Spot spot) : view_(view), spot_(spot) {}

    const Spot& spot() const { return spot_; }

    bool isValid() const override { return !view_.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return view_->window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override
    {
        return takesInput() ? QAccessible::Button : QAccessible::Graphic;
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        if (view_->rectOf(spot_).isEmpty()) {
            return {};
        }
        if (kind == QAccessible::Description && positionIn(view_->overlay().marked, spot_) >= 0) {
            return BoardView::tr("Can be chosen now");
        }
        return kind == QAccessible::Name ? describeSpot(*view_->rules(), view_->state(), spot_) : QString{};
    }

    QRect rect() const override { return view_->rectOf(spot_).translated(view_->mapToGlobal(QPoint{})); }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = view_->rectOf(spot_).isEmpty();
        state.focusable = takesInput();
        state.focused = view_->hasFocus() && view_->pointed() == spot_;
        state.selected = positionIn(view_->overlay().selected, spot_) >= 0;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override
    {
        return takesInput() ? QStringList{pressAction(), setFocusAction()} : QStringList{};
    }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override
    {
        if (!actionNames().contains(action)) {
            return;
        }
        view_->setFocus();
        view_->pointAt(spot_);
        if (action == pressAction()) {
            emit view_->activated(spot_);
        }
    }

private:
    bool takesInput() const { return view_->focusPolicy() != Qt::NoFocus; }

    QPointer<BoardView> view_;
    Spot spot_;
};

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping), view_(view) {}
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    ~AccessibleBoard() override
    {
        for (const auto& [spot, id] : children_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return static_cast<int>(view_->spots().size()); }
    QAccessibleInterface* focusChild() const override { return childFor(view_->pointed()); }
    QAccessibleInterface* childAt(int x, int y) const override
    {
        return childFor(view_->spotAt(view_->mapFromGlobal(QPoint{x, y})));
    }

    QAccessibleInterface* child(int index) const override
    {
        const Spots spots = view_->spots();
        return index >= 0 && std::cmp_less(index, spots.size())
                   ? childFor(spots[static_cast<std::size_t>(index)])
                   : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* spot = dynamic_cast<const AccessibleSpot*>(child);
        return spot == nullptr ? -1 : positionIn(view_->spots(), spot->spot());
    }

    QString text(QAccessible::Text kind) const override
    {
        const QString given = QAccessibleWidget::text(kind);
        return kind == QAccessible::Name && given.isEmpty() ? BoardView::tr("Game board") : given;
    }

private:
    QAccessibleInterface* childFor(const Spot& spot) const
    {
        if (spot == Spot{}) {
            return nullptr;
        }
        for (const auto& [known, id] : children_) {
            if (known == spot) {
                return QAccessible::accessibleInterface(id);
            }
        }
        auto* child = new AccessibleSpot{view_, spot};
        children_.emplace_back(spot, QAccessible::registerAccessibleInterface(child));
        return child;
    }

    BoardView* view_;
    mutable std::vector<std::pair<Spot, QAccessible::Id>> children_;
};

QAccessibleInterface* accessibleBoardFor(const QString& /*className*/, QObject* object)
{
    auto* view = qobject_cast<BoardView*>(object);
    return view == nullptr ? nullptr : new AccessibleBoard{view};
}

} // namespace

void installBoardAccessibility()
{
    QAccessible::installFactory(accessibleBoardFor);
}

void announcePointed(BoardView& view)
{
    if (QAccessible::isActive() && view.hasFocus()) {
        QAccessibleEvent event{&view, QAccessible::Focus};
        event.setChild(positionIn(view.spots(), view.pointed()));
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace skylog
