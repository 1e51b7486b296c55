#include "core/content/text_file.h"
#include "core/record/header_reader.h"

#include <algorithm>

namespace skylog {
namespace {

void readSignature(LineReader& line)
{
    if (line.keyword() != "skylog") {
        line.fail(SyntaxFault::NotARecord, line.keyword());
    }
    if (const std::string& version = line.word(); readInteger(version) != recordVersion) {
        line.fail(SyntaxFault::UnknownVersion, version);
    }
    line.finish();
}

Record finishHeader(HeaderReader& header, LineReader firstEvent)
{
    if (!header.hasCity()) {
        // A misspelt "city" is better reported as that than as a missing city.
        readEvent(firstEvent, Rolls::Unlogged);
    }
    return header.finish(firstEvent.number());
}

ParsedRecord readRecord(std::string_view text)
{
    std::optional<HeaderReader> header;
    std::optional<ParsedRecord> parsed;
    int number = 0;
    int lastFilled = 1;
    // Where a round ends is the rules' to say, so from the first `layout` on they judge a missing colour.
    bool asTheyLie = false;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view typed = text.substr(start, end - start);
        start = end + 1;
        LineReader line{typed, ++number};
        if (line.isBlank()) {
            continue;
        }
        lastFilled = number;
        if (!header) {
            readSignature(line);
            header.emplace();
        } else if (line.keyword() == "tracks") {
            continue; // No move: `readTracks` reads these lines.
        } else if (HeaderReader::isHeader(line.keyword())) {
            if (parsed) {
                line.fail(SyntaxFault::HeaderAfterEvent, line.keyword());
            }
            header->add(std::move(line), typed);
        } else {
            if (!parsed) {
                parsed = ParsedRecord{finishHeader(*header, line)};
            }
            if (parsed->eventLines.size() == maxRecordEvents) {
                line.fail(SyntaxFault::TooManyEvents);
            }
            const Event event = readEvent(line, asTheyLie ? Rolls::Unlogged : parsed->record.setup.rolls);
            asTheyLie = asTheyLie || std::holds_alternative<WholeRound>(event);
            parsed->record.events.push_back(event);
            parsed->eventLines.push_back(number);
        }
    }
    if (!header) {
        throw SyntaxFailure{{SyntaxFault::NotARecord, {}, 1}};
    }
    return parsed ? *std::move(parsed) : ParsedRecord{header->finish(lastFilled)};
}

} // namespace

std::variant<ParsedRecord, SyntaxError> parseRecord(std::string_view text)
{
    if (text.size() > maxRecordBytes) {
        return SyntaxError{SyntaxFault::TooLarge};
    }
    try {
        return readRecord(text);
    } catch (const SyntaxFailure& failure) {
        return failure.error;
    }
}

} // namespace skylog
