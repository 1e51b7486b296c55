#include "ui/reports/journal_plots.h"

#include "core/campaign/spoilers.h"
#include "core/chronicle/course.h"
#include "core/record/game.h"
#include "core/wording/names.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"

#include <algorithm>
#include <map>

namespace skylog {
namespace {

struct WinCount {
    int won = 0;
    int games = 0;

    void add(const Tally& tally)
    {
        won += tally.won;
        games += tally.games();
    }
};

/// `part` of `whole` games, which must be more than none.
PlotBar shareBar(const QString& label, int part, int whole, PlotInk ink)
{
    const double share = static_cast<double>(part) / whole;
    return {label, share, ReportText::tr("%1% (%2 of %3)").arg(percentOf(part, whole)).arg(part).arg(whole),
            ink};
}

QString cityLabel(const PlayedCity& city, const Spoilers& spoilers)
{
    if (!spoilers.showsChapter(city.chapter)) {
        return ReportText::tr("Sealed chapters");
    }
    return city.id.isEmpty() ? ReportText::tr("Unknown city") : cityText(city);
}

} // namespace

int percentOf(int part, int whole)
{
    return std::clamp(qRound(100.0 * part / whole), part > 0 ? 1 : 0, part < whole ? 99 : 100);
}

QList<Plot> trackPlots(const Game& game)
{
    const Board& board = game.rules().board();
    const std::vector<chronicle::RoundFacts> rounds = chronicle::courseOf(game).rounds;
    const auto plot = [&](Track track, int State::* marker, PlotInk ink, int most, const QString& topLabel) {
        PlotSeries series{.points = {QPointF(0, game.stateAt(0).*marker)}, .ink = ink};
        for (const chronicle::RoundFacts& round : rounds) {
            series.points << QPointF(round.round, round.end.*marker);
        }
        return LinePlot{.title = wording::nameOf(track),
                        .xLabel = ReportText::tr("round"),
                        .series = {series},
                        .yMost = most,
                        .topLabel = topLabel};
    };
    return {
        plot(Track::Research, &State::research, PlotInk::Research, board.researchTop(),
             ReportText::tr("win")),
        plot(Track::Energy, &State::energy, PlotInk::Energy, board.maxEnergy(), ReportText::tr("full")),
        plot(Track::Damage, &State::damage, PlotInk::Damage, board.damageLimit(), ReportText::tr("loss")),
        plot(Track::Mothership, &State::mothership, PlotInk::Mothership, board.skullRow(),
             ReportText::tr("loss")),
    };
}

Plot winRateByThreat(const QList<Tally>& tallies)
{
    constexpr int unknown = maxThreat + 1;
    std::map<int, WinCount> counts;
    for (const Tally& tally : tallies) {
        counts[tally.threat.value_or(unknown)].add(tally);
    }
    BarPlot plot{.title = ReportText::tr("Games won, by threat level")};
    for (const auto& [threat, count] : counts) {
        if (count.games > 0) {
            plot.bars << shareBar(threat == unknown ? ReportText::tr("Unknown", "threat level")
                                                    : ReportText::tr("Threat %1").arg(threat),
                                  count.won, count.games, PlotInk::Research);
        }
    }
    return plot;
}

Plot winRateByCity(const QList<Tally>& tallies, const Spoilers& spoilers)
{
    std::map<QString, WinCount> counts;
    for (const Tally& tally : tallies) {
        counts[cityLabel(tally.city, spoilers)].add(tally);
    }
    std::vector<std::pair<QString, WinCount>> mostPlayedFirst(counts.begin(), counts.end());
    std::ranges::stable_sort(mostPlayedFirst, std::ranges::greater{},
                             [](const auto& city) { return city.second.games; });
    BarPlot plot{.title = ReportText::tr("Games won, by city")};
    for (const auto& [label, count] : mostPlayedFirst) {
        if (count.games > 0) {
            plot.bars << shareBar(label, count.won, count.games, PlotInk::Research);
        }
    }
    return plot;
}

Plot howGamesWereLost(const QList<Tally>& tallies)
{
    const Tally total = totalOf(tallies);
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

} // namespace skylog
