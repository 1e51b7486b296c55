#pragma once

#include "core/journal/entries.h"
#include "core/language/language.h"

#include <QHash>
#include <QSet>

namespace skylog {

// Other programs have no field for a play's city or threat level, so those travel in words.

inline constexpr int bggGameId = 306735;

/// Folded for search, with single spaces between its runs of letters and digits.
QString plainWords(const QString& text);
/// The id of the built-in city with this name or id, in either language; or empty.
QString cityNamed(const QString& name);
QString cityNameOf(const GameSummary& game, Language language);

/// "New York (damaged), threat 2"
QString boardLineOf(const GameSummary& game, Language language);
/// The line that ends a play's comments, by which the game is recognised when it comes back.
QString returnMarkOf(const GameSummary& game);

/// Makes summaries of the plays of one file from another program.
class OutsidePlays {
public:
    /// Takes the set-up from the words where it is plain. `sourceId` is the same at each import of the play.
    GameSummary summarise(const QString& sourceId, const QString& board, const QString& comments);
    /// An id for a play that has none, which differs for each play of the file that has the same `content`.
    QString idFor(const QString& content);

private:
    QSet<QString> marksSeen_;
    QHash<QString, int> contentsSeen_;
};

} // namespace skylog
