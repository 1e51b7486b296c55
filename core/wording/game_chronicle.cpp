#include "core/record/game.h"
#include "core/record/record_text.h"
#include "core/wording/chronicle.h"
#include "core/wording/moments.h"
#include "core/wording/names.h"
#include "core/wording/text.h"

#include <QLocale>

#include <utility>

namespace skylog::wording {
namespace {

// Chronicles are in the present tense, where Polish verbs show no gender: not the player's, nor a city's.

constexpr int arrivalPlace = 1;
constexpr int endingPlace = 2;
constexpr int marginPlace = 3;

Variety varietyFor(const Game& game)
{
    const Record& record = game.record();
    return Variety(record.setup.city.id +
                   (record.events.empty() ? std::string() : writeEvent(record.events.front())));
}

QString threatSentence(int threat)
{
    switch (threat) {
    case 0: return Text::tr("The threat level is 0: the aliens are only testing the defences.");
    case 1: return Text::tr("The threat level is 1, and the attack is in earnest.");
    case 2: return Text::tr("At threat level 2, there is little room for mistakes.");
    case 3: return Text::tr("At threat level 3, the odds are with the aliens.");
    default: return Text::tr("The threat level is 4. It gets no worse than this.");
    }
}

QString opening(const Setup& setup, const Variety& variety)
{
    const QString over = overCity(setup.city);
    QStringList sentences{
        variety.pick(
            arrivalPlace,
            {filled(Text::tr("The mothership appears %1."), over),
             filled(Text::tr("The sky darkens %1, and the first ships take their places."), over),
             filled(Text::tr("The alarm sounds %1, and the base seals its doors."), inCity(setup.city)),
             filled(Text::tr("A shadow hangs %1. Below ground, the race for a weapon begins."), over)}),
        setup.damaged ? Text::tr("The city already bears the scars of an earlier attack.") : QString(),
        threatSentence(setup.threat())};
    if (setup.scenario != Ability::None) {
        sentences << filled(Text::tr("The scenario is “%1”."), nameOf(setup.scenario));
    }
    QStringList team;
    for (const TeamMember member : setup.team) {
        team << nameOf(member.character);
    }
    if (!team.isEmpty()) {
        sentences << filled(team.size() == 1 ? Text::tr("%1 stands with the defenders.")
                                             : Text::tr("%1 stand with the defenders."),
                            QLocale().createSeparatedList(team));
    }
    return paragraph(sentences);
}

QString marginOfVictory(const Rules& rules, const State& end, const Variety& variety)
{
    const int damageLeft = rules.damageLimit(end) - end.damage;
    const int rowsLeft = rules.board().skullRow() - end.mothership;
    if (damageLeft == 1 && rowsLeft == 1) {
        return Text::tr(
            "It could not be closer: one more hit, or one more row for the mothership, would have ended it.");
    }
    if (damageLeft == 1) {
        return variety.pick(marginPlace,
                            {Text::tr("It is a close call: one more hit would have finished the base."),
                             Text::tr("The base is barely standing, a single hit from ruin.")});
    }
    if (rowsLeft == 1) {
        return variety.pick(
            marginPlace,
            {Text::tr("It is not a moment too soon: the mothership hangs one row above the skull."),
             Text::tr("There would have been no next round, with the mothership one row from the skull.")});
    }
    if (end.damage == 0) {
        return Text::tr("The base comes through without a scratch.");
    }
    return filled(
        Text::tr("The base ends on %1 damage of %2, with the mothership still %n rows from the skull.",
                 nullptr, rowsLeft),
        end.damage, rules.damageLimit(end));
}

QString victory(const Rules& rules, const RoundFacts& last, const Variety& variety)
{
    const City& city = rules.setup().city;
    return paragraph(
        {variety.pick(
             endingPlace,
             {filled(Text::tr("In round %1 the research is complete, and the sky %2 clears."), last.round,
                     overCity(city)),
              filled(Text::tr("Victory comes in round %1, and nobody %2 sleeps that night."), last.round,
                     inCity(city)),
              filled(Text::tr("In round %1 the scientists deliver, and the mothership's days %2 are over."),
                     last.round, overCity(city))}),
         last.winningValue > 0
             ? filled(Text::tr("The last step is taken by a research room worth %1."), last.winningValue)
             : QString(),
         marginOfVictory(rules, last.end, variety)});
}

QString defeat(const Rules& rules, const RoundFacts& last, const Variety& variety)
{
    const City& city = rules.setup().city;
    const QStringList ways =
        last.end.result == Result::LostDamage
            ? QStringList{filled(
                              Text::tr("In round %1 the base %2 takes one blow too many, and falls silent."),
                              last.round, inCity(city)),
                          filled(
                              Text::tr("The end comes in round %1, when the roof of the base %2 gives way."),
                              last.round, inCity(city))}
            : QStringList{
                  filled(Text::tr("In round %1 time runs out: the mothership fills the sky %2."), last.round,
                         overCity(city)),
                  filled(Text::tr(
                             "The mothership completes its descent in round %1, and nothing %2 can stop it."),
                         last.round, inCity(city))};
    const int top = rules.board().researchTop();
    const int spacesLeft = top - last.end.research;
    QString research = filled(Text::tr("The research stops at %1 of %2."), last.end.research, top);
    if (spacesLeft == 0) {
        research = Text::tr("The research is finished in that very moment, too late to be of use.");
    } else if (spacesLeft <= 3) {
        research = Text::tr("It is a bitter loss, with the research only %n spaces from the top.", nullptr,
                            spacesLeft);
    } else if (last.end.research == 0) {
        research = Text::tr("The research marker is still on its start.");
    }
    return paragraph({variety.pick(endingPlace, ways), research});
}

QString standing(const Rules& rules, const State& state)
{
    const int rowsLeft = rules.board().skullRow() - state.mothership;
    return filled(Text::tr("The battle goes on. In round %1 the research stands at %2 of %3, the damage at "
                           "%4 of %5, and the mothership is %n rows from the skull.",
                           nullptr, rowsLeft),
                  state.round, state.research, rules.board().researchTop(), state.damage,
                  rules.damageLimit(state));
}

QString toll(const std::vector<RoundFacts>& rounds)
{
    int shotDown = 0;
    int hits = 0;
    for (const RoundFacts& round : rounds) {
        shotDown += round.sum.shotDown;
        hits += round.sum.cityHits;
    }
    return paragraph({shotDown == 0
                          ? Text::tr("Not one ship is shot down in the whole battle.")
                          : Text::tr("In all, the defenders shoot down %n ships.", nullptr, shotDown),
                      hits == 0 ? Text::tr("The city is never hit.")
                                : Text::tr("The city takes %n hits.", nullptr, hits)});
}

} // namespace

QStringList chronicleOf(const Game& game)
{
    const Rules& rules = game.rules();
    const Variety variety = varietyFor(game);
    const std::vector<RoundFacts> rounds = roundsOf(game);
    QStringList paragraphs{opening(rules.setup(), variety)};
    if (rounds.empty()) {
        return paragraphs;
    }

    constexpr int fullParagraph = 3;
    QStringList sentences;
    int round = 0;
    for (const TurningPoint& moment : momentsOf(rules, rounds, variety)) {
        if (std::exchange(round, moment.round) != moment.round && sentences.size() >= fullParagraph) {
            paragraphs << paragraph(std::exchange(sentences, {}));
        }
        sentences << moment.sentence;
    }
    // A lone sentence makes no paragraph: it leads into the ending.
    if (sentences.size() > 1) {
        paragraphs << paragraph(std::exchange(sentences, {}));
    }

    if (game.state().isOver()) {
        const bool won = game.state().result == Result::Won;
        paragraphs << paragraph(sentences << (won ? victory : defeat)(rules, rounds.back(), variety))
                   << toll(rounds);
    } else {
        paragraphs << paragraph(sentences << standing(rules, game.state()));
    }
    return paragraphs;
}

} // namespace skylog::wording
