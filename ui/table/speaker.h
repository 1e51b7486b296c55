#pragma once

#include <QObject>

class QTextToSpeech;

namespace skylog {

/// Reads lines aloud in the app's language, where the system has a voice for it.
class Speaker : public QObject {
public:
    using QObject::QObject;

    /// Starts the speech engine the first time that it is asked.
    bool hasVoice();
    /// Cuts short whatever was being said.
    void say(const QString& text);

private:
    QTextToSpeech* engine_ = nullptr;
};

} // namespace skylog
