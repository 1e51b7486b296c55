#include "core/exchange/records/pasted_records.h"

#include "core/record/header_reader.h"
#include "core/record/record_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <utility>

namespace skylog {
namespace {

constexpr auto ignoringCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

class PastedText {
    Q_DECLARE_TR_FUNCTIONS(PastedText)
};

struct PastedLine {
    QString text{}; ///< Without its dress.
    int quoteDepth = 0;
    bool isEnclosed = false; ///< By a code or quote tag.
    bool opens = false;      ///< It is a record's first line.
    bool hasLeadIn = false;  ///< Words stood before "skylog 1" on it.
};

/// Tells the dress of each line in turn, since a tag's effect lasts until it is closed.
class Undresser {
public:
    PastedLine undress(QString text)
    {
        static const QRegularExpression quoteMarks(R"(^\s*(?:(?:>|&gt;|\|)\s*)+)", ignoringCase);
        static const QRegularExpression opening(R"((?:^|[:\]>`]\s*)(skylog\s*\d{1,3})\.?\s*(?:#.*)?$)",
                                                ignoringCase);
        PastedLine line;
        const QString marks = quoteMarks.match(text).captured();
        line.quoteDepth = static_cast<int>(marks.count('>') + marks.count('&') + marks.count('|'));
        text.remove(0, marks.size());
        line.isEnclosed = takeTags(text);
        line.text = plainLine(text);
        if (const auto found = opening.match(line.text); found.hasMatch() && !line.text.startsWith('#')) {
            static const QRegularExpression runTogether(R"((?<=g)(?=\d))", ignoringCase);
            line.opens = true;
            line.hasLeadIn = found.capturedStart(1) > 0;
            line.text = found.captured(1).replace(runTogether, " ");
        }
        return line;
    }

private:
    /// Whether what is left of the line stands inside one.
    bool takeTags(QString& text)
    {
        static const QRegularExpression tag(
            R"((```|~~~)(?:[a-z]*\s*$)?|\[(/?)(?:code|c|pre|tt|quote|q|spoiler|o)(?:[= ][^\]]{0,200})?\]|<(/?)(?:pre|code|blockquote)\b[^>]{0,200}>)",
            ignoringCase);
        const int before = depth_;
        int deepest = depth_;
        for (const auto& found : tag.globalMatch(text)) {
            const bool isFence = found.capturedLength(1) > 0;
            const bool closes = isFence ? isFenced_ : found.capturedLength(2) + found.capturedLength(3) > 0;
            isFenced_ = isFenced_ != isFence;
            depth_ = std::max(0, depth_ + (closes ? -1 : 1));
            deepest = std::max(deepest, depth_);
        }
        // A mark of its place keeps "My game[code]skylog 1" apart.
        text.replace(tag, "\x01");
        return std::max(before, deepest) > 0;
    }

    static QString plainLine(QString text)
    {
        static const QRegularExpression styling(
            R"(\[/?(?:b|i|u|\*|list|size|color|font)(?:=[^\]]{0,40})?\]|</?(?:br|p|div|span|li|b|i)\b[^>]{0,200}>|\*\*|`)",
            ignoringCase);
        static const QRegularExpression tagAtEdge(R"(^[\x01\s]+|[\x01\s]++$)", ignoringCase);
        static const QRegularExpression numbering(R"(^(?:\(?\d{1,5}[.):]\s*|\d{1,5}\s+(?=\pL)|[-*•–+]\s+))",
                                                  ignoringCase);
        static const QRegularExpression colon(R"(^(\pL+):(?=\s*\S))", ignoringCase);
        static const QRegularExpression curly("[“”„‟]");
        static const QRegularExpression quotes(R"(["“”„‟«»]|(?<!\pL)['‘’‚]|['‘’](?!\pL)|\\$)", ignoringCase);
        constexpr qsizetype longestDressedLine = 2000;
        if (text.size() > longestDressedLine) {
            return text.remove('\x01').trimmed();
        }
        text = text.replace("&nbsp;", " ").replace("&quot;", "\"").remove(tagAtEdge).remove(numbering);
        // A pack of tiles is JSON, in which every sign matters.
        if (text.startsWith("tiles", Qt::CaseInsensitive) && text.contains('{')) {
            return text.contains('"') ? text : text.replace(curly, "\"");
        }
        return text.remove(styling).replace('\x01', ": ").remove(quotes).replace(colon, R"(\1 )").trimmed();
    }

    int depth_ = 0;
    bool isFenced_ = false;
};

std::vector<PastedLine> linesOf(const QString& text)
{
    std::vector<PastedLine> lines;
    Undresser undresser;
    for (const QString& line : text.split('\n')) {
        lines.push_back(line.isEmpty() ? PastedLine{} : undresser.undress(line));
    }
    return lines;
}

bool isBlankLine(const PastedLine& line)
{
    return line.text.isEmpty() || line.text.startsWith('#');
}

bool isEventLine(const QString& text)
{
    static const QRegularExpression tracks(R"(^tracks\s+(?:\pL+\s+\d|(?:un)?used\s|(?:won|lost|end)$))",
                                           ignoringCase);
    return text.contains(tracks) ||
           std::holds_alternative<Event>(parseEvent(text.toStdString(), Rolls::Unlogged)) ||
           std::holds_alternative<Event>(parseEvent(text.toStdString(), Rolls::Logged));
}

bool isHeaderLine(const QString& text)
{
    return HeaderReader::isHeader(text.section(' ', 0, 0).toLower().toStdString());
}

bool startsWithKeyword(const QString& text)
{
    const auto parsed = parseEvent(text.section(' ', 0, 0).toStdString(), Rolls::Unlogged);
    const auto* error = std::get_if<SyntaxError>(&parsed);
    return error == nullptr || error->fault != SyntaxFault::UnknownWord || isHeaderLine(text);
}

/// Words for a person, as against a line of the record with a slip in it, which must be refused.
bool isProse(const QString& line, bool standsApart)
{
    constexpr qsizetype longestSlip = 5;
    static const QRegularExpression move(R"(\b(?:[gw][1-6]|[a-e]\d{1,2})\b|\d ?/ ?\d)", ignoringCase);
    static const QRegularExpression sentenceEnd(R"((?:[.!?…,:)]|\p{So})$)", ignoringCase);
    static const QRegularExpression farewell(R"(^(?:thank|thx|cheers|regards|best|pozdr|dzięk|dziek))",
                                             ignoringCase);
    const QString text = line.section('#', 0, 0).simplified();
    const qsizetype words = text.count(' ') + 1;
    const bool isSentence = text.contains(sentenceEnd);
    if (text.contains(move) || startsWithKeyword(text)) {
        return (words > 2 && (text.endsWith('?') || text.endsWith('!'))) ||
               (words > longestSlip && isSentence);
    }
    const bool hasCapital = !text.isEmpty() && !text.front().isLower();
    if (standsApart) {
        return hasCapital || isSentence || words > 3 || text.contains(farewell);
    }
    return (isSentence && words > 1) || (hasCapital && words > longestSlip) || text.contains(farewell);
}

/// One record's lines, from its first up to the next record's.
class PastedRecord {
public:
    PastedRecord(const std::vector<PastedLine>& lines, std::size_t first, std::size_t end, bool hasTextAbove)
        : lines_(&lines), first_(first), end_(end), hasTextAbove_(hasTextAbove)
    {
    }

    QString text(Remarks& remarks) const
    {
        std::vector<std::size_t> kept = linesInItsPlace(remarks);
        kept.erase(startOfTail(kept), kept.end());
        // Whoever wrote above the record may have written between its moves too.
        std::erase_if(kept, [this](std::size_t index) {
            const QString& text = at(index).text;
            return hasTextAbove_ && !isHeaderLine(text) && !isEventAt(index) && text.count(' ') > 2 &&
                   isProse(text, false);
        });
        QString text;
        std::size_t ends = first_;
        for (const std::size_t index : kept) {
            text += QString(static_cast<qsizetype>(index - ends), '\n') + withoutFullStop(at(index).text);
            ends = index;
        }
        for (std::size_t index = first_; index < end_; ++index) {
            if (!isBlankLine(at(index)) && !std::ranges::binary_search(kept, index)) {
                remarks.add(leftOut(), static_cast<qint64>(index) + 1);
            }
        }
        return text;
    }

    static QString leftOut() { return PastedText::tr("Text that is no part of a record is left out."); }

private:
    const PastedLine& at(std::size_t index) const { return lines_->at(index); }

    static QString withoutFullStop(const QString& text)
    {
        return text.endsWith('.') ? text.chopped(1) : text;
    }
    bool isEventAt(std::size_t index) const { return isEventLine(withoutFullStop(at(index).text)); }

    /// Those that are quoted and enclosed as the first is. After a break, only moves take the record up
    /// again.
    std::vector<std::size_t> linesInItsPlace(Remarks& remarks) const
    {
        std::vector<std::size_t> kept;
        bool isBrokenOff = false;
        for (std::size_t index = first_; index < end_ && at(index).text != "--"; ++index) {
            const PastedLine& line = at(index);
            const bool isInPlace =
                line.quoteDepth == at(first_).quoteDepth && (line.isEnclosed || !at(first_).isEnclosed);
            if (isBlankLine(line)) {
                continue;
            }
            if (isInPlace && isBrokenOff && isEventAt(index)) {
                remarks.add(PastedText::tr("The record is taken to go on here."),
                            static_cast<qint64>(index) + 1);
                isBrokenOff = false;
            }
            isBrokenOff = isBrokenOff || !isInPlace;
            if (!isBrokenOff) {
                kept.push_back(index);
            }
        }
        return kept;
    }

    /// The prose that follows the last move, or the header.
    std::vector<std::size_t>::const_iterator startOfTail(const std::vector<std::size_t>& kept) const
    {
        const auto lastMove = std::find_if(kept.rbegin(), kept.rend() - 1,
                                           [this](std::size_t index) { return isEventAt(index); });
        const bool hasMoves = lastMove != kept.rend() - 1;
        const auto tail = std::find_if(lastMove.base(), kept.end(), [&](std::size_t index) {
            const QString& text = at(index).text;
            return hasMoves || !isHeaderLine(text) || text.endsWith('?') || text.endsWith('!');
        });
        if (tail == kept.end()) {
            return tail;
        }
        const QString& text = at(*tail).text;
        const bool standsApart =
            (hasTextAbove_ || at(*tail - 1).text.isEmpty() || end_ < lines_->size()) && !isHeaderLine(text);
        const bool hidesHeaders = !hasMoves && std::any_of(tail + 1, kept.end(), [this](std::size_t index) {
            return isHeaderLine(at(index).text);
        });
        return isProse(text, standsApart) && !hidesHeaders ? tail : kept.end();
    }

    const std::vector<PastedLine>* lines_;
    std::size_t first_;
    std::size_t end_;
    bool hasTextAbove_;
};

bool isWithinRecordLimit(const QString& text)
{
    return std::cmp_less_equal(text.size(), maxRecordBytes);
}

} // namespace

QList<RecordInText> recordsIn(const QString& text, Remarks& remarks)
{
    constexpr qsizetype mostLines = 10 * maxRecordEvents;
    if (!isWithinRecordLimit(text) || text.count('\n') > mostLines ||
        std::holds_alternative<ParsedRecord>(parseRecord(text.toStdString()))) {
        return {{text}};
    }
    const std::vector<PastedLine> lines = linesOf(text);
    const auto nextOpening = [&lines](std::size_t from) {
        return static_cast<std::size_t>(std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(from),
                                                     lines.end(), std::mem_fn(&PastedLine::opens)) -
                                        lines.begin());
    };
    std::size_t first = nextOpening(0);
    if (first == lines.size()) {
        return {{text}};
    }
    bool hasTextAbove = false;
    for (std::size_t index = 0; index <= first; ++index) {
        const PastedLine& line = lines[index];
        if (index == first ? line.hasLeadIn : !isBlankLine(line)) {
            // A line of the record itself is out of its place, and is not a title.
            if (index + 1 == first && line.text.front().isLower() &&
                (isEventLine(line.text) || (isHeaderLine(line.text) && line.text.count(' ') < 3))) {
                return {{text}};
            }
            hasTextAbove = true;
            remarks.add(PastedRecord::leftOut(), static_cast<qint64>(index) + 1);
        }
    }
    QList<RecordInText> records;
    while (first < lines.size()) {
        const std::size_t end = nextOpening(first + 1);
        records.append(
            {PastedRecord(lines, first, end, hasTextAbove).text(remarks), static_cast<int>(first)});
        first = end;
    }
    return records;
}

bool holdsRecord(const QString& text)
{
    constexpr qsizetype searched = 100'000;
    const std::vector<PastedLine> lines = linesOf(text.left(searched));
    const auto has = [&lines](const char* start) {
        return std::ranges::any_of(lines, [start](const PastedLine& line) {
            return line.text.startsWith(start, Qt::CaseInsensitive);
        });
    };
    return std::ranges::any_of(lines, &PastedLine::opens) ||
           (has("city ") && (has("roll ") || has("place ")));
}

} // namespace skylog
