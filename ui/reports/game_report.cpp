#include "ui/reports/game_report.h"

#include "core/chronicle/chronicle.h"
#include "core/journal/journal.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "ui/reports/journal_plots.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"

#include <QLocale>

namespace skylog::report {
namespace {

City cityOf(const GameSummary& summary)
{
    const QString english = summary.cityEn.isEmpty() ? summary.city : summary.cityEn;
    return {.id = summary.city.toStdString(),
            .nameEn = english.toStdString(),
            .namePl = summary.cityPl.toStdString()};
}

QString gameTitle(const GameSummary& summary)
{
    return summary.city.isEmpty() ? ReportText::tr("A game of Under Falling Skies")
                                  : wording::battleFor(cityOf(summary));
}

QString longDateText(QDate date)
{
    return QLocale().toString(date, QStringLiteral("d MMMM yyyy"));
}

QString teamText(const QStringList& team)
{
    QStringList names;
    for (const QString& word : team) {
        const auto member = read<TeamMember>(word.toStdString());
        names << (member ? wording::nameOf(*member) : word);
    }
    return names.join(QStringLiteral(", "));
}

Facts resultsSheet(const GameSummary& summary, const Game* game)
{
    const auto scenario = read<Ability>(summary.scenario.toStdString());
    QStringList houseRules;
    for (const HouseRule rule : game == nullptr ? HouseRules{} : game->rules().setup().house) {
        houseRules << wording::nameOf(rule);
    }
    Facts sheet{{
        {ReportText::tr("Date"), longDateText(summary.date)},
        {ReportText::tr("Campaign"), summary.campaignName},
        {ReportText::tr("City"), cityText(summary)},
        {ReportText::tr("Threat level"), numberText(summary.threat)},
        {ReportText::tr("Sky"), game == nullptr ? QString() : wording::skyLine(game->rules().setup())},
        {ReportText::tr("Scenario"), scenario ? wording::nameOf(*scenario) : summary.scenario},
        {ReportText::tr("Team"), teamText(summary.team)},
        {ReportText::tr("House rules"), houseRules.join(QStringLiteral(", "))},
        {ReportText::tr("Result"), resultText(summary.result)},
        {ReportText::tr("Rounds"), numberText(summary.rounds)},
        {ReportText::tr("Tracks"),
         game == nullptr ? QString() : wording::tracksLine(game->rules(), game->state())},
        {ReportText::tr("Time played"), durationText(summary.secondsPlayed.value_or(0))},
        {ReportText::tr("Hints"), summary.hintsUsed ? ReportText::tr("used") : QString()},
    }};
    sheet.facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return sheet;
}

Table roundTable(const Game& game)
{
    using wording::nameOf;
    Table table{{nameOf(Track::Round), nameOf(Track::Research), nameOf(Track::Energy), nameOf(Track::Damage),
                 nameOf(Track::Mothership), ReportText::tr("Shot down"), ReportText::tr("Spaces dug")}};
    for (const chronicle::RoundFacts& round : chronicle::courseOf(game).rounds) {
        QStringList row;
        for (const int figure : {round.round, round.end.research, round.end.energy, round.end.damage,
                                 round.end.mothership, round.sum.shotDown, round.sum.excavator.up}) {
            row << QString::number(figure);
        }
        table.rows << row;
    }
    return table;
}

QString roundText(int round)
{
    return round > 0 ? ReportText::tr("Round %1").arg(round) : QString();
}

QList<Block> chronicleBlocks(const Game& game)
{
    QList<Block> blocks;
    for (const QString& paragraph : chronicle::storyOf(chronicle::courseOf(game)).paragraphs()) {
        blocks << Paragraph{paragraph};
    }
    return blocks;
}

QList<Block> noteBlocks(const Journal& journal, const QString& gameId)
{
    QList<Block> blocks;
    for (const Note& note : journal.notes(gameId)) {
        blocks << Quote{roundText(note.round), note.text};
    }
    return blocks;
}

QList<Block> photoBlocks(const Journal& journal, const QString& gameId)
{
    QList<Block> blocks;
    for (const Photo& photo : journal.photos(gameId)) {
        blocks << Picture{journal.photoBytes(photo.id), photo.mimeType,
                          dotted({roundText(photo.round), photo.caption})};
    }
    return blocks;
}

} // namespace

Report gameReport(const Journal& journal, const GameSummary& summary)
{
    const Expected<OpenGame> opened = journal.openGame(summary.id);
    const Game* game = opened ? &opened->game : nullptr;
    Report report{gameTitle(summary), dotted({resultText(summary.result), longDateText(summary.date)})};
    if (game != nullptr) {
        addSection(report, ReportText::tr("Chronicle"), chronicleBlocks(*game));
    }
    addSection(report, ReportText::tr("Results sheet"), {resultsSheet(summary, game)});
    if (game != nullptr && game->cursor() > 0) {
        addSection(report, ReportText::tr("Round by round"),
                   {Plots{trackPlots(*game), true}, roundTable(*game)});
    }
    addSection(report, ReportText::tr("Notes"), noteBlocks(journal, summary.id));
    addSection(report, ReportText::tr("Photos"), photoBlocks(journal, summary.id));
    return report;
}

QList<Block> gameSection(const Journal& journal, const GameSummary& summary)
{
    QList<Block> blocks;
    if (const Expected<OpenGame> opened = journal.openGame(summary.id); opened && opened->game.cursor() > 0) {
        blocks << chronicleBlocks(opened->game) << Plots{trackPlots(opened->game), true};
    }
    blocks << noteBlocks(journal, summary.id) << photoBlocks(journal, summary.id);
    if (!blocks.isEmpty()) {
        blocks.prepend(Heading{
            dotted({gameTitle(summary), resultText(summary.result), longDateText(summary.date)}), true});
    }
    return blocks;
}

QString resultText(PlayResult result)
{
    switch (result) {
    case PlayResult::InProgress: return wording::nameOf(Result::None);
    case PlayResult::Won: return wording::nameOf(Result::Won);
    case PlayResult::LostDamage: return wording::nameOf(Result::LostDamage);
    case PlayResult::LostMothership: return wording::nameOf(Result::LostMothership);
    case PlayResult::Lost: return ReportText::tr("Lost");
    case PlayResult::Unknown: break;
    }
    return {};
}

QString shortDateText(QDate date)
{
    return QLocale().toString(date, ReportText::tr("d MMM yyyy", "a short date, in QDate's pattern letters"));
}

} // namespace skylog::report
