#include "core/language/language.h"
#include "ui/reports/report.h"

namespace skylog::report {
namespace {

constexpr auto styleSheet = R"(
body { margin: 0; background: #eceff5; color: #161a26; font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 720px; margin: 32px auto; padding: 0 40px 32px; background: #fff; border-radius: 12px; overflow: hidden; }
header { margin: 0 -40px 24px; padding: 40px 40px 28px; background: #1b2030; color: #fff; border-bottom: 5px solid #ffd447; }
header p { margin: 6px 0 0; color: #ffd447; font: inherit; font-size: 18px; }
h1 { margin: 0; font-size: 34px; line-height: 1.2; }
h2 { margin: 36px 0 12px; color: #2148b8; font-size: 21px; }
h3 { margin: 28px 0 8px; font-size: 17px; }
h1, h2, h3, p, td, dd, blockquote, figcaption { overflow-wrap: break-word; }
p { font: 18px/1.6 Georgia, serif; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 4px 24px; }
dt, th, figcaption, footer, blockquote b { color: #4f586e; }
dd { margin: 0; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 6px 8px; text-align: left; vertical-align: top; border-bottom: 1px solid #dfe3ec; }
th { background: #eceff5; }
.plots { display: flex; flex-wrap: wrap; gap: 20px; margin: 16px 0; }
img { max-width: 100%; }
blockquote { margin: 14px 0; padding: 2px 0 2px 16px; border-left: 4px solid #ffd447; white-space: pre-wrap; }
blockquote b { display: block; font-size: 14px; }
figure { margin: 20px 0; text-align: center; break-inside: avoid; }
figure img { max-height: 520px; border-radius: 8px; }
footer { margin-top: 40px; font-size: 13px; text-align: center; }
@media (max-width: 600px) { main { margin: 0; padding: 0 16px 16px; border-radius: 0; } header { margin: 0 -16px; padding: 24px 16px; } }
@media print { body { background: none; } main { margin: 0 auto; } header { background: none; color: inherit; } header p { color: inherit; } }
)";

QString wrapped(const QString& tag, const QString& html)
{
    return QStringLiteral("<%1>%2</%1>").arg(tag, html);
}

QString element(const QString& tag, const QString& text)
{
    return wrapped(tag, text.toHtmlEscaped());
}

QString htmlImage(const QString& url, const QString& description)
{
    return QStringLiteral(R"(<img alt="%1" src="%2">)").arg(description.toHtmlEscaped(), url);
}

QString htmlRow(const QString& cellTag, const QStringList& cells)
{
    QString html;
    for (const QString& cell : cells) {
        html += element(cellTag, cell);
    }
    return wrapped("tr", html) + u'\n';
}

QString htmlOf(const Heading& heading)
{
    return element(heading.minor ? "h3" : "h2", heading.text);
}

QString htmlOf(const Paragraph& paragraph)
{
    return element("p", paragraph.text);
}

QString htmlOf(const Facts& facts)
{
    QString html;
    for (const Fact& fact : facts.facts) {
        html += element("dt", fact.label) + element("dd", fact.value) + u'\n';
    }
    return wrapped("dl", html);
}

QString htmlOf(const Table& table)
{
    QString body;
    for (const QStringList& row : table.rows) {
        body += htmlRow("td", row);
    }
    return QStringLiteral(R"(<div class="table">%1</div>)")
        .arg(wrapped("table", wrapped("thead", htmlRow("th", table.head)) + wrapped("tbody", body)));
}

QString htmlOf(const Plots& plots)
{
    QString html;
    for (const Plot& plot : plots.plots) {
        html += wrapped("div", htmlImage(dataUrl(plot, plots.twoAbreast), describePlot(plot))) + u'\n';
    }
    return QStringLiteral(R"(<div class="plots">%1</div>)").arg(html);
}

QString htmlOf(const Quote& quote)
{
    return wrapped("blockquote", (quote.label.isEmpty() ? QString() : element("b", quote.label)) +
                                     quote.text.toHtmlEscaped());
}

QString htmlOf(const Picture& picture)
{
    return wrapped("figure",
                   htmlImage(dataUrl(picture), picture.caption) + element("figcaption", picture.caption));
}

} // namespace

QByteArray toHtml(const Report& report)
{
    QString body = wrapped("header", element("h1", report.title) + element("p", report.subtitle)) + u'\n';
    for (const Block& block : report.blocks) {
        body += std::visit([](const auto& kind) { return htmlOf(kind); }, block) + u'\n';
    }
    body += element("footer", colophon());
    return QStringLiteral(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
%2
<style>%3</style>
</head>
<body>
<main>
%4
</main>
</body>
</html>
)")
        .arg(languageCode(currentLanguage()), element("title", report.title), QLatin1String(styleSheet), body)
        .toUtf8();
}

} // namespace skylog::report
