#include "ui/common/retranslate.h"

#include <QEvent>
#include <QWidget>

namespace skylog {
namespace {

class LanguageWatch : public QObject {
public:
    LanguageWatch(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), setTexts_(std::move(setTexts))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            setTexts_();
        }
        return false;
    }

private:
    std::function<void()> setTexts_;
};

} // namespace

void retranslate(QWidget* widget, std::function<void()> setTexts)
{
    setTexts();
    new LanguageWatch(widget, std::move(setTexts));
}

} // namespace skylog
