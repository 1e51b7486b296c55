#include "core/coach/battles.h"
#include "core/coach/rating/performance.h"
#include "core/coach/search/budget.h"
#include "core/coach/training/forecasts.h"
#include "core/coach/training/population.h"
#include "core/record/game.h"
#include "tests/benchmarks/held_out_players.h"
#include "tests/benchmarks/print_tenths.h"
#include "tests/support/runner.h"

#include <QFile>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skylog {
namespace {

constexpr std::uint64_t heldOutSeed = 2027;
constexpr std::size_t gamesForARating = 5;
constexpr std::size_t gamesAtALevel = 200;

} // namespace

/// A held-out player in one base city or in the campaign, at the lowest threat level where it wins at most
/// 90%.
struct Pairing {
    HeldOutPlayer player;
    std::string city; ///< Empty for the campaign.
    int threat = 0;
    std::vector<Record> games{};
    double winRate = 0;
    std::vector<Rating> ratings{}; ///< One from each five games.

    QByteArray name() const
    {
        return QByteArray::fromStdString(player.name + ", " + (city.empty() ? "campaign" : city) + " " +
                                         std::to_string(threat));
    }
    Setup draw(int level, Random& random) const
    {
        if (city.empty()) {
            return drawCampaignBattle(level, random);
        }
        Setup setup = builtInCatalogue().setupFor(city).value_or(Setup{});
        drawThreat(setup, level, builtInCatalogue(), random);
        return setup;
    }
    /// A rating that owes nothing to the game of this number.
    Rating ratingBefore(std::size_t game) const
    {
        return ratings[((game / gamesForARating) + 1) % ratings.size()];
    }
    Rating settledRating() const
    {
        double sum = 0;
        for (const Rating rating : ratings) {
            sum += rating.points();
        }
        return Rating{sum / static_cast<double>(ratings.size())};
    }
    double play(int level, std::size_t count, std::vector<Record>* kept = nullptr) const
    {
        double won = 0;
        for (std::size_t index = 0; index < count; ++index) {
            Random random = randomForGame(heldOutSeed + count + static_cast<std::size_t>(level), index);
            const Rules rules{draw(level, random)};
            Record record{rules.setup()};
            SimulatedPlayer simulated{rules, player.style, random.next()};
            won += simulated.playOut(rules.start(), random, &record.events).result == Result::Won ? 1 : 0;
            if (kept != nullptr) {
                kept->push_back(std::move(record));
            }
        }
        return won / static_cast<double>(count);
    }
};

namespace {

/// Training it takes a minute, so it is kept beside the program.
Network newcomerNetwork()
{
    QFile file{QCoreApplication::applicationDirPath() + "/newcomer.bin"};
    if (file.open(QIODevice::ReadOnly)) {
        if (const std::optional<Network> kept = readNetwork(file.readAll().toStdString())) {
            return *kept;
        }
        file.close();
    }
    Network trained = trainApprentices(14'000, heldOutSeed).back();
    if (file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::fromStdString(writeNetwork(trained)));
    }
    return trained;
}

Coach& advising(Coach& coach, Rating rating)
{
    coach.setPlayer(rating, shippedPlayerNetwork());
    return coach;
}

/// How far each rating's forecast for a level is from the win rate there, on average.
double forecastError(const Pairing& pairing, int level, double winRate)
{
    constexpr int setups = 60;
    std::vector<double> foretold(pairing.ratings.size());
    Random random{heldOutSeed};
    for (int draw = 0; draw < setups; ++draw) {
        Coach coach{pairing.draw(level, random), budgetFor(Effort::Full), shippedNetwork()};
        for (std::size_t index = 0; index < foretold.size(); ++index) {
            foretold[index] +=
                advising(coach, pairing.ratings[index]).yourChance(coach.rules().start()).value_or(0) /
                setups;
        }
    }
    double mean = 0;
    double error = 0;
    for (const double chance : foretold) {
        mean += chance / static_cast<double>(foretold.size());
        error += std::abs(chance - winRate) / static_cast<double>(foretold.size());
    }
    qInfo("%s, at threat %d: wins %.0f%%, foretold %.0f%%, off by %.1f", pairing.name().constData(), level,
          100 * winRate, 100 * mean, 100 * error);
    return error;
}

State stateAfter(const Rules& rules, State state, const Event& event)
{
    rules.applyLegal(state, event);
    return state;
}

/// How much more often the player wins from the first position, with the same seeds for both.
double gapInWins(const Rules& rules, const Style& style, const std::array<State, 2>& states, int games,
                 Random& random)
{
    int gap = 0;
    SimulatedPlayer player{rules, style, random.next()};
    for (int game = 0; game < games; ++game) {
        Random dice{random.next()};
        Random sameDice = dice;
        gap += player.playOut(states[0], dice).result == Result::Won ? 1 : 0;
        gap -= player.playOut(states[1], sameDice).result == Result::Won ? 1 : 0;
    }
    return static_cast<double>(gap) / games;
}

/// Sets a placement of the first three rounds against one that the player might make on a worse day. If one
/// wins 15 points more often, it gives the gap that the coach shows in its favour.
std::optional<double> gapShownForAnEarlyChoice(const Pairing& pairing, std::size_t number, Random& random)
{
    const Game game{pairing.games[number]};
    const std::size_t index = random.below(std::min<std::size_t>(game.reach(), 33));
    const State& state = game.stateAt(index);
    const Event& played = game.record().events[index];
    if (!std::holds_alternative<Place>(played) || state.round > 3) {
        return std::nullopt;
    }
    Style careless = pairing.player.style;
    careless.noise += 0.5F;
    const Event other =
        SimulatedPlayer{game.rules(), careless, random.next()}.next(state, random).value_or(played);
    const std::array after{game.stateAt(index + 1), stateAfter(game.rules(), state, other)};
    // A few games only pick the candidates. Fresh ones give the figure.
    if (other == played ||
        std::abs(gapInWins(game.rules(), pairing.player.style, after, 40, random)) < 0.17) {
        return std::nullopt;
    }
    const double gap = gapInWins(game.rules(), pairing.player.style, after, 250, random);
    Coach coach{game.record().setup, pairing.ratingBefore(number)};
    const Advice advice = coach.advise(state);
    if (std::abs(gap) < 0.15 || advice.find(played) == nullptr || advice.find(other) == nullptr) {
        return std::nullopt;
    }
    return std::copysign(1.0, gap) * (advice.find(played)->yours - advice.find(other)->yours);
}

/// The tutor's move, if the player's would lose 10 points or more.
std::optional<Event> tutorsMove(Coach& coach, const State& state, const Event& move)
{
    constexpr double limit = 0.1;
    // To save time, the coach is asked only where a glance finds half as much.
    const auto chanceAfter = [&](const Event& event) {
        return chanceOf(coach.glance(stateAfter(coach.rules(), state, event)));
    };
    const double enough = chanceAfter(move) + (limit / 2);
    if (std::ranges::none_of(coach.rules().legalEvents(state),
                             [&](const Event& event) { return chanceAfter(event) > enough; })) {
        return std::nullopt;
    }
    const Advice advice = coach.advise(state, move);
    const RatedMove* played = advice.find(move);
    return played != nullptr && advice.moves.front().yours - played->yours >= limit
               ? std::optional{advice.moves.front().event}
               : std::nullopt;
}

bool winsWithTheTutor(const Pairing& pairing, std::size_t number)
{
    Random random = randomForGame(~heldOutSeed, number);
    Coach coach{pairing.draw(pairing.threat, random), budgetFor(Effort::Quick), shippedNetwork()};
    advising(coach, pairing.ratingBefore(number));
    SimulatedPlayer player{coach.rules(), pairing.player.style, random.next()};
    State state = coach.rules().start();
    int warningsLeft = 3;
    while (const std::optional<Event> move = player.next(state, random)) {
        const std::optional<Event> better =
            warningsLeft > 0 && !awaitsChance(state) ? tutorsMove(coach, state, *move) : std::nullopt;
        warningsLeft -= better ? 1 : 0;
        coach.rules().applyLegal(state, better.value_or(*move));
    }
    return state.result == Result::Won;
}

} // namespace

/// The player's chance and the rating, on kinds of player that training never saw.
class YourChanceBenchmark : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const std::array<std::string, 4> cities{"roswell", "new-york", "roswell", "washington"};
        std::size_t turn = 0;
        newcomer_ = newcomerNetwork();
        for (const HeldOutPlayer& player : heldOutPlayers(newcomer_)) {
            addPairing({player, cities[turn++ % cities.size()]});
            addPairing({player, ""});
        }
    }

    void winRateForetold()
    {
        std::array<std::vector<double>, 2> errors;
        for (const Pairing& pairing : pairings_) {
            std::vector<double>& family = errors[pairing.city.empty() ? 1 : 0];
            family.push_back(forecastError(pairing, pairing.threat, pairing.winRate));
            family.push_back(
                forecastError(pairing, pairing.threat + 1, pairing.play(pairing.threat + 1, gamesAtALevel)));
        }
        const auto mean = [](const std::vector<double>& all) {
            return 100 * std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
        };
        qInfo("off by %.1f points in the base game, and %.1f in the campaign", mean(errors[0]),
              mean(errors[1]));
    }

    void calibration_data()
    {
        QTest::addColumn<bool>("settled");
        QTest::newRow("rated by five other games") << false;
        QTest::newRow("rated by all games") << true;
    }
    /// Of the chance before each round's roll.
    void calibration()
    {
        QFETCH(bool, settled);
        std::array<Tenths, 2> tenths{};
        for (const Pairing& pairing : pairings_) {
            for (std::size_t number = 0; number < pairing.games.size(); ++number) {
                const Game game{pairing.games[number]};
                Coach coach{game.record().setup,
                            settled ? pairing.settledRating() : pairing.ratingBefore(number)};
                ForecastGame forecasts{.won = game.state().result == Result::Won};
                for (std::size_t count = 0; count < game.reach(); ++count) {
                    if (const State& state = game.stateAt(count);
                        awaitsChance(state) && state.base.workers().empty()) {
                        forecasts.forecasts.push_back({coach.yourChance(state).value_or(0)});
                    }
                }
                addToTenths(forecasts, tenths[pairing.city.empty() ? 1 : 0]);
            }
        }
        qInfo("base game");
        printTenths(tenths[0]);
        qInfo("campaign");
        printTenths(tenths[1]);
    }

    void earlyChoices()
    {
        constexpr int wanted = 30;
        Random random{heldOutSeed};
        int clear = 0;
        int reversed = 0;
        for (int found = 0; found < wanted;) {
            const Pairing& pairing = random.pick(pairings_);
            // Elsewhere such choices are rare, or slow to find.
            if (pairing.winRate < 0.25 || pairing.player.style.lookAhead > 3) {
                continue;
            }
            if (const auto gap = gapShownForAnEarlyChoice(pairing, random.below(gamesAtALevel), random)) {
                qInfo("%s: a gap of %.1f", pairing.name().constData(), 100 * *gap);
                ++found;
                clear += *gap >= 0.05 ? 1 : 0;
                reversed += *gap < 0 ? 1 : 0;
            }
        }
        qInfo("of %d choices, %d show a gap of 5 or more, and %d the wrong way round", wanted, clear,
              reversed);
    }

    void tutor()
    {
        double alone = 0;
        double helped = 0;
        double games = 0;
        for (const Pairing& pairing : pairings_) {
            if (std::abs(pairing.winRate - 0.5) > 0.2) {
                continue;
            }
            double won = 0;
            for (std::size_t number = 0; number < gamesAtALevel; ++number) {
                won += winsWithTheTutor(pairing, number) ? 1 : 0;
            }
            qInfo("%s: from %.0f%% to %.0f%%", pairing.name().constData(), 100 * pairing.winRate,
                  100 * won / gamesAtALevel);
            alone += pairing.winRate * gamesAtALevel;
            helped += won;
            games += gamesAtALevel;
        }
        qInfo("from %.1f%% to %.1f%% of %.0f games", 100 * alone / games, 100 * helped / games, games);
    }

private:
    void addPairing(Pairing pairing)
    {
        while (pairing.threat + 1 < maxThreat && pairing.play(pairing.threat, 30) > 0.85) {
            ++pairing.threat;
        }
        pairing.winRate = pairing.play(pairing.threat, gamesAtALevel, &pairing.games);
        if (pairing.winRate < 0.05 || pairing.winRate > 0.9) {
            qInfo("%s is left out: it wins %.0f%%", pairing.name().constData(), 100 * pairing.winRate);
            return;
        }
        std::vector<Performance> five;
        for (const Record& record : pairing.games) {
            five.push_back(performanceOf(record));
            if (five.size() == gamesForARating) {
                pairing.ratings.push_back(estimateRating(five).rating);
                five.clear();
            }
        }
        pairings_.push_back(std::move(pairing));
    }

    Network newcomer_;
    std::vector<Pairing> pairings_;
};

SKYLOG_TEST(YourChanceBenchmark)

} // namespace skylog

#include "your_chance_benchmark.moc"
