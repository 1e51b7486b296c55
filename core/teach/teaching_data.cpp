#include "core/teach/teaching_data.h"

#include "core/record/notation.h"
#include "core/record/record_text.h"

#include <stdexcept>

namespace skylog::teach::data {

Text textAt(const Json& object, const char* key)
{
    if (!object.contains(key)) {
        return {};
    }
    const Json& text = object.at(key);
    return {text.at("en").get<std::string>(), text.at("pl").get<std::string>()};
}

std::vector<std::string> wordsAt(const Json& object, const char* key)
{
    return object.value(key, std::vector<std::string>{});
}

Record recordAt(const Json& object, const char* key)
{
    std::string text = "skylog 1\n";
    for (const std::string& line : wordsAt(object, key)) {
        text += line + '\n';
    }
    auto parsed = parseRecord(text);
    if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
        throw std::logic_error("Unreadable line " + std::to_string(error->line) + " in\n" + text);
    }
    return std::get<ParsedRecord>(std::move(parsed)).record;
}

Events eventsAt(const Json& object, const char* key)
{
    Events events;
    for (const std::string& line : wordsAt(object, key)) {
        const auto parsed = parseEvent(line, Rolls::Logged);
        if (!std::holds_alternative<Event>(parsed)) {
            throw std::logic_error("Unreadable event: " + line);
        }
        events.push_back(std::get<Event>(parsed));
    }
    return events;
}

Marks marksOf(const Json& object)
{
    Marks marks;
    for (const std::string& word : wordsAt(object, "mark")) {
        marks.spaces.add(understood(read<Space>(word), word));
    }
    for (const std::string& word : wordsAt(object, "markSky")) {
        marks.cells.push_back(understood(read<Cell>(word), word));
    }
    marks.actionRows = object.value("markActions", std::vector<int>{});
    marks.researchSpaces = object.value("markResearch", std::vector<int>{});
    return marks;
}

} // namespace skylog::teach::data
