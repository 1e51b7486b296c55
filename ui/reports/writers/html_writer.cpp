#include "core/language/language.h"
#include "ui/reports/pictures/lettering.h"

#include "ui/reports/writers/embedding.h"
#include "ui/reports/writers/writers.h"

namespace skylog::report {
namespace {

constexpr auto styleSheet = R"(
body { margin: 0; background: #eceff5; color: #161a26; font: 15px/1.5 Lato, system-ui, sans-serif; }
main { --pad: 40px; max-width: 720px; margin: 32px auto; padding: 0 var(--pad) 32px; background: #fff; border-radius: 12px; overflow: hidden; }
header { clear: both; margin: 40px calc(-1 * var(--pad)) 24px; padding: 40px var(--pad) 120px; color: #fff; background: #141834 bottom / 100% auto no-repeat; print-color-adjust: exact; break-inside: avoid; }
header:first-child { margin-top: 0; padding-top: 64px; }
header h1, header h2, header p { margin: 6px 0; color: inherit; }
header small { color: #ffd447; font-weight: bold; letter-spacing: .1em; text-transform: uppercase; }
h1, h2, h3, p, blockquote, figcaption { font-family: 'Charis SIL', Charter, Georgia, serif; }
h1 { font-size: 42px; line-height: 1.15; }
h2 { clear: both; margin: 36px 0 12px; font-size: 28px; line-height: 1.2; }
h3 { clear: both; margin: 28px 0 6px; font-size: 23px; }
h1, h2, h3, p, td, dd, blockquote, figcaption { overflow-wrap: break-word; }
p, blockquote { font-size: 18px; }
.battle { padding-top: 12px; border-bottom: 1px solid #dfe3ec; }
.battle span { float: right; margin-top: 10px; font: bold 13px Lato, system-ui, sans-serif; text-transform: uppercase; }
.won { color: #1b8a4f; } .lost { color: #c2303a; }
.aside { clear: both; font-style: italic; }
.aside, dt, th, figcaption, footer, small { color: #4f586e; }
dl { clear: both; display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 4px 24px; }
dd { margin: 0; }
header dt { color: #c9d2ee; }
.score { color: #ffd447; font-size: 84px; font-weight: bold; line-height: 1.1; }
.table { clear: both; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 6px 8px; text-align: left; vertical-align: top; border-bottom: 1px solid #dfe3ec; }
th { background: #eceff5; }
.plots { display: flex; flex-wrap: wrap; gap: 20px; margin: 16px 0; }
img, .plots div { max-width: 100%; }
small { white-space: pre-line; }
blockquote { margin: 14px 0; padding-left: 16px; border-left: 3px solid #ffd447; }
blockquote p, blockquote li { margin: 4px 0; white-space: pre-wrap; }
blockquote h4 { margin: 0; font-size: 20px; }
figure { margin: 0; text-align: center; break-inside: avoid; }
figure img { max-height: 420px; border-radius: 6px; }
figcaption { font-style: italic; }
.board { float: right; width: 240px; margin: 16px 0 12px 24px; }
.board img { max-height: none; }
.grid { clear: both; display: grid; grid-template-columns: repeat(auto-fit, minmax(260px, 1fr)); gap: 16px; margin: 16px 0; }
.grid section { padding: 14px; background: #f1f3f8; border-top: 3px solid #141834; }
.grid h3, .grid p { margin: 0; }
footer { clear: both; margin-top: 24px; font-size: 13px; text-align: center; }
@media (max-width: 600px) { main { --pad: 16px; margin: 0; border-radius: 0; } .board { float: none; margin: 16px auto; } }
@media print { body { background: none; } main { margin: 0 auto; } }
)";

QString wrapped(const QString& tag, const QString& html, const QString& kind = {})
{
    return QStringLiteral("<%1%3>%2</%1>")
        .arg(tag, html, kind.isEmpty() ? QString() : " class=\"" + kind + '"');
}

/// Empty for no text.
QString element(const QString& tag, const QString& text, const QString& kind = {})
{
    return text.isEmpty() ? QString() : wrapped(tag, text.toHtmlEscaped(), kind);
}

QString classOf(PlotInk ink)
{
    if (ink == PlotInk::Neutral) {
        return {};
    }
    return ink == PlotInk::Research ? "won" : "lost";
}

QString htmlImage(const QString& url, const QString& description)
{
    return QStringLiteral(R"(<img alt="%1" src="%2">)").arg(description.toHtmlEscaped(), url);
}

QString htmlFigure(const QString& url, const QString& caption, const QString& kind = {})
{
    return wrapped("figure", htmlImage(url, caption) + element("figcaption", caption), kind);
}

QString htmlBanner(const Cityscape& city, const QString& html)
{
    return QStringLiteral("<header style=\"background-image: url(%1)\">%2</header>")
        .arg(dataUrl(city, {1200, 360}), html);
}

QString htmlRow(const QString& cellTag, const QStringList& cells)
{
    QString html;
    for (const QString& cell : cells) {
        html += wrapped(cellTag, cell.toHtmlEscaped());
    }
    return wrapped("tr", html) + u'\n';
}

QString htmlOf(Spoiler /*mark*/)
{
    return {};
}

QString htmlOf(const Part& part)
{
    return htmlBanner(part.city, element("small", part.label) + element("h2", part.title));
}

QString htmlOf(const Heading& heading)
{
    return element(heading.minor ? "h3" : "h2", heading.text);
}

QString htmlOf(const BattleHeading& battle)
{
    return wrapped("h3",
                   battle.title.toHtmlEscaped() + u' ' + element("span", battle.result, classOf(battle.ink)),
                   "battle") +
           element("small", battle.details);
}

QString htmlOf(const Paragraph& paragraph)
{
    return element("p", currentLanguage() == Language::Polish ? withTies(paragraph.text) : paragraph.text,
                   paragraph.voice == Voice::Aside ? "aside" : "");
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
    return wrapped("div",
                   wrapped("table", wrapped("thead", htmlRow("th", table.head)) + wrapped("tbody", body)),
                   "table");
}

QString htmlOf(const Plots& plots)
{
    QString html;
    for (const Plot& plot : plots.plots) {
        html += wrapped("div", htmlImage(dataUrl(plot, plots.twoAbreast), describePlot(plot))) + u'\n';
    }
    return wrapped("div", html, "plots");
}

QString htmlOf(const Writing& writing)
{
    return wrapped("blockquote", element("small", writing.label) + element("h4", writing.title) +
                                     skylog::htmlOf(writing.prose));
}

QString htmlOf(const Pictures& pictures)
{
    QString html;
    for (const Picture& picture : pictures.pictures) {
        html += htmlFigure(dataUrl(picture), picture.caption) + u'\n';
    }
    return wrapped("div", html, "grid");
}

QString htmlOf(const BoardFigure& board)
{
    return htmlFigure(dataUrl(board), board.caption, "board");
}

QString htmlOf(const Team& team)
{
    QString html;
    for (const Portrait& portrait : team.portraits) {
        html += wrapped("section", element("h3", portrait.name) + element("small", portrait.role) +
                                       htmlOf(Paragraph{portrait.text})) +
                u'\n';
    }
    return wrapped("div", html, "grid");
}

QString htmlOf(const Timeline& timeline)
{
    QString rows;
    for (const Milestone& stop : timeline.milestones) {
        if (!stop.chapter.isEmpty()) {
            rows += "<tr><th colspan=\"5\">" + stop.chapter.toHtmlEscaped() + "</th></tr>\n";
        }
        rows += wrapped("tr", wrapped("td", stop.date.toHtmlEscaped()) +
                                  wrapped("td", element("b", stop.title) + "<br>" +
                                                    element("small", stop.details)) +
                                  wrapped("td", stop.result.toHtmlEscaped(), classOf(stop.ink)) +
                                  wrapped("td", stop.points.toHtmlEscaped()) +
                                  wrapped("td", element("b", stop.total))) +
                u'\n';
    }
    return wrapped("div", wrapped("table", rows), "table");
}

QString htmlOf(const Finale& finale)
{
    return htmlBanner(finale.city, element("h2", finale.verdict) + htmlOf(Paragraph{finale.text}) +
                                       element("small", finale.score.label) +
                                       element("div", finale.score.value, "score") +
                                       htmlOf(Facts{finale.figures}));
}

} // namespace

QByteArray toHtml(const Report& report)
{
    QString body =
        htmlBanner(report.city, element("h1", report.title) + element("p", report.subtitle)) + u'\n';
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
