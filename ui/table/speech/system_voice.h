#pragma once

#include <QString>

#include <memory>

namespace skylog {

/// The system's own speech; each system has a file of its own. Make it, use it and destroy it on one thread.
///
/// Qt TextToSpeech will not do: on Linux, stopping it silences every program, a screen reader too.
class SystemVoice {
public:
    SystemVoice();
    ~SystemVoice();
    Q_DISABLE_COPY_MOVE(SystemVoice)

    /// Takes a two-letter code, such as "pl". False if no installed voice speaks that language.
    bool choose(const QString& language);
    /// Cuts short what this voice was saying, and no other program's speech.
    void say(const QString& text);

private:
    struct Engine;

    std::unique_ptr<Engine> engine_;
};

} // namespace skylog
