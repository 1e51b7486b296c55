#include "ui/reports/content/journal_report.h"

#include "core/journal/journal.h"
#include "ui/reports/content/campaign_account.h"
#include "ui/reports/content/game_report.h"
#include "ui/reports/report_text.h"
#include "ui/reports/statistics.h"
#include "ui/reports/summary_text.h"

namespace skylog::report {
namespace {

Facts figuresOf(const BarPlot& plot)
{
    Facts facts;
    for (const PlotBar& bar : plot.bars) {
        facts.facts << Fact{bar.label, bar.figure};
    }
    return facts;
}

QList<Block> statisticsBlocks(const Edition& edition, const Spoilers& spoilers)
{
    const Statistics statistics(edition.journal, {}, spoilers);
    const Tally& total = statistics.total;
    Facts totals{{{ReportText::tr("Games played"), numberText(total.plays())},
                  {ReportText::tr("Games won"), numberText(total.won)},
                  {ReportText::tr("Games lost"), numberText(total.lost())}}};
    if (total.secondsPlayed > 0) {
        totals.facts << Fact{ReportText::tr("Time played"), durationText(total.secondsPlayed)};
    }
    for (const PersonalBest& best : statistics.records) {
        totals.facts << Fact{best.name, dotted({best.figure, best.game})};
    }
    QList<Block> blocks{totals};
    if (!statistics.leftOut.isEmpty()) {
        blocks << Paragraph{statistics.leftOut};
    }
    for (const BarPlot& plot : statistics.plots()) {
        if (!plot.bars.isEmpty()) {
            blocks << (edition.isPost ? QList<Block>{Heading{plot.title, true}, figuresOf(plot)}
                                      : QList<Block>{Plots{{plot}}});
        }
    }
    return blocks;
}

QList<Block> campaignBlocks(const Edition& edition, const CampaignAccount& account)
{
    QList<Block> blocks{Heading{
        dotted({account.name, account.verdict(), ReportText::tr("score %1").arg(account.score().value)}),
        true}};
    if (!edition.choices.spoilers) {
        return blocks;
    }
    blocks << edition.writing(account.id, 0);
    for (const chronicle::ChapterStory& chapter : account.story.chapters) {
        blocks << edition.writing(account.id, chapter.chapter);
        for (const CampaignAccount::Played& played : account.games) {
            if (played.chapter == chapter.chapter &&
                !hidesChronicle(edition.journal, account.id, chapter.chapter, played.game.id)) {
                blocks << Paragraph{played.attempt.story.inBrief()};
            }
        }
    }
    return hidesChronicle(edition.journal, account.id, 0) ? blocks
                                                          : blocks << Paragraph{account.story.standing};
}

void addGames(Report& report, const Edition& edition, const QList<GameSummary>& games,
              const Spoilers& spoilers)
{
    Table table{{ReportText::tr("Date"), ReportText::tr("City"), ReportText::tr("Threat"),
                 ReportText::tr("Result"), ReportText::tr("Rounds"), ReportText::tr("Time")}};
    QList<Block> notes;
    for (const GameSummary& game : games) {
        const bool open =
            spoilers.showsChapter(game.chapter) && (edition.choices.spoilers || !isSpoiler(game));
        const QString city = open ? cityText(game) : sealedText();
        table.rows << QStringList{shortDateText(game.date), city,
                                  numberText(game.threat),  resultText(game),
                                  numberText(game.rounds),  durationText(game.secondsPlayed.value_or(0))};
        if (open && game.entryCount > 0) {
            for (Block& note : edition.writing(game.id, 0) + edition.roundNotes(game.id)) {
                auto& writing = std::get<Writing>(note);
                writing.label = dotted({shortDateText(game.date), city, writing.label});
                notes << note;
            }
        }
    }
    if (!games.isEmpty()) {
        addSection(report, ReportText::tr("Games"), {table});
    }
    addSection(report, ReportText::tr("Notes"), notes);
}

} // namespace

Report journalReport(const Edition& edition)
{
    Spoilers opened = edition.opened;
    QList<Block> campaigns;
    for (const StoredCampaign& stored : edition.journal.campaigns()) {
        if (const auto campaign = chronicle::replayed(stored)) {
            opened.merge(campaign->spoilers());
            campaigns << campaignBlocks(edition, CampaignAccount(edition.journal, stored, *campaign));
        }
    }
    const Spoilers spoilers = edition.choices.spoilers ? opened : Spoilers();
    const QList<GameSummary> games = edition.journal.games({.descending = false});
    Report report{ReportText::tr("Under Falling Skies: the journal"),
                  ReportText::tr("%n games", nullptr, static_cast<int>(games.size()))};
    addSection(report, ReportText::tr("Statistics"), statisticsBlocks(edition, spoilers));
    addSection(report, ReportText::tr("Campaigns"), campaigns);
    addGames(report, edition, games, spoilers);
    return report;
}

} // namespace skylog::report
