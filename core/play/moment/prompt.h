#pragma once

#include "core/play/moment/moment.h"

#include <QCoreApplication>

namespace skylog {

class DoubtedDie;
class Play;

/// Works out what the prompt and the abilities' card show. They need the moment's options and Enter's
/// meaning.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    /// Sets the moment's position, marks, prompt, abilities and watch.
    static void show(const Play& play, Moment& moment);

private:
    static Prompt of(const Play& play);
    /// A button for each character, and for any other ability while it can be used.
    static ShownButtons abilities(const Play& play);
    static QStringList watch(const Play& play);
    static Prompt doubted(const DoubtedDie& doubt);
    static Prompt lookingBack(const Play& play);
    static Prompt stated(const Play& play);
    static QString standingNote(const Play& play);
    static ShownButtons buttons(const Play& play);
    static ShownButtons commands(const Play& play, bool listsRooms);
    static ShownButtons sequels(Sequel main);
};

} // namespace skylog
