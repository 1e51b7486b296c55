// Games from records, sheets and other programs. They bring no lineage, so what they add is an edit made
// here.

#include "core/journal/merge/joined_play.h"
#include "core/journal/merge/merge.h"

namespace skylog {
namespace {

enum class Kinship : std::uint8_t { Known, Continues, Diverges };

Kinship kinshipOf(const GameRow& ours, const GameRow& theirs)
{
    if (theirs.summary.kind == GameKind::ResultOnly) {
        return Kinship::Known;
    }
    if (ours.summary.kind == GameKind::ResultOnly) {
        return Kinship::Continues;
    }
    if (ours.record.header != theirs.record.header) {
        return Kinship::Diverges;
    }
    const RecordText& mine = ours.record;
    const RecordText& other = theirs.record;
    // Undone events count as known, or an import would take the undo back.
    if (mine.events.startsWith(other.played()) && mine.tracks.startsWith(other.tracks)) {
        return Kinship::Known;
    }
    const bool keepsTracks = other.tracks.startsWith(mine.tracks) ||
                             (other.tracks.isEmpty() && ours.summary.kind == GameKind::Moves);
    return keepsTracks && other.played().startsWith(mine.played()) ? Kinship::Continues : Kinship::Diverges;
}

/// Our margins stay, as far as they speak of the moves that stay.
RecordText recordContinuing(const RecordText& ours, RecordText theirs)
{
    if (theirs.events.startsWith(ours.events)) {
        theirs.margins = ours.margins;
    }
    theirs.tracks = theirs.tracks.isEmpty() ? ours.tracks : theirs.tracks;
    return withLinesOf(theirs, ours);
}

void continueGame(GameVersion& ours, const GameRow& theirs)
{
    GameSummary& game = ours.row.summary;
    const GameRow before = ours.row;
    ours.row.takePlayOf(theirs);
    ours.row.record = recordContinuing(before.record, theirs.record);
    ours.review.reset();
    game.date = game.date.isValid() ? game.date : theirs.summary.date;
    const PlayResult known = before.summary.result;
    if (before.summary.kind == GameKind::ResultOnly && game.result == PlayResult::InProgress &&
        known != PlayResult::Unknown) {
        game.state(known == PlayResult::Won ? StatedResult::Won : StatedResult::Lost);
    }
}

void mendResult(GameVersion& ours, const IncomingGame& incoming)
{
    GameSummary mended = incoming.row.summary;
    mended.id = ours.id();
    mended.campaignId = ours.row.summary.campaignId;
    mended.hintsUsed = mended.hintsUsed || ours.row.summary.hintsUsed;
    ours.row.summary = mended;
    const QString note = incoming.notes.value(0).text;
    if (!ours.entries.isEmpty() && ours.entries.first().part == 0) {
        ours.entries.first().text = note.isEmpty() ? ours.entries.first().text : note;
    } else if (!note.isEmpty()) {
        ours.entries.prepend({.text = note});
    }
}

GameVersion newPlay(const IncomingGame& incoming, qint64 now)
{
    GameVersion game{.row = incoming.row,
                     .campaignFamily = incoming.row.summary.campaignId,
                     .identities = incoming.identities};
    game.row.created = game.row.touched = now;
    game.row.revision = newRevision();
    for (const Note& note : incoming.notes) {
        game.entries.append({.part = note.round, .text = note.text});
    }
    return game;
}

} // namespace

void Merge::takePlay(const IncomingGame& incoming)
{
    const GameRow& theirs = incoming.row;
    const QString family = games_.familyOf(theirs.summary.id, theirs.summary.id);
    const QList<Games::Member*> relatives = games_.inFamily(family);
    const auto distance = [&theirs](const Games::Member* each) {
        return std::tuple(kinshipOf(each->version.row, theirs), each->version.id() != theirs.summary.id,
                          each->version.isDeleted());
    };
    const auto nearest = std::ranges::min_element(relatives, {}, distance);
    if (nearest != relatives.end() && kinshipOf((*nearest)->version.row, theirs) != Kinship::Diverges) {
        updatePlay(**nearest, incoming);
        plan_.gameIds << (*nearest)->version.id();
        return;
    }
    GameVersion game = newPlay(incoming, now_);
    if (!relatives.isEmpty()) {
        // It may be the very state that a relative has left behind, and must not be folded into that.
        game.lineages = lineagesOf(game.parts());
        game.lineages[part::play] = game.lineages[part::play].withNewEdit();
    }
    const Games::Member* added =
        games_.add(std::move(game), family, theirs.record.header + theirs.record.played().toString());
    count(std::nullopt, added->version, false);
    plan_.gameIds << added->version.id();
}

void Merge::updatePlay(Games::Member& ours, const IncomingGame& incoming)
{
    GameVersion& game = ours.version;
    if (game.lineages.isEmpty()) {
        game.lineages = lineagesOf(game.parts());
    }
    const GameVersion before = game;
    if (kinshipOf(game.row, incoming.row) == Kinship::Continues) {
        continueGame(game, incoming.row);
        game.row.revision = newRevision();
        game.row.touched = now_;
    } else if (incoming.mends && game.row.summary.kind == GameKind::ResultOnly) {
        mendResult(game, incoming);
    }
    game.row.summary.deleted = false;
    game.identities += incoming.identities;
    game.identities.removeDuplicates();
    recordEdits(game.lineages, before.parts(), game.parts());
    ours.changed = ours.changed || !game.matches(before);
    count(before, game, false);
}

} // namespace skylog
