#pragma once

#include "core/campaign/campaign_event.h"
#include "core/campaign/spoilers.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

inline constexpr int battlesPerChapter = 2;

enum class CampaignStep : std::uint8_t {
    OpenChapter,
    DrawPiles,
    PickPile,
    PickFinalCity,
    ChooseTeam,
    SetUp, ///< A game is begun, or its result is entered.
    Play,  ///< A game is under way.
    Won,
    Lost,
};

enum class CampaignFault : std::uint8_t {
    WrongStep,
    CityUnavailable, ///< Not of this chapter, used already, or not on offer.
    ScenarioUnavailable,
    CharacterUnavailable,
    WrongTeamSize,
    BadThreat,
    WrongGame, ///< Another game is under way, or this one is already counted.
};

enum class CityFate : std::uint8_t { Undecided, Saved, Destroyed };

/// One battle of chapters 1 to 3, or one try at the final battle.
struct Battle {
    int chapter = 1;
    int number = 1;                      ///< Within its chapter.
    std::vector<Pile> drawn{};           ///< Both piles; none if it is from paper, or final.
    std::optional<Pile> pile{};          ///< Empty until it is picked.
    std::vector<Ability> promoted{};     ///< Empty until they are chosen, or if they are forgotten.
    std::vector<BattleResult> results{}; ///< Two at most.
    std::string gameUnderWay{};
    std::size_t firstEvent = 0;

    bool isFinal() const { return chapter == finalChapter; }
    bool isFromPaper() const { return !isFinal() && drawn.empty(); }
    CityFate fate() const;
    /// Whether its game number `index`, from 0, is played on the city's damaged side.
    bool isDamagedIn(std::size_t index) const { return isFinal() || index > 0; }
    std::vector<TeamMember> team() const;

    bool operator==(const Battle&) const = default;
};

/// What is left of a chapter to draw from.
struct Stock {
    std::vector<std::string> cities;
    std::vector<Ability> scenarios;
    std::vector<Ability> characters;
};

/// The flow between games, as a replay of its events.
class Campaign {
public:
    Campaign() = default;
    /// Stops before the first event that is refused.
    explicit Campaign(std::span<const CampaignEvent> events);

    const CampaignEvents& events() const { return events_; }
    const std::vector<Battle>& battles() const { return battles_; }
    /// The battle that is begun and not decided; null between battles.
    const Battle* currentBattle() const;
    /// The latest chapter that is open; 0 at the start.
    int chapter() const { return chapter_; }
    CampaignStep step() const;
    bool isOver() const { return step() == CampaignStep::Won || step() == CampaignStep::Lost; }
    int score() const;
    /// What these steps have opened and picked.
    Spoilers spoilers() const;

    Stock stock() const;
    /// In the order in which they were saved, less those destroyed in the final battle.
    std::vector<std::string> savedCities() const;
    std::vector<std::string> destroyedCities() const;
    /// Every character who has joined.
    std::vector<Ability> characters() const;
    /// Who may be chosen for the current or next battle, and how many of them it takes.
    std::vector<Ability> promotable() const;
    int promotedNeeded() const;
    /// The battle that a game of the journal belongs to, or null.
    const Battle* battleOf(std::string_view game) const;

    std::optional<CampaignFault> check(const CampaignEvent& event) const;
    /// A refusal changes nothing.
    std::optional<CampaignFault> play(const CampaignEvent& event);
    /// Undoes the latest step. A result goes with the start of its game, which would only report it again.
    bool takeBack();

    bool operator==(const Campaign&) const = default;

private:
    Battle& beginBattle();
    void pickCity(const std::string& city);
    int battlesInChapter() const;

    CampaignEvents events_;
    std::vector<Battle> battles_;
    int chapter_ = 0;
};

} // namespace skylog
