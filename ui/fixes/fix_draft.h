#pragma once

#include "core/round/sky_line.h"
#include "core/rules/position/spot.h"

#include <QObject>

#include <memory>
#include <optional>
#include <vector>

namespace skylog {

using Fixes = std::vector<Fix>;

/// A position, and the fixes tried on it so far.
class FixDraft : public QObject {
    Q_OBJECT

public:
    FixDraft(std::shared_ptr<const Rules> rules, const State& state);

    const Rules& rules() const { return *rules_; }
    std::shared_ptr<const Rules> sharedRules() const { return rules_; }
    const State& state() const { return history_.states.back(); }
    const Events& fixes() const { return history_.fixes; }
    /// A line of the log for each fix.
    QStringList lines() const;
    /// Why the last attempt failed; empty if it did not.
    QString complaint() const;

    /// What the player is editing.
    const Spot& selected() const { return selected_; }
    void select(const Spot& spot);

    /// False for an empty list.
    bool accepts(const Fixes& fixes) const;
    /// All of them, or none.
    bool attempt(const Fixes& fixes);
    void undo();
    /// A fix that is still being entered, such as a hand.
    void setPending(const std::optional<Fix>& fix) { pending_ = fix; }
    /// Attempts the pending fix, if there is one, and forgets it. False if it is refused.
    bool settle();
    /// The same for a sky that is being typed, which stays pending while it is refused.
    void setPendingSky(const QString& line) { pendingSky_ = line; }
    bool hasPendingSky() const { return pendingSky_.has_value(); }
    bool settleSky();

signals:
    void changed();
    /// A fix was made or taken back.
    void edited();

private:
    struct Refused {
        Refusal refusal;
        State state;
        Fix fix;
    };

    /// The fixes, and the position before and after each.
    struct History {
        std::vector<State> states;
        Events fixes{};

        std::optional<Refused> add(const Rules& rules, const Fix& fix);
        std::optional<Refused> addAll(const Rules& rules, const Fixes& added);
        void dropLast();
    };

    std::shared_ptr<const Rules> rules_;
    History history_;
    std::optional<Refused> refused_;
    std::optional<Fix> pending_;
    std::optional<QString> pendingSky_;
    std::optional<SkyLineError> skyError_;
    Spot selected_;
};

} // namespace skylog
