#include "core/journal/merge/joined_version.h"

#include "core/journal/journal_limits.h"
#include "core/journal/merge/joined_play.h"
#include "core/journal/merge/united_text.h"

#include <algorithm>
#include <map>

namespace skylog {
namespace {

/// Settles the parts of two versions, one by one.
class PartJoin {
public:
    PartJoin(const Lineages& ours, const Lineages& theirs) : ours_(&ours), theirs_(&theirs) {}

    /// True once some part could not hold both values.
    bool failed() const { return failed_; }
    void failIf(bool condition) { failed_ = failed_ || condition; }

    /// The later value; or, if they were changed apart, what `both` makes of them.
    template <typename Value, typename Rule>
    Value later(const QString& name, const Value& ours, const Value& theirs, const Rule& both) const
    {
        const Lineage mine = ours_->value(name);
        const Lineage other = theirs_->value(name);
        if (mine.supersedes(other)) {
            return ours;
        }
        return other.supersedes(mine) ? theirs : both(ours, theirs);
    }

    template <typename Value>
    Value laterOrGreater(const QString& name, const Value& ours, const Value& theirs) const
    {
        return later(name, ours, theirs,
                     [](const Value& one, const Value& other) { return std::max(one, other); });
    }

    bool deleted(const QString& name, bool ours, bool theirs) const
    {
        return later(name, ours, theirs, std::logical_and{});
    }

    QString text(const QString& name, const QString& ours, const QString& theirs, const QString& separator)
    {
        QString both = later(name, ours, theirs, [&separator](const QString& one, const QString& other) {
            return unitedText(one, other, separator);
        });
        failIf(both.size() > maxNoteLength && both != ours && both != theirs);
        return both;
    }

private:
    const Lineages* ours_;
    const Lineages* theirs_;
    bool failed_ = false;
};

constexpr auto betweenParagraphs = "\n\n";
constexpr auto betweenNames = " / ";

template <typename Moment>
Moment earlierKnown(const Moment& one, const Moment& other)
{
    return one.isValid() && (!other.isValid() || one < other) ? one : other;
}

QList<WrittenEntry> joinedEntries(PartJoin& join, const QList<WrittenEntry>& ours,
                                  const QList<WrittenEntry>& theirs)
{
    std::map<std::pair<int, std::optional<Language>>, std::pair<WrittenEntry, WrittenEntry>> pairs;
    for (const WrittenEntry& entry : ours) {
        pairs[{entry.part, entry.language}].first = entry;
    }
    for (const WrittenEntry& entry : theirs) {
        pairs[{entry.part, entry.language}].second = entry;
    }
    QList<WrittenEntry> entries;
    for (const auto& [place, pair] : pairs) {
        const auto& [mine, other] = pair;
        WrittenEntry entry{place.first, place.second};
        entry.title = join.text(part::ofEntry(entry, "title"), mine.title, other.title, betweenNames);
        entry.text = join.text(part::ofEntry(entry, "text"), mine.text, other.text, betweenParagraphs);
        entry.format = join.laterOrGreater(part::ofEntry(entry, "text"), mine.format, other.format);
        if (!entry.isBlank()) {
            entries << entry;
        }
    }
    return entries;
}

QList<PhotoRow> joinedPhotos(PartJoin& join, QList<PhotoRow> photos, const QList<PhotoRow>& theirs)
{
    for (const PhotoRow& other : theirs) {
        const auto mine = std::ranges::find(photos, other.origin, &PhotoRow::origin);
        if (mine == photos.end()) {
            photos << other;
            continue;
        }
        const auto name = [&other](const char* field) { return part::ofPhoto(other, field); };
        Photo& photo = mine->photo;
        photo.caption = join.text(name("caption"), photo.caption, other.photo.caption, betweenNames);
        photo.round = join.laterOrGreater(name("round"), photo.round, other.photo.round);
        photo.quarterTurns = join.laterOrGreater(name("turns"), photo.quarterTurns, other.photo.quarterTurns);
        mine->position = join.laterOrGreater(name("position"), mine->position, other.position);
        mine->deleted = join.deleted(name(part::deleted), mine->deleted, other.deleted);
    }
    return photos;
}

void joinPlay(PartJoin& join, GameRow& row, const GameRow& theirs)
{
    const GameRow ours = row;
    row.takePlayOf(join.later(part::play, ours, theirs, [&join](const GameRow& one, const GameRow& other) {
        if (playTextOf(one) == playTextOf(other)) {
            return join.later(part::undone, one, other, [](const GameRow& first, const GameRow& second) {
                return first.record.cursor < second.record.cursor ? second : first;
            });
        }
        const auto both = joinedPlay(one, other);
        join.failIf(!both);
        return both.value_or(one);
    }));
    // A bookmark on either side stays good if its record is the one that is kept.
    if (row.record != ours.record || row.summary.kind != ours.summary.kind) {
        row.revision = row.record == theirs.record ? theirs.revision : newRevision();
    }
}

void joinStatedResult(PartJoin& join, GameSummary& game, const GameSummary& ours, const GameSummary& theirs)
{
    game.state(
        join.later(part::stated, ours.stated, theirs.stated, [&join](StatedResult one, StatedResult other) {
            const auto [least, most] = std::minmax(one, other);
            join.failIf(least == StatedResult::Won && most != StatedResult::Won);
            return most;
        }));
    // A player's word outranks only an end that the player knew of.
    const PlayResult logged = game.loggedResult();
    const auto knew = [&](const GameSummary& side) {
        return side.stated == game.stated && side.loggedResult() == logged;
    };
    join.failIf((logged == PlayResult::Won || isLoss(logged)) && game.result != logged && !knew(ours) &&
                !knew(theirs));
}

void joinDayAndTime(const PartJoin& join, GameSummary& game, const GameSummary& theirs)
{
    game.date = join.later(part::when, game.date, theirs.date, earlierKnown<QDate>);
    game.time = join.later(part::when, game.time, theirs.time, earlierKnown<QTime>);
    game.placeInDay = join.laterOrGreater(part::when, game.placeInDay, theirs.placeInDay);
    game.secondsPlayed = join.laterOrGreater(part::duration, game.secondsPlayed, theirs.secondsPlayed);
}

std::optional<StoredReview> reviewOfMoves(const RecordText& record, const GameVersion& ours,
                                          const GameVersion& theirs)
{
    std::optional<StoredReview> best;
    for (const GameVersion* side : {&ours, &theirs}) {
        const auto& review = side->review;
        if (review && side->row.record.header == record.header && side->row.record.events == record.events &&
            (!best ||
             std::tie(best->coachVersion, best->payload) < std::tie(review->coachVersion, review->payload))) {
            best = review;
        }
    }
    return best;
}

/// A deletion holds only for what its side had seen: anything newer brings the game or campaign back.
template <typename Version>
bool staysDeleted(const PartJoin& join, const Version& both, const Version& ours, const Version& theirs,
                  Meeting meeting)
{
    if (ours.isDeleted() == theirs.isDeleted()) {
        return ours.isDeleted();
    }
    QStringList unseen = changedParts((ours.isDeleted() ? ours : theirs).parts(), both.parts());
    unseen.removeAll(part::deleted);
    return meeting == Meeting::TwoJournals && unseen.isEmpty() &&
           join.deleted(part::deleted, ours.isDeleted(), theirs.isDeleted());
}

} // namespace

QList<WrittenEntry> unitedEntries(const QList<WrittenEntry>& ours, const QList<WrittenEntry>& theirs)
{
    const Lineages unknown;
    PartJoin join(unknown, unknown);
    const QList<WrittenEntry> both = joinedEntries(join, ours, theirs);
    return join.failed() ? ours : both;
}

std::optional<GameVersion> joined(const GameVersion& ours, const GameVersion& theirs, Meeting meeting)
{
    PartJoin join(ours.lineages, theirs.lineages);
    GameVersion both = ours;
    GameSummary& game = both.row.summary;
    joinPlay(join, both.row, theirs.row);
    joinStatedResult(join, game, ours.row.summary, theirs.row.summary);
    joinDayAndTime(join, game, theirs.row.summary);
    both.entries = joinedEntries(join, ours.entries, theirs.entries);
    both.photos = joinedPhotos(join, ours.photos, theirs.photos);
    if (join.failed()) {
        return std::nullopt;
    }
    both.campaignFamily = join.laterOrGreater(part::campaign, ours.campaignFamily, theirs.campaignFamily);
    game.hintsUsed = game.hintsUsed || theirs.row.summary.hintsUsed;
    game.deleted = staysDeleted(join, both, ours, theirs, meeting);
    both.row.created = std::min(ours.row.created, theirs.row.created);
    both.row.touched = std::max(ours.row.touched, theirs.row.touched);
    both.review = reviewOfMoves(both.row.record, ours, theirs);
    both.identities += theirs.identities;
    both.identities.removeDuplicates();
    if (both.identities.size() > ours.identities.size()) {
        both.identities.sort();
    }
    both.lineages = united(ours.lineages, theirs.lineages);
    return both;
}

std::optional<CampaignVersion> joined(const CampaignVersion& ours, const CampaignVersion& theirs,
                                      Meeting meeting)
{
    PartJoin join(ours.lineages, theirs.lineages);
    CampaignVersion both = ours;
    StoredCampaign& row = both.row;
    row.text =
        join.later(part::steps, row.text, theirs.row.text, [&join](const QString& one, const QString& other) {
            join.failIf(!one.startsWith(other) && !other.startsWith(one));
            return std::max(one, other);
        });
    row.name = join.text(part::name, row.name, theirs.row.name, betweenNames);
    row.started = join.later(part::when, row.started, theirs.row.started, earlierKnown<QDate>);
    both.entries = joinedEntries(join, ours.entries, theirs.entries);
    if (join.failed()) {
        return std::nullopt;
    }
    row.deleted = staysDeleted(join, both, ours, theirs, meeting);
    const auto isAs = [&row](const StoredCampaign& side) {
        return row.text == side.text && row.name == side.name && row.started == side.started;
    };
    if (!isAs(ours.row)) {
        row.bookmark.revision = isAs(theirs.row) ? theirs.row.bookmark.revision : newRevision();
    }
    row.bookmark.touchedAt = std::max(row.bookmark.touchedAt, theirs.row.bookmark.touchedAt);
    both.lineages = united(ours.lineages, theirs.lineages);
    return both;
}

} // namespace skylog
