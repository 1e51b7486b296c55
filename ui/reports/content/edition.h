#pragma once

#include "core/chronicle/chronicle.h"
#include "core/exchange/entry_versions.h"
#include "core/exchange/export_choices.h"
#include "ui/reports/content/report.h"

namespace skylog {

/// "Round 3", and empty for the game as a whole.
QString roundText(int round);
/// "Chapter two"
QString chapterText(int chapter);
/// Whether the player has hidden it: by itself, or with its chapter's or its campaign's.
bool hidesChronicle(const Journal& journal, const QString& campaignId, int chapter,
                    const QString& gameId = {});

namespace report {

/// A journal, and how much of it one report tells.
struct Edition {
    const Journal& journal;
    Spoilers opened;
    ExportChoices choices;
    bool isPost = false; ///< Then it has no pictures.

    /// The player's words on a game or a campaign: those of one part, or those of all its rounds.
    QList<Block> writing(const QString& ownerId, int part) const;
    QList<Block> roundNotes(const QString& gameId) const;
    QList<Block> photos(const QString& gameId) const;
    /// The board at the turning point, the player's words, the chronicle unless it is hidden, and the round
    /// notes.
    QList<Block> telling(const QString& gameId, const chronicle::GameStory& story, bool withChronicle) const;
};

} // namespace report
} // namespace skylog
