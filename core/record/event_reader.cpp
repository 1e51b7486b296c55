#include "core/record/line_reader.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr int largestAmount = 99;

Die readDie(LineReader& line, Rolls rolls)
{
    const Die die = line.take<Die>(SyntaxFault::BadDie);
    if (die.colour == DieColour::Unknown && rolls != Rolls::Unlogged) {
        line.fail(SyntaxFault::BadDie, spell(die));
    }
    return die;
}

/// The word "die" stands for an unplaced worker whose value was never logged.
Die readHandDie(LineReader& line, Rolls rolls)
{
    return line.accept("die") ? Die{DieColour::Unknown, {}} : readDie(line, rolls);
}

Roll::Values readValues(LineReader& line)
{
    Roll::Values values;
    while (!line.atEnd() && line.peek() != "/") {
        const std::string& word = line.word();
        for (const char digit : word) {
            if (digit < '1' || digit > '6') {
                line.fail(SyntaxFault::BadDie, word);
            }
            // Six of a colour are already too many, so the rules refuse the roll without the rest.
            if (!values.full()) {
                values.add(Pips{digit - '0'});
            }
        }
    }
    return values;
}

Roll readRoll(LineReader& line)
{
    Roll roll;
    roll.grey = readValues(line);
    if (!line.accept("/")) {
        line.fail(SyntaxFault::MissingSlash, line.keyword());
    }
    roll.white = readValues(line);
    return roll;
}

Use readUse(LineReader& line)
{
    Use use{line.space()};
    while (!line.atEnd()) {
        if (!use.steps && line.accept("steps")) {
            use.steps = static_cast<std::uint8_t>(line.integerWithin(0, largestAmount));
        } else if (!use.robot && line.accept("robot")) {
            use.robot = line.space();
        } else if (!use.also && line.accept("also")) {
            use.also = line.cell();
        } else if (!use.first && line.accept("first")) {
            use.first = line.take<RoomType>(SyntaxFault::UnknownWord);
        } else if (line.accept("red")) {
            use.red = true;
        } else if (line.accept("and")) {
            use.with.add(line.space());
        } else {
            line.finish();
        }
    }
    return use;
}

Spawn readSpawn(LineReader& line)
{
    Spawn spawn;
    while (!line.atEnd()) {
        ColumnSet& columns = spawn.of(line.take<ShipColour>(SyntaxFault::UnknownWord));
        while (!line.atEnd() && !read<ShipColour>(line.peek())) {
            const auto column = line.take<Column>(SyntaxFault::BadColumn);
            spawn.repeatsColumn = spawn.repeatsColumn || columns.contains(column);
            columns.add(column);
        }
    }
    return spawn;
}

Target readTarget(LineReader& line, Verb verb, Rolls rolls)
{
    switch (verb) {
    case Verb::Set: return readHandDie(line, rolls);
    case Verb::Raise:
        return read<Space>(line.peek()) ? Target{line.space()} : Target{readHandDie(line, rolls)};
    case Verb::Ready:
    case Verb::Transfer:
    case Verb::Build:
    case Verb::Repair: return line.space();
    case Verb::Hold:
        return read<ShipColour>(line.peek()) ? Target{line.take<ShipColour>(SyntaxFault::UnknownWord)}
                                             : line.cell();
    case Verb::Shoot:
    case Verb::Recall:
    case Verb::Move:
    case Verb::Cover:
    case Verb::Replace: return line.cell();
    case Verb::Boost: return line.peek() == "with" ? Target{} : line.take<RoomType>(SyntaxFault::UnknownWord);
    default: return {};
    }
}

Act readAct(LineReader& line, Verb verb, Rolls rolls)
{
    Act act{.verb = verb, .target = readTarget(line, verb, rolls)};
    if (verb == Verb::Set && line.atEnd()) {
        return {Ability::Washington, verb, act.target, {}, maxPips};
    }
    if (verb == Verb::Transfer || verb == Verb::Move) {
        line.accept("to");
        act.to = verb == Verb::Move ? Target{line.cell()} : Target{line.space()};
    }
    constexpr std::array counted{Verb::Set,  Verb::Raise, Verb::Advance,
                                 Verb::Gain, Verb::Drill, Verb::Repair};
    if (std::ranges::find(counted, verb) != counted.end()) {
        act.number = static_cast<std::uint8_t>(line.integerWithin(1, largestAmount));
    }
    if (const std::string& with = line.word(); with != "with") {
        line.fail(SyntaxFault::UnknownWord, with);
    }
    act.by = line.take<Ability>(SyntaxFault::UnknownWord);
    return act;
}

Fix readShipFix(LineReader& line)
{
    const Cell cell = line.cell();
    if (line.accept("to")) {
        return FixMove{cell, line.cell()};
    }
    return line.accept("none") ? FixShip{cell}
                               : FixShip{cell, line.take<ShipColour>(SyntaxFault::UnknownWord)};
}

Fix readDieFix(LineReader& line, bool isRobot, Rolls rolls)
{
    const Space space = line.space();
    if (line.accept("to")) {
        return FixMove{space, line.space()};
    }
    if (line.accept("none")) {
        return FixDie{space};
    }
    if (!isRobot) {
        return FixDie{space, readDie(line, rolls)};
    }
    const Die robot{DieColour::Robot, Pips{line.integerWithin(1, maxPips)}};
    return FixDie{space, robot, !line.accept("ready") && line.accept("exhausted")};
}

Fix readTokenFix(LineReader& line)
{
    FixToken fix{line.integer(), {line.take<TokenSpot>(SyntaxFault::UnknownWord)}};
    if (fix.place.spot == TokenSpot::Sky) {
        fix.place.cell = line.cell();
    } else if (fix.place.spot == TokenSpot::Base) {
        fix.place.space = line.space();
    }
    fix.place.faceDown = line.accept("down");
    return fix;
}

Fix readFix(LineReader& line, Rolls rolls)
{
    const std::string& kind = line.word();
    if (const auto track = read<Track>(kind)) {
        return FixTrack{*track, line.integer()};
    }
    if (kind == "excavator") {
        return FixExcavator{line.space()};
    }
    if (kind == "ship") {
        return readShipFix(line);
    }
    if (kind == "waiting") {
        return FixWaiting{line.take<ShipColour>(SyntaxFault::UnknownWord), line.integer()};
    }
    if (kind == "die" || kind == "worker" || kind == "robot") {
        return readDieFix(line, kind == "robot", rolls);
    }
    if (kind == "hand") {
        return FixHand{readRoll(line)};
    }
    if (kind == "phase") {
        return FixPhase{line.take<Phase>(SyntaxFault::UnknownWord)};
    }
    if (kind == "token") {
        return readTokenFix(line);
    }
    if (kind == "spent" || kind == "unspent") {
        return FixSpent{line.take<Ability>(SyntaxFault::UnknownWord), kind == "spent"};
    }
    line.fail(SyntaxFault::UnknownWord, kind);
}

Event readEventBody(LineReader& line, Rolls rolls)
{
    const std::string& keyword = line.keyword();
    if (keyword == "place") {
        return Place{readDie(line, rolls), line.space()};
    }
    if (keyword == "roll") {
        return readRoll(line);
    }
    if (keyword == "use") {
        return readUse(line);
    }
    if (keyword == "end") {
        return End{};
    }
    if (keyword == "layout") {
        return WholeRound{};
    }
    if (keyword == "dig") {
        return Dig{};
    }
    if (keyword == "skip") {
        return Skip{line.space()};
    }
    if (keyword == "scrap") {
        return Scrap{line.space()};
    }
    if (keyword == "spawn") {
        return readSpawn(line);
    }
    if (keyword == "token") {
        return Token{line.tokenNumber()};
    }
    if (keyword == "fix") {
        return readFix(line, rolls);
    }
    if (const auto verb = read<Verb>(keyword)) {
        return readAct(line, *verb, rolls);
    }
    line.fail(SyntaxFault::UnknownWord, keyword);
}

} // namespace

Event readEvent(LineReader& line, Rolls rolls)
{
    const Event event = readEventBody(line, rolls);
    line.finish();
    return event;
}

std::variant<Event, SyntaxError> parseEvent(std::string_view line, Rolls rolls)
{
    LineReader reader{line, 1};
    if (reader.isBlank()) {
        return SyntaxError{SyntaxFault::MissingWord, {}, 1};
    }
    try {
        return readEvent(reader, rolls);
    } catch (const SyntaxFailure& failure) {
        return failure.error;
    }
}

} // namespace skylog
