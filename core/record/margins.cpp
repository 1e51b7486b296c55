#include "core/record/margins.h"

#include "core/record/record_text.h"

#include <iterator>
#include <sstream>

// "joined 4 5" and "hinted 7" speak of the record, or after a line "cut" of the events that follow that.

namespace skylog {
namespace {

std::string indexLine(std::string keyword, const EventIndexes& indexes)
{
    for (const std::size_t index : indexes) {
        keyword += ' ' + std::to_string(index);
    }
    return indexes.empty() ? std::string{} : keyword + '\n';
}

} // namespace

Margins readMargins(std::string_view text)
{
    std::vector<CutLines> parts(1);
    std::istringstream lines{std::string{text}};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words{line};
        std::string keyword;
        words >> keyword;
        if (keyword == "cut") {
            parts.emplace_back();
        } else if (keyword == "joined" || keyword == "hinted") {
            (keyword == "joined" ? parts.back().joined : parts.back().hinted)
                .insert(std::istream_iterator<std::size_t>{words}, std::istream_iterator<std::size_t>{});
        } else if (const auto event = parseEvent(line, Rolls::Unlogged);
                   std::holds_alternative<Event>(event)) {
            parts.back().events.push_back(std::get<Event>(event));
        }
    }
    return {parts.front().joined, parts.front().hinted, {parts.begin() + 1, parts.end()}};
}

std::string writeMargins(const Margins& margins)
{
    std::string text = indexLine("joined", margins.joined) + indexLine("hinted", margins.hinted);
    for (const CutLines& cut : margins.cuts) {
        text += "cut\n" + indexLine("joined", cut.joined) + indexLine("hinted", cut.hinted);
        for (const Event& event : cut.events) {
            text += writeEvent(event) + '\n';
        }
    }
    return text;
}

} // namespace skylog
