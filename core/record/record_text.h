#pragma once

#include "core/content/pack.h"
#include "core/record/record.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace skylog {

inline constexpr int recordVersion = 1;
inline constexpr std::size_t maxRecordBytes = std::size_t{4} << 20U;
inline constexpr std::size_t maxRecordEvents = 20'000;

enum class SyntaxFault : std::uint8_t {
    TooLarge,
    TooManyEvents,
    NotARecord,     ///< It does not begin with "skylog 1".
    UnknownVersion, ///< Of the format or the rules: made by a newer Skylog.
    UnknownWord,
    MissingWord, ///< The line stops short; `word` is its keyword.
    ExtraWord,
    BadDie,
    BadSpace,
    BadCell,
    BadColumn,
    BadNumber,
    BadDate,
    BadId,
    MissingSlash,
    UnknownCity,
    UnknownTile,
    WrongSlot, ///< The tile `word` lies in the wrong place, or the sky has not four tiles.
    UnknownHouseRule,
    UnknownScenario,
    UnknownCharacter,
    BadTeam, ///< More than three characters, or one twice.
    BadDeal, ///< The scenario cannot deal those tokens.
    RepeatedHeader,
    HeaderAfterEvent,
    MissingCity,
    BadTiles, ///< `pack` has the cause.
};

struct SyntaxError {
    SyntaxFault fault = SyntaxFault::UnknownWord;
    std::string word{}; ///< What was found, cut short if it is long.
    int line = 0;       ///< From 1; 0 for the file as a whole.
    std::optional<PackError> pack{};
};

struct ParsedRecord {
    Record record;
    std::vector<int> eventLines; ///< The file's line for each event.
};

/// Reads a record's UTF-8 text as people type it. It does not judge the events: `Game` does.
std::variant<ParsedRecord, SyntaxError> parseRecord(std::string_view text);
/// Reads one event line. `rolls` tells whether a die may go without its colour.
std::variant<Event, SyntaxError> parseEvent(std::string_view line, Rolls rolls);

/// The header lines alone, each ending in a newline. They parse as a record with no events.
std::string writeHeader(const Record& record);
/// One line, with no newline.
std::string writeEvent(const Event& event);
std::string writeRecord(const Record& record);

} // namespace skylog
