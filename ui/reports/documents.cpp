#include "ui/reports/documents.h"

#include "core/campaign/campaign_text.h"
#include "core/chronicle/chronicle.h"
#include "core/journal/journal.h"
#include "core/wording/names.h"
#include "ui/reports/game_report.h"
#include "ui/reports/journal_plots.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"

namespace skylog {
namespace report {
namespace {

QByteArray written(const Report& report, DocumentFormat format)
{
    switch (format) {
    case DocumentFormat::Pdf: return toPdf(report);
    case DocumentFormat::Html: return toHtml(report);
    case DocumentFormat::Markdown: return toMarkdown(report);
    }
    return {};
}

QString campaignStatus(const Campaign& campaign)
{
    QString status = ReportText::tr("In progress");
    if (campaign.isOver()) {
        status = campaign.step() == CampaignStep::Won ? ReportText::tr("Campaign won")
                                                      : ReportText::tr("Campaign lost");
    }
    return dotted({status, ReportText::tr("score %1").arg(numberText(campaign.score()))});
}

QList<Block> campaignChronicle(const Journal& journal, const Campaign& campaign)
{
    QList<Block> blocks;
    for (const QString& paragraph : chronicle::storyOf(journal, campaign).inBrief()) {
        blocks << Paragraph{paragraph};
    }
    return blocks;
}

/// A row for each game, as on the paper sheet.
Table battleTable(const Campaign& campaign)
{
    Table table{{ReportText::tr("Chapter"), ReportText::tr("Date"), ReportText::tr("City"),
                 ReportText::tr("Scenario"), ReportText::tr("Team"), ReportText::tr("Threat"),
                 ReportText::tr("Result"), ReportText::tr("Points")}};
    for (const Battle& battle : campaign.battles()) {
        const Pile pile = battle.pile.value_or(Pile{});
        const City* city = builtInCatalogue().city(pile.city);
        for (std::size_t attempt = 0; attempt < battle.results.size(); ++attempt) {
            const BattleResult& result = battle.results[attempt];
            table.rows << QStringList{
                numberText(battle.chapter),
                shortDateText(QDate::fromString(QString::fromStdString(result.date), Qt::ISODate)),
                city == nullptr ? QString() : wording::nameOf(*city, battle.isDamagedIn(attempt)),
                pile.scenario == Ability::None ? QString() : wording::nameOf(pile.scenario),
                wording::teamLine(battle.team()),
                numberText(result.threat),
                resultText(result.won ? PlayResult::Won : PlayResult::Lost),
                numberText(result.score())};
        }
    }
    return table;
}

QList<Block> battleSections(const Journal& journal, const Campaign& campaign)
{
    QList<Block> blocks;
    const auto add = [&](const std::string& id) {
        if (const auto summary = journal.summary(QString::fromStdString(id)); summary && !summary->deleted) {
            blocks << gameSection(journal, *summary);
        }
    };
    for (const Battle& battle : campaign.battles()) {
        for (const BattleResult& result : battle.results) {
            add(result.game);
        }
        add(battle.gameUnderWay);
    }
    return blocks;
}

Report campaignReport(const Journal& journal, const QString& name, const Campaign& campaign)
{
    Report report{name.trimmed().isEmpty() ? ReportText::tr("Campaign") : name, campaignStatus(campaign)};
    addSection(report, ReportText::tr("Chronicle"), campaignChronicle(journal, campaign));
    if (const Table table = battleTable(campaign); !table.rows.isEmpty()) {
        addSection(report, ReportText::tr("Results sheet"), {table});
    }
    addSection(report, ReportText::tr("The battles"), battleSections(journal, campaign));
    return report;
}

Facts totals(const QList<Tally>& tallies)
{
    const Tally total = totalOf(tallies);
    Facts facts{{{ReportText::tr("Games won"), numberText(total.won)},
                 {ReportText::tr("Games lost"), numberText(total.lost())}}};
    if (const QString time = durationText(total.secondsPlayed); !time.isEmpty()) {
        facts.facts << Fact{ReportText::tr("Time played"), time};
    }
    return facts;
}

void addGames(Report& report, const QList<GameSummary>& games, const Spoilers& spoilers)
{
    Table table{{ReportText::tr("Date"), ReportText::tr("City"), ReportText::tr("Threat"),
                 ReportText::tr("Result"), ReportText::tr("Rounds"), ReportText::tr("Time")}};
    QList<Block> notes;
    for (const GameSummary& game : games) {
        const bool open = spoilers.showsChapter(game.chapter);
        const QString city = open ? cityText(game) : sealedText();
        table.rows << QStringList{shortDateText(game.date), city,
                                  numberText(game.threat),  resultText(game.result),
                                  numberText(game.rounds),  durationText(game.secondsPlayed.value_or(0))};
        if (open && !game.note.isEmpty()) {
            notes << Quote{dotted({shortDateText(game.date), city}), game.note};
        }
    }
    if (!games.isEmpty()) {
        addSection(report, ReportText::tr("Games"), {table});
    }
    addSection(report, ReportText::tr("Notes"), notes);
}

Report journalReport(const Journal& journal, Spoilers spoilers)
{
    QList<Block> campaigns;
    for (const StoredCampaign& stored : journal.campaigns()) {
        if (const auto campaign = chronicle::replayed(stored)) {
            spoilers.merge(campaign->spoilers());
            campaigns << Heading{dotted({stored.name, campaignStatus(*campaign)}), true}
                      << campaignChronicle(journal, *campaign);
        }
    }
    const QList<GameSummary> games = journal.games();
    const QList<Tally> tallies = journal.tallies();
    Report report{ReportText::tr("Under Falling Skies: the journal"),
                  ReportText::tr("%n games", nullptr, static_cast<int>(games.size()))};
    addSection(report, ReportText::tr("Statistics"),
               {totals(tallies), Plots{{winRateByThreat(tallies), winRateByCity(tallies, spoilers),
                                        howGamesWereLost(tallies)}}});
    addSection(report, ReportText::tr("Campaigns"), campaigns);
    addGames(report, games, spoilers);
    return report;
}

} // namespace
} // namespace report

Expected<QByteArray> gameDocument(const Journal& journal, const QString& gameId, DocumentFormat format)
{
    const std::optional<GameSummary> summary = journal.summary(gameId);
    if (!summary) {
        return JournalError{JournalFault::NotFound,
                            ReportText::tr("The journal has no game “%1”.").arg(gameId)};
    }
    return report::written(report::gameReport(journal, *summary), format);
}

Expected<QByteArray> campaignDocument(const Journal& journal, const QString& campaignId,
                                      DocumentFormat format)
{
    const std::optional<StoredCampaign> stored = journal.campaign(campaignId);
    if (!stored) {
        return JournalError{JournalFault::NotFound,
                            ReportText::tr("The journal has no campaign “%1”.").arg(campaignId)};
    }
    const std::optional<Campaign> campaign = chronicle::replayed(*stored);
    if (!campaign) {
        return JournalError{
            JournalFault::BadInput,
            ReportText::tr("The steps of the campaign “%1” cannot be read. It may come from a newer Skylog.")
                .arg(stored->name)};
    }
    return report::written(report::campaignReport(journal, stored->name, *campaign), format);
}

Expected<QByteArray> journalDocument(const Journal& journal, const Spoilers& spoilers, DocumentFormat format)
{
    return report::written(report::journalReport(journal, spoilers), format);
}

} // namespace skylog
