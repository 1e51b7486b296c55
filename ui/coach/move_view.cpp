#include "ui/coach/move_view.h"

#include "ui/common/widgets.h"

#include <QGridLayout>

namespace skylog {

QWidget* newMoveView(const MoveText& text, Type reasonsType)
{
    auto* view = new QWidget;
    view->setObjectName("move");
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins(0, theme::scaled(3), 0, theme::scaled(3));
    grid->setVerticalSpacing(theme::scaled(1));
    grid->setHorizontalSpacing(theme::scaled(8));
    grid->setColumnStretch(1, 1);

    auto* number = new Label(text.number, Type::Strong, Colour::Link);
    auto* chance = new Label(text.chance, Type::Strong, text.best ? Colour::Research : Colour::Text);
    number->setWordWrap(false);
    chance->setWordWrap(false);
    grid->addWidget(number, 0, 0, Qt::AlignTop);
    grid->addWidget(new Label(text.label, Type::Strong), 0, 1);
    grid->addWidget(chance, 0, 2, Qt::AlignTop);

    const auto addLine = [grid](const QString& line, Type type, Colour ink) {
        if (!line.isEmpty()) {
            grid->addWidget(new Label(line, type, ink), grid->rowCount(), 1, 1, 2);
        }
    };
    addLine(text.rest, Type::Caption, Colour::Muted);
    addLine(text.reasons.join(QLatin1Char(' ')), reasonsType, Colour::Text);
    return view;
}

} // namespace skylog
