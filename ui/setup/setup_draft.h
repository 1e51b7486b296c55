#pragma once

#include "core/campaign/difficulty.h"
#include "core/record/chance.h"

#include <QObject>

namespace skylog {

class Player;

/// The set-up that the player is choosing. It always holds a playable game made of opened components.
class SetupDraft : public QObject {
    Q_OBJECT

public:
    /// Starts from the player's last game; for a new player, Roswell at threat 0.
    explicit SetupDraft(Player& player, QObject* parent = nullptr);

    const Setup& setup() const { return setup_; }
    const Catalogue& opened() const { return opened_; }
    const Spoilers& spoilers() const;
    /// True for a campaign's battle, where only the sides of the sky tiles and the ways to play are free.
    bool isFixed() const { return fixed_; }
    /// False until a scenario has been opened.
    bool hasScenarios() const;
    /// True if the scenario starts with a draw.
    bool hasDeal() const { return hasDeal_; }
    bool appDeals() const { return appDeals_; }
    /// The game is to be followed by its tracks alone.
    bool byTracks() const { return byTracks_; }
    /// The opened tiles that may take the place of one that is in the sky.
    std::vector<SkyTile> alternativesTo(const SkyTile& tile) const;

    void propose(const Setup& setup);
    void fix(const Setup& setup);
    void chooseCity(const City& city);
    void setDamaged(bool damaged);
    void drawSky(int threat);
    void laySkyTile(const SkyTile& tile);
    void chooseScenario(Ability scenario);
    /// A member with no character empties the seat.
    void seat(std::size_t index, TeamMember member);
    void surprise(Stars difficulty);
    /// This also ends `byTracks`.
    void setRolls(Rolls rolls);
    void chooseTracks();
    void setHouseRule(HouseRule rule, bool on);
    void setAppDeals(bool appDeals);

signals:
    void changed();

private:
    void recallLastGame();
    void takeBattle(Setup battle);
    void takeCurrentTiles();
    void redeal();

    Player* player_;
    Catalogue opened_;
    Setup setup_;
    Random random_ = Random::unpredictable();
    bool fixed_ = false;
    bool hasDeal_ = false;
    bool appDeals_ = true;
    bool byTracks_ = false;
};

} // namespace skylog
