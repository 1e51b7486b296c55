#pragma once

#include "core/exchange/reading.h"

#include <QHash>
#include <QSet>

namespace skylog {

class Database;

/// Decides which outside plays the journal already has: by an id that they share, as a row that was imported
/// before, or as a mended version of one. Each imported play leaves identities with its game for this: its
/// ids, and "row:FINGERPRINT:SOURCE" for each version of it.
class KnownPlays {
    Q_DECLARE_TR_FUNCTIONS(KnownPlays)

public:
    /// Throws `JournalFailure`, as `take` does.
    explicit KnownPlays(Database& journal);

    /// Moves a file's plays into its parcel, each under its game's id. The next file is matched with them
    /// too.
    void take(Reading& reading);

private:
    struct Known {
        GameSummary game;
        QStringList identities{};
    };
    struct Arrival {
        const OutsidePlay* play;
        QString source; ///< Its last id; for a row with none, "#2" if it is the second of its kind.
        QString row;    ///< The identity of this version of it.
        std::optional<std::size_t> match{};
        bool isUnchanged = false;
    };
    /// How a mended row may differ from the game that it is taken for, from the least.
    enum class Leeway : std::uint8_t { None, OneDetail, Details, OneFact };

    void remember(std::size_t place, const QStringList& identities);
    void matchByIdentity(std::vector<Arrival>& arrivals);
    void matchRows(std::vector<Arrival>& arrivals, bool mustBeCurrent);
    void matchByLikeness(std::vector<Arrival>& arrivals, Leeway leeway);
    static bool isLike(const Known& known, const OutsidePlay& play, Leeway leeway);
    void claim(Arrival& arrival, std::size_t place);
    void addNew(const Arrival& arrival, Reading& reading);
    void addKnown(const Arrival& arrival, Reading& reading);
    static void remarkOnMatch(const GameSummary& before, const GameSummary& after, const OutsidePlay& play,
                              Reading& reading);

    std::vector<Known> games_;
    QMultiHash<QString, std::size_t> byIdentity_; ///< And by id.
    QHash<QDate, QList<std::size_t>>
        byDay_;                 ///< Unlikely days, which a player goes back to mend, count as one.
    QSet<std::size_t> claimed_; ///< By a play of the file in hand.
    bool knowsSheet_ = false;   ///< Some row of it was imported before.
};

} // namespace skylog
