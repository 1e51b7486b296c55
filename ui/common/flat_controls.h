#pragma once

#include "ui/common/widgets.h"

class QPainter;
class QStyleOption;

/// The shapes that `FlatStyle` paints.
namespace skylog::flat {

void paintButton(QPainter& painter, const QStyleOption& option, ButtonLook look);
QColor buttonInk(const QStyleOption& option, ButtonLook look);
void paintField(QPainter& painter, const QStyleOption& option);
void paintCheckBox(QPainter& painter, const QStyleOption& option);
void paintRadioButton(QPainter& painter, const QStyleOption& option);
void paintFocusRing(QPainter& painter, const QRect& rect);
void paintChevron(QPainter& painter, const QRect& rect, Qt::ArrowType direction);
void paintPill(QPainter& painter, const QRect& rect, Colour colour);

} // namespace skylog::flat
