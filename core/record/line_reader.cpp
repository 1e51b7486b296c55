#include "core/record/line_reader.h"

#include "core/content/text_file.h"

namespace skylog {

LineReader::LineReader(std::string_view text, int number) : number_(number)
{
    std::string code{text.substr(0, text.find('#'))};
    replaceAll(code, "/", " / ");
    words_ = splitWords(code);
}

const std::string& LineReader::word()
{
    if (atEnd()) {
        fail(SyntaxFault::MissingWord, keyword());
    }
    return words_[next_++];
}

bool LineReader::accept(std::string_view expected)
{
    if (atEnd() || peek() != expected) {
        return false;
    }
    ++next_;
    return true;
}

int LineReader::integer()
{
    const std::string& found = word();
    const auto value = readInteger(found);
    if (!value) {
        fail(SyntaxFault::BadNumber, found);
    }
    return *value;
}

int LineReader::integerWithin(int least, int most)
{
    const int value = integer();
    if (value < least || value > most) {
        fail(SyntaxFault::BadNumber, words_[next_ - 1]);
    }
    return value;
}

int LineReader::tokenNumber()
{
    if (read<Column>(peek())) {
        return static_cast<int>(take<Column>(SyntaxFault::BadColumn)) + 1;
    }
    return integerWithin(1, tokenCount);
}

std::string LineReader::hyphenated(std::string_view stop)
{
    std::string joined = word();
    while (!atEnd() && peek() != stop) {
        joined += '-' + word();
    }
    return joined;
}

void LineReader::finish() const
{
    if (!atEnd()) {
        fail(SyntaxFault::ExtraWord, peek());
    }
}

void LineReader::fail(SyntaxFault fault, std::string_view found) const
{
    throw SyntaxFailure{{fault, excerpt(found), number_}};
}

} // namespace skylog
