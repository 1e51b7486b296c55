#pragma once

#include "core/campaign/campaign_text.h"
#include "core/journal/entries.h"

#include <QString>

#include <optional>
#include <vector>

namespace skylog {

class Journal;
struct Setup;

/// One campaign of a journal, read afresh. Each step changes it and its games in one transaction.
/// Use it at once: it does not notice later changes.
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
    /// Starts the game of the battle that is due, and gives its id.
    QString begin(const Setup& setup);
    void takeBack();
    /// Returns to how the campaign stood before a step was taken back, with that step's game.
    void restore(const Campaign& before);
    void correct(std::size_t battle, const std::vector<BattleResult>& results);
    void rename(const QString& name);

private:
    BattleResult enterInJournal(const Battle& battle, std::size_t index, BattleResult result);
    void store(Campaign changed);

    Journal* journal_;
    std::optional<StoredCampaign> stored_;
    std::optional<CampaignTextError> error_;
    Campaign campaign_;
};

} // namespace skylog
