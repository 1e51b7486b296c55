#include "core/coach/words/review_words.h"

#include "core/coach/words/coach_words.h"
#include "core/wording/text.h"

#include <QLocale>

#include <algorithm>

namespace skylog::wording {
namespace {

class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    static QString title(Habit habit);
    static QString evidence(const HabitShown& shown);
    static QString advice(Habit habit);
    static QString weighLuck(const Review& review);
};

QString roundList(const std::vector<int>& rounds)
{
    QStringList numbers;
    for (const int round : rounds) {
        numbers.append(QString::number(round));
    }
    return QLocale{}.createSeparatedList(numbers);
}

QString ReviewWords::title(Habit habit)
{
    switch (habit) {
    case Habit::DigsLate: return tr("You dig too little, or too late");
    case Habit::WastesResearch: return tr("You let research go to waste");
    case Habit::StarvesEnergy: return tr("You keep too little energy");
    case Habit::HoardsEnergy: return tr("You make more energy than you need");
    case Habit::HitsIcons: return tr("You let ships stop on mothership icons");
    case Habit::IgnoresShips: return tr("You let the ships come too low");
    case Habit::LeavesRooms: return tr("You leave rooms unused");
    case Habit::ForgetsRobots: return tr("You forget your robots");
    case Habit::SavesAbilities: return tr("You lose with abilities unused");
    }
    return {};
}

QString ReviewWords::evidence(const HabitShown& shown)
{
    const int count = shown.amount;
    switch (shown.habit) {
    case Habit::DigsLate: return count > 0 ? tr("The same dice could have dug farther.") : QString{};
    case Habit::WastesResearch:
        return paragraph({count > 0 ? tr("The same dice could have moved research farther.") : QString{},
                          shown.valueLost > 0 ? tr("In research rooms, %n point(s) paid for nothing.",
                                                   nullptr, shown.valueLost)
                                              : QString{}});
    case Habit::StarvesEnergy:
        if (count > 0) {
            return tr("There was too little energy for a room %n time(s).", nullptr, count);
        }
        return shown.unpaidDigs > 0
                   ? QString{}
                   : tr("No die went to an energy room, where the coach would have put one.");
    case Habit::HoardsEnergy:
        return count > 0 ? tr("%1 energy was lost past the top of the track.").arg(count)
                         : tr("The coach would have spent less of the same dice on energy.");
    case Habit::HitsIcons: return tr("The mothership came down %n row(s) early.", nullptr, count);
    case Habit::IgnoresShips:
        return count > 0 ? tr("%n ship(s) hit the city.", nullptr, count)
                         : tr("No die went to a gun or a fighter room, where the coach would have put one.");
    case Habit::LeavesRooms:
        return tr("A room or a dig that you could pay for went unused %n time(s).", nullptr, count);
    case Habit::ForgetsRobots: return tr("A robot stood idle, or you built none where the coach would have.");
    case Habit::SavesAbilities:
        return tr("%n character(s) still had an ability when the game ended.", nullptr, count);
    }
    return {};
}

QString ReviewWords::advice(Habit habit)
{
    switch (habit) {
    case Habit::DigsLate:
        return tr("The top of the research track needs a large room deep in the base, so give a high die to "
                  "the excavator from the first round, and keep 1 energy for it.");
    case Habit::WastesResearch:
        return tr("Add up the costs of the next spaces first, and use the lowest die that pays for them.");
    case Habit::StarvesEnergy:
        return tr("Before the last dice, add up what your rooms and the dig will cost.");
    case Habit::HoardsEnergy:
        return tr("See how much the track can take, and give the high dice to research or digging.");
    case Habit::HitsIcons:
        return tr("Each icon costs a whole round. Count where the ships stop before you place a die.");
    case Habit::IgnoresShips:
        return tr(
            "Put low dice under the lowest ships, and stop the others on explosions for your fighters.");
    case Habit::LeavesRooms: return tr("Resolve the energy rooms first, and then look at every die again.");
    case Habit::ForgetsRobots:
        return tr("A robot built early is an extra die in every round, and it moves no ships.");
    case Habit::SavesAbilities:
        return tr("An ability is worth nothing after the battle. Use it when it first gains you a round.");
    }
    return {};
}

QString ReviewWords::weighLuck(const Review& review)
{
    constexpr double little = 0.1;
    const std::vector<Decision> worst = review.costliest(1);
    if (!review.calibrated || !review.yours.luck || review.decisions.empty()) {
        return {};
    }
    const double luck = *review.yours.luck;
    if (review.habits.empty() && (worst.empty() || worst.front().loss() < little)) {
        return luck < -little ? tr("You played well, and the dice were against you.")
                              : tr("You played well: little was given away.");
    }
    if (luck > little) {
        return tr("The dice were kind, and made up for some of the mistakes.");
    }
    if (std::min(luck, review.yours.skill) > -little) {
        return {};
    }
    return luck < review.yours.skill ? tr("The dice cost you more than your decisions did.")
                                     : tr("Your decisions cost you more than the dice did.");
}

} // namespace

QString titleOf(Habit habit)
{
    return ReviewWords::title(habit);
}

QString evidenceOf(const HabitShown& shown)
{
    const auto rounds = static_cast<int>(shown.rounds.size());
    return paragraph({ReviewWords::evidence(shown),
                      shown.unpaidDigs > 0 ? ReviewWords::tr("You kept no energy for the dig %n time(s).",
                                                             nullptr, shown.unpaidDigs)
                                           : QString{},
                      ReviewWords::tr("See round(s) %1.", nullptr, rounds).arg(roundList(shown.rounds))});
}

QString adviceOn(Habit habit)
{
    return ReviewWords::advice(habit);
}

QString headingOf(const Decision& decision, bool calibrated)
{
    return calibrated ? ReviewWords::tr("Round %1: %2 points lost")
                            .arg(decision.round)
                            .arg(QLocale{}.toString(decision.loss() * 100, 'f', 1))
                      : ReviewWords::tr("Round %1").arg(decision.round);
}

QString blunderText(const Decision& decision, const MovesText& movesText)
{
    switch (decision.blunder) {
    case Blunder::None: break;
    case Blunder::MissedWin:
        return filled(ReviewWords::tr("In round %1, “%2” would have won the game."), decision.round,
                      movesText(decision.faced, decision.best.line));
    case Blunder::WastedRound:
        return decision.diceWasted == workerCount
                   ? filled(ReviewWords::tr("In round %1, all five dice did nothing in the base."),
                            decision.round)
                   : filled(ReviewWords::tr("In round %1, your dice did nothing in the base."),
                            decision.round);
    }
    return {};
}

QString verdictOf(const Review& review, const MovesText& movesText)
{
    QStringList blunders;
    for (const Decision& decision : review.costliest(2)) {
        blunders.append(blunderText(decision, movesText));
    }
    blunders.removeDuplicates();
    const QString verdict = paragraph(blunders);
    return verdict.isEmpty() ? ReviewWords::weighLuck(review) : verdict;
}

QString paceText(const Review& review)
{
    constexpr int farBehindInDigging = 4;
    constexpr int farBehindInResearch = 3;
    if (!review.pace) {
        return ReviewWords::tr(
            "Simulated players hardly ever win this set-up, so there is no pace to compare with.");
    }
    const std::vector<Headway>& won = review.pace->rounds;
    for (std::size_t round = 1; round < std::min(review.headway.size(), won.size()); ++round) {
        const Headway own = review.headway[round];
        const auto number = static_cast<int>(round);
        if (own.dug + farBehindInDigging <= won[round].dug) {
            return filled(
                ReviewWords::tr("After round %1 you had dug %n space(s); in games that are won, it is %2.",
                                nullptr, own.dug),
                number, won[round].dug);
        }
        // Digging first is another way to win, on which research comes late.
        if (own.research + farBehindInResearch <= won[round].research && own.dug <= won[round].dug + 1) {
            return filled(
                ReviewWords::tr("After round %1 your research stood at %2; in games that are won, it is %3."),
                number, own.research, won[round].research);
        }
    }
    return review.headway.size() > 1
               ? ReviewWords::tr("You kept up with the games that are won, in digging or in research.")
               : QString{};
}

QStringList caveatsOf(const Review& review)
{
    QStringList caveats;
    if (!review.calibrated) {
        caveats.append(uncalibratedNote());
    }
    if (!review.yours.luck) {
        caveats.append(
            ReviewWords::tr("Some rolls were not logged, so luck, rerolls and the order of those dice "
                            "cannot be judged."));
    }
    if (std::ranges::any_of(review.decisions, &Decision::wholeRound)) {
        caveats.append(
            ReviewWords::tr("Such a round is judged with hindsight, by how else the same values could "
                            "have been laid. You may not have seen them all at once."));
    }
    if (!review.unjudgedRounds.empty()) {
        caveats.append(
            ReviewWords::tr("The dice of round(s) %1 could not be judged at all: not all of them were "
                            "placed, or an ability, a token or a correction came between them.",
                            nullptr, static_cast<int>(review.unjudgedRounds.size()))
                .arg(roundList(review.unjudgedRounds)));
    }
    if (review.fixes > 0) {
        caveats.append(
            ReviewWords::tr("What was corrected to match the table counts as neither luck nor skill."));
    }
    return caveats;
}

} // namespace skylog::wording
