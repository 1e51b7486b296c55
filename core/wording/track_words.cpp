#include "core/wording/track_words.h"

#include "core/wording/effect_sum.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/preview.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

QString nextCosts(const Board& board, int research)
{
    constexpr int mostShown = 4;
    QStringList costs;
    for (int space = research; space < std::min(research + mostShown, board.researchTop()); ++space) {
        costs << asText(board.researchTrack()[indexOf(space)].cost);
    }
    return costs.isEmpty() ? QString() : filled(Text::tr("Next: %1"), withCommas(costs));
}

QString fightersText(const Rules& rules, int value)
{
    const int reach = rules.traits().extraShotReach;
    return paragraph(
        {value > 0 ? filled(Text::tr("Shoots down ships on explosions up to %1."), value)
                   : Text::tr("Too weak to shoot down a ship."),
         reach > 0 ? filled(Text::tr("One more ship may be on up to %1."), value + reach) : QString()});
}

QString robotText(const Effects& effects)
{
    for (const Effect& effect : effects) {
        if (const auto* robot = effect.as<RobotBuilt>()) {
            return filled(robot->ready ? Text::tr("Builds a ready robot showing %1.")
                                       : Text::tr("Builds a robot showing %1."),
                          robot->value);
        }
    }
    return Text::tr("Builds no robot.");
}

QString gainText(const Rules& rules, const RoomResolved& room, const Effects& effects)
{
    const EffectSum sum(effects);
    const int value = room.value.total();
    switch (room.type) {
    case RoomType::Energy:
        return sum.energy.wasted > 0
                   ? filled(Text::tr("Energy %1; %2 is lost."), withSign(sum.energy.up), sum.energy.wasted)
                   : filled(Text::tr("Energy %1."), withSign(sum.energy.up));
    case RoomType::Research:
        return sum.research.up > 0 ? filled(Text::tr("Research %1."), withSign(sum.research.up))
                                   : filled(Text::tr("Not enough: the next space costs %1."),
                                            rules.board().researchTrack()[indexOf(sum.research.from)].cost);
    case RoomType::Fighter: return fightersText(rules, value);
    case RoomType::Robot: return robotText(effects);
    case RoomType::Command: break;
    }
    return capitalised(Text::tr("%n pips to share out", nullptr, value)) + QLatin1Char('.');
}

} // namespace

QString nameOf(Marker marker)
{
    switch (marker) {
    case Marker::Round: return nameOf(Track::Round);
    case Marker::Energy: return nameOf(Track::Energy);
    case Marker::Research: return nameOf(Track::Research);
    case Marker::Damage: return nameOf(Track::Damage);
    case Marker::Mothership: return nameOf(Track::Mothership);
    case Marker::TrackTokens: break;
    }
    return Text::tr("Leak tokens");
}

QString markerNote(const Rules& rules, const Tracks& tracks, Marker marker)
{
    switch (marker) {
    case Marker::Research: return nextCosts(rules.board(), tracks.research);
    case Marker::Damage: {
        const int left = damageLimitOf(rules, tracks) - tracks.damage;
        return left > 0 ? Text::tr("%n more lose the game", nullptr, left) : QString();
    }
    case Marker::Mothership: {
        const int left = rules.board().skullRow() - tracks.mothership;
        return left > 0 ? Text::tr("%n rows to the skull", nullptr, left) : QString();
    }
    default: return {};
    }
}

QString tracksLine(const Rules& rules, const Tracks& tracks)
{
    return tracksLine(rules, bareBoard(rules, tracks));
}

QString endingText(TracksEnding ending)
{
    switch (ending) {
    case TracksEnding::None: return {};
    case TracksEnding::Won: return endingText(Result::Won);
    case TracksEnding::LostDamage: return endingText(Result::LostDamage);
    case TracksEnding::LostMothership: return endingText(Result::LostMothership);
    case TracksEnding::Lost: break;
    }
    return Text::tr("The game is lost.");
}

QString changeLine(const Rules& rules, const Tracks& before, const Tracks& after)
{
    const bool endsRound = after.round > before.round && after.mothership > before.mothership;
    QStringList changes;
    for (const Marker marker : markersOf(rules)) {
        const bool isImplied = endsRound && (marker == Marker::Round || marker == Marker::Mothership);
        if (before.at(marker) != after.at(marker) && !isImplied) {
            changes << filled(QStringLiteral("%1 %2 → %3"), uncapitalised(nameOf(marker)), before.at(marker),
                              after.at(marker));
        }
    }
    for (const Ability ability : after.used - before.used) {
        changes << filled(Text::tr("%1: used"), nameOf(ability));
    }
    QString moved = changes.isEmpty() ? QString() : capitalised(withCommas(changes)) + QLatin1Char('.');
    if (!endsRound) {
        return moved;
    }
    const RowAction action = rules.board().skyRow(after.mothership).action;
    return paragraph({filled(Text::tr("The mothership came down to row %1."), after.mothership),
                      action.kind == ActionKind::None
                          ? Text::tr("That row has no action.")
                          : filled(Text::tr("That row's action: %1."), uncapitalised(nameOf(action))),
                      moved});
}

std::vector<PhaseNote> phaseNotes(Ability scenario)
{
    using enum Phase;
    switch (scenario) {
    case Ability::Reinforcements:
        return {{Dice, Text::tr("In rounds 1 to 6, turn up a token and roll four dice. Afterwards the column "
                                "without a die drops by the token.")}};
    case Ability::Satellites:
        return {
            {Dice, Text::tr("A ship that drops onto or through a satellite removes it: research back 1.")}};
    case Ability::Evacuation:
        return {
            {Dice, Text::tr("A die on a gun removes the city's token of its value. A hit costs 1 more for "
                            "each token on the city.")},
            {Spawn, Text::tr("At rows 1, 3, 5, 7 and 9, a token goes face up on the city.")}};
    case Ability::BattleForTheSky: return {{Spawn, Text::tr("The orange ship spawns as a purple one.")}};
    case Ability::DangerousResearch:
        return {{Rooms, Text::tr("Take 1 damage for each effect that advances more than one space.")}};
    case Ability::ReactorLeak:
        return {{Spawn, Text::tr("After spawning, add a token to the damage track if energy went up this "
                                 "round; otherwise take one off.")}};
    case Ability::RepairingTheBase:
        return {{Rooms,
                 Text::tr("A die on a tunnel may leave a token no higher than itself, to repair 1 damage.")}};
    case Ability::CommandShip:
        return {
            {Spawn, Text::tr("Apply the action of the orange ship's row too, or drop it 2 if there is none. "
                             "It spawns first.")}};
    case Ability::Contamination:
        return {{Dice, Text::tr("Put a token under your first die. A die on an older token costs 1 damage.")},
                {Rooms, Text::tr("So does a robot built on a token, or a die transferred to one.")}};
    case Ability::Storm:
        return {{Dice, Text::tr("A ship that passes or leaves a token sends it to the mothership.")},
                {Rooms, Text::tr("Cover the explosion of a ship that you shoot down with a token.")}};
    case Ability::KamikazeShips:
        return {{Dice, Text::tr("A hit by the orange ship does 2 damage.")},
                {Spawn, Text::tr("The orange ship spawns first, in place of the lowest purple one.")}};
    case Ability::Saboteur:
        return {
            {Dice, Text::tr("Last, turn up a token. If its column's die is on a gun, those ships drop 1.")},
            {Rooms, Text::tr("Dice in that column count 1 less, and cannot be raised or transferred.")},
            {Spawn, Text::tr("With one token left, shuffle all five.")}};
    case Ability::FinalBattle:
        return {{Rooms, Text::tr("Aim each fighter effect at the ordinary explosions or the red ones.")},
                {Spawn, Text::tr("The orange ship counts as white.")}};
    default: return {};
    }
}

Lines answerLines(const Rules& rules, const Tracks& tracks, const RoomAnswer& answer)
{
    Lines lines;
    for (const Effect& effect : answer.effects) {
        if (const auto* room = effect.as<RoomResolved>()) {
            lines.push_back({gainText(rules, *room, answer.effects), valueParts(room->value), effect.cause});
        }
    }
    if (answer.after.damage > tracks.damage) {
        lines.push_back({filled(Text::tr("Damage %1 → %2."), tracks.damage, answer.after.damage),
                         {},
                         rules.setup().scenario,
                         true});
    }
    if (!answer.affordable) {
        lines.push_back(
            {filled(Text::tr("That costs %1 energy, and you have %2."), answer.cost, tracks.energy),
             {},
             Rule::RoomValue,
             true});
    } else {
        lines.push_back({answer.cost == 0 ? Text::tr("It costs nothing.")
                                          : filled(Text::tr("It costs %1 energy."), answer.cost),
                         {},
                         Rule::RoomValue});
    }
    return lines;
}

} // namespace skylog::wording
