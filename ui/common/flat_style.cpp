#include "ui/common/flat_style.h"

#include "ui/common/finger_scrolling.h"
#include "ui/common/flat_controls.h"
#include "ui/common/focus_ring.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>
#include <QTableView>

#include <algorithm>

namespace skylog {
namespace {

bool lacksArrows(const QStyleOption* option)
{
    const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    return spinBox != nullptr && spinBox->buttonSymbols == QAbstractSpinBox::NoButtons;
}

int fingerHeight()
{
    return theme::scaled(36);
}

QSize padded(const QSize& size, int sides, int leastHeight)
{
    return {size.width() + (2 * theme::scaled(sides)), std::max(size.height(), leastHeight)};
}

ButtonLook paintedLook(const QStyleOption* option, const QWidget* widget)
{
    const auto look = lookOf(widget);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* pushButton = qobject_cast<const QPushButton*>(widget);
    if (look != ButtonLook::Plain || button == nullptr || pushButton == nullptr) {
        return look;
    }
    if (pushButton->isDefault() && pushButton->parent()->inherits("QDialogButtonBox")) {
        return ButtonLook::Primary;
    }
    return button->features.testFlag(QStyleOptionButton::Flat) ? ButtonLook::Link : look;
}

/// A button has a ring of its own. A table of whole rows has its frame, and the selected row.
bool showsItsOwnFocus(const QWidget* widget)
{
    const auto* table = qobject_cast<const QTableView*>(widget);
    return qobject_cast<const QPushButton*>(widget) != nullptr ||
           (table != nullptr && table->selectionBehavior() == QAbstractItemView::SelectRows);
}

void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    if (item.state.testFlag(QStyle::State_Selected)) {
        flat::paintButton(painter, item, ButtonLook::Plain);
    }
    painter.setPen(theme::colour(Colour::Text));
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextShowMnemonic, item.text);
}

template <typename Option>
Option inked(Option option, ButtonLook look)
{
    const auto ink = flat::buttonInk(option, look);
    option.palette.setColor(QPalette::Active, QPalette::ButtonText, ink);
    option.palette.setColor(QPalette::Inactive, QPalette::ButtonText, ink);
    return option;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: flat::paintButton(*painter, *option, paintedLook(option, widget)); break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            flat::paintField(*painter, *option);
        } else if (widget != nullptr && widget->parent() != nullptr &&
                   widget->parent()->objectName() == "qt_scrollarea_viewport") {
            painter->fillRect(option->rect, option->palette.base()); // An editor covers its item's text.
        }
        break;
    case PE_Frame: flat::paintField(*painter, *option); break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: flat::paintCheckBox(*painter, *option); break;
    case PE_IndicatorRadioButton: flat::paintRadioButton(*painter, *option); break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange) && !showsItsOwnFocus(widget)) {
            flat::paintFocusRing(*painter, option->rect);
        }
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, theme::colour(Colour::Border));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme::colour(Colour::Card));
        break;
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (element == CE_PushButtonLabel && button != nullptr) {
        const auto label = inked(*button, paintedLook(option, widget));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool != nullptr) {
        const auto label = inked(*tool, lookOf(widget));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButtonBevel && button != nullptr) {
        flat::paintButton(*painter, *option, paintedLook(option, widget));
        if (button->features.testFlag(QStyleOptionButton::HasMenu)) {
            flat::paintChevron(*painter,
                               option->rect.adjusted(option->rect.width() - theme::scaled(28), 0, 0, 0),
                               Qt::DownArrow);
        }
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               element == CE_MenuBarItem && item != nullptr) {
        paintMenuBarItem(*painter, *item);
    } else if (element == CE_TabBarTabShape) {
        auto tab = *option;
        tab.state.setFlag(State_On, option->state.testFlag(State_Selected));
        flat::paintButton(*painter, tab, ButtonLook::Tab);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme::colour(Colour::Card));
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                          theme::colour(Colour::Divider));
    } else if (element == CE_ProgressBarGroove) {
        flat::paintPill(*painter, option->rect, Colour::Raised);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ComboBox:
        flat::paintField(*painter, *option);
        flat::paintChevron(*painter, rectOf(SC_ComboBoxArrow), Qt::DownArrow);
        break;
    case CC_SpinBox:
        flat::paintField(*painter, *option);
        if (!lacksArrows(option)) {
            flat::paintChevron(*painter, rectOf(SC_SpinBoxUp), Qt::UpArrow);
            flat::paintChevron(*painter, rectOf(SC_SpinBoxDown), Qt::DownArrow);
        }
        break;
    case CC_ScrollBar: {
        const int inset = theme::scaled(3);
        flat::paintPill(*painter, rectOf(SC_ScrollBarSlider).adjusted(inset, inset, -inset, -inset),
                        Colour::Border);
        break;
    }
    case CC_Slider: {
        const auto groove = rectOf(SC_SliderGroove);
        const auto handle = rectOf(SC_SliderHandle);
        flat::paintPill(*painter, groove, Colour::Raised);
        flat::paintPill(*painter, handle,
                        option->state.testFlag(State_Enabled) ? Colour::Accent : Colour::Border);
        if (option->state.testFlag(State_HasFocus) && option->state.testFlag(State_KeyboardFocusChange)) {
            flat::paintFocusRing(*painter, option->rect);
        }
        break;
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const auto usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return lookOf(widget) == ButtonLook::Link
                   ? padded(contents, 6, theme::scaled(28))
                   : padded(contents + QSize(0, theme::scaled(10)), 14, fingerHeight());
    case CT_ToolButton: return padded(usual, 6, fingerHeight()).expandedTo({fingerHeight(), 0});
    case CT_ComboBox:
    case CT_SpinBox: return padded(contents, 24, fingerHeight());
    case CT_MenuBarItem: return padded(contents, 8, fingerHeight());
    case CT_LineEdit:
    case CT_TabBarTab: return padded(usual, 8, fingerHeight());
    case CT_CheckBox:
    case CT_RadioButton:
    case CT_ItemViewItem:
    case CT_HeaderSection: return padded(usual, 2, theme::scaled(28));
    case CT_MenuItem:
        return usual.height() < option->fontMetrics.height() ? usual : padded(usual, 6, theme::scaled(32));
    default: return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const auto usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0) {
        return usual.adjusted(theme::scaled(7), 0, -theme::scaled(7), 0);
    }
    return element == SE_CheckBoxClickRect || element == SE_RadioButtonClickRect ? option->rect : usual;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto whole = option->rect;
    const int arrowWidth = lacksArrows(option) ? 0 : theme::scaled(28);
    const auto arrows = whole.adjusted(whole.width() - arrowWidth, 0, 0, 0);
    const auto field = whole.adjusted(theme::scaled(8), 2, -qMax(arrowWidth, theme::scaled(8)), -2);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField)) {
        return field;
    }
    if (control == CC_ComboBox && part == SC_ComboBoxArrow) {
        return arrows;
    }
    if (control == CC_SpinBox && part == SC_SpinBoxUp) {
        return arrows.adjusted(0, 2, 0, -whole.height() / 2);
    }
    if (control == CC_SpinBox && part == SC_SpinBoxDown) {
        return arrows.adjusted(0, whole.height() / 2, 0, -2);
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize: return theme::scaled(20);
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_SliderControlThickness: return theme::scaled(24);
    case PM_ScrollBarExtent: return theme::scaled(13);
    case PM_MenuButtonIndicator: return theme::scaled(14);
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return theme::scaled(8);
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin: return theme::scaled(12);
    case PM_DefaultFrameWidth:
        // Room for the rounded frame round a list's or a text's square viewport.
        if (qobject_cast<const QAbstractScrollArea*>(widget) != nullptr) {
            return theme::scaled(4);
        }
        break;
    default: break;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick: return 0;
    case SH_ItemView_ScrollMode: return QAbstractItemView::ScrollPerPixel;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        area != nullptr && !area->inherits("QHeaderView")) {
        scrollByFinger(*area);
        if (area->frameShape() == QFrame::NoFrame && !area->inherits("QAbstractItemView")) {
            ringWhenFocused(area);
        }
    } else if (widget->inherits("QDialogButtonBox")) {
        widget->setFocusProxy(nullptr); // Tab would jump to the default button, past those before it.
    }
}

} // namespace skylog
