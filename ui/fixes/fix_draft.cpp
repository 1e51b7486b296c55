#include "ui/fixes/fix_draft.h"

#include "core/wording/errors.h"
#include "core/wording/log_lines.h"

#include <QStringList>

#include <utility>

namespace skylog {
namespace {

/// True if `later` sets outright the same thing that `earlier` set.
bool supersedes(const Fix& later, const Fix& earlier)
{
    return std::visit(
        Overloaded{[](const FixTrack& one, const FixTrack& other) { return one.track == other.track; },
                   [](const FixWaiting& one, const FixWaiting& other) { return one.colour == other.colour; },
                   [](const FixExcavator&, const FixExcavator&) { return true; },
                   [](const FixDie& one, const FixDie& other) { return one.space == other.space; },
                   [](const FixShip& one, const FixShip& other) { return one.cell == other.cell; },
                   [](const FixSpent& one, const FixSpent& other) { return one.ability == other.ability; },
                   [](const auto&, const auto&) { return false; }},
        later, earlier);
}

} // namespace

FixDraft::FixDraft(std::shared_ptr<const Rules> rules, const State& state)
    : rules_(std::move(rules)), states_{state}
{
}

QStringList FixDraft::lines() const
{
    QStringList lines;
    for (std::size_t index = 0; index < fixes_.size(); ++index) {
        lines << wording::logLine(*rules_, states_[index], fixes_[index], {});
    }
    return lines;
}

QString FixDraft::complaint() const
{
    return refused_ ? wording::explain(refused_->refusal, *rules_, refused_->state, refused_->fix)
                    : QString{};
}

void FixDraft::select(const Spot& spot)
{
    selected_ = spot;
    refused_.reset();
    emit changed();
}

std::optional<FixDraft::Refused> FixDraft::judge(const Fixes& fixes) const
{
    State trial = state();
    for (const Fix& fix : fixes) {
        if (const Verdict refusal = rules_->apply(trial, fix)) {
            return Refused{*refusal, trial, fix};
        }
    }
    return {};
}

bool FixDraft::accepts(const Fixes& fixes) const
{
    return !fixes.empty() && !judge(fixes);
}

bool FixDraft::attempt(const Fixes& fixes)
{
    refused_ = judge(fixes);
    if (!refused_) {
        for (const Fix& fix : fixes) {
            add(fix);
        }
        emit edited();
    }
    emit changed();
    return !refused_;
}

/// Stepping a track up three times is one fix, and stepping it back again is none.
void FixDraft::add(const Fix& fix)
{
    if (!fixes_.empty() && supersedes(fix, std::get<Fix>(fixes_.back())) &&
        !rules_->check(states_[states_.size() - 2], fix)) {
        fixes_.pop_back();
        states_.pop_back();
    }
    State next = state();
    rules_->apply(next, fix);
    State unchanged = state();
    unchanged.justSpawned = next.justSpawned;
    if (next != unchanged) {
        fixes_.emplace_back(fix);
        states_.push_back(next);
    }
}

void FixDraft::undo()
{
    if (!fixes_.empty()) {
        fixes_.pop_back();
        states_.pop_back();
        refused_.reset();
        emit edited();
        emit changed();
    }
}

} // namespace skylog
