#include "ui/reports/prose.h"

#include "core/journal/written_entry.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>

#include <algorithm>

namespace skylog {
namespace {

void append(QList<ProseRun>& runs, const ProseRun& run)
{
    if (!runs.isEmpty() && runs.last().bold == run.bold && runs.last().italic == run.italic) {
        runs.last().text += run.text;
    } else if (!run.text.isEmpty()) {
        runs << run;
    }
}

QString htmlRuns(const ProseBlock& block)
{
    QString html;
    for (const ProseRun& run : block.runs) {
        const QString text =
            run.italic ? "<i>" + run.text.toHtmlEscaped() + "</i>" : run.text.toHtmlEscaped();
        html += run.bold ? "<b>" + text + "</b>" : text;
    }
    return html.replace(u'\n', "<br>");
}

QString escapedWithinALine(QString text)
{
    static const QRegularExpression markup(QStringLiteral(R"(([\\`*_\[\]<>#|&~$^]))"));
    return text.replace(markup, QStringLiteral(R"(\\1)"));
}

QString withEscapedStart(QString line)
{
    static const QRegularExpression blockMarker(QStringLiteral(R"(^(\d+(?=[.)](?:\s|$))|(?=[-+=:])))"));
    if (const auto marker = blockMarker.match(line); marker.hasMatch()) {
        line.insert(marker.capturedEnd(), u'\\');
    }
    return line;
}

/// Markdown takes no asterisk for emphasis that has a space on its inner side, or punctuation there and a
/// letter on the outer side. Those characters are left outside.
QString emphasised(const ProseRun& run, QChar before, QChar after)
{
    const auto staysOutside = [](QChar inner, QChar outer) {
        return inner.isSpace() || (!inner.isLetterOrNumber() && !outer.isSpace());
    };
    const QString& text = run.text;
    qsizetype from = 0;
    qsizetype to = text.size();
    while (from < to && staysOutside(text[from], from > 0 ? text[from - 1] : before)) {
        ++from;
    }
    while (from < to && staysOutside(text[to - 1], to < text.size() ? text[to] : after)) {
        --to;
    }
    const QString stars(from < to ? (run.bold ? 2 : 0) + (run.italic ? 1 : 0) : 0, u'*');
    return escapedWithinALine(text.left(from)) + stars + escapedWithinALine(text.mid(from, to - from)) +
           stars + escapedWithinALine(text.mid(to));
}

QString markdownLine(const QList<ProseRun>& runs)
{
    QString line;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        line += emphasised(runs[index], index > 0 ? runs[index - 1].text.back() : u' ',
                           index + 1 < runs.size() ? runs[index + 1].text.front() : u' ');
    }
    return withEscapedStart(line.trimmed());
}

/// Emphasis is closed at the end of each line.
QStringList markdownLines(const ProseBlock& block, bool italics)
{
    QList<QList<ProseRun>> lines(1);
    for (const ProseRun& run : block.runs) {
        const QStringList parts = run.text.split(u'\n');
        for (qsizetype index = 0; index < parts.size(); ++index) {
            lines.resize(lines.size() + (index > 0 ? 1 : 0));
            append(lines.last(), {parts[index], run.bold, run.italic && italics});
        }
    }
    QStringList written;
    for (const QList<ProseRun>& line : lines) {
        written << markdownLine(line);
    }
    written.removeAll(QString());
    return written;
}

QString markdownBlock(const ProseBlock& block)
{
    // Two spaces keep a line break.
    const QString lineBreak = QStringLiteral("  \n");
    QString text = markdownLines(block, true).join(lineBreak);
    // Where bold and italic change within one word, some runs of asterisks cannot be told apart.
    if (text.contains("****") && plainTextOf(markdownProse(text)).count(u'*') != block.text().count(u'*')) {
        text = markdownLines(block, false).join(lineBreak);
    }
    if (block.list == ListKind::None) {
        return text;
    }
    const QString marker = (block.list == ListKind::Bullets ? QStringLiteral("-") : block.marker()) + u' ';
    return marker + text.replace(u'\n', u'\n' + QString(marker.size(), u' '));
}

QString joined(const Prose& prose, QString (*write)(const ProseBlock&))
{
    QString text;
    for (const ProseBlock& block : prose) {
        if (!text.isEmpty()) {
            text += block.number > 1 ? "\n" : "\n\n";
        }
        text += write(block);
    }
    return text;
}

} // namespace

QString ProseBlock::text() const
{
    QString all;
    for (const ProseRun& run : runs) {
        all += run.text;
    }
    return all;
}

QString ProseBlock::marker() const
{
    switch (list) {
    case ListKind::Bullets: return QStringLiteral("•");
    case ListKind::Numbers: return QString::number(number) + u'.';
    case ListKind::None: break;
    }
    return {};
}

Prose plainProse(const QString& text)
{
    static const QRegularExpression blankLines(QStringLiteral(R"(\n\s*\n)"));
    Prose prose;
    for (const QString& paragraph : QString(text).remove(u'\r').split(blankLines)) {
        if (!paragraph.trimmed().isEmpty()) {
            prose << ProseBlock{{{paragraph}}};
        }
    }
    return prose;
}

Prose markdownProse(const QString& markdown)
{
    // Qt would start a new paragraph at a line break.
    static const QRegularExpression lineBreak(QStringLiteral(R"((?<=\S)  \n *(?=\S))"));
    QTextDocument document;
    document.setMarkdown(QString(markdown).replace(lineBreak, QStringLiteral(" \u2028 ")),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                             QTextDocument::MarkdownNoHTML);
    Prose prose = proseOf(document);
    for (ProseBlock& block : prose) {
        for (ProseRun& run : block.runs) {
            run.text.replace(" \n ", "\n");
        }
    }
    return prose;
}

Prose proseOf(const WrittenEntry& entry)
{
    return entry.format == TextFormat::Markdown ? markdownProse(entry.text) : plainProse(entry.text);
}

Prose proseOf(const QTextDocument& document)
{
    Prose prose;
    for (QTextBlock source = document.begin(); source.isValid(); source = source.next()) {
        ProseBlock block{{}, listKindOf(source)};
        for (auto part = source.begin(); !part.atEnd(); ++part) {
            const QTextCharFormat format = part.fragment().charFormat();
            append(block.runs, {part.fragment()
                                    .text()
                                    .replace(QChar::LineSeparator, u'\n')
                                    .remove(QChar::ObjectReplacementCharacter),
                                format.fontWeight() > QFont::Normal, format.fontItalic()});
        }
        if (block.list != ListKind::None) {
            block.number = !prose.isEmpty() && prose.last().list == block.list ? prose.last().number + 1 : 1;
        }
        if (!block.text().trimmed().isEmpty()) {
            prose << block;
        }
    }
    return prose;
}

ListKind listKindOf(const QTextBlock& block)
{
    if (block.textList() == nullptr) {
        return ListKind::None;
    }
    return block.textList()->format().style() <= QTextListFormat::ListDecimal ? ListKind::Numbers
                                                                              : ListKind::Bullets;
}

bool isFormatted(const Prose& prose)
{
    return std::ranges::any_of(prose, [](const ProseBlock& block) {
        return block.list != ListKind::None ||
               std::ranges::any_of(block.runs, [](const ProseRun& run) { return run.bold || run.italic; });
    });
}

QString plainTextOf(const Prose& prose)
{
    return joined(prose, [](const ProseBlock& block) -> QString {
        return block.list == ListKind::None ? block.text() : block.marker() + u' ' + block.text();
    });
}

QString markdownOf(const Prose& prose)
{
    return joined(prose, markdownBlock);
}

QString htmlOf(const Prose& prose)
{
    QString html;
    for (qsizetype index = 0; index < prose.size(); ++index) {
        const ProseBlock& block = prose[index];
        const QString list = block.list == ListKind::Bullets ? "ul>" : "ol>";
        if (block.list == ListKind::None) {
            html += "<p>" + htmlRuns(block) + "</p>";
        } else {
            html += (block.number == 1 ? '<' + list : QString()) + "<li>" + htmlRuns(block) + "</li>" +
                    (prose.value(index + 1).number <= 1 ? "</" + list : QString());
        }
    }
    return html;
}

QString markdownText(const QString& text)
{
    return withEscapedStart(escapedWithinALine(text.simplified()));
}

void insertProse(QTextCursor& cursor, const Prose& prose)
{
    QTextBlockFormat paragraph = cursor.blockFormat();
    paragraph.setObjectIndex(-1);
    QTextList* list = nullptr;
    for (const ProseBlock& block : prose) {
        if (&block != &prose.first()) {
            cursor.insertBlock(paragraph, {});
        }
        if (block.number > 1 && list != nullptr) {
            list->add(cursor.block());
        } else if (block.list != ListKind::None) {
            list = cursor.createList(block.list == ListKind::Bullets ? QTextListFormat::ListDisc
                                                                     : QTextListFormat::ListDecimal);
        }
        for (const ProseRun& run : block.runs) {
            QTextCharFormat format;
            format.setFontWeight(run.bold ? QFont::Bold : QFont::Normal);
            format.setFontItalic(run.italic);
            cursor.insertText(QString(run.text).replace(u'\n', QChar::LineSeparator), format);
        }
    }
}

Prose shortened(Prose prose, qsizetype most)
{
    for (qsizetype index = 0; index < prose.size(); ++index) {
        QList<ProseRun>& runs = prose[index].runs;
        for (qsizetype at = 0; at < runs.size(); ++at) {
            QString& text = runs[at].text;
            if (text.size() > most) {
                text = text.left(std::max<qsizetype>(0, text.lastIndexOf(u' ', most))) + QStringLiteral("…");
                runs.resize(at + 1);
                return prose.first(index + 1);
            }
            most -= text.size();
        }
    }
    return prose;
}

} // namespace skylog
