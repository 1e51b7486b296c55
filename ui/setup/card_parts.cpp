#include "ui/setup/card_parts.h"

#include "ui/common/retranslate.h"
#include "ui/setup/setup_draft.h"

namespace skylog {

Label* addNote(Card* card)
{
    return addTo(card, new Label(Type::Caption, Colour::Muted));
}

void setNote(Label* note, const QString& text)
{
    note->setText(text);
    note->setVisible(!text.isEmpty());
}

QWidget* following(SetupDraft& draft, Card* card, const std::function<void()>& present)
{
    QObject::connect(&draft, &SetupDraft::changed, card, present);
    retranslate(card, present);
    return card;
}

} // namespace skylog
