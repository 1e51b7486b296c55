#pragma once

#include "core/language/language.h"

#include <QThread>

#include <optional>

namespace skylog {

/// Reads lines aloud in the app's language, where the system has a voice for it. The speech engine can take
/// seconds to start, so it has a thread of its own.
class Speaker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Speaker() override;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Off at first. Call it again when the language has changed.
    void setOn(bool on);
    /// Cuts short whatever was being said.
    void say(const QString& text);

signals:
    void voiceMissing();

private:
    class Worker;

    QThread thread_;
    Worker* worker_ = nullptr;         ///< Lives in `thread_`.
    std::optional<Language> language_; ///< Empty while it is off.
};

} // namespace skylog
