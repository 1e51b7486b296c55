#include "core/wording/moments.h"

#include "core/wording/names.h"
#include "core/wording/text.h"

#include <algorithm>
#include <span>

namespace skylog::wording {
namespace {

constexpr std::size_t mostMoments = 7;
constexpr int turningWeight = 100;

/// How much nearer the research is to its end than the aliens are to theirs, from -1 to 1.
double balanceOf(const Rules& rules, const State& state)
{
    const Board& board = rules.board();
    const double danger = std::max(static_cast<double>(state.damage) / rules.damageLimit(state),
                                   static_cast<double>(state.mothership) / board.skullRow());
    return (static_cast<double>(state.research) / board.researchTop()) - danger;
}

bool bringsNearer(const RoundFacts& round, Result result)
{
    switch (result) {
    case Result::Won: return round.sum.research.net() > 1;
    case Result::LostDamage: return round.sum.damage.net() > 1;
    case Result::LostMothership: return round.earlyMothershipMoves > 0;
    case Result::None: break;
    }
    return false;
}

class MomentFinder {
public:
    MomentFinder(const Rules& rules, const std::vector<RoundFacts>& rounds, const Variety& variety)
        : rules_(rules), rounds_(rounds), variety_(variety)
    {
    }

    std::vector<TurningPoint> moments() &&
    {
        findFirstBlood();
        findTurn();
        findRaid();
        findVolley();
        findBreakthrough();
        findStall();
        findDeepDig();
        findRobot();
        findLure();
        findSetback();
        findCharacters();
        return std::move(moments_);
    }

private:
    /// Each kind of moment has its own weight, which also tells its pick of words from the others'.
    QString pick(int weight, const QStringList& ways) const { return variety_.pick(weight, ways); }
    void add(const RoundFacts& round, int weight, const QString& sequel, const QStringList& ways)
    {
        moments_.push_back({round.round, weight, filled(pick(weight, ways), round.round), sequel});
    }

    /// The first round with the most of something, if that is at least `least`.
    template <typename Measure>
    const RoundFacts* peak(int least, Measure measure) const
    {
        const RoundFacts* best = nullptr;
        for (const RoundFacts& round : rounds_) {
            if (measure(round) >= least && (best == nullptr || measure(round) > measure(*best))) {
                best = &round;
            }
        }
        return best;
    }

    template <typename Test>
    const RoundFacts* first(Test test) const
    {
        const auto round = std::ranges::find_if(rounds_, test);
        return round == rounds_.end() ? nullptr : &*round;
    }

    /// The round before the last in which the balance swung most towards the final result.
    void findTurn()
    {
        const Result result = rounds_.back().end.result;
        double widest = 0;
        for (const RoundFacts& round : std::span(rounds_).first(rounds_.size() - 1)) {
            const double swing = (balanceOf(rules_, round.end) - balanceOf(rules_, round.start)) *
                                 (result == Result::Won ? 1 : -1);
            // Nothing is decided in the first third of a game.
            const bool lateEnough = round.round > 1 && 3 * round.round > rounds_.back().round;
            if (lateEnough && bringsNearer(round, result) && swing > widest) {
                widest = swing;
                turn_ = &round;
            }
        }
        if (turn_ != nullptr) {
            add(*turn_, turningWeight, {}, turnWays(result));
        }
    }

    QStringList turnWays(Result result) const
    {
        const int spaces = turn_->sum.research.net();
        const int damage = turn_->sum.damage.net();
        const int rows = turn_->sum.mothership.net();
        if (result == Result::Won) {
            return {
                Text::tr("The battle turns in round %1, when the research leaps %n spaces.", nullptr, spaces),
                Text::tr("Round %1 is the one that turns it: %n spaces of research at a stroke.", nullptr,
                         spaces),
                Text::tr(
                    "In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.",
                    nullptr, spaces)};
        }
        if (result == Result::LostDamage) {
            return {Text::tr("It starts to slip away in round %1, which costs the base %n points of damage.",
                             nullptr, damage),
                    Text::tr("Round %1 is where it turns: %n points of damage, and the base never recovers.",
                             nullptr, damage)};
        }
        return {Text::tr("It starts to slip away in round %1, when the mothership comes down %n rows.",
                         nullptr, rows),
                Text::tr("Round %1 is where it turns: the mothership gains %n rows, and time runs short.",
                         nullptr, rows)};
    }

    void findFirstBlood()
    {
        const RoundFacts* round = first([](const RoundFacts& facts) { return facts.sum.cityHits > 0; });
        if (round != nullptr && round->sum.cityHits == 1) {
            add(*round, 30, Text::tr("The city takes its first hit that round, too."),
                {Text::tr("The first ship breaks through to the city in round %1."),
                 Text::tr("In round %1 the sirens sound: a ship has reached the streets."),
                 Text::tr("The city takes its first hit in round %1.")});
        }
    }

    void findRaid()
    {
        const RoundFacts* round = peak(2, [](const RoundFacts& facts) { return facts.sum.cityHits; });
        if (round != nullptr && (round != turn_ || rounds_.back().end.result == Result::Won)) {
            const int ships = round->sum.cityHits;
            add(*round, 60,
                Text::tr("The same round brings the heaviest raid: %n ships hit the city.", nullptr, ships),
                {Text::tr("The heaviest raid comes in round %1, when %n ships hit the city.", nullptr, ships),
                 Text::tr("In round %1 the defences give way, and %n ships crash into the city.", nullptr,
                          ships)});
        }
    }

    void findVolley()
    {
        if (const RoundFacts* round = peak(2, [](const RoundFacts& facts) { return facts.sum.shotDown; })) {
            const int ships = round->sum.shotDown;
            add(*round, 55, Text::tr("Overhead, %n ships go down in flames.", nullptr, ships),
                {Text::tr("Round %1 belongs to the pilots, with %n ships shot down.", nullptr, ships),
                 Text::tr("In round %1 the sky lights up, and %n ships go down in flames.", nullptr, ships),
                 Text::tr("The best hunting is in round %1, which costs the aliens %n ships.", nullptr,
                          ships)});
        }
    }

    void findBreakthrough()
    {
        const RoundFacts* round = peak(3, [](const RoundFacts& facts) { return facts.sum.research.net(); });
        const int toldAlready = turn_ == nullptr ? 0 : turn_->sum.research.net();
        if (round != nullptr && round->sum.research.net() > toldAlready && !round->end.isOver()) {
            const int spaces = round->sum.research.net();
            add(*round, 50, Text::tr("Meanwhile the scientists gain %n spaces.", nullptr, spaces),
                {Text::tr("The scientists have their best day in round %1, and gain %n spaces.", nullptr,
                          spaces),
                 Text::tr("In round %1 the lights burn all night in the laboratories, and the research moves "
                          "%n spaces.",
                          nullptr, spaces)});
        }
    }

    void findStall()
    {
        const RoundFacts* from = nullptr;
        int longest = 2;
        int run = 0;
        for (const RoundFacts& round : rounds_) {
            const bool finished = round.end.round != round.round;
            run = finished && round.end.research <= round.start.research ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                from = &round - (run - 1);
            }
        }
        if (from != nullptr) {
            add(*from, 45, Text::tr("The research, though, stalls for %n rounds.", nullptr, longest),
                {Text::tr("From round %1 the research makes no headway for %n rounds.", nullptr, longest),
                 Text::tr("Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.",
                          nullptr, longest)});
        }
    }

    void findDeepDig()
    {
        if (const RoundFacts* round =
                peak(4, [](const RoundFacts& facts) { return facts.sum.excavator.up; })) {
            const int spaces = round->sum.excavator.up;
            add(*round, 25,
                Text::tr("Deep below, the excavator tears through %n spaces of rock.", nullptr, spaces),
                {Text::tr("Underground, the excavator tears through %n spaces of rock in round %1.", nullptr,
                          spaces),
                 Text::tr("The base grows by %n spaces in round %1, its longest dig.", nullptr, spaces)});
        }
    }

    void findRobot()
    {
        if (const RoundFacts* round =
                first([](const RoundFacts& facts) { return facts.sum.robotsBuilt > 0; })) {
            add(*round, 20, Text::tr("The first robot reports for duty, too."),
                {Text::tr("The first robot reports for duty in round %1."),
                 Text::tr("Round %1 brings the crew a new pair of hands, made of steel: the first robot.")});
        }
    }

    void findLure()
    {
        const RoundFacts* round = peak(1, [](const RoundFacts& facts) { return facts.earlyMothershipMoves; });
        if (round != nullptr && round != turn_ && !round->end.isOver()) {
            const int rows = round->earlyMothershipMoves;
            add(*round, 35,
                Text::tr("All the while the mothership creeps closer, by %n extra rows.", nullptr, rows),
                {Text::tr("In round %1 the aliens call the mothership down ahead of time, by %n rows.",
                          nullptr, rows),
                 Text::tr("The mothership steals %n extra rows in round %1.", nullptr, rows)});
        }
    }

    void findSetback()
    {
        if (const RoundFacts* round =
                peak(2, [](const RoundFacts& facts) { return facts.sum.research.down; })) {
            const int spaces = round->sum.research.down;
            add(*round, 40,
                Text::tr("Before the round is out, the aliens undo %n spaces of research.", nullptr, spaces),
                {Text::tr("In round %1 the aliens wipe out %n spaces of research.", nullptr, spaces)});
        }
    }

    void findCharacters()
    {
        const QStringList ways{Text::tr("%2 steps in during round %1."),
                               Text::tr("In round %1, %2 comes to the rescue."),
                               Text::tr("%2 gets the call in round %1.")};
        const QStringList sequels{Text::tr("%1 lends a hand as well."),
                                  Text::tr("%1 does not stand idle either."),
                                  Text::tr("Then it is the turn of %1.")};
        qsizetype way = ways.indexOf(pick(0, ways));
        for (const RoundFacts& round : rounds_) {
            for (const Ability character : round.charactersUsed) {
                way = (way + 1) % ways.size();
                moments_.push_back({round.round, 42, filled(ways[way], round.round, nameOf(character)),
                                    filled(sequels[way], nameOf(character))});
            }
        }
    }

    const Rules& rules_;
    const std::vector<RoundFacts>& rounds_;
    const Variety& variety_;
    const RoundFacts* turn_ = nullptr;
    std::vector<TurningPoint> moments_;
};

} // namespace

std::vector<TurningPoint> momentsOf(const Rules& rules, const std::vector<RoundFacts>& rounds,
                                    const Variety& variety)
{
    if (rounds.empty()) {
        return {};
    }
    std::vector<TurningPoint> moments = MomentFinder(rules, rounds, variety).moments();
    std::ranges::stable_sort(moments, std::ranges::greater{}, &TurningPoint::weight);
    moments.resize(std::min(moments.size(), mostMoments));
    std::ranges::stable_sort(moments, {}, &TurningPoint::round);
    for (std::size_t index = 1; index < moments.size(); ++index) {
        if (moments[index].round == moments[index - 1].round) {
            moments[index].sentence = moments[index].sequel;
        }
    }
    return moments;
}

} // namespace skylog::wording
