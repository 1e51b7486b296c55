#pragma once

#include "core/play/draft/move_draft.h"
#include "core/play/play_step.h"
#include "core/wording/line.h"

#include <QCoreApplication>

#include <functional>

namespace skylog {

/// Why an input came to nothing. It stays while typing goes on, until a step is logged. A typed placement
/// that was refused stays even then, until that die or its column is seen to: the player may not have looked
/// up.
class Complaint {
    Q_DECLARE_TR_FUNCTIONS(Complaint)

public:
    void note(StrayInput stray, const MoveDraft& draft);
    /// `typedInFull` if the step's keys were all given.
    void refuse(std::shared_ptr<const Rules> rules, const PlayStep& step, bool typedInFull);
    /// Another input has come.
    void goOn();
    /// The events were logged, and led to `state`.
    void follow(const Events& logged, const State& state);

    /// In the current language.
    std::optional<wording::Line> line() const;

private:
    using Words = std::function<wording::Line()>;

    static QString whyStray(StrayInput stray, const MoveDraft& draft);
    static QString whyNoAnswer(const MoveDraft& draft);
    static QString whyNoAbility(const MoveDraft& draft);

    Words latest_;
    bool passes_ = false; ///< The latest is no fault, and goes with the next input.
    std::optional<Place> unlogged_;
    Words whyUnlogged_;
};

} // namespace skylog
