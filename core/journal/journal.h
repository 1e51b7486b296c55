#pragma once

#include "core/journal/entries.h"
#include "core/journal/game_query.h"
#include "core/journal/journal_error.h"
#include "core/journal/store/backups.h"
#include "core/journal/written_entry.h"
#include "core/record/game.h"

#include <QMap>
#include <QObject>

#include <functional>
#include <memory>

namespace skylog {

class Storage;

struct OpenGame {
    Game game; ///< Its record has the id and date, and its cursor is where it was left.
    Bookmark bookmark;
    QString margins{}; ///< What playing keeps beside the record: steps, hints and lines that were cut off.
    QString tracks{};  ///< Empty unless it was ever followed by its tracks alone.
    GameKind kind = GameKind::Moves;
};

/// One person's games, campaigns and progress, in one SQLite file. Use it from the thread that opened it.
///
/// Each write is committed before it returns. If the file cannot be written, the journal goes on in memory,
/// where every call still works, reports `savingError()`, and keeps trying to catch up.
class Journal : public QObject {
    Q_OBJECT

public:
    /// Creates the file and its folder if need be. Fails only with `Newer` or `NotAJournal`: a damaged or
    /// unwritable journal opens with `savingError()`.
    static Expected<std::unique_ptr<Journal>> open(const QString& path);
    /// True if there is a file, or what a killed Skylog had open can bring it back.
    static bool existsAt(const QString& path);
    /// A journal with no file.
    static std::unique_ptr<Journal> inMemory();
    ~Journal() override;
    Q_DISABLE_COPY_MOVE(Journal)

    QString path() const;
    /// Why changes are not reaching the file.
    MaybeError savingError() const;
    /// True while some change exists in memory only; closing would lose it.
    bool hasUnsavedChanges() const;
    /// Tries now what a timer tries every few seconds. True if all is saved.
    bool retrySaving();
    /// Looks now, as a timer does every few seconds, for what another connection has written.
    void lookForChanges();
    /// For `Damaged`: sets the file aside, and starts again from the backup, if one is given, plus all that
    /// could still be read or was played since. Gives the path of the file that was set aside, which is
    /// empty if another program had recovered it already.
    Expected<QString> recover(const std::optional<Backup>& backup);
    MaybeError backUp(BackupReason reason = BackupReason::Routine);
    /// The backup that waits for the player's word, since the file was found missing or written over.
    std::optional<Backup> offeredBackup() const;
    /// Merges it into the journal.
    MaybeError restoreOfferedBackup();
    void declineOfferedBackup() const;
    /// All the changes that `changes` makes, and what campaigns make of them, are one transaction. The
    /// signals come after it. False if it reached memory only.
    bool together(const std::function<void()>& changes);
    /// Replaces the system clock, for tests.
    void setClock(std::function<QDateTime()> clock);

    /// Stores a new game under a new id, dated today unless the record has a date.
    OpenGame startGame(Record record, const QString& campaignId = {});
    /// Fails for a game that is known by its result alone.
    Expected<OpenGame> openGame(const QString& id) const;
    /// Stores set-up, events and cursor, and adds the time since the bookmark was last used, unless that was
    /// a break. Call it after each event, undo, redo and edit. Without `margins`, the stored ones stay.
    /// The game's kind becomes `Moves`; any tracks are kept.
    Saved saveGame(Bookmark& bookmark, const Game& game, const std::optional<QString>& margins = {});
    /// The same, but its kind becomes `Tracks`, and lists show what those say. `game` has the set-up, and
    /// whatever moves were logged before.
    Saved saveTracks(Bookmark& bookmark, const Game& game, const StoredTracks& tracks);
    /// True if someone else has saved the game since this bookmark did; open it again to follow them.
    bool isStale(const Bookmark& game) const;
    /// Empty if there is none, or it was deleted.
    QString lastOpenGame() const;
    void setLastOpenGame(const QString& id);

    /// Adds a game by its result alone, and gives its id. The summary's note is stored too.
    QString addResult(GameSummary summary);
    /// Rewrites a game that is known by its result. Of any other, only when and how long it was played.
    void amend(const GameSummary& summary);
    /// For a game of any kind. `None` takes the statement back. Bookmarks on the game stay good.
    void stateResult(const QString& gameId, StatedResult stated);
    void markHintsUsed(const QString& gameId);
    /// An empty campaign id unlinks the game.
    void linkToCampaign(const QString& gameId, const QString& campaignId);
    /// Deleting only hides: passing false brings the game back whole.
    void setGameDeleted(const QString& id, bool deleted);
    /// Erases the deleted games, campaigns and photos for good.
    void purgeDeleted();

    std::optional<GameSummary> summary(const QString& id) const;
    QList<GameSummary> games(const GameQuery& query = {}) const;
    /// These two ignore the query's order, offset and limit.
    int countGames(const GameQuery& query = {}) const;
    QList<Tally> tallies(const GameQuery& query = {}) const;
    /// For a filter: the cities with a game that draws on no later chapter.
    QList<PlayedCity> citiesPlayed(int chapter) const;

    /// The ids of the games that another program knows by this, such as "bgg/123", the deleted ones too.
    QStringList gamesKnownAs(const QString& identity) const;

    /// Empty if there is none, or the game's moves have changed since.
    std::optional<StoredReview> review(const QString& gameId) const;
    /// By game, the deleted ones too.
    QMap<QString, StoredReview> reviews() const;
    /// Does nothing unless `reviewed` has the game's set-up, and all of its events that replay.
    void storeReview(const QString& gameId, const Record& reviewed, const StoredReview& review);

    /// Those of a game or a campaign: by part, and in each, that of no language first.
    QList<WrittenEntry> entries(const QString& ownerId) const;
    /// Replaces the one of the same part and language; a blank one removes it. Refuses only what is too long.
    MaybeError setEntry(const QString& ownerId, const WrittenEntry& entry);
    /// Of a game or a campaign, or of one part of it.
    bool isChronicleHidden(const QString& ownerId, int part = 0) const;
    void setChronicleHidden(const QString& ownerId, bool hidden, int part = 0);
    /// The first entry of each round.
    QList<Note> notes(const QString& gameId) const;
    /// Changes the text of that round's first entry, or adds a plain one. Refuses only a text past the limit.
    MaybeError setNote(const QString& gameId, const Note& note);
    /// In the player's order.
    QList<Photo> photos(const QString& gameId, bool deleted = false) const;
    QByteArray photoBytes(const QString& photoId) const;
    /// Takes a JPEG, PNG or WebP file's bytes, and gives the photo's id.
    Expected<QString> addPhoto(const QString& gameId, const QByteArray& bytes, int round = 0,
                               const QString& caption = {});
    /// Stores its round, caption and turns. Refuses only a caption that is too long.
    MaybeError amendPhoto(const Photo& photo);
    /// Any of the game's photos that are left out come after these.
    void orderPhotos(const QString& gameId, const QStringList& photoIds);
    void setPhotoDeleted(const QString& photoId, bool deleted);

    StoredCampaign startCampaign(const QString& name, const QString& text);
    std::optional<StoredCampaign> campaign(const QString& id) const;
    /// The one changed last comes first.
    QList<StoredCampaign> campaigns(bool deleted = false) const;
    /// Stores the name, text and starting day.
    Saved saveCampaign(StoredCampaign& campaign);
    /// Its games stay in the journal.
    void setCampaignDeleted(const QString& id, bool deleted);

    /// Small facts that other parts keep, under keys such as "lesson/guns". Journals are merged key by key,
    /// so give each member of a set its own. One that ends in "/" and a game's or campaign's id goes with it.
    QString fact(const QString& key, const QString& fallback = {}) const;
    /// Those whose key begins with `prefix`, by the rest of their key.
    QMap<QString, QString> facts(const QString& prefix) const;
    void setFact(const QString& key, const QString& value);
    /// Adds to a fact that is a whole number, starting from 0.
    void addToFact(const QString& key, int amount = 1);
    void removeFact(const QString& key);

    /// For import and export.
    Storage& storage() const { return *storage_; }

signals:
    /// A game was added, saved or deleted, or its notes or photos changed. The id is empty for "any".
    void gameChanged(const QString& id);
    void campaignChanged(const QString& id);
    void factChanged(const QString& key);
    /// After an import, a recovery, or a write by another program. The three above are sent too, for
    /// "any".
    void reloaded();
    void savingErrorChanged();
    /// The file was deleted or replaced, and has all the games again. It comes after `reloaded`.
    void rescued();

private:
    using Signal = void (Journal::*)(const QString&);

    explicit Journal(std::unique_ptr<Storage> storage);
    void announce(Signal signal, const QString& id);
    Saved saveAndFollow(const Bookmark& bookmark, const std::function<Saved()>& save);
    void announceEntriesOf(const QString& ownerId);

    std::unique_ptr<Storage> storage_;
    bool changing_ = false;
    QList<std::pair<Signal, QString>> news_;
};

} // namespace skylog
