#include "core/exchange/plays/known_plays.h"

#include "core/exchange/plays/play_likeness.h"
#include "core/journal/store/database.h"
#include "core/journal/summary.h"

#include <algorithm>
#include <functional>

namespace skylog {
namespace {

/// More games on one day than this are no evening's play, and are not searched for a likeness.
constexpr qsizetype mostGamesCompared = 60;

QDate dayKeyOf(QDate day)
{
    return !day.isValid() || isLikelyDay(day) ? day : QDate(1970, 1, 1);
}

bool isSheetRow(const QString& identity)
{
    return identity.startsWith("row:") && identity.contains(":#");
}

/// Whether a service's play or a row, and a game from the other kind of place, agree on more than the day.
bool sharesMoreThanADay(const GameSummary& ours, const GameSummary& theirs)
{
    const bool knowsResults = ours.result != PlayResult::Unknown && theirs.result != PlayResult::Unknown;
    return (knowsResults && ((!ours.city.isEmpty() && ours.city == theirs.city) ||
                             (ours.secondsPlayed && ours.minutesPlayed() == theirs.minutesPlayed()))) ||
           (!ours.note.isEmpty() && ours.note == theirs.note);
}

void sendOn(const GameSummary& game, const QStringList& identities, bool mends, Parcel& parcel)
{
    parcel.addResult(game);
    parcel.games.back().identities = identities;
    parcel.games.back().mends = mends;
}

} // namespace

KnownPlays::KnownPlays(Database& journal)
{
    QHash<QString, QStringList> identities;
    journal.each("SELECT game, identity FROM outside_identity", {}, [&identities](const QSqlQuery& row) {
        identities[row.value(0).toString()] << row.value(1).toString();
    });
    for (const bool deleted : {false, true}) {
        for (const GameSummary& game : findGames(journal, {.deleted = deleted, .descending = false})) {
            byIdentity_.insert(game.id, games_.size());
            byDay_[dayKeyOf(game.date)] << games_.size();
            games_.push_back({game});
            remember(games_.size() - 1, identities.value(game.id));
        }
    }
}

void KnownPlays::remember(std::size_t place, const QStringList& identities)
{
    for (const QString& identity : identities) {
        if (!games_[place].identities.contains(identity)) {
            games_[place].identities << identity;
            byIdentity_.insert(identity, place);
        }
    }
}

void KnownPlays::take(Reading& reading)
{
    claimed_.clear();
    knowsSheet_ = reading.choices.changed == ChangedPlays::Replace;
    std::vector<Arrival> arrivals;
    QHash<QString, int> twins;
    for (const OutsidePlay& play : reading.plays) {
        const QString fingerprint = fingerprintOf(play.game);
        const QString source =
            play.ids.isEmpty() ? '#' + QString::number(++twins[fingerprint]) : play.ids.last();
        arrivals.push_back({&play, source, "row:" + fingerprint + ':' + source});
    }
    matchByIdentity(arrivals);
    matchRows(arrivals, true);
    matchRows(arrivals, false);
    if (reading.choices.changed != ChangedPlays::Add) {
        matchByLikeness(arrivals, Leeway::None);
        // A lone row is more likely a new entry than a log that was saved again.
        if (arrivals.size() > 1) {
            matchByLikeness(arrivals, Leeway::OneDetail);
        }
        // Two rows that clash are two games, unless other rows show that this is the same sheet again.
        if (knowsSheet_) {
            matchByLikeness(arrivals, Leeway::Details);
            matchByLikeness(arrivals, Leeway::OneFact);
        }
    }
    for (const Arrival& arrival : arrivals) {
        arrival.match ? addKnown(arrival, reading) : addNew(arrival, reading);
    }
}

void KnownPlays::claim(Arrival& arrival, std::size_t place)
{
    arrival.match = place;
    arrival.isUnchanged = games_[place].identities.contains(arrival.row);
    claimed_ << place;
    knowsSheet_ = knowsSheet_ ||
                  (arrival.play->ids.isEmpty() &&
                   (arrival.isUnchanged || clashesOf(*arrival.play, games_[place].game).inDetails() == 0));
}

void KnownPlays::matchByIdentity(std::vector<Arrival>& arrivals)
{
    for (Arrival& arrival : arrivals) {
        for (const QString& id : arrival.play->ids) {
            if (!arrival.match && byIdentity_.contains(id)) {
                claim(arrival, byIdentity_.value(id));
            }
        }
    }
}

/// A game keeps the identities of its earlier versions, which a new row may happen to equal.
void KnownPlays::matchRows(std::vector<Arrival>& arrivals, bool mustBeCurrent)
{
    for (Arrival& arrival : arrivals) {
        if (arrival.match || !arrival.play->ids.isEmpty()) {
            continue;
        }
        const GameSummary& theirs = arrival.play->game;
        for (const std::size_t place : byIdentity_.values(arrival.row) + byIdentity_.values(theirs.id)) {
            const Known& known = games_[place];
            // The first release left no identities, and the side out of a row's id.
            const bool isThatRow = known.identities.isEmpty() ? known.game.damaged == theirs.damaged
                                                              : known.identities.contains(arrival.row);
            if (!arrival.match && isThatRow && !claimed_.contains(place) &&
                (!mustBeCurrent || fingerprintOf(known.game) == fingerprintOf(theirs))) {
                claim(arrival, place);
            }
        }
    }
}

bool KnownPlays::isLike(const Known& known, const OutsidePlay& play, Leeway leeway)
{
    const GameSummary& ours = known.game;
    if (ours.kind != GameKind::ResultOnly || ours.deleted) {
        return false;
    }
    const Clashes clashes = clashesOf(play, ours);
    const bool isRow = play.ids.isEmpty();
    if (isRow && std::ranges::any_of(known.identities, isSheetRow)) {
        const int facts = clashes.inSetUp + (clashes.inDate ? 1 : 0);
        switch (leeway) {
        case Leeway::None: return ours.date.isValid() && facts + clashes.inDetails() == 0;
        case Leeway::OneDetail: return ours.date.isValid() && facts == 0 && clashes.inDetails() == 1;
        case Leeway::Details: return facts == 0 && (ours.date.isValid() || clashes.inDetails() == 0);
        case Leeway::OneFact: return ours.date.isValid() && facts == 1 && clashes.inDetails() == 0;
        }
    }
    // The services tell their own plays apart, and know each other's ids.
    const bool isServices =
        std::ranges::any_of(known.identities, std::not_fn(isSheetRow)) || ours.id.startsWith("bgg-");
    return leeway == Leeway::None && (isRow || !isServices) && ours.date.isValid() &&
           ours.date == play.game.date && clashes.inSetUp + clashes.inLength == 0 && !clashes.inNote &&
           sharesMoreThanADay(ours, play.game);
}

void KnownPlays::matchByLikeness(std::vector<Arrival>& arrivals, Leeway leeway)
{
    for (Arrival& arrival : arrivals) {
        if (arrival.match || arrival.play->isFromSkylog) {
            continue;
        }
        QList<std::size_t> places = byDay_.value(dayKeyOf(arrival.play->game.date)).mid(0, mostGamesCompared);
        if (leeway == Leeway::OneFact) {
            places += byDay_.value(dayKeyOf({1970, 1, 1})).mid(0, mostGamesCompared);
        }
        const auto found = std::ranges::find_if(places, [&](std::size_t place) {
            return !claimed_.contains(place) && isLike(games_[place], *arrival.play, leeway);
        });
        if (found != places.end()) {
            claim(arrival, *found);
        }
    }
}

void KnownPlays::addNew(const Arrival& arrival, Reading& reading)
{
    const OutsidePlay& play = *arrival.play;
    GameSummary game = play.game;
    if (!play.ids.isEmpty() && byIdentity_.contains(game.id)) {
        sendOn(games_[byIdentity_.value(game.id)].game, {}, false, reading.parcel); // The file has it twice.
        return;
    }
    while (byIdentity_.contains(game.id)) {
        game.id = derivedEntryId(game.id + arrival.row);
    }
    QList<std::size_t>& sameDay = byDay_[dayKeyOf(game.date)];
    const auto isNear = [&](std::size_t place) {
        const GameSummary& ours = games_[place].game;
        return !claimed_.contains(place) && !ours.deleted && ours.date == game.date &&
               clashesOf(play, ours).inSetUp == 0;
    };
    if (game.date.isValid() && !play.isFromSkylog &&
        std::ranges::any_of(sameDay.mid(0, mostGamesCompared), isNear)) {
        reading.report.hasChangedPlays = true;
        reading.remarks.add(tr("The journal has a similar game on %1. This one is added as another.")
                                .arg(game.date.toString(Qt::ISODate)),
                            play.line);
    }
    const QStringList identities = play.ids + QStringList{arrival.row};
    sendOn(game, identities, false, reading.parcel);
    claimed_ << games_.size();
    sameDay << games_.size();
    byIdentity_.insert(game.id, games_.size());
    games_.push_back({completedResult(game)});
    remember(games_.size() - 1, identities);
}

void KnownPlays::addKnown(const Arrival& arrival, Reading& reading)
{
    const OutsidePlay& play = *arrival.play;
    Known& known = games_[*arrival.match];
    const bool replaces = reading.choices.changed == ChangedPlays::Replace;
    GameSummary mended = known.game;
    if (!arrival.isUnchanged || replaces) {
        // Nothing is lost by overruling a game that is still as this same source last gave it.
        const QString asGiven =
            "row:" + fingerprintOf(known.game) + ':' + (play.ids.isEmpty() ? "#" : arrival.source);
        const bool isAsGiven = std::ranges::any_of(
            known.identities, [&](const QString& identity) { return identity.startsWith(asGiven); });
        if (known.game.kind == GameKind::ResultOnly) {
            mended = mendedWith(known.game, play, isAsGiven || replaces);
        }
        remarkOnMatch(known.game, mended, play, reading);
    }
    const bool mends = mended != known.game;
    const QStringList identities = play.ids + QStringList{arrival.row};
    mended.deleted = false;
    sendOn(mended, identities, mends, reading.parcel);
    known.game = mends ? completedResult(mended) : mended;
    remember(*arrival.match, identities);
}

void KnownPlays::remarkOnMatch(const GameSummary& before, const GameSummary& after, const OutsidePlay& play,
                               Reading& reading)
{
    const Clashes left = clashesOf(play, after);
    const auto say = [&](const QString& sentence) {
        reading.report.hasChangedPlays = true;
        reading.remarks.add(
            sentence.arg(before.date.isValid() ? before.date.toString(Qt::ISODate) : before.id), play.line);
    };
    if (after != before) {
        say(tr("The journal's game of %1 is taken to be the same play, and is brought up to date."));
    }
    if (!noteHolds(after.note, before.note) && before.chapter == 0) {
        reading.remarks.add(
            tr("Its note in the journal, “%1”, gives way to the file's.").arg(excerpt(before.note)),
            play.line);
    }
    if (left.inSetUp + left.inLength > 0 || left.inDate || !noteHolds(after.note, play.game.note)) {
        say(tr("The journal's game of %1 differs from the file's. Where they differ, the journal's version "
               "stays."));
    } else if (after == before && !play.ids.contains(before.id) && play.game.id != before.id) {
        reading.remarks.count(tr("Plays that the journal already has from elsewhere: %1"));
    }
}

} // namespace skylog
