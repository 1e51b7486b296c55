#include "ui/reports/summary_text.h"
#include "ui/reports/writers/markup.h"
#include "ui/reports/writers/writers.h"

namespace skylog::report {
namespace {

/// BBCode has no escape that every forum knows, so a typed bracket becomes its full-width twin.
QString withoutBrackets(QString text)
{
    return text.replace(u'[', u'［').replace(u']', u'］');
}

QString tagged(const QString& tag, const QString& marked)
{
    return QStringLiteral("[%1]%2[/%1]").arg(tag, marked);
}

/// Only the tags that all forums share: they differ on sizes, lists and tables.
class Bbcode final : public Markup {
public:
    explicit Bbcode(SpoilerTag tag) : tag_(tag == SpoilerTag::BoardGameGeek ? "o" : "spoiler") {}

    QString text(const QString& plain) const override { return withoutBrackets(plain.simplified()); }
    QString quoted(const QString& marked) const override { return marked; }
    QString spoiler(const QString& marked) const override { return tagged(tag_, u'\n' + marked + u'\n'); }

    QString heading(const QString& plain, int level) const override
    {
        return tagged("b", level < 3 ? tagged("u", text(plain)) : text(plain));
    }

    QString styled(const Prose& prose) const override
    {
        Prose marked = prose;
        for (ProseBlock& block : marked) {
            for (ProseRun& run : block.runs) {
                run.text = withoutBrackets(run.text);
                run.text = run.italic && !run.text.isEmpty() ? tagged("i", run.text) : run.text;
                run.text = run.bold && !run.text.isEmpty() ? tagged("b", run.text) : run.text;
            }
        }
        return plainTextOf(marked);
    }

    QString table(const Table& table) const override
    {
        QStringList lines{tagged("b", text(dotted(table.head)))};
        for (const QStringList& row : table.rows) {
            lines << text(dotted(row));
        }
        return lines.join(u'\n');
    }

private:
    QString tag_;
};

} // namespace

QByteArray toBbcode(const Report& report, SpoilerTag tag)
{
    Bbcode bbcode(tag);
    return (markedUp(report, bbcode) + "\n\n" + tagged("i", bbcode.text(colophon())) + u'\n').toUtf8();
}

} // namespace skylog::report
