#include "ui/reports/report.h"

#include <QRegularExpression>

namespace skylog::report {
namespace {

/// One line that no Markdown dialect reads as anything but text.
QString markdownText(const QString& text)
{
    static const QRegularExpression anywhere(QStringLiteral(R"(([\\`*_\[\]<>#|&~$^]))"));
    static const QRegularExpression blockMarker(QStringLiteral(R"(^(\d+(?=[.)](?: |$))|(?=[-+=:])))"));
    QString escaped = text.simplified().replace(anywhere, QStringLiteral(R"(\\1)"));
    if (const auto marker = blockMarker.match(escaped); marker.hasMatch()) {
        escaped.insert(marker.capturedEnd(), u'\\');
    }
    return escaped;
}

QString markdownRow(const QStringList& cells)
{
    QString row = QStringLiteral("|");
    for (const QString& cell : cells) {
        row += u' ' + markdownText(cell) + QStringLiteral(" |");
    }
    return row;
}

/// Pictures are referred to by number and stored at the end, so the text stays readable as text.
class MarkdownWriter {
public:
    QString operator()(const Heading& heading) const
    {
        return QLatin1String(heading.minor ? "### " : "## ") + markdownText(heading.text);
    }
    QString operator()(const Paragraph& paragraph) const { return markdownText(paragraph.text); }

    QString operator()(const Facts& facts) const
    {
        QStringList lines;
        for (const Fact& fact : facts.facts) {
            lines << QStringLiteral("- **%1:** %2").arg(markdownText(fact.label), markdownText(fact.value));
        }
        return lines.join(u'\n');
    }

    QString operator()(const Table& table) const
    {
        QStringList lines{markdownRow(table.head), u'|' + QStringLiteral("---|").repeated(table.head.size())};
        for (const QStringList& row : table.rows) {
            lines << markdownRow(row);
        }
        return lines.join(u'\n');
    }

    QString operator()(const Plots& plots)
    {
        QStringList images;
        for (const Plot& plot : plots.plots) {
            images << image(dataUrl(plot, plots.twoAbreast), describePlot(plot));
        }
        return images.join(plots.twoAbreast ? "\n" : "\n\n");
    }

    QString operator()(const Quote& quote) const
    {
        QStringList lines;
        if (!quote.label.isEmpty()) {
            lines << QStringLiteral("> **%1**").arg(markdownText(quote.label));
        }
        for (const QString& line : quote.text.split(u'\n')) {
            lines << QStringLiteral("> ") + markdownText(line);
        }
        // Two spaces keep a line break.
        return lines.join(QStringLiteral("  \n"));
    }

    QString operator()(const Picture& picture)
    {
        const QString shown = image(dataUrl(picture), picture.caption);
        return picture.caption.isEmpty() ? shown
                                         : shown + QStringLiteral("\n\n") + markdownText(picture.caption);
    }

    const QStringList& references() const { return references_; }

private:
    QString image(const QString& url, const QString& description)
    {
        const QString name = QStringLiteral("picture-%1").arg(references_.size() + 1);
        references_ << QStringLiteral("[%1]: %2").arg(name, url);
        return QStringLiteral("![%1][%2]").arg(markdownText(description), name);
    }

    QStringList references_;
};

} // namespace

QByteArray toMarkdown(const Report& report)
{
    MarkdownWriter writer;
    QStringList parts{QStringLiteral("# ") + markdownText(report.title), markdownText(report.subtitle)};
    for (const Block& block : report.blocks) {
        parts << std::visit(writer, block);
    }
    parts << QStringLiteral("---") << markdownText(colophon()) << writer.references();
    return (parts.join(QStringLiteral("\n\n")) + u'\n').toUtf8();
}

} // namespace skylog::report
