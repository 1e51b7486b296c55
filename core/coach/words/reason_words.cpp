#include "core/coach/words/reason_words.h"

#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/text.h"

namespace skylog::wording {
namespace {

class ReasonWords {
    Q_DECLARE_TR_FUNCTIONS(ReasonWords)

public:
    static QString ofPending(const Reason& reason);
    static QString of(const Reason& reason);
};

QString ReasonWords::ofPending(const Reason& reason)
{
    const int count = reason.amount;
    const std::string space = spell(reason.space);
    const std::string room = spell(reason.room);
    switch (reason.kind) {
    case ReasonKind::OpensLaboratory:
        return filled(tr("Digging to %1 will open the large research room on %2."), space, room);
    case ReasonKind::Digs: return filled(tr("The die on %1 can dig %n space(s).", nullptr, count), space);
    case ReasonKind::Researches:
        return filled(tr("The research room on %1 can move research %n space(s).", nullptr, count), room);
    case ReasonKind::ShootsDown:
        return filled(tr("The fighters on %1 can shoot down %n ship(s).", nullptr, count), room);
    case ReasonKind::BuildsRobot: return filled(tr("The room on %1 can build a robot of %2."), room, count);
    case ReasonKind::GivesEnergy: return filled(tr("The energy room on %1 can give %2 energy."), room, count);
    default: return of(reason);
    }
}

QString ReasonWords::of(const Reason& reason)
{
    const int count = reason.amount;
    const int pips = reason.die.pips;
    const std::string space = spell(reason.space);
    const std::string room = spell(reason.room);
    switch (reason.kind) {
    case ReasonKind::Wins: return tr("This wins the game.");
    case ReasonKind::Survives: return tr("This keeps you in the game.");
    case ReasonKind::AbilityResearches:
        return filled(tr("%1 moves research %n space(s).", nullptr, count), nameOf(reason.ability));
    case ReasonKind::AbilityDigs:
        return filled(tr("%1 moves the excavator %n space(s).", nullptr, count), nameOf(reason.ability));
    case ReasonKind::AbilityShoots:
        return filled(tr("%1 shoots down %n ship(s).", nullptr, count), nameOf(reason.ability));
    case ReasonKind::AbilityGivesEnergy:
        return filled(tr("%1 gives %2 energy."), nameOf(reason.ability), count);
    case ReasonKind::PaysForDig: return filled(tr("The energy room on %1 pays for the dig."), space);
    case ReasonKind::PaysForRoom:
        return filled(tr("The energy room on %1 pays for the room on %2."), space, room);
    case ReasonKind::OpensLaboratory:
        return filled(tr("Digging to %1 opens the large research room on %2."), space, room);
    case ReasonKind::Digs: return filled(tr("The die on %1 digs %n space(s).", nullptr, count), space);
    case ReasonKind::Researches:
        return filled(tr("The research room on %1 moves research %n space(s).", nullptr, count), room);
    case ReasonKind::ShootsDown:
        return filled(tr("The fighters on %1 shoot down %n ship(s).", nullptr, count), room);
    case ReasonKind::BuildsRobot: return filled(tr("The room on %1 builds a robot of %2."), room, count);
    case ReasonKind::GivesEnergy: return filled(tr("The energy room on %1 gives %2 energy."), room, count);
    case ReasonKind::KeepsEnergy: return filled(tr("This leaves %1 energy for the next round."), count);
    case ReasonKind::BeginsRoom: return filled(tr("The %1 on %2 begins to fill a large room."), pips, space);
    case ReasonKind::ExposesShip:
        return filled(tr("The %1 on %2 stops a ship on an explosion %3, where fighters can hit it."), pips,
                      space, count);
    case ReasonKind::GunHoldsShips:
        return filled(tr("On the gun on %2, the %1 moves no ships."), pips, space);
    case ReasonKind::FindsEmptyColumn:
        return filled(tr("Column %2 is empty, so the %1 moves no ships."), pips,
                      spell(columnOf(reason.space)));
    case ReasonKind::AvoidsIcons: return tr("These dice stop no ship on a mothership icon.");
    case ReasonKind::SparesCity: return tr("These dice send no ship into the city.");
    case ReasonKind::KeepsAbility:
        return filled(tr("%1 stays ready for a later round."), nameOf(reason.ability));
    case ReasonKind::Rerolls: return filled(tr("The white %1 first lets you reroll the %2."), pips, count);
    case ReasonKind::KeepsDie:
        return filled(tr("Placed before a white die, the %1 is safe from the reroll."), pips);
    case ReasonKind::SpawnsAboveExplosion:
        return filled(tr("In column %1, a drop of %2 stops the new ship on an explosion."),
                      spell(reason.column), count);
    case ReasonKind::MissesWin: return tr("This misses the win.");
    case ReasonKind::Loses: return tr("This loses the game.");
    case ReasonKind::NoEnergyToDig: return tr("This leaves no energy to dig.");
    case ReasonKind::NoEnergyForRoom:
        return filled(tr("This leaves too little energy for the room on %1."), room);
    case ReasonKind::LeavesDig: return tr("The round ends without the dig, which you could pay for.");
    case ReasonKind::LeavesRoom: return filled(tr("The round ends with the room on %1 unused."), room);
    case ReasonKind::LeavesRoomUnfilled:
        return filled(tr("The large room on %1 is not filled, so it does nothing."), room);
    case ReasonKind::HitsIcon:
        return filled(tr("The %1 on %2 stops a ship on a mothership icon."), pips, space);
    case ReasonKind::HitsCity:
        return filled(tr("The %1 on %2 sends %n ship(s) into the city.", nullptr, count), pips, space);
    case ReasonKind::WastesResearch:
        return filled(tr("In the research room on %1, %2 of the value pays for nothing."), room, count);
    case ReasonKind::WastesEnergy:
        return filled(tr("The track is full, so %2 energy from %1 is lost."), room, count);
    case ReasonKind::BlocksRoom:
        return filled(tr("The %1 on %2 takes the column that the room on %3 needs."), pips, space, room);
    case ReasonKind::DoesNotDig: return tr("No die digs in this round.");
    case ReasonKind::DigsLittle:
        return filled(tr("The round's one dig die, on %1, is only %n space(s) ahead.", nullptr, count),
                      space);
    case ReasonKind::DoesNotResearch: return tr("Research goes no farther in this round.");
    case ReasonKind::ResearchesLittle:
        return tr("Research moves only %n space(s) from here.", nullptr, count);
    case ReasonKind::ShootsNothing: return tr("These moves shoot down no ship.");
    case ReasonKind::DrainsEnergy: return tr("This leaves no energy for the next round.");
    case ReasonKind::SpendsAbility:
        return filled(tr("After this, %1 cannot help again in this battle."), nameOf(reason.ability));
    case ReasonKind::RerollsAway: return filled(tr("The white %1 makes you reroll your %2."), pips, count);
    case ReasonKind::ForgoesReroll:
        return filled(tr("This settles for the %1, which a white die placed first would reroll."), pips);
    case ReasonKind::SpawnsAboveIcon:
        return filled(tr("In column %1, a drop of %2 stops the new ship on a mothership icon."),
                      spell(reason.column), count);
    }
    return {};
}

QStringList sentencesOf(const Reasons& reasons)
{
    QStringList sentences;
    for (const Reason& reason : reasons) {
        sentences.append(sentenceOf(reason));
    }
    return sentences;
}

} // namespace

QString sentenceOf(const Reason& reason)
{
    return reason.pending ? ReasonWords::ofPending(reason) : ReasonWords::of(reason);
}

QStringList whyBetter(const Rules& rules, const State& from, const RatedMove& better, const RatedMove& worse)
{
    return sentencesOf(reasonsFor(rules, from, better, worse));
}

QStringList whyWorse(const Rules& rules, const State& from, const RatedMove& worse, const RatedMove& better)
{
    return sentencesOf(reasonsAgainst(rules, from, worse, better));
}

QStringList whyRanked(const Rules& rules, const State& from, std::span<const RatedMove> moves,
                      std::size_t rank)
{
    if (rank == 0) {
        return whyBetter(rules, from, moves.front(), moves[moves.size() > 1 ? 1 : 0]);
    }
    const QStringList faults = whyWorse(rules, from, moves[rank], moves.front());
    return (faults.isEmpty() ? whyBetter(rules, from, moves[rank], moves.front()) : faults).mid(0, 1);
}

} // namespace skylog::wording
