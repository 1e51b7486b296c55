#include "ui/reports/track_plots.h"

#include "core/wording/names.h"
#include "ui/reports/report_text.h"

namespace skylog {
namespace {

QList<QPointF> byRound(const chronicle::Course& course, int State::* marker, int unit = 1)
{
    const State& start = course.rounds.front().start;
    QList<QPointF> points{{start.round - 1.0, 1.0 * start.*marker / unit}};
    for (const chronicle::RoundFacts& round : course.rounds) {
        points << QPointF(round.round, 1.0 * round.end.*marker / unit);
    }
    return points;
}

} // namespace

QList<Plot> trackPlots(const chronicle::Course& course)
{
    const Board& board = course.rules->board();
    const auto plot = [&](Track track, int State::* marker, PlotInk ink, int most, const QString& topLabel) {
        return LinePlot{.title = wording::nameOf(track),
                        .xLabel = ReportText::tr("round"),
                        .series = {{.points = byRound(course, marker), .ink = ink}},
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

Plot racePlot(const chronicle::Course& course)
{
    using wording::nameOf;
    const Board& board = course.rules->board();
    return LinePlot{
        .xLabel = ReportText::tr("round"),
        .series = {{nameOf(Track::Research), byRound(course, &State::research, board.researchTop()),
                    PlotInk::Research},
                   {nameOf(Track::Damage), byRound(course, &State::damage, board.damageLimit()),
                    PlotInk::Damage},
                   {nameOf(Track::Mothership), byRound(course, &State::mothership, board.skullRow()),
                    PlotInk::Mothership, true}},
        .yMost = 1,
        .percent = true};
}

} // namespace skylog
