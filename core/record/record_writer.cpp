#include "core/record/notation.h"
#include "core/record/record_text.h"

namespace skylog {
namespace {

/// Each item's spelling, with a space before it.
template <typename Items, typename Speller>
std::string listed(const Items& items, Speller speller)
{
    std::string text;
    for (const auto& item : items) {
        text += ' ' + speller(item);
    }
    return text;
}

template <typename Items>
std::string listed(const Items& items)
{
    return listed(items, [](const auto& item) { return spell(item); });
}

std::string number(int value)
{
    return std::to_string(value);
}

std::string spellTarget(const Target& target)
{
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string{}; },
                          [](Die die) { return die.pips == 0 ? std::string{" die"} : ' ' + spell(die); },
                          [](auto other) { return ' ' + spell(other); },
                      },
                      target);
}

std::string spellDice(const Roll& roll)
{
    return listed(roll.grey, number) + " /" + listed(roll.white, number);
}

std::string lineOf(const Use& use)
{
    std::string line =
        "use " + spell(use.room) + listed(use.with, [](Space other) { return "and " + spell(other); });
    line += use.first ? " first " + spell(*use.first) : "";
    line += use.steps ? " steps " + number(*use.steps) : "";
    line += use.red ? " red" : "";
    line += use.also ? " also " + spell(*use.also) : "";
    line += use.robot ? " robot " + spell(*use.robot) : "";
    return line;
}

std::string lineOf(const Spawn& spawn)
{
    std::string line = "spawn";
    for (const ShipColour colour : {ShipColour::Orange, ShipColour::Purple, ShipColour::White}) {
        if (const ColumnSet columns = spawn.of(colour); !columns.empty()) {
            line += ' ' + spell(colour) + listed(columns) +
                    (spawn.repeatsColumn ? ' ' + spell(columns.last()) : "");
        }
    }
    return line;
}

std::string lineOf(const Act& act)
{
    std::string step = spell(act.verb) + spellTarget(act.target) + spellTarget(act.to);
    if (act.by == Ability::Washington && act.verb == Verb::Set && act.number == maxPips) {
        return step;
    }
    return step + (act.number > 0 ? ' ' + number(act.number) : "") + " with " + spell(act.by);
}

std::string lineOf(const FixDie& fix)
{
    if (!fix.die) {
        return "die " + spell(fix.space) + " none";
    }
    if (fix.die->colour != DieColour::Robot) {
        return "worker " + spell(fix.space) + ' ' + spell(*fix.die);
    }
    return "robot " + spell(fix.space) + ' ' + number(fix.die->pips) +
           (fix.exhausted ? " exhausted" : " ready");
}

std::string lineOf(const FixToken& fix)
{
    std::string line = "token " + number(fix.number) + ' ' + spell(fix.place.spot);
    line += fix.place.spot == TokenSpot::Sky ? ' ' + spell(fix.place.cell) : "";
    line += fix.place.spot == TokenSpot::Base ? ' ' + spell(fix.place.space) : "";
    return line + (fix.place.faceDown ? " down" : "");
}

std::string lineOf(const Fix& anyFix)
{
    const Overloaded words{
        [](const FixTrack& fix) { return spell(fix.track) + ' ' + number(fix.value); },
        [](const FixExcavator& fix) { return "excavator " + spell(fix.space); },
        [](const FixShip& fix) {
            return "ship " + spell(fix.cell) + ' ' + (fix.colour ? spell(*fix.colour) : "none");
        },
        [](const FixMove& fix) {
            return (std::holds_alternative<Cell>(fix.from) ? "ship" : "die") + spellTarget(fix.from) + " to" +
                   spellTarget(fix.to);
        },
        [](const FixWaiting& fix) { return "waiting " + spell(fix.colour) + ' ' + number(fix.count); },
        [](const FixDie& fix) { return lineOf(fix); },
        [](const FixHand& fix) { return "hand" + spellDice(fix.dice); },
        [](const FixPhase& fix) { return "phase " + spell(fix.phase); },
        [](const FixToken& fix) { return lineOf(fix); },
        [](const FixSpent& fix) { return (fix.spent ? "spent " : "unspent ") + spell(fix.ability); },
    };
    return "fix " + std::visit(words, anyFix);
}

} // namespace

std::string writeEvent(const Event& event)
{
    const Overloaded line{
        [](const Roll& roll) { return "roll" + spellDice(roll); },
        [](const Place& place) { return "place " + spell(place.die) + ' ' + spell(place.space); },
        [](const WholeRound&) { return std::string{"layout"}; },
        [](const Dig&) { return std::string{"dig"}; },
        [](const Skip& skip) { return "skip " + spell(skip.space); },
        [](const Scrap& scrap) { return "scrap " + spell(scrap.space); },
        [](const End&) { return std::string{"end"}; },
        [](const Token& token) { return "token " + number(token.number); },
        [](const auto& other) { return lineOf(other); },
    };
    return std::visit(line, event);
}

std::string writeHeader(const Record& record)
{
    const Setup& setup = record.setup;
    std::string text = "skylog " + number(recordVersion) + "\nrules " + number(setup.revision) + '\n';
    const auto add = [&text](std::string_view keyword, const std::string& words) {
        if (!words.empty()) {
            text.append(keyword).append(words.starts_with(' ') ? "" : " ").append(words) += '\n';
        }
    };
    add("id", record.id);
    add("date", record.date);
    add("city", setup.city.id + (setup.damaged ? " damaged" : ""));
    add("sky", listed(setup.sky, [](const SkyTile& tile) { return tile.id; }));
    add("scenario", setup.scenario == Ability::None ? "" : spell(setup.scenario));
    add("team", listed(setup.team));
    add("deal", listed(setup.deal, number));
    add("house", listed(setup.house));
    if (setup.rolls != Rolls::Logged) {
        add("rolls", setup.rolls == Rolls::Unlogged ? "unlogged" : "app");
    }
    if (const Catalogue custom = customTilesOf(setup); !custom.empty()) {
        add("tiles", writePack(custom, PackLayout::OneLine));
    }
    return text;
}

std::string writeRecord(const Record& record)
{
    std::string text = writeHeader(record);
    bool roundBegins = true;
    for (const Event& event : record.events) {
        const bool spawns = std::holds_alternative<Spawn>(event);
        text += roundBegins && !spawns ? "\n" : "";
        text += writeEvent(event) + '\n';
        roundBegins = spawns || std::holds_alternative<End>(event);
    }
    return text;
}

} // namespace skylog
