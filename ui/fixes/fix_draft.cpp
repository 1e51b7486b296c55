#include "ui/fixes/fix_draft.h"

#include "core/round/catch_up.h"
#include "core/wording/errors.h"
#include "core/wording/log_lines.h"
#include "core/wording/round_words.h"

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
                   [](const FixSpent& one, const FixSpent& other) { return one.ability == other.ability; },
                   [](const auto&, const auto&) { return false; }},
        later, earlier);
}

} // namespace

FixDraft::FixDraft(std::shared_ptr<const Rules> rules, const State& state)
    : rules_(std::move(rules)), history_{{state}}
{
}

QStringList FixDraft::lines() const
{
    QStringList lines;
    for (std::size_t index = 0; index < fixes().size(); ++index) {
        lines << wording::logLine(*rules_, history_.states[index], fixes()[index], {});
    }
    return lines;
}

QString FixDraft::complaint() const
{
    if (pendingSky_ && skyError_) {
        return wording::explain(*skyError_);
    }
    return refused_ ? wording::explain(refused_->refusal, *rules_, refused_->state, refused_->fix)
                    : QString{};
}

void FixDraft::select(const Spot& spot)
{
    selected_ = spot;
    refused_.reset();
    emit changed();
}

bool FixDraft::accepts(const Fixes& fixes) const
{
    return !fixes.empty() && !History{history_}.addAll(*rules_, fixes);
}

bool FixDraft::attempt(const Fixes& fixes)
{
    pendingSky_.reset();
    History trial = history_;
    refused_ = trial.addAll(*rules_, fixes);
    if (!refused_) {
        history_ = std::move(trial);
        emit edited();
    }
    emit changed();
    return !refused_;
}

bool FixDraft::settle()
{
    const std::optional<Fix> fix = std::exchange(pending_, std::nullopt);
    return !fix || attempt({*fix});
}

bool FixDraft::settleSky()
{
    skyError_.reset();
    if (!pendingSky_) {
        return true;
    }
    auto table = withSky(*rules_, state(), pendingSky_->toStdString(), LeftOut::Waiting);
    if (const auto* error = std::get_if<SkyLineError>(&table)) {
        skyError_ = *error;
        emit changed();
        return false;
    }
    // Only the ships are copied: the round must not start afresh.
    std::get<State>(table).step = Step::Rooms;
    const auto reaching = fixesToReach(*rules_, state(), std::get<State>(table));
    if (const auto* refused = std::get_if<RefusedFix>(&reaching)) {
        refused_ = {refused->refusal, refused->state, refused->fix};
        emit changed();
        return false;
    }
    Fixes moves;
    for (const Event& fix : std::get<Events>(reaching)) {
        moves.push_back(std::get<Fix>(fix));
    }
    return attempt(moves);
}

void FixDraft::undo()
{
    if (!fixes().empty()) {
        history_.dropLast();
        refused_.reset();
        emit edited();
        emit changed();
    }
}

/// Stepping a track up three times is one fix, and stepping it back again is none, even from a step that
/// ended the game.
std::optional<FixDraft::Refused> FixDraft::History::add(const Rules& rules, const Fix& fix)
{
    if (!fixes.empty() && supersedes(fix, std::get<Fix>(fixes.back())) &&
        !rules.check(states[states.size() - 2], fix)) {
        dropLast();
    }
    State before = states.back();
    State after = before;
    if (const Verdict refusal = rules.apply(after, fix)) {
        return Refused{*refusal, before, fix};
    }
    before.justSpawned = after.justSpawned;
    if (after != before) {
        fixes.emplace_back(fix);
        states.push_back(after);
    }
    return {};
}

std::optional<FixDraft::Refused> FixDraft::History::addAll(const Rules& rules, const Fixes& added)
{
    for (const Fix& fix : added) {
        if (auto refused = add(rules, fix)) {
            return refused;
        }
    }
    return {};
}

void FixDraft::History::dropLast()
{
    fixes.pop_back();
    states.pop_back();
}

} // namespace skylog
