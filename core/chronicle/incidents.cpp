#include "core/chronicle/incidents.h"

#include "core/chronicle/narrator.h"

#include <algorithm>

namespace skylog::chronicle {
namespace {

constexpr int turningWeight = 1000;

/// How much nearer the research is to its end than the aliens are to theirs, from -1 to 1.
double balanceOf(const Rules& rules, const State& state)
{
    const Board& board = rules.board();
    const double danger = std::max(static_cast<double>(state.damage) / rules.damageLimit(state),
                                   static_cast<double>(state.mothership) / board.skullRow());
    return (static_cast<double>(state.research) / board.researchTop()) - danger;
}

bool bringsNearer(const RoundFacts& round, PlayResult result)
{
    switch (result) {
    case PlayResult::Won: return round.sum.research.net() > 1;
    case PlayResult::LostDamage: return round.sum.damage.net() > 1;
    case PlayResult::LostMothership: return round.earlyMothershipMoves > 0 && round.sum.mothership.net() > 1;
    default: return false;
    }
}

QStringList turnWays(const RoundFacts& turn, PlayResult result)
{
    if (result == PlayResult::Won) {
        const int spaces = turn.sum.research.net();
        return {
            Tale::tr("The battle turns in round %1, when the research leaps %n spaces.", nullptr, spaces),
            Tale::tr("Round %1 brings the breakthrough: %n spaces of research at a stroke.", nullptr, spaces),
            Tale::tr("In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.",
                     nullptr, spaces),
            Tale::tr("Everything falls into place in round %1: the scientists advance %n spaces, and the "
                     "weapon begins to look possible.",
                     nullptr, spaces),
            Tale::tr("It is round %1 that decides it, with the research %n spaces further on by nightfall.",
                     nullptr, spaces),
            Tale::tr("A cheer goes up in the laboratories in round %1, as the research jumps %n spaces.",
                     nullptr, spaces)};
    }
    if (result == PlayResult::LostDamage) {
        const int damage = turn.sum.damage.net();
        return {
            Tale::tr("It starts to slip away in round %1, which costs the base %n damage.", nullptr, damage),
            Tale::tr("Round %1 is where it turns: the base takes %n damage, and never recovers.", nullptr,
                     damage),
            Tale::tr("The walls begin to crack in round %1, under %n more damage.", nullptr, damage)};
    }
    const int rows = turn.sum.mothership.net();
    return {Tale::tr("It starts to slip away in round %1, when the mothership comes down %n rows.", nullptr,
                     rows),
            Tale::tr("Round %1 is where it turns: the mothership gains %n rows, and time runs short.",
                     nullptr, rows),
            Tale::tr("Time that will be sorely missed is lost in round %1, as the mothership drops %n rows.",
                     nullptr, rows)};
}

class IncidentFinder {
public:
    explicit IncidentFinder(const Course& course) : course_(course), rules_(*course.rules)
    {
        if (const auto turn = turnOf(course)) {
            turn_ = &course.rounds[*turn];
            incidents_.push_back({"turn to " + resultKey(course.result).toUtf8(), turn_->round, turningWeight,
                                  turnWays(*turn_, course.result)});
        }
    }

    std::vector<Incident> incidents() &&
    {
        if (course_.isWhole()) {
            findFirstBlood();
            findRobot();
            findScenarioToll();
        }
        findRaid();
        findVolley();
        findBreakthrough();
        findStall();
        findDeepDig();
        findLure();
        findSetback();
        findDarkestHour();
        return std::move(incidents_);
    }

private:
    /// The first round with the most of something, if that is at least `least`.
    template <typename Measure>
    const RoundFacts* peak(int least, Measure measure) const
    {
        const auto best = std::ranges::max_element(course_.rounds, {}, measure);
        return measure(*best) >= least ? &*best : nullptr;
    }

    template <typename Test>
    const RoundFacts* first(Test test) const
    {
        const auto round = std::ranges::find_if(course_.rounds, test);
        return round == course_.rounds.end() ? nullptr : &*round;
    }

    void findFirstBlood()
    {
        const RoundFacts* round = first([](const RoundFacts& facts) { return facts.sum.cityHits > 0; });
        if (round != nullptr && round->sum.cityHits == 1) {
            incidents_.push_back({"first hit",
                                  round->round,
                                  30,
                                  {Tale::tr("The first ship breaks through to the city in round %1."),
                                   Tale::tr("In round %1 the sirens sound: a ship has reached the streets."),
                                   Tale::tr("The first blow falls on the city in round %1.")},
                                  Tale::tr("The city takes its first hit that round, too."),
                                  Tale::tr("A round later, the first ship gets through to the city.")});
        }
    }

    void findRaid()
    {
        if (!course_.knowsMoves) {
            findHeavyDamage();
            return;
        }
        const RoundFacts* round = peak(2, [](const RoundFacts& facts) { return facts.sum.cityHits; });
        if (round != nullptr && (round != turn_ || course_.result == PlayResult::Won)) {
            const int ships = round->sum.cityHits;
            incidents_.push_back(
                {"raid",
                 round->round,
                 60,
                 {Tale::tr("The heaviest raid comes in round %1, when %n ships hit the city.", nullptr,
                           ships),
                  Tale::tr("In round %1 the defences give way, and %n ships crash into the city.", nullptr,
                           ships),
                  Tale::tr("Whole districts burn in round %1, after %n hits in a row.", nullptr, ships)},
                 Tale::tr("Up above, %n ships slam into the city.", nullptr, ships),
                 Tale::tr("The next round brings a heavy raid, and %n ships reach the city.", nullptr,
                          ships)});
        }
    }

    void findHeavyDamage()
    {
        const RoundFacts* round = peak(2, [](const RoundFacts& facts) { return facts.sum.damage.net(); });
        if (round != nullptr && round != turn_) {
            const int damage = round->sum.damage.net();
            incidents_.push_back(
                {"heavy damage",
                 round->round,
                 60,
                 {Tale::tr("The hardest blow falls in round %1, and does %n damage.", nullptr, damage),
                  Tale::tr("Round %1 shakes the base to its foundations, with %n damage.", nullptr, damage)},
                 Tale::tr("The base pays for it with %n damage.", nullptr, damage)});
        }
    }

    void findVolley()
    {
        if (const RoundFacts* round = peak(2, [](const RoundFacts& facts) { return facts.sum.shotDown; })) {
            const int ships = round->sum.shotDown;
            incidents_.push_back(
                {"volley",
                 round->round,
                 55,
                 {Tale::tr("Round %1 belongs to the pilots, with %n ships shot down.", nullptr, ships),
                  Tale::tr("In round %1 the sky lights up, and %n ships go down in flames.", nullptr, ships),
                  Tale::tr("The best hunting is in round %1, which costs the aliens %n ships.", nullptr,
                           ships)},
                 Tale::tr("Overhead, %n ships go down in flames.", nullptr, ships),
                 Tale::tr("A round later the fighters take off, and bring down %n ships.", nullptr, ships)});
        }
    }

    void findBreakthrough()
    {
        const RoundFacts* round = peak(3, [](const RoundFacts& facts) { return facts.sum.research.net(); });
        const int toldAlready =
            turn_ == nullptr || course_.result != PlayResult::Won ? 0 : turn_->sum.research.net();
        if (round != nullptr && round->sum.research.net() > toldAlready && !round->end.isOver()) {
            const int spaces = round->sum.research.net();
            incidents_.push_back(
                {"breakthrough",
                 round->round,
                 50,
                 {Tale::tr("The scientists have their best day in round %1, and gain %n spaces.", nullptr,
                           spaces),
                  Tale::tr("In round %1 the lights burn all night in the laboratories, and the research "
                           "moves %n spaces.",
                           nullptr, spaces),
                  Tale::tr("Good news comes from the laboratories in round %1: %n spaces of progress.",
                           nullptr, spaces)},
                 Tale::tr("Meanwhile the scientists gain %n spaces.", nullptr, spaces),
                 Tale::tr("In the next round the research surges ahead by %n spaces.", nullptr, spaces)});
        }
    }

    void findStall()
    {
        const RoundFacts* from = nullptr;
        int longest = 2;
        int run = 0;
        for (const RoundFacts& round : course_.rounds) {
            const bool finished = round.end.round == round.round + 1;
            run = finished && round.end.research <= round.start.research ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                from = &round - (run - 1);
            }
        }
        if (from != nullptr) {
            incidents_.push_back(
                {"stall",
                 from->round,
                 45,
                 {Tale::tr("From round %1 the research makes no headway for %n rounds.", nullptr, longest),
                  Tale::tr(
                      "Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.",
                      nullptr, longest)},
                 Tale::tr("The research, though, stalls for %n rounds.", nullptr, longest),
                 Tale::tr("Then the laboratories fall silent for %n rounds.", nullptr, longest)});
        }
    }

    void findDeepDig()
    {
        if (const RoundFacts* round =
                peak(4, [](const RoundFacts& facts) { return facts.sum.excavator.up; })) {
            const int spaces = round->sum.excavator.up;
            incidents_.push_back(
                {"dig",
                 round->round,
                 25,
                 {Tale::tr("The excavator tears through %n spaces of rock in round %1.", nullptr, spaces),
                  Tale::tr("The base grows by %n spaces in round %1, its longest dig.", nullptr, spaces),
                  Tale::tr("In round %1 the ground trembles, as the diggers open up %n new spaces.", nullptr,
                           spaces)},
                 Tale::tr("Deep below, the excavator clears %n spaces of rock.", nullptr, spaces),
                 Tale::tr("A round later the excavator bites %n spaces deeper.", nullptr, spaces)});
        }
    }

    void findRobot()
    {
        const RoundFacts* round = first([](const RoundFacts& facts) { return facts.sum.robotsBuilt > 0; });
        const auto built = [](const Deed& deed) { return deed.sum.robotsBuilt > 0; };
        if (round != nullptr && std::ranges::none_of(round->deeds, built)) {
            incidents_.push_back(
                {"robot",
                 round->round,
                 20,
                 {Tale::tr("The first robot reports for duty in round %1."),
                  Tale::tr("Round %1 brings the crew a new pair of hands, made of steel: the first robot.")},
                 Tale::tr("The first robot leaves the workshop, too."),
                 Tale::tr("By the end of the next round, the first robot is built.")});
        }
    }

    void findLure()
    {
        const RoundFacts* round = peak(1, [](const RoundFacts& facts) { return facts.earlyMothershipMoves; });
        if (round != nullptr && round != turn_ && !round->end.isOver()) {
            const int rows = round->earlyMothershipMoves;
            incidents_.push_back(
                {"lure",
                 round->round,
                 35,
                 {Tale::tr("In round %1 the mothership comes down %n extra rows.", nullptr, rows),
                  Tale::tr("The mothership steals %n rows in round %1, and the defenders have that much less "
                           "time.",
                           nullptr, rows)},
                 Tale::tr("All the while the mothership creeps closer, by %n extra rows.", nullptr, rows),
                 Tale::tr("Soon afterwards the mothership sinks %n rows ahead of its time.", nullptr, rows)});
        }
    }

    void findSetback()
    {
        if (const RoundFacts* round =
                peak(2, [](const RoundFacts& facts) { return facts.sum.research.down; })) {
            const int spaces = round->sum.research.down;
            incidents_.push_back(
                {"setback",
                 round->round,
                 40,
                 {Tale::tr("In round %1 the aliens wipe out %n spaces of research.", nullptr, spaces),
                  Tale::tr("The scientists lose %n spaces of hard-won ground in round %1.", nullptr, spaces)},
                 Tale::tr("Before the round is out, the aliens undo %n spaces of research.", nullptr, spaces),
                 Tale::tr("The next round sets the research back by %n spaces.", nullptr, spaces)});
        }
    }

    /// In a game that is won: the base is near its end, and the research far from its own.
    void findDarkestHour()
    {
        const int top = rules_.board().researchTop();
        const RoundFacts* round = first([&](const RoundFacts& facts) {
            return rules_.damageLimit(facts.end) - facts.end.damage <= 2 && 2 * facts.end.research <= top &&
                   facts.end.damage > facts.start.damage;
        });
        if (course_.result == PlayResult::Won && round != nullptr) {
            incidents_.push_back(
                {"darkest hour",
                 round->round,
                 58,
                 {Tale::tr("By the end of round %1 it looks hopeless: the base is barely holding, and half "
                           "the research is still to do."),
                  Tale::tr("After round %1 few would bet on the defenders, with the base in pieces and the "
                           "weapon a long way off.")},
                 Tale::tr("The base is now barely holding, and the weapon is a long way off.")});
        }
    }

    /// What the scenario did in the whole game, told from the round in which it began.
    void findScenarioToll()
    {
        const auto toll = [](const RoundFacts& facts) {
            return facts.byScenario.damage.up + facts.byScenario.damage.down + facts.byScenario.research.down;
        };
        const RoundFacts* from = first([&toll](const RoundFacts& facts) { return toll(facts) > 0; });
        int total = 0;
        for (const RoundFacts& round : course_.rounds) {
            total += toll(round);
        }
        if (const QString sentence = tollSentence(total);
            from != nullptr && from != turn_ && !sentence.isEmpty()) {
            incidents_.push_back({"scenario " + QByteArray::number(indexOf(rules_.setup().scenario)),
                                  from->round,
                                  65,
                                  {sentence}});
        }
    }

    QString tollSentence(int total) const
    {
        switch (rules_.setup().scenario) {
        case Ability::Satellites:
            return Tale::tr(
                "The satellites begin to fall in round %1, and take %n spaces of research with them.",
                nullptr, total);
        case Ability::Evacuation:
            return Tale::tr("In round %1 a ship comes down among the evacuees; the evacuation will cost %n "
                            "extra damage in all.",
                            nullptr, total);
        case Ability::DangerousResearch:
            return Tale::tr(
                "An experiment gets out of hand in round %1; haste will cost the base %n damage in all.",
                nullptr, total);
        case Ability::RepairingTheBase:
            return Tale::tr("The repair crews set to work in round %1, and will patch up %n damage in all.",
                            nullptr, total);
        case Ability::Contamination:
            return Tale::tr("In round %1 somebody has to enter a contaminated room; such work will cost %n "
                            "damage in all.",
                            nullptr, total);
        case Ability::KamikazeShips:
            return Tale::tr("The kamikaze ship finds its mark in round %1, and will do %n damage in all.",
                            nullptr, total);
        default: return {};
        }
    }

    const Course& course_;
    const Rules& rules_;
    const RoundFacts* turn_ = nullptr;
    std::vector<Incident> incidents_;
};

} // namespace

std::optional<std::size_t> turnOf(const Course& course)
{
    std::optional<std::size_t> turn;
    double widest = 0;
    for (std::size_t index = 0; course.endsOnTheBoard() && index + 1 < course.rounds.size(); ++index) {
        const RoundFacts& round = course.rounds[index];
        const double swing = (balanceOf(*course.rules, round.end) - balanceOf(*course.rules, round.start)) *
                             (course.result == PlayResult::Won ? 1 : -1);
        // Nothing is decided in the first third of a game.
        const bool lateEnough = round.round > 1 && 3 * round.round > course.rounds.back().round;
        if (lateEnough && bringsNearer(round, course.result) && swing > widest) {
            widest = swing;
            turn = index;
        }
    }
    return turn;
}

std::vector<Incident> incidentsOf(const Course& course)
{
    return IncidentFinder(course).incidents();
}

} // namespace skylog::chronicle
