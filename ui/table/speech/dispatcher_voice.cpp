// Speech through Speech Dispatcher, which Linux desktops share with their screen reader.
#include "ui/table/speech/system_voice.h"

#include <QScopeGuard>

#include <speech-dispatcher/libspeechd.h>

#include <csignal>

namespace skylog {
namespace {

using Connection = std::unique_ptr<SPDConnection, decltype(&spd_close)>;

bool hasVoiceFor(SPDConnection& connection, const QString& language)
{
    SPDVoice** voices = spd_list_synthesis_voices(&connection);
    if (voices == nullptr) {
        return false;
    }
    const auto freeing = qScopeGuard([voices] { free_spd_voices(voices); });
    for (SPDVoice** voice = voices; *voice != nullptr; ++voice) {
        if (QString::fromUtf8((*voice)->language).section('-', 0, 0) == language) {
            return true;
        }
    }
    return false;
}

/// The synthesiser that the player has set for the system comes first.
bool chooseSynthesiser(SPDConnection& connection, const QString& language)
{
    if (hasVoiceFor(connection, language)) {
        return true;
    }
    char** names = spd_list_modules(&connection);
    if (names == nullptr) {
        return false;
    }
    const auto freeing = qScopeGuard([names] { free_spd_modules(names); });
    for (char** name = names; *name != nullptr; ++name) {
        if (spd_set_output_module(&connection, *name) == 0 && hasVoiceFor(connection, language)) {
            return true;
        }
    }
    return false;
}

/// Null if the language cannot be spoken.
Connection connectFor(const QString& language)
{
    Connection connection(spd_open("skylog", "table", nullptr, SPD_MODE_SINGLE), spd_close);
    if (!connection || !chooseSynthesiser(*connection, language) ||
        spd_set_language(connection.get(), qUtf8Printable(language)) != 0) {
        connection.reset();
    }
    return connection;
}

/// Text is the priority that gives way to a screen reader's messages.
bool speak(SPDConnection& connection, const QString& text)
{
    return spd_cancel(&connection) == 0 && spd_say(&connection, SPD_TEXT, qUtf8Printable(text)) >= 0;
}

} // namespace

struct SystemVoice::Engine {
    QString language;
    Connection connection{nullptr, spd_close};
};

SystemVoice::SystemVoice() : engine_(std::make_unique<Engine>())
{
    // Otherwise a write to a dispatcher that has gone would end the program.
    sigset_t brokenPipe{};
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
}

SystemVoice::~SystemVoice() = default;

bool SystemVoice::choose(const QString& language)
{
    engine_->language = language;
    engine_->connection = connectFor(language);
    return engine_->connection != nullptr;
}

void SystemVoice::say(const QString& text)
{
    // A screen reader that restarts may restart the dispatcher.
    if (engine_->connection && !speak(*engine_->connection, text) && choose(engine_->language)) {
        speak(*engine_->connection, text);
    }
}

} // namespace skylog
