#include "app/cli/state_json.h"

#include "core/record/notation.h"

#include <QJsonArray>

namespace skylog {
namespace {

template <typename Thing>
QString spelled(Thing thing)
{
    return QString::fromStdString(spell(thing));
}

QJsonObject shipsJson(const State& state)
{
    QJsonObject ships;
    for (const Cell cell : state.ships.cells()) {
        ships.insert(spelled(cell), spelled(state.ships.at(cell).value_or(ShipColour::Purple)));
    }
    return ships;
}

QJsonObject waitingJson(const Rules& rules, const State& state)
{
    QJsonObject waiting;
    for (const ShipColour colour : shipColours) {
        if (rules.shipsInGame(colour) > 0) {
            waiting.insert(spelled(colour), state.waiting(colour));
        }
    }
    return waiting;
}

QJsonObject handJson(const State& state)
{
    const auto values = [&state](DieColour colour) {
        QJsonArray pips;
        for (const Die die : state.hand) {
            if (die.colour == colour && die.pips != 0) {
                pips.append(static_cast<int>(die.pips));
            }
        }
        return pips;
    };
    return {{"grey", values(DieColour::Grey)}, {"white", values(DieColour::White)}};
}

QJsonObject workersJson(const State& state)
{
    QJsonObject workers;
    for (const Space space : state.base.workers()) {
        workers.insert(spelled(space), static_cast<int>(state.base.at(space).pips));
    }
    return workers;
}

QJsonObject robotsJson(const State& state)
{
    QJsonObject robots;
    for (const Space space : state.base.robots()) {
        robots.insert(spelled(space), QJsonObject{{"value", static_cast<int>(state.base.at(space).pips)},
                                                  {"ready", !state.base.exhausted().contains(space)}});
    }
    return robots;
}

QJsonObject tokensJson(const Rules& rules, const State& state)
{
    QJsonObject tokens;
    for (int number = 1; number <= rules.traits().tokensInPlay; ++number) {
        const TokenPlace& place = state.token(number);
        QJsonObject token{{"spot", spelled(place.spot)}};
        if (place.spot == TokenSpot::Sky || place.spot == TokenSpot::Base) {
            token.insert("at", place.spot == TokenSpot::Sky ? spelled(place.cell) : spelled(place.space));
        }
        if (place.faceDown) {
            token.insert("face_down", true);
        }
        tokens.insert(QString::number(number), token);
    }
    return tokens;
}

QJsonValue questionJson(Question question)
{
    switch (question) {
    case Question::None: break;
    case Question::Token: return "token";
    case Question::ColumnToken: return "column-token";
    case Question::OrangeColumn: return "orange-column";
    case Question::Cover: return "cover";
    case Question::Replace: return "replace";
    }
    return QJsonValue::Null;
}

void addCampaignKeys(QJsonObject& json, const Rules& rules, const State& state)
{
    if (rules.traits().tokensInPlay > 0) {
        json.insert("tokens", tokensJson(rules, state));
    }
    if (rules.setup().scenario != Ability::None) {
        json.insert("question", questionJson(state.question));
    }
    if (!rules.setup().team.empty()) {
        QJsonArray spent;
        for (const TeamMember member : rules.setup().team) {
            if (rules.isSpent(state, member.character)) {
                spent.append(spelled(member.character));
            }
        }
        json.insert("spent", spent);
    }
    if (state.banished) {
        json.insert("aside", QJsonObject{{"colour", spelled(state.banished->colour)},
                                         {"until_row", state.banished->untilRow}});
    }
}

} // namespace

QJsonObject stateJson(const Rules& rules, const State& state)
{
    QJsonObject json{
        {"round", state.round},
        {"phase", spelled(state.phase())},
        {"result", state.result == Result::None ? QJsonValue() : spelled(state.result)},
        {"energy", state.energy},
        {"damage", state.damage},
        {"research", state.research},
        {"mothership", state.mothership},
        {"excavator", spelled(state.excavator)},
        {"ships", shipsJson(state)},
        {"waiting", waitingJson(rules, state)},
        {"hand", handJson(state)},
        {"unplaced", state.hand.size()},
        {"workers", workersJson(state)},
        {"robots", robotsJson(state)},
    };
    addCampaignKeys(json, rules, state);
    return json;
}

} // namespace skylog
