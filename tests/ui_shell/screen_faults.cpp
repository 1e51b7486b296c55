#include "tests/ui_shell/screen_faults.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTest>

#include <algorithm>

namespace skylog {
namespace {

QList<QWidget*> partsOf(const QWidget& window)
{
    auto parts = window.findChildren<QWidget*>();
    parts.removeIf([&](const QWidget* part) { return !part->isVisible() || part->window() != &window; });
    return parts;
}

QString describe(const QString& fault, const QWidget& widget)
{
    QStringList path;
    for (const QWidget* owner = &widget; owner != nullptr && path.size() < 3; owner = owner->parentWidget()) {
        const QString name = owner->metaObject()->className();
        if (owner == &widget || name.startsWith("skylog::")) {
            path.append(name.section("::", -1));
        }
    }
    const QString text = widget.property("text").toString() + widget.property("currentText").toString();
    return QString("%1: %2 \"%3\"")
        .arg(fault, path.join(" in "), text.isEmpty() ? widget.objectName() : text.left(40));
}

bool isSqueezed(const QLabel& label)
{
    const int needed = label.wordWrap() ? label.heightForWidth(label.width()) : label.sizeHint().height();
    return !label.text().isEmpty() &&
           (label.width() < label.minimumSizeHint().width() || label.height() < needed);
}

/// Its padding may give way.
bool isSqueezed(const QAbstractButton& button)
{
    const QSize text = button.fontMetrics().size(Qt::TextShowMnemonic, button.text());
    const int width = button.inherits("QPushButton") ? text.width() + 4 : button.sizeHint().width() - 4;
    return !button.text().isEmpty() && (button.width() < width || button.height() < text.height());
}

bool isSqueezed(const QComboBox& box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const QRect field =
        box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box);
    return field.width() < box.fontMetrics().horizontalAdvance(box.currentText());
}

template <typename Widget>
bool isSqueezedAs(const QWidget* widget)
{
    const auto* cast = qobject_cast<const Widget*>(widget);
    return cast != nullptr && isSqueezed(*cast);
}

bool overflows(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    if (const auto* area = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget());
        area != nullptr && area->viewport() == parent) {
        return widget.width() > parent->width();
    }
    return !widget.size().isEmpty() && !parent->rect().contains(widget.geometry());
}

bool isControl(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    const bool isPartOfOne = parent->inherits("QLineEdit") || parent->inherits("QAbstractSpinBox") ||
                             parent->inherits("QComboBox") || widget.inherits("QHeaderView");
    const auto kinds = {"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractSpinBox", "QAbstractItemView",
                        "QPlainTextEdit",  "QTextEdit", "QSlider",   "QTabBar"};
    return !isPartOfOne &&
           std::ranges::any_of(kinds, [&](const char* kind) { return widget.inherits(kind); });
}

/// The arrow keys move among buttons that exclude each other, and step a number. Dice are typed.
bool hasOtherKeys(const QWidget& widget, const QSet<QWidget*>& stops)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (button == nullptr || (button->group() == nullptr && !button->autoExclusive())) {
        return widget.parentWidget()->inherits("skylog::Stepper") || widget.inherits("skylog::DiceTray");
    }
    const auto rivals = button->group() != nullptr ? button->group()->buttons()
                                                   : button->parent()->findChildren<QAbstractButton*>();
    return std::ranges::any_of(rivals, [&](QWidget* each) { return stops.contains(each); });
}

} // namespace

QStringList clippedIn(const QWidget& window)
{
    QStringList faults;
    for (const QWidget* part : partsOf(window)) {
        if (isSqueezedAs<QLabel>(part) || isSqueezedAs<QAbstractButton>(part) ||
            isSqueezedAs<QComboBox>(part)) {
            faults.append(describe("squeezed", *part));
        }
        if (overflows(*part)) {
            faults.append(describe("cut off", *part));
        }
    }
    return faults;
}

QStringList unnamedIn(const QWidget& window)
{
    QStringList faults;
    for (QWidget* part : partsOf(window)) {
        if (isControl(*part) && !part->inherits("QTabBar") &&
            QAccessible::queryAccessibleInterface(part)->text(QAccessible::Name).isEmpty()) {
            faults.append(describe("unnamed", *part));
        }
    }
    return faults;
}

QStringList focusFaultsIn(QWidget& window)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window) || QApplication::focusWidget() == nullptr) {
        return {describe("no focus", window)};
    }
    QStringList faults;
    QSet<QWidget*> stops;
    // A text with links takes a Tab for each, so a stop that comes twice running is not yet the end.
    constexpr int mostPresses = 200;
    for (int press = 0; press < mostPresses; ++press) {
        QWidget* left = QApplication::focusWidget();
        const QImage focused = left->grab().toImage();
        QTest::keyClick(left, Qt::Key_Tab);
        QWidget* reached = QApplication::focusWidget();
        if (reached == left) {
            continue;
        }
        if (stops.contains(left) && left->grab().toImage() == focused) {
            faults.append(describe("focus not shown", *left));
        }
        if (stops.contains(reached)) {
            break;
        }
        stops.insert(reached);
    }
    stops.insert(QApplication::focusWidget());
    for (QWidget* part : partsOf(window)) {
        if (isControl(*part) && part->isEnabled() && !stops.contains(part) && !hasOtherKeys(*part, stops)) {
            faults.append(describe("missed by Tab", *part));
        }
    }
    return faults;
}

} // namespace skylog
