#include "ui/table/speaker.h"

#if defined(Q_OS_WIN)
#include "ui/table/windows_voice.h"
#elif defined(SKYLOG_SPEECH)
#include <QLocale>
#include <QTextToSpeech>
#endif

#include <algorithm>
#include <memory>

namespace skylog {

/// The system's speech, or silence in a build without Qt TextToSpeech.
class Voice : public QObject {
public:
#if defined(Q_OS_WIN)
    bool choose(Language language)
    {
        // Not in the constructor, which runs on another thread.
        if (!engine_) {
            engine_.emplace();
        }
        return engine_->choose(languageCode(language).toStdWString());
    }

    void say(const QString& text) { engine_->say(text.toStdWString()); }

private:
    std::optional<WindowsVoice> engine_;
#elif defined(SKYLOG_SPEECH)
    /// False if no engine speaks it.
    bool choose(Language language)
    {
        if (engine_ && speaks(language)) {
            return true;
        }
        // The mock engine, which Qt ships for its own tests, claims voices and says nothing.
        QStringList names = QTextToSpeech::availableEngines();
        names.removeAll(QStringLiteral("mock"));
        // Flite knows only English, and ignores the voice that the player has set for the system.
        std::ranges::stable_partition(names, [](const QString& name) { return name != u"flite"; });
        for (const QString& name : std::as_const(names)) {
            engine_ = std::make_unique<QTextToSpeech>(name);
            if (speaks(language)) {
                return true;
            }
        }
        engine_.reset();
        return false;
    }

    void say(const QString& text)
    {
        if (engine_) {
            engine_->stop();
            engine_->say(text);
        }
    }

private:
    bool speaks(Language language)
    {
        const auto wanted = language == Language::Polish ? QLocale::Polish : QLocale::English;
        const QList<QLocale> locales = engine_->availableLocales();
        const auto locale = std::ranges::find(locales, wanted, &QLocale::language);
        if (engine_->state() == QTextToSpeech::Error || locale == locales.end()) {
            return false;
        }
        if (engine_->locale().language() != wanted) {
            // eSpeak lists its dialects in no order, and the first of "American" English is Caribbean.
            const QLocale usual(wanted, wanted == QLocale::Polish ? QLocale::Poland : QLocale::UnitedKingdom);
            engine_->setLocale(locales.contains(usual) ? usual : *locale);
        }
        return true;
    }

    std::unique_ptr<QTextToSpeech> engine_;
#else
    bool choose(Language /*language*/) { return false; }
    void say(const QString& /*text*/) {}
#endif
};

Speaker::~Speaker()
{
    thread_.quit();
    thread_.wait();
}

void Speaker::setOn(bool on)
{
    const auto wanted = on ? std::optional{currentLanguage()} : std::nullopt;
    if (wanted == language_) {
        return;
    }
    language_ = wanted;
    if (!wanted) {
        return;
    }
    if (voice_ == nullptr) {
        voice_ = new Voice;
        voice_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, voice_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(voice_, [this, language = *wanted] {
        if (!voice_->choose(language)) {
            emit voiceMissing();
        }
    });
}

void Speaker::say(const QString& text)
{
    if (language_) {
        QMetaObject::invokeMethod(voice_, [this, text] { voice_->say(text); });
    }
}

} // namespace skylog
