#include "core/teach/puzzle.h"

#include "core/record/record_text.h"
#include "core/teach/teaching_data.h"
#include "embedded/puzzlesJson.h"

#include <iomanip>
#include <sstream>

namespace skylog::teach {
namespace {

constexpr int mediumOneIn = 40;
constexpr int hardOneIn = 200;

Puzzle readPuzzle(const data::Json& json)
{
    const Aim aim = json.at("goal") == spell(Aim::Win) ? Aim::Win : Aim::Survive;
    const Record record = std::get<ParsedRecord>(parseRecord(json.at("record").get<std::string>())).record;
    return {aim,
            {record, goalOf(aim, Game{record}.state()), data::eventsAt(json, "solution")},
            json.at("one_in").get<int>()};
}

} // namespace

std::string Puzzle::id() const
{
    // FNV-1a
    constexpr std::uint32_t offset = 0x811C9DC5U;
    constexpr std::uint32_t prime = 0x01000193U;
    std::uint32_t hash = offset;
    for (const Event& event : exercise.record.events) {
        for (const char letter : writeEvent(event)) {
            hash = (hash ^ static_cast<unsigned char>(letter)) * prime;
        }
    }
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(2 * sizeof hash) << hash;
    return text.str();
}

Grade Puzzle::grade() const
{
    if (oneIn >= hardOneIn) {
        return Grade::Hard;
    }
    return oneIn >= mediumOneIn ? Grade::Medium : Grade::Easy;
}

Goal goalOf(Aim aim, const State& start)
{
    return aim == Aim::Win ? Goal::win(start) : Goal::survive(start);
}

std::string_view spell(Aim aim)
{
    return aim == Aim::Win ? "win" : "survive";
}

std::string_view spell(Grade grade)
{
    constexpr std::array<std::string_view, grades.size()> names{"easy", "medium", "hard"};
    return names[indexOf(grade)];
}

std::span<const Puzzle> puzzles()
{
    static const std::vector<Puzzle> all = [] {
        std::vector<Puzzle> found;
        for (const data::Json& puzzle : data::Json::parse(embedded::puzzlesJson())) {
            found.push_back(readPuzzle(puzzle));
        }
        return found;
    }();
    return all;
}

std::string writePuzzles(std::span<const Puzzle> collection)
{
    std::string text = "[";
    for (const Puzzle& puzzle : collection) {
        std::vector<std::string> solution;
        for (const Event& event : puzzle.exercise.solution) {
            solution.push_back(writeEvent(event));
        }
        const nlohmann::ordered_json json{{"id", puzzle.id()},
                                          {"goal", spell(puzzle.aim)},
                                          {"grade", spell(puzzle.grade())},
                                          {"one_in", puzzle.oneIn},
                                          {"solution", solution},
                                          {"record", writeRecord(puzzle.exercise.record)}};
        text += (&puzzle == collection.data() ? "\n" : ",\n") + json.dump();
    }
    return text + "\n]";
}

} // namespace skylog::teach
