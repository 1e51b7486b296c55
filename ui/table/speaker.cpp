#include "ui/table/speaker.h"

#ifdef SKYLOG_SPEECH

#include "core/language/language.h"

#include <QLocale>
#include <QTextToSpeech>

#include <algorithm>

namespace skylog {

bool Speaker::hasVoice()
{
    if (engine_ == nullptr) {
        // The mock engine, which Qt ships for its own tests, claims voices and says nothing.
        QStringList engines = QTextToSpeech::availableEngines();
        engines.removeAll(QStringLiteral("mock"));
        if (engines.isEmpty()) {
            return false;
        }
        engine_ = new QTextToSpeech(this);
    }
    const QLocale::Language wanted =
        currentLanguage() == Language::Polish ? QLocale::Polish : QLocale::English;
    const QList<QLocale> locales = engine_->availableLocales();
    const auto locale = std::ranges::find(locales, wanted, &QLocale::language);
    if (engine_->state() == QTextToSpeech::Error || locale == locales.end()) {
        return false;
    }
    if (engine_->locale().language() != wanted) {
        engine_->setLocale(*locale);
    }
    return true;
}

void Speaker::say(const QString& text)
{
    if (hasVoice()) {
        engine_->stop();
        engine_->say(text);
    }
}

} // namespace skylog

#else

bool skylog::Speaker::hasVoice()
{
    return engine_ != nullptr;
}

void skylog::Speaker::say(const QString& /*text*/) {}

#endif
