#include "ui/fixes/command_keys.h"

#include "ui/common/typed_key.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>

namespace skylog {
namespace {

class CommandKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* field, QEvent* event) override
    {
        const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        // Several layouts have the slash on a digit's key.
        const auto character =
            press != nullptr && press->text() != u"/" ? typedCharacter(*press) : std::nullopt;
        const QString meant = character ? QString{QChar::fromLatin1(*character)} : QString{};
        if (meant.isEmpty() || meant == press->text()) {
            return false;
        }
        QKeyEvent plain{QEvent::KeyPress, meant.toUpper().front().unicode(), Qt::NoModifier, meant};
        QCoreApplication::sendEvent(field, &plain);
        return true;
    }
};

} // namespace

void takeCommandKeys(QWidget* field)
{
    field->installEventFilter(new CommandKeyFilter(field));
}

} // namespace skylog
