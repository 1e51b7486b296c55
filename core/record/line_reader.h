#pragma once

#include "core/record/notation.h"
#include "core/record/record_text.h"

#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace skylog {

/// Unwinds the parsing of a record. It never leaves `core/record`.
struct SyntaxFailure : std::exception {
    explicit SyntaxFailure(SyntaxError cause) : error(std::move(cause)) {}

    SyntaxError error;
};

/// The words of one record line, taken one by one. Whatever does not fit throws `SyntaxFailure`.
class LineReader {
public:
    LineReader(std::string_view text, int number);

    bool isBlank() const { return words_.empty(); }
    int number() const { return number_; }
    /// The first word; the line must not be blank.
    const std::string& keyword() const { return words_.front(); }
    bool atEnd() const { return next_ >= words_.size(); }
    /// Empty at the end of the line.
    std::string_view peek() const { return atEnd() ? std::string_view{} : words_[next_]; }

    const std::string& word();
    /// Takes the next word if it is this one.
    bool accept(std::string_view expected);
    int integer();
    int integerWithin(int least, int most);
    /// 1 to 6, or a column's letter, with 1 for a.
    int tokenNumber();
    /// Whatever is left before the word `stop`, joined by hyphens, since people type "new york".
    std::string hyphenated(std::string_view stop = {});
    void finish() const;

    template <typename Thing>
    Thing take(SyntaxFault fault)
    {
        const std::string& found = word();
        const std::optional<Thing> thing = read<Thing>(found);
        if (!thing) {
            fail(fault, found);
        }
        return *thing;
    }
    Space space() { return take<Space>(SyntaxFault::BadSpace); }
    Cell cell() { return take<Cell>(SyntaxFault::BadCell); }

    [[noreturn]] void fail(SyntaxFault fault, std::string_view found = {}) const;

private:
    std::vector<std::string> words_;
    std::size_t next_ = 1;
    int number_;
};

/// Reads the rest of an event line.
Event readEvent(LineReader& line, Rolls rolls);

} // namespace skylog
