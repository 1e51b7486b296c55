#pragma once

#include "core/exchange/plays/outside_play.h"
#include "core/exchange/words/set_up_words.h"
#include "core/language/language.h"

#include <QHash>

namespace skylog {

// Other programs have no field for a play's city or threat level, so those travel in words.

inline constexpr int bggGameId = 306735;

QString cityNameOf(const GameSummary& game, Language language);
/// "New York (damaged), threat 2"
QString boardLineOf(const GameSummary& game, Language language);
/// The line that ends a play's comments, by which the game is recognised when it comes back.
QString returnMarkOf(const GameSummary& game);

/// Fills in what is still unknown.
void fillSetUp(OutsidePlay& play, const WrittenSetUp& setUp);

/// Ids for the plays of one file that have none.
class PlayIds {
public:
    /// The same at each import, and different for each play of the file that has the same `content`.
    QString idFor(const QString& content);

private:
    QHash<QString, int> contentsSeen_;
};

} // namespace skylog
