#include "ui/reports/content/game_report.h"

#include "core/journal/journal.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"
#include "ui/reports/track_plots.h"

namespace skylog::report {
namespace {

QString teamText(const GameSummary& game)
{
    QStringList names;
    for (const QString& word : game.team) {
        const auto member = read<TeamMember>(word.toStdString());
        names << (member ? wording::nameOf(*member) : word);
    }
    return names.join(QStringLiteral(", "));
}

QString scenarioText(const GameSummary& game)
{
    const auto scenario = read<Ability>(game.scenario.toStdString());
    return scenario ? wording::nameOf(*scenario) : game.scenario;
}

Facts resultsSheet(const GameSummary& game, const chronicle::Course& course, bool named)
{
    const Rules* rules = named ? course.rules.get() : nullptr;
    QStringList houseRules;
    for (const HouseRule rule : rules == nullptr ? HouseRules{} : rules->setup().house) {
        houseRules << wording::nameOf(rule);
    }
    Facts sheet{{
        {ReportText::tr("Date"), longDateText(game.date)},
        {ReportText::tr("Campaign"), game.campaignName},
        {ReportText::tr("City"), named ? cityText(game) : QString()},
        {ReportText::tr("Threat level"), numberText(game.threat)},
        {ReportText::tr("Sky"), rules == nullptr ? QString() : wording::skyLine(rules->setup())},
        {ReportText::tr("Scenario"), named ? scenarioText(game) : QString()},
        {ReportText::tr("Team"), named ? teamText(game) : QString()},
        {ReportText::tr("House rules"), houseRules.join(QStringLiteral(", "))},
        {ReportText::tr("Result"), resultText(game)},
        {ReportText::tr("Rounds"), numberText(game.rounds)},
        {ReportText::tr("Tracks"), rules == nullptr || course.rounds.empty()
                                       ? QString()
                                       : wording::tracksLine(*rules, course.rounds.back().end)},
        {ReportText::tr("Time played"), durationText(game.secondsPlayed.value_or(0))},
        {ReportText::tr("Hints"), game.hintsUsed ? ReportText::tr("used") : QString()},
    }};
    sheet.facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return sheet;
}

Table roundTable(const chronicle::Course& course)
{
    using wording::nameOf;
    Table table{{nameOf(Track::Round), nameOf(Track::Research), nameOf(Track::Energy), nameOf(Track::Damage),
                 nameOf(Track::Mothership)}};
    if (course.knowsMoves) {
        table.head << ReportText::tr("Shot down") << ReportText::tr("Spaces dug");
    }
    for (const chronicle::RoundFacts& round : course.rounds) {
        QStringList row;
        for (const int figure : {round.round, round.end.research, round.end.energy, round.end.damage,
                                 round.end.mothership, round.sum.shotDown, round.sum.excavator.up}) {
            row << QString::number(figure);
        }
        table.rows << row.first(table.head.size());
    }
    return table;
}

} // namespace

Report gameReport(const Edition& edition, const GameSummary& game)
{
    const bool named = edition.choices.spoilers || !isSpoiler(game);
    const bool tagged = named && edition.isPost && isSpoiler(game);
    const chronicle::GameStory story = chronicle::storyOf(edition.journal, game);
    Report report{gameTitle(game, named && !tagged), dotted({resultText(game), longDateText(game.date)}),
                  cityscapeOf(game, named)};
    if (tagged) {
        report.blocks << Heading{gameTitle(game)};
    }
    if (named) {
        report.blocks << edition.telling(
            game.id, story, !hidesChronicle(edition.journal, game.campaignId, game.chapter, game.id));
    }
    addSection(report, ReportText::tr("Photos"), named ? edition.photos(game.id) : QList<Block>());
    addSection(report, ReportText::tr("Results sheet"), {resultsSheet(game, story.course, named)});
    if (!story.course.rounds.empty() && !edition.isPost) {
        addSection(report, ReportText::tr("Round by round"),
                   {Plots{trackPlots(story.course), true}, roundTable(story.course)});
    }
    if (tagged) {
        report.blocks = asSpoiler(report.blocks);
    }
    return report;
}

bool isSpoiler(const GameSummary& game)
{
    return game.chapter > 0 || !game.campaignId.isEmpty();
}

QString gameTitle(const GameSummary& game, bool withSpoilers)
{
    if (game.city.isEmpty() || !withSpoilers) {
        return game.campaignId.isEmpty() ? ReportText::tr("A game of Under Falling Skies")
                                         : ReportText::tr("A battle of the campaign");
    }
    return wording::battleFor({.id = game.city.toStdString(),
                               .nameEn = (game.cityEn.isEmpty() ? game.city : game.cityEn).toStdString(),
                               .namePl = game.cityPl.toStdString()});
}

QString companyText(const GameSummary& game)
{
    return dotted({scenarioText(game), teamText(game)});
}

QString figuresText(const GameSummary& game)
{
    return dotted(
        {game.threat ? ReportText::tr("threat %1").arg(*game.threat) : QString(),
         game.rounds && game.result != PlayResult::InProgress ? roundsText(*game.rounds) : QString(),
         durationText(game.secondsPlayed.value_or(0))});
}

Cityscape cityscapeOf(const GameSummary& game, bool withSpoilers)
{
    const Scenery unsaved = isLoss(game.result) ? Scenery::Damaged : Scenery::Besieged;
    return {withSpoilers ? game.city.toStdString() : std::string(),
            game.result == PlayResult::Won ? Scenery::Saved : unsaved};
}

PlotInk inkOf(PlayResult result)
{
    if (result == PlayResult::Won) {
        return PlotInk::Research;
    }
    return isLoss(result) ? PlotInk::Damage : PlotInk::Neutral;
}

} // namespace skylog::report
