#include "core/chronicle/parts.h"
#include "core/wording/names.h"

#include <algorithm>

namespace skylog::chronicle {
namespace {

using wording::inCity;
using wording::overCity;

QString victoryIn(int round, const City& city, Stakes stakes, Narrator& narrator)
{
    if (stakes == Stakes::War) {
        return filled(
            Tale::tr("In round %1 the weapon is ready at last, and the mothership breaks apart %2."), round,
            overCity(city));
    }
    return narrator.tell(
        "victory",
        {filled(Tale::tr("In round %1 the research is complete, and the sky %2 clears."), round,
                overCity(city)),
         filled(Tale::tr("Victory comes in round %1, and nobody %2 sleeps that night."), round, inCity(city)),
         filled(Tale::tr("The scientists deliver in round %1, and the mothership vanishes from the sky %2."),
                round, overCity(city)),
         filled(Tale::tr("The last test succeeds in round %1, and the all-clear sounds %2."), round,
                inCity(city)),
         filled(Tale::tr("Round %1 ends it: the weapon fires, and people %2 come out of the shelters."),
                round, inCity(city)),
         filled(Tale::tr("The guns %2 fall silent in round %1, for there is nothing left to shoot at."),
                round, inCity(city))});
}

QString victoryUndated(const City& city, Stakes stakes, Narrator& narrator)
{
    if (stakes == Stakes::War) {
        return filled(Tale::tr("The weapon is ready in time, and the mothership breaks apart %1."),
                      overCity(city));
    }
    return narrator.tell(
        "undated victory",
        {Tale::tr("The defence holds, and the city is saved."),
         Tale::tr("The scientists win their race, and the aliens are driven off."),
         Tale::tr("When the smoke clears, the city is still there and the mothership is not."),
         Tale::tr("The weapon is finished in time, and the battle is won."),
         Tale::tr("The day belongs to the defenders."),
         Tale::tr("The attack is beaten back, and the people can go home.")});
}

QString defeatIn(int round, const City& city, PlayResult result, Narrator& narrator)
{
    if (result == PlayResult::LostDamage) {
        return narrator.tell(
            "base falls",
            {filled(Tale::tr("In round %1 the base %2 takes one blow too many, and falls silent."), round,
                    inCity(city)),
             filled(Tale::tr("The end comes in round %1, when the roof of the base %2 gives way."), round,
                    inCity(city)),
             filled(Tale::tr("The lights go out in the base %2 in round %1, and do not come on again."),
                    round, inCity(city)),
             filled(Tale::tr("By round %1 there is nothing left %2 to defend the city with."), round,
                    inCity(city))});
    }
    if (result == PlayResult::LostMothership) {
        return narrator.tell(
            "time runs out",
            {filled(Tale::tr("In round %1 time runs out: the mothership fills the sky %2."), round,
                    overCity(city)),
             filled(Tale::tr("The mothership completes its descent in round %1, and nothing %2 can stop it."),
                    round, inCity(city)),
             filled(Tale::tr("Round %1 is the last: the mothership hangs just above the rooftops %2."), round,
                    inCity(city)),
             filled(Tale::tr("The base %2 is still fighting in round %1, but the mothership is too low."),
                    round, inCity(city))});
    }
    return narrator.tell("defeat",
                         {filled(Tale::tr("The defence breaks in round %1."), round),
                          filled(Tale::tr("The defenders hold out until round %1, and no longer."), round)});
}

QString defeatUndated(PlayResult result, Narrator& narrator)
{
    if (result == PlayResult::LostDamage) {
        return narrator.tell("undated fall", {Tale::tr("The base takes more blows than it can bear."),
                                              Tale::tr("Hit after hit lands, until the base gives way.")});
    }
    if (result == PlayResult::LostMothership) {
        return narrator.tell("undated descent",
                             {Tale::tr("The mothership comes down faster than the research goes up."),
                              Tale::tr("Time runs out before the weapon is ready.")});
    }
    return narrator.tell(
        "undated defeat",
        {Tale::tr("The defence breaks."), Tale::tr("Courage is not enough, and the battle is lost."),
         Tale::tr("The aliens prove the stronger."), Tale::tr("The weapon is not finished in time."),
         Tale::tr("The day goes to the aliens."),
         Tale::tr("The crew does all that it can, but it is too little.")});
}

QString marginOfVictory(const Rules& rules, const State& end, Narrator& narrator)
{
    const int damageLeft = rules.damageLimit(end) - end.damage;
    const int rowsLeft = rules.board().skullRow() - end.mothership;
    if (damageLeft == 1 && rowsLeft == 1) {
        return narrator.tell(
            "closest", {Tale::tr("It could not be closer: one more hit, or one more row for the mothership, "
                                 "would have ended it."),
                        Tale::tr("Nothing is left in reserve, not a single hit and not a single round.")});
    }
    if (damageLeft == 1) {
        return narrator.tell("one hit",
                             {Tale::tr("It is a close call: one more hit would have finished the base."),
                              Tale::tr("The base is barely standing, a single hit from ruin."),
                              Tale::tr("Nobody likes to think what one more hit would have done.")});
    }
    if (rowsLeft == 1) {
        return narrator.tell(
            "one row", {Tale::tr("It is not a moment too soon: the mothership was one row above the skull."),
                        Tale::tr("It is just in time, for there would have been no next round."),
                        Tale::tr("One round more, and it would have been too late.")});
    }
    if (end.damage == 0) {
        return narrator.mention("unscathed", {Tale::tr("The base comes through without a scratch.")});
    }
    return narrator.mention("margin",
                            {Tale::tr("The mothership still had %n rows to go.", nullptr, rowsLeft),
                             Tale::tr("The base could have taken %n more hits, but nobody is keen to try.",
                                      nullptr, damageLeft - 1),
                             Tale::tr("It is done with %n rounds to spare.", nullptr, rowsLeft - 1)});
}

QString researchLeft(const Rules& rules, const State& end, Narrator& narrator)
{
    const int top = rules.board().researchTop();
    const int left = top - end.research;
    if (left == 0) {
        return Tale::tr("The research is finished in that very moment, too late to be of use.");
    }
    if (left <= 3) {
        return narrator.tell(
            "so near",
            {Tale::tr("It is a bitter loss, with the research only %n spaces from the top.", nullptr, left),
             Tale::tr("The weapon was so near: only %n spaces of research remained.", nullptr, left),
             Tale::tr("The scientists needed only %n spaces more.", nullptr, left)});
    }
    if (end.research == 0) {
        return Tale::tr("The research has not even begun.");
    }
    return narrator.mention("far from it",
                            {filled(Tale::tr("The research stops at %1 of %2."), end.research, top),
                             Tale::tr("The weapon is still %n spaces of research away.", nullptr, left)});
}

QString standingIn(const Rules& rules, const State& state)
{
    return filled(Tale::tr("The battle goes on. In round %1 the research stands at %2 of %3, the damage at "
                           "%4 of %5, and the mothership is %n rows from the skull.",
                           nullptr, rules.board().skullRow() - state.mothership),
                  state.round, state.research, rules.board().researchTop(), state.damage,
                  rules.damageLimit(state));
}

QString shipsShotDown(const Course& course, Narrator& narrator)
{
    int ships = 0;
    int mostInARound = 0;
    for (const RoundFacts& round : course.rounds) {
        ships += round.sum.shotDown;
        mostInARound = std::max(mostInARound, round.sum.shotDown);
    }
    if (!course.isWhole() || ships == mostInARound) {
        return {};
    }
    return narrator.mention("wrecks",
                            {Tale::tr("In all, the defenders have shot down %n ships.", nullptr, ships),
                             Tale::tr("The wrecks of %n ships lie around the city.", nullptr, ships),
                             Tale::tr("The battle has cost the aliens %n ships.", nullptr, ships)});
}

/// The characters whose ability went unused.
QString heldInReserve(const Course& course, Narrator& narrator)
{
    std::vector<Ability> idle;
    for (const TeamMember member : course.rules->setup().team) {
        if (course.knowsMoves && !course.rules->isSpent(course.rounds.back().end, member.character)) {
            idle.push_back(member.character);
        }
    }
    if (idle.empty()) {
        return {};
    }
    const QString sentence =
        idle.size() == 1 ? narrator.tell("one in reserve", {Tale::tr("%1 waits in reserve to the very end."),
                                                            Tale::tr("%1 is never called upon."),
                                                            Tale::tr("%1 only watches this time.")})
                         : narrator.tell("many in reserve", {Tale::tr("%1 wait in reserve to the very end."),
                                                             Tale::tr("%1 are never called upon.")});
    return filled(sentence, namesOf(idle));
}

QString verdictOf(const Course& course, const City& city, Stakes stakes, Narrator& narrator)
{
    // The rounds of a log that breaks off do not say when the game ended.
    const int round = course.rules == nullptr || course.endsOnTheBoard() ? course.lastRound.value_or(0) : 0;
    if (course.result == PlayResult::Won) {
        return round > 0 ? victoryIn(round, city, stakes, narrator) : victoryUndated(city, stakes, narrator);
    }
    if (!isLoss(course.result)) {
        return Tale::tr("How it ends is not recorded.");
    }
    if (course.givenUp && !course.endsOnTheBoard()) {
        return narrator.tell("given up",
                             {Tale::tr("Seeing no way to win, the defenders lay down their arms."),
                              Tale::tr("The order comes to abandon the base.")});
    }
    return round > 0 ? defeatIn(round, city, course.result, narrator)
                     : defeatUndated(course.result, narrator);
}

} // namespace

QString endingOf(const Course& course, const City& city, Stakes stakes, Narrator& narrator)
{
    if (course.result == PlayResult::InProgress) {
        return course.rounds.empty() ? QString() : standingIn(*course.rules, course.rounds.back().end);
    }
    QString verdict = verdictOf(course, city, stakes, narrator);
    if (course.rounds.empty()) {
        return verdict;
    }
    const State& end = course.rounds.back().end;
    if (!course.endsOnTheBoard()) {
        return paragraph({end.isOver() || !course.knowsMoves
                              ? QString()
                              : filled(Tale::tr("The log breaks off in round %1."), end.round),
                          verdict});
    }
    return paragraph({heldInReserve(course, narrator), verdict,
                      course.result == PlayResult::Won ? marginOfVictory(*course.rules, end, narrator)
                                                       : researchLeft(*course.rules, end, narrator),
                      shipsShotDown(course, narrator)});
}

} // namespace skylog::chronicle
