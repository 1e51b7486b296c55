#pragma once

#include "core/campaign/campaign_text.h"
#include "core/journal/entries.h"

#include <QString>

#include <optional>
#include <vector>

namespace skylog {

class Journal;

/// One campaign of a journal, read afresh. It is the only writer of campaigns, and keeps the journal's games
/// in step with them. Use it at once: it does not notice later changes.
class CampaignKeeper {
public:
    CampaignKeeper(Journal& journal, const QString& id);
    /// Gives the new campaign's id.
    static QString start(Journal& journal, const QString& name);

    /// False if the campaign is missing, deleted or unreadable; then nothing is ever written.
    bool isSound() const { return stored_ && !error_; }
    const std::optional<CampaignTextError>& error() const { return error_; }
    const Campaign& campaign() const { return campaign_; }
    /// It differs from the one given if another window changed the campaign meanwhile.
    QString id() const;

    /// All of them or none. Each result is entered in the journal as a game too.
    bool play(const CampaignEvents& events);
    void takeBack();
    /// Returns to how the campaign stood before a step was taken back, with that step's game.
    void restore(const Campaign& before);
    void correct(std::size_t battle, const std::vector<BattleResult>& results);
    void rename(const QString& name);
    /// Takes in the end of its game, or that end's being undone.
    void followItsGame();
    /// Takes in the end of a copy that a second window has made of the game under way.
    void followCopy(const GameSummary& game);

private:
    BattleResult enterInJournal(const Battle& battle, std::size_t index, BattleResult result);
    void store(Campaign changed);

    Journal* journal_;
    std::optional<StoredCampaign> stored_;
    std::optional<CampaignTextError> error_;
    Campaign campaign_;
};

/// From now on, a campaign changes in the same transaction as the game of its battle.
void keepCampaignsInStep(Journal& journal);

} // namespace skylog
