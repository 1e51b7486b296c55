// For a build that has neither Windows's speech nor Speech Dispatcher.
#include "ui/table/speech/system_voice.h"

namespace skylog {

struct SystemVoice::Engine {};

SystemVoice::SystemVoice() = default;
SystemVoice::~SystemVoice() = default;

bool SystemVoice::choose(const QString& /*language*/)
{
    return false;
}

void SystemVoice::say(const QString& /*text*/) {}

} // namespace skylog
