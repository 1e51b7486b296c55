#pragma once

#include <QList>
#include <QString>

#include <cstdint>

class QTextBlock;
class QTextCursor;
class QTextDocument;

namespace skylog {

struct WrittenEntry;

/// A stretch of text in one style. A "\n" in it breaks the line.
struct ProseRun {
    QString text;
    bool bold = false;
    bool italic = false;

    bool operator==(const ProseRun&) const = default;
};

enum class ListKind : std::uint8_t { None, Bullets, Numbers };

/// A paragraph, or an item of a list.
struct ProseBlock {
    QList<ProseRun> runs;
    ListKind list = ListKind::None;
    int number = 0; ///< Within its list, from 1.

    QString text() const;
    /// "•" or "2.", and empty for a paragraph.
    QString marker() const;
    bool operator==(const ProseBlock&) const = default;
};

/// What a player has written, with the only formatting that Skylog keeps: bold, italic and lists.
using Prose = QList<ProseBlock>;

/// Every character is text. A blank line parts paragraphs.
Prose plainProse(const QString& text);
/// HTML in it is text.
Prose markdownProse(const QString& markdown);
Prose proseOf(const WrittenEntry& entry);
Prose proseOf(const QTextDocument& document);
ListKind listKindOf(const QTextBlock& block);

bool isFormatted(const Prose& prose);
QString plainTextOf(const Prose& prose);
QString markdownOf(const Prose& prose);
/// Paragraphs and lists, with every typed character escaped.
QString htmlOf(const Prose& prose);
/// One line that no Markdown dialect reads as anything but text.
QString markdownText(const QString& text);
/// Adds it at the cursor, which must be in an empty block.
void insertProse(QTextCursor& cursor, const Prose& prose);

/// Cut to about so many characters, at a word's end and with an ellipsis.
Prose shortened(Prose prose, qsizetype most);

} // namespace skylog
