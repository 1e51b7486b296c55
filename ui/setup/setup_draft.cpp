#include "ui/setup/setup_draft.h"

#include "core/journal/journal.h"
#include "core/player/player.h"

#include <algorithm>
#include <utility>

namespace skylog {

SetupDraft::SetupDraft(Player& player, QObject* parent)
    : QObject(parent),
      player_(&player),
      opened_(player.openedCatalogue()),
      setup_(*player.catalogue().setupFor("roswell"))
{
    recallLastGame();
    const auto refresh = [this] {
        opened_ = player_->openedCatalogue();
        takeCurrentTiles();
        redeal();
    };
    connect(&player, &Player::catalogueChanged, this, refresh);
    connect(&player, &Player::spoilersChanged, this, refresh);
}

const Spoilers& SetupDraft::spoilers() const
{
    return player_->spoilers();
}

bool SetupDraft::hasScenarios() const
{
    return spoilers().shows(Mechanic::Scenarios) || setup_.scenario != Ability::None;
}

void SetupDraft::recallLastGame()
{
    for (const GameSummary& last : player_->journal().games({.limit = 1})) {
        const auto stored = player_->journal().openGame(last.id);
        if (!stored) {
            return;
        }
        const Setup& played = stored->game.record().setup;
        setup_.rolls = played.rolls;
        byTracks_ = stored->kind == GameKind::Tracks;
        setup_.house = played.house;
        if (const City* city = opened_.city(played.city.id); city != nullptr && last.campaignId.isEmpty()) {
            chooseCity(*city);
            drawSky(played.threat());
        }
    }
}

std::vector<SkyTile> SetupDraft::alternativesTo(const SkyTile& tile) const
{
    const SkyTile* back = opened_.otherSide(tile);
    std::vector<SkyTile> tiles = opened_.sky;
    std::erase_if(tiles, [&](const SkyTile& other) {
        const bool sameTile = other.id == tile.id || (back != nullptr && other.id == back->id);
        return fixed_ ? !sameTile : other.slot != tile.slot;
    });
    return tiles;
}

/// A new game is played with today's tiles, corrections included. What is no longer there falls back to the
/// first game's.
void SetupDraft::takeCurrentTiles()
{
    const Catalogue& box = fixed_ ? player_->catalogue() : opened_;
    const Setup first = *player_->catalogue().setupFor("roswell");
    const Setup home = box.setupFor(setup_.city.id).value_or(first);
    setup_.city = home.city;
    setup_.top = home.top;
    setup_.bottom = home.bottom;
    for (SkyTile& tile : setup_.sky) {
        if (const SkyTile* current = box.skyTile(tile.id); current != nullptr && current->slot == tile.slot) {
            tile = *current;
        } else if (tile.slot > 0) {
            tile = first.sky[static_cast<std::size_t>(tile.slot - 1)];
        }
    }
    if (!fixed_) {
        std::erase_if(setup_.team, [this](TeamMember member) { return !spoilers().shows(member.character); });
        if (!spoilers().shows(setup_.scenario)) {
            player_->catalogue().setScenario(setup_, Ability::None);
        }
    }
    setup_.revision = currentRevision;
}

void SetupDraft::redeal()
{
    setup_.deal.clear();
    drawDeal(setup_, random_);
    hasDeal_ = !setup_.deal.empty();
    if (!appDeals_ && setup_.rolls != Rolls::ByApp) {
        setup_.deal.clear();
    }
    emit changed();
}

void SetupDraft::takeBattle(Setup battle)
{
    battle.rolls = setup_.rolls;
    battle.house = setup_.house;
    setup_ = std::move(battle);
    takeCurrentTiles();
    redeal();
}

void SetupDraft::propose(const Setup& setup)
{
    fixed_ = false;
    setup_ = setup;
    takeCurrentTiles();
    redeal();
}

void SetupDraft::fix(const Setup& setup)
{
    fixed_ = true;
    takeBattle(setup);
}

void SetupDraft::chooseCity(const City& city)
{
    setup_.city = city;
    takeCurrentTiles();
    emit changed();
}

void SetupDraft::setDamaged(bool damaged)
{
    setup_.damaged = damaged;
    emit changed();
}

void SetupDraft::drawSky(int threat)
{
    drawThreat(setup_, threat, player_->catalogue(), random_);
    emit changed();
}

void SetupDraft::laySkyTile(const SkyTile& tile)
{
    std::ranges::replace(setup_.sky, tile.slot, tile, &SkyTile::slot);
    emit changed();
}

void SetupDraft::chooseScenario(Ability scenario)
{
    player_->catalogue().setScenario(setup_, scenario);
    redeal();
}

void SetupDraft::seat(std::size_t index, TeamMember member)
{
    setup_.team.resize(std::max(setup_.team.size(), index + 1));
    setup_.team[index] = member;
    std::erase_if(setup_.team, [](TeamMember seated) { return seated.character == Ability::None; });
    emit changed();
}

void SetupDraft::surprise(Stars difficulty)
{
    if (auto battle = drawSurprise(difficulty, player_->catalogue(), spoilers(), random_)) {
        takeBattle(std::move(*battle));
    }
}

void SetupDraft::chooseTracks()
{
    // The rolls matter only if the player takes to logging moves later, with real dice.
    setup_.rolls = setup_.rolls == Rolls::ByApp ? Rolls::Logged : setup_.rolls;
    byTracks_ = true;
    emit changed();
}

void SetupDraft::setRolls(Rolls rolls)
{
    byTracks_ = false;
    setup_.rolls = rolls;
    setAppDeals(appDeals_);
}

void SetupDraft::setHouseRule(HouseRule rule, bool on)
{
    if (on) {
        setup_.house.add(rule);
    } else {
        setup_.house.remove(rule);
    }
    emit changed();
}

void SetupDraft::setAppDeals(bool appDeals)
{
    appDeals_ = appDeals;
    const bool wanted = appDeals_ || setup_.rolls == Rolls::ByApp;
    // A draw that the player may have copied already stays as it is.
    if (wanted && !setup_.deal.empty()) {
        emit changed();
    } else {
        redeal();
    }
}

} // namespace skylog
