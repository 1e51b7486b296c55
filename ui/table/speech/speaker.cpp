#include "ui/table/speech/speaker.h"

#include "ui/table/speech/system_voice.h"

namespace skylog {

/// Holds the voice on the speaker's thread.
class Speaker::Worker : public QObject {
public:
    SystemVoice& voice()
    {
        // Not in the constructor, which runs on another thread.
        return voice_ ? *voice_ : voice_.emplace();
    }

private:
    std::optional<SystemVoice> voice_;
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
    if (worker_ == nullptr) {
        worker_ = new Worker;
        worker_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(worker_, [this, language = languageCode(*wanted)] {
        if (!worker_->voice().choose(language)) {
            emit voiceMissing();
        }
    });
}

void Speaker::say(const QString& text)
{
    if (language_ && !text.isEmpty()) {
        QMetaObject::invokeMethod(worker_, [this, text] { worker_->voice().say(text); });
    }
}

} // namespace skylog
