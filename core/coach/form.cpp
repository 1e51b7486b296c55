#include "core/coach/form.h"

#include "core/coach/battles.h"
#include "core/coach/evaluation/evaluator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

namespace skylog {
namespace {

constexpr int formVersion = 1;
constexpr double formScale = 1e6;
constexpr std::size_t recentGames = 5;

/// Near the ends of the scale, the coach cannot tell moves apart.
double boundedLogOdds(double chance)
{
    return logOddsOf(std::clamp(chance, 0.01, 0.998));
}

/// The coach's own log-odds at each threat level, over the base cities.
std::array<double, maxThreat + 1> coachOddsByThreat()
{
    constexpr int draws = 18;
    std::array<double, maxThreat + 1> odds{};
    Random random{1};
    for (int threat = 0; threat <= maxThreat; ++threat) {
        for (int draw = 0; draw < draws; ++draw) {
            Coach coach{drawBaseGame(threat, random)};
            odds[indexOf(threat)] += boundedLogOdds(coach.chance(coach.rules().start()).value_or(0)) / draws;
        }
    }
    return odds;
}

} // namespace

std::optional<Form> formOf(const Review& review)
{
    if (!review.calibrated || review.unjudgedMoves > 0 || review.decisions.empty()) {
        return std::nullopt;
    }
    Form form{.errorRate = review.errorRate()};
    for (const Decision& decision : review.decisions) {
        form.oddsLost += boundedLogOdds(decision.best.win) - boundedLogOdds(decision.played.win);
    }
    return form;
}

std::string writeForm(const std::optional<Form>& form)
{
    const auto whole = [](double number) { return " " + std::to_string(std::llround(number * formScale)); };
    return std::to_string(formVersion) + (form ? whole(form->errorRate) + whole(form->oddsLost) : "");
}

std::optional<Form> readForm(std::string_view text)
{
    std::istringstream words{std::string{text}};
    int version = 0;
    int errorRate = 0;
    int oddsLost = 0;
    if (!(words >> version >> errorRate >> oddsLost) || version != formVersion || errorRate < 0 ||
        errorRate > formScale || oddsLost < 0) {
        return std::nullopt;
    }
    return Form{errorRate / formScale, oddsLost / formScale};
}

std::optional<int> suggestThreat(std::span<const Form> forms)
{
    if (forms.size() < gamesForASuggestion) {
        return std::nullopt;
    }
    const std::span<const Form> recent = forms.last(std::min(forms.size(), recentGames));
    double lost = 0;
    for (const Form& form : recent) {
        lost += form.oddsLost / static_cast<double>(recent.size());
    }
    static const std::array<double, maxThreat + 1> coachOdds = coachOddsByThreat();
    int threat = 0;
    while (threat < maxThreat && coachOdds[indexOf(threat + 1)] >= lost) {
        ++threat;
    }
    return threat;
}

} // namespace skylog
