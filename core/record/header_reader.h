#pragma once

#include "core/record/line_reader.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace skylog {

/// Gathers a record's header lines, which may come in any order, and then makes a set-up of them.
class HeaderReader {
public:
    static bool isHeader(std::string_view keyword);

    /// `text` is the line as it was typed, and must outlive the reader.
    void add(LineReader line, std::string_view text);
    bool hasCity() const { return lines_.contains("city"); }
    /// A record with no events. `lineNumber` is where the header ended.
    Record finish(int lineNumber);

private:
    LineReader* line(const std::string& keyword);
    Catalogue readTiles(const Catalogue& builtIn);
    void readOptions(const Catalogue& catalogue, Record& record);

    std::map<std::string, LineReader> lines_;
    std::string_view tilesText_;
};

} // namespace skylog
