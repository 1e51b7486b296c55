#include "ui/board/spot_text.h"

#include "core/wording/landmarks.h"
#include "core/wording/names.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace skylog {
namespace {

class SpotText {
    Q_DECLARE_TR_FUNCTIONS(SpotText)

public:
    SpotText(const Rules& rules, const State& state) : rules_(&rules), state_(&state) {}

    QString operator()(std::monostate /*nothing*/) const { return {}; }
    QString operator()(Space space) const { return wording::describeSpace(*rules_, *state_, space); }
    QString operator()(Cell cell) const { return wording::describeCell(*rules_, *state_, cell); }
    QString operator()(Column column) const
    {
        return tr("Column %1").arg(QChar{u'a' + static_cast<int>(column)});
    }

    QString operator()(ActionSpot spot) const
    {
        return tr("Mothership action of row %1: %2")
            .arg(spot.row)
            .arg(wording::nameOf(rules_->board().skyRow(spot.row).action));
    }

    QString operator()(ResearchSpot spot) const
    {
        const Board& board = rules_->board();
        if (spot.advanced == 0) {
            return withMarker(tr("Start of the research track"), state_->research == 0);
        }
        const int cost = board.researchTrack()[static_cast<std::size_t>(spot.advanced - 1)].cost;
        return withMarker(
            tr("Research space %1 of %2, cost %3").arg(spot.advanced).arg(board.researchTop()).arg(cost),
            state_->research == spot.advanced);
    }

    QString operator()(TrackSpot spot) const
    {
        return spot.track == Track::Energy
                   ? withMarker(tr("Energy track: %1").arg(spot.value), state_->energy == spot.value)
                   : withMarker(tr("Damage track: %1").arg(spot.value), state_->damage == spot.value);
    }

    QString operator()(NumberedToken token) const
    {
        const TokenPlace& place = state_->token(token.number);
        QString where = wording::nameOf(place.spot);
        if (place.spot == TokenSpot::Sky) {
            where = wording::landmark(*rules_, *state_, place.cell);
        } else if (place.spot == TokenSpot::Base) {
            where = wording::landmark(*rules_, place.space);
        }
        return (place.faceDown ? tr("Token %1, face down: %2") : tr("Token %1: %2"))
            .arg(token.number)
            .arg(where);
    }

    QString operator()(Fixture fixture) const
    {
        if (fixture == Fixture::City) {
            return tr("City: %1").arg(wording::nameOf(rules_->setup().city, rules_->setup().damaged));
        }
        QStringList parts;
        if (fixture == Fixture::Supply) {
            parts << tr("White ships in the supply: %1").arg(state_->whiteSupply());
            if (state_->banished) {
                parts << tr("Out of play until the mothership reaches row %1: %2")
                             .arg(state_->banished->untilRow)
                             .arg(wording::nameOf(state_->banished->colour));
            }
            return parts.join(QStringLiteral(". "));
        }
        parts << tr("Mothership, row %1").arg(state_->mothership);
        for (const ShipColour colour : shipColours) {
            if (state_->waiting(colour) > 0) {
                parts << tr("Waiting: %1 × %2").arg(wording::nameOf(colour)).arg(state_->waiting(colour));
            }
        }
        return parts.join(QStringLiteral(". "));
    }

private:
    static QString withMarker(const QString& place, bool here)
    {
        return here ? tr("%1. The marker is here.").arg(place) : place;
    }

    const Rules* rules_;
    const State* state_;
};

Cause causeOfSpace(const Rules& rules, const State& state, Space space)
{
    if (state.base.robots().contains(space)) {
        return Rule::Robots;
    }
    if (state.excavator == space || state.digDie == space) {
        return Rule::Digging;
    }
    if (const Room* room = rules.board().roomAt(space)) {
        constexpr std::array<Cause, roomTypes.size()> byType{
            Rule::EnergyRoom, Rule::ResearchRoom, Rule::FighterRoom, Rule::RobotRoom, Ability::Command};
        return byType[indexOf(room->effects[0])];
    }
    return rules.board().guns().contains(space) ? Rule::ShipsDescend : Rule::EmptyExcavatedSpace;
}

Cause causeOfCell(const Rules& rules, const State& state, Cell cell)
{
    if (cell.row == state.mothership) {
        return Rule::Spawning;
    }
    const SkyMark mark = rules.markAt(state, cell);
    if (mark.isExplosion()) {
        return Rule::FighterRoom;
    }
    if (mark.symbol == SkySymbol::Void) {
        return Rule::CityHit;
    }
    return mark.symbol == SkySymbol::None ? Rule::ShipsDescend : Rule::SpacesTrigger;
}

} // namespace

QString describeSpot(const Rules& rules, const State& state, const Spot& spot)
{
    return std::visit(SpotText{rules, state}, spot);
}

Cause causeOfSpot(const Rules& rules, const State& state, const Spot& spot)
{
    return std::visit(
        Overloaded{
            [](std::monostate) { return Cause{}; },
            [&](Space space) { return causeOfSpace(rules, state, space); },
            [&](Cell cell) { return causeOfCell(rules, state, cell); },
            [](Column) { return Cause{Rule::OneWorkerAColumn}; },
            [&](ResearchSpot it) {
                return Cause{it.advanced == rules.board().researchTop() ? Rule::Victory : Rule::ResearchRoom};
            },
            [&](ActionSpot it) {
                return Cause{it.row == rules.board().skullRow() ? Rule::Defeat : Rule::RowAction};
            },
            [&](NumberedToken) { return Cause{rules.setup().scenario}; },
            [](TrackSpot it) { return Cause{it.track == Track::Energy ? Rule::EnergyRoom : Rule::Defeat}; },
            [&](Fixture it) {
                if (it == Fixture::City) {
                    const Ability ability = rules.setup().city.ability;
                    return ability == Ability::None ? Cause{Rule::CityHit} : Cause{ability};
                }
                return Cause{it == Fixture::Mothership ? Rule::MothershipDescends : Rule::RowAction};
            }},
        spot);
}

} // namespace skylog
