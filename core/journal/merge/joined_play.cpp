#include "core/journal/merge/joined_play.h"

#include "core/journal/merge/versions.h"
#include "core/record/margins.h"
#include "core/record/record_text.h"

#include <algorithm>

namespace skylog {
namespace {

Events eventsIn(QStringView lines)
{
    Events events;
    for (const QStringView line : lines.tokenize(u'\n', Qt::SkipEmptyParts)) {
        const auto parsed = parseEvent(line.toString().toStdString(), Rolls::Unlogged);
        if (const auto* event = std::get_if<Event>(&parsed)) {
            events.push_back(*event);
        }
    }
    return events;
}

bool beginsWithEvents(const Events& events, const Events& start)
{
    return std::ranges::mismatch(events, start).in2 == start.end();
}

bool isAmongCuts(const Margins& margins, const Events& events)
{
    return std::ranges::any_of(
        margins.cuts, [&events](const CutLines& cut) { return beginsWithEvents(cut.events, events); });
}

bool agreesWith(PlayResult known, PlayResult vaguer)
{
    return vaguer == known || vaguer == PlayResult::Unknown || (vaguer == PlayResult::Lost && isLoss(known));
}

bool saysAllOf(const GameSummary& game, const GameSummary& bare)
{
    if (game.kind != GameKind::ResultOnly) {
        return agreesWith(game.result, bare.loggedResult());
    }
    const auto keeps = [&](auto field) {
        return game.*field == bare.*field || bare.*field == GameSummary{}.*field;
    };
    return agreesWith(game.loggedResult(), bare.loggedResult()) && keeps(&GameSummary::city) &&
           keeps(&GameSummary::damaged) && keeps(&GameSummary::threat) && keeps(&GameSummary::scenario) &&
           keeps(&GameSummary::team) && keeps(&GameSummary::rounds);
}

/// Whether `row` has been wherever `other` is now.
bool hasBeenAt(const GameRow& row, const GameRow& other)
{
    if (other.summary.kind == GameKind::ResultOnly) {
        return saysAllOf(row.summary, other.summary);
    }
    const RecordText& ours = row.record;
    const RecordText& theirs = other.record;
    return row.summary.kind != GameKind::ResultOnly && ours.header == theirs.header &&
           ours.tracks.startsWith(theirs.tracks) &&
           (ours.events.startsWith(theirs.played()) ||
            isAmongCuts(readMargins(ours.margins.toStdString()), eventsIn(theirs.played())));
}

} // namespace

RecordText withLinesOf(RecordText ahead, const RecordText& behind)
{
    const Margins before = readMargins(ahead.margins.toStdString());
    Margins margins = before;
    Margins theirs = readMargins(behind.margins.toStdString());
    if (ahead.events.startsWith(behind.events)) {
        margins.hinted.insert(theirs.hinted.begin(), theirs.hinted.end());
    } else {
        theirs.cuts.push_back({eventsIn(behind.events), theirs.joined, theirs.hinted});
    }
    const Events present = theirs.cuts.empty() ? Events() : eventsIn(ahead.events);
    for (const CutLines& cut : theirs.cuts) {
        if (!beginsWithEvents(present, cut.events) && !isAmongCuts(margins, cut.events)) {
            margins.cuts.push_back(cut);
        }
    }
    if (margins != before) {
        ahead.margins = QString::fromStdString(writeMargins(margins));
    }
    return ahead;
}

std::optional<GameRow> joinedPlay(const GameRow& one, const GameRow& other)
{
    const auto lead = [](const GameRow& row, const GameRow& rival) {
        return std::tuple(hasBeenAt(row, rival), row.record.played().size(), row.record.events.size(),
                          playTextOf(row));
    };
    const auto oneLeads = lead(one, other);
    const auto otherLeads = lead(other, one);
    if (!std::get<0>(oneLeads) && !std::get<0>(otherLeads)) {
        return std::nullopt;
    }
    const bool oneIsAhead = !(oneLeads < otherLeads);
    GameRow ahead = oneIsAhead ? one : other;
    ahead.record = withLinesOf(ahead.record, (oneIsAhead ? other : one).record);
    return ahead;
}

} // namespace skylog
