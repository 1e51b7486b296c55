#include "ui/reports/report_text.h"
#include "ui/reports/writers/markup.h"
#include "ui/reports/writers/writers.h"

#include <QRegularExpression>

namespace skylog::report {
namespace {

QString markdownRow(const QStringList& cells)
{
    QString row = QStringLiteral("|");
    for (const QString& cell : cells) {
        row += u' ' + markdownText(cell) + QStringLiteral(" |");
    }
    return row;
}

/// Reddit hides a line's text, and never a heading's, a quote's or a list's marker.
QString hiddenLineByLine(QString marked)
{
    static const QRegularExpression line(QStringLiteral(R"(^((?:> ?|#+ |- |\d+\. | )*+)(\S.*?)( *)$)"),
                                         QRegularExpression::MultilineOption);
    return marked.replace(line, QStringLiteral(R"(\1>!\2!<\3)"));
}

/// Pictures are referred to by number and stored at the end, so the text stays readable as text.
class Markdown final : public Markup {
public:
    explicit Markdown(std::optional<SpoilerTag> tag) : tag_(tag) {}

    QString text(const QString& plain) const override { return markdownText(plain); }
    QString styled(const Prose& prose) const override { return markdownOf(prose); }
    QString heading(const QString& plain, int level) const override
    {
        return QString(level, u'#') + u' ' + markdownText(plain);
    }
    QString quoted(const QString& marked) const override
    {
        return "> " + QString(marked).replace(u'\n', "\n> ");
    }

    QString table(const Table& table) const override
    {
        QStringList lines{markdownRow(table.head), u'|' + QStringLiteral("---|").repeated(table.head.size())};
        for (const QStringList& row : table.rows) {
            lines << markdownRow(row);
        }
        return lines.join(u'\n');
    }

    QString spoiler(const QString& marked) const override
    {
        if (!tag_) {
            return marked;
        }
        return tag_ == SpoilerTag::Reddit
                   ? hiddenLineByLine(marked)
                   : QStringLiteral("<details><summary>%1</summary>\n\n%2\n\n</details>")
                         .arg(ReportText::tr("Campaign spoilers"), marked);
    }

    QString picture(const QString& url, const QString& description) override
    {
        const QString name = QStringLiteral("picture-%1").arg(references_.size() + 1);
        references_ << QStringLiteral("[%1]: %2").arg(name, url);
        return QStringLiteral("![%1][%2]").arg(markdownText(description), name);
    }

    const QStringList& references() const { return references_; }

private:
    std::optional<SpoilerTag> tag_;
    QStringList references_;
};

} // namespace

QByteArray toMarkdown(const Report& report, std::optional<SpoilerTag> tag)
{
    Markdown markdown(tag);
    QStringList parts{markedUp(report, markdown), QStringLiteral("---"), markdownText(colophon())};
    return ((parts << markdown.references()).join("\n\n") + u'\n').toUtf8();
}

} // namespace skylog::report
