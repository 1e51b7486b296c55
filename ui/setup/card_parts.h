#pragma once

#include "ui/common/widgets.h"

#include <functional>

namespace skylog {

class SetupDraft;

template <typename Widget>
Widget* addTo(Card* card, Widget* widget)
{
    card->body()->addWidget(widget);
    return widget;
}

Label* addNote(Card* card);
/// An empty note takes no room.
void setNote(Label* note, const QString& text);
/// Calls `present` now, and after each change of the draft or the language. Returns the card.
QWidget* following(SetupDraft& draft, Card* card, const std::function<void()>& present);

} // namespace skylog
