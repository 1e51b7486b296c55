#pragma once

#include "core/play/moment/moment.h"
#include "core/play/round/round_draft.h"

#include <QCoreApplication>

namespace skylog {

/// Works out what the screen shows while a whole round is being entered.
class RoundScreen {
    Q_DECLARE_TR_FUNCTIONS(RoundScreen)

public:
    /// Sets the moment's position, marks, prompt and abilities. It needs its options and Enter's meaning.
    static void show(const RoundDraft& draft, Moment& moment);
    /// What the table moves' card shows meanwhile, if not what it showed before.
    static std::optional<EffectsCard> card(const RoundDraft& draft, const Moment& moment);

private:
    static void showLaying(const RoundDraft& draft, Moment& moment);
    static void showNaming(const RoundDraft& draft, Moment& moment);
    static void showQuestion(const RoundDraft& draft, Moment& moment);
    static void showWaysOut(const RoundDraft& draft, Moment& moment);
    static QString howToLay(const RoundDraft& draft, const ViewOptions& options);
    static ShownButtons abilities(const RoundDraft& draft);
};

} // namespace skylog
