#include "ui/reports/statistics.h"

#include "core/campaign/spoilers.h"
#include "core/journal/journal.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "ui/reports/content/edition.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"

#include <algorithm>
#include <map>

namespace skylog {
namespace {

/// `part` of `whole` games, which must be more than none.
PlotBar shareBar(const QString& label, int part, int whole, PlotInk ink)
{
    const double share = static_cast<double>(part) / whole;
    return {label, share, ReportText::tr("%1% (%2 of %3)").arg(percentOf(part, whole)).arg(part).arg(whole),
            ink};
}

/// Wins and games under labels. The lowest rank comes first, and within one the label with the most games.
class WinRates {
public:
    void add(const QString& label, const Tally& tally, int rank = 0)
    {
        if (tally.games() > 0) {
            Count& count = counts_[label];
            count = {rank, count.won + tally.won, count.games + tally.games()};
        }
    }

    BarPlot plot(const QString& title) const
    {
        std::vector<std::pair<QString, Count>> sorted(counts_.begin(), counts_.end());
        std::ranges::stable_sort(
            sorted, {}, [](const auto& row) { return std::pair(row.second.rank, -row.second.games); });
        BarPlot bars{.title = title};
        for (const auto& [label, count] : sorted) {
            bars.bars << shareBar(label, count.won, count.games, PlotInk::Research);
        }
        return bars;
    }

private:
    struct Count {
        int rank = 0;
        int won = 0;
        int games = 0;
    };
    std::map<QString, Count> counts_;
};

BarPlot ratesByThreat(const QList<Tally>& tallies)
{
    WinRates rates;
    for (const Tally& tally : tallies) {
        rates.add(tally.threat ? ReportText::tr("Threat %1").arg(*tally.threat)
                               : ReportText::tr("Unknown", "threat level"),
                  tally, tally.threat.value_or(maxThreat + 1));
    }
    return rates.plot(ReportText::tr("Games won, by threat level"));
}

BarPlot ratesByCity(const QList<Tally>& tallies, const Spoilers& spoilers)
{
    WinRates rates;
    for (const Tally& tally : tallies) {
        const QString name = tally.city.id.isEmpty() ? ReportText::tr("Unknown city") : cityText(tally.city);
        rates.add(spoilers.showsChapter(tally.city.chapter) ? name : ReportText::tr("Sealed chapters"),
                  tally);
    }
    return rates.plot(ReportText::tr("Games won, by city"));
}

BarPlot ratesByChapter(const QList<Tally>& tallies, const Spoilers& spoilers)
{
    WinRates rates;
    const auto shows = [&spoilers](const Tally& tally) { return spoilers.showsChapter(tally.city.chapter); };
    if (std::ranges::any_of(
            tallies, [&shows](const Tally& tally) { return tally.city.chapter > 0 && shows(tally); })) {
        for (const Tally& tally : tallies) {
            const int chapter = tally.city.chapter;
            const QString name = chapter == 0 ? ReportText::tr("Base game") : chapterText(chapter);
            rates.add(shows(tally) ? name : ReportText::tr("Sealed chapters"), tally, chapter);
        }
    }
    return rates.plot(ReportText::tr("Games won, by chapter"));
}

BarPlot ratesByScenario(const QList<Tally>& tallies, const Spoilers& spoilers)
{
    WinRates rates;
    for (const Tally& tally : tallies) {
        const auto scenario = read<Ability>(tally.scenario.toStdString());
        if (scenario && spoilers.showsChapter(tally.city.chapter)) {
            rates.add(wording::nameOf(*scenario), tally);
        }
    }
    return rates.plot(ReportText::tr("Games won, by scenario"));
}

BarPlot ratesByCharacter(const QList<Tally>& tallies, const Spoilers& spoilers)
{
    WinRates rates;
    for (const Tally& tally : tallies) {
        for (const QString& word : spoilers.showsChapter(tally.city.chapter) ? tally.team : QStringList()) {
            if (const auto member = read<TeamMember>(word.toStdString())) {
                rates.add(wording::nameOf(member->character), tally);
            }
        }
    }
    return rates.plot(ReportText::tr("Games won, by character"));
}

BarPlot howGamesWereLost(const Tally& total)
{
    BarPlot plot{.title = ReportText::tr("How games were lost")};
    if (total.lost() > 0) {
        plot.bars << shareBar(wording::nameOf(Track::Damage), total.lostToDamage, total.lost(),
                              PlotInk::Damage)
                  << shareBar(wording::nameOf(Track::Mothership), total.lostToMothership, total.lost(),
                              PlotInk::Mothership);
    }
    if (total.lostSomehow > 0) {
        plot.bars << shareBar(ReportText::tr("Not recorded"), total.lostSomehow, total.lost(),
                              PlotInk::Neutral);
    }
    return plot;
}

QString marginText(const GameSummary& game)
{
    if (!game.hitsLeft || !game.rowsLeft) {
        return {};
    }
    return *game.hitsLeft <= *game.rowsLeft
               ? ReportText::tr("%n hits from defeat", nullptr, *game.hitsLeft)
               : ReportText::tr("%n rows from the skull", nullptr, *game.rowsLeft);
}

QList<PersonalBest> recordsOf(const Journal& journal, GameQuery query, const Spoilers& spoilers)
{
    QList<PersonalBest> records;
    if (!query.results.isEmpty() && !query.results.contains(PlayResult::Won)) {
        return records;
    }
    query.results = {PlayResult::Won};
    query.offset = 0;
    query.limit = 1;
    const auto add = [&](const QString& name, GameOrder order, QString (*figureOf)(const GameSummary&)) {
        query.order = order;
        query.descending = order == GameOrder::Threat;
        // The rounds and tracks of a log that broke off say nothing of how the game was won.
        query.withoutStated = order != GameOrder::Threat;
        const GameSummary game = journal.games(query).value(0);
        if (const QString figure = figureOf(game); !figure.isEmpty()) {
            records << PersonalBest{
                name, figure,
                dotted({spoilers.showsChapter(game.chapter) ? cityText(game) : sealedText(),
                        shortDateText(game.date)}),
                game.id};
        }
    };
    add(ReportText::tr("Fastest win"), GameOrder::Rounds,
        [](const GameSummary& game) { return game.rounds ? roundsText(*game.rounds) : QString(); });
    add(ReportText::tr("Closest call"), GameOrder::Margin, marginText);
    add(ReportText::tr("Hardest win"), GameOrder::Threat, [](const GameSummary& game) {
        return game.threat ? ReportText::tr("threat %1").arg(*game.threat) : QString();
    });
    return records;
}

QString leftOutOf(const Tally& total)
{
    QStringList sentences;
    if (total.unknown > 0) {
        sentences << ReportText::tr(
            "%n games have no known result, and count only towards the games played and the time.", nullptr,
            total.unknown);
    }
    if (total.untimed > 0 && total.secondsPlayed > 0) {
        sentences << ReportText::tr("The time leaves out %n games that were not timed.", nullptr,
                                    total.untimed);
    }
    if (total.inProgress > 0) {
        sentences << ReportText::tr("%n games in progress are left out.", nullptr, total.inProgress);
    }
    return sentences.join(u' ');
}

} // namespace

Statistics::Statistics(const Journal& journal, const GameQuery& query, const Spoilers& spoilers)
    : records(recordsOf(journal, query, spoilers))
{
    const QList<Tally> tallies = journal.tallies(query);
    total = totalOf(tallies);
    leftOut = leftOutOf(total);
    byThreat = ratesByThreat(tallies);
    byCity = ratesByCity(tallies, spoilers);
    losses = howGamesWereLost(total);
    byChapter = ratesByChapter(tallies, spoilers);
    byScenario = ratesByScenario(tallies, spoilers);
    byCharacter = ratesByCharacter(tallies, spoilers);
}

int percentOf(int part, int whole)
{
    return std::clamp(qRound(100.0 * part / whole), part > 0 ? 1 : 0, part < whole ? 99 : 100);
}

} // namespace skylog
