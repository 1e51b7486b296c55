#include "ui/common/chooser.h"

#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace skylog {

Chooser::Chooser(const QString& name, QWidget* parent) : QComboBox(parent)
{
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(2);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0) {
            // A copy, since the action may replace the list.
            const auto choose = choices_[static_cast<std::size_t>(index)].choose;
            choose();
        }
    });
}

void Chooser::offer(std::vector<ChooserItem> choices)
{
    const QSignalBlocker quiet{this};
    if (!std::ranges::equal(choices, choices_, {}, &ChooserItem::text, &ChooserItem::text)) {
        clear();
        for (const ChooserItem& choice : choices) {
            addItem(choice.text);
        }
    }
    choices_ = std::move(choices);
    const auto current = std::ranges::find(choices_, true, &ChooserItem::current);
    setCurrentIndex(current == choices_.end() ? -1 : static_cast<int>(current - choices_.begin()));
}

/// Scrolling down a form must not change what passes under the pointer.
void Chooser::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace skylog
