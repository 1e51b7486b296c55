#include "ui/reports/pictures/summary_picture.h"

#include "core/wording/names.h"
#include "ui/board/picture/board_picture.h"
#include "ui/reports/content/game_report.h"
#include "ui/reports/pictures/lettering.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"
#include "ui/reports/track_plots.h"

#include <QPainter>

#include <algorithm>

namespace skylog::report {
namespace {

constexpr QRectF canvas(0, 0, 1200, 630);
constexpr double edge = 56;
constexpr QColor smokedGlass{0x0b, 0x0e, 0x1a, 205};

QImage drawnOn(const Cityscape& city, const std::function<void(QPainter&)>& draw)
{
    constexpr double sharpness = 1.5;
    QImage image((canvas.size() * sharpness).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(sharpness, sharpness);
    paintCityscape(painter, canvas, city, 130, 4);
    painter.fillRect(canvas.adjusted(0, canvas.height() - 34, 0, 0), QColor(0x0b, 0x0e, 0x1a));
    write(painter, {edge, canvas.height() - 28, 700, 24}, colophon(), {Face::Sans, 14, moonlight});
    draw(painter);
    painter.end();
    return image;
}

void paintPane(QPainter& painter, const QRectF& area)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(smokedGlass);
    painter.drawRoundedRect(area, 10, 10);
}

void paintTitle(QPainter& painter, double width, const QString& label, const QString& title)
{
    write(painter, {edge, 40, width, 26}, label, {Face::Capitals, 16, starYellow, true});
    const QRectF box(edge, 68, width, 70);
    write(painter, box, title, fitted(title, {Face::Serif, 56, Qt::white, true, false, 1.2}, box.size()));
}

QColor nightInkOf(PlayResult result)
{
    return PlotLook{.dark = true}.colour(inkOf(result));
}

void paintChapter(QPainter& painter, const QRectF& area, const CampaignAccount& account, int chapter,
                  bool named)
{
    paintPane(painter, area);
    const QRectF inside = area.adjusted(18, 14, -16, -10);
    write(painter, inside, chapterText(chapter), {Face::Capitals, 13, starYellow, true});
    const auto count = std::ranges::count(account.games, chapter, &CampaignAccount::Played::chapter);
    const double pitch =
        std::min(38.0, (inside.height() - 28) / static_cast<double>(std::max<std::ptrdiff_t>(1, count)));
    QRectF row(inside.left(), inside.top() + 28, inside.width(), pitch);
    for (const CampaignAccount::Played& played : account.games) {
        if (played.chapter != chapter) {
            continue;
        }
        const GameSummary& game = played.game;
        const QColor ink = nightInkOf(game.result);
        painter.setPen(QPen(ink, 2.5));
        painter.setBrush(game.result == PlayResult::Won ? QBrush(ink) : QBrush());
        painter.drawEllipse(QPointF(row.left() + 7, row.center().y()), 6, 6);
        const QString name = named ? cityText({game.city, game.cityEn, game.cityPl})
                                   : resultText(isLoss(game.result) ? PlayResult::Lost : game.result);
        write(painter, row.adjusted(26, 0, -34, 0), name,
              {Face::Serif, 20, Qt::white, false, false, pitch / 20});
        write(painter, row, (played.points > 0 ? "+" : "") + numberText(played.points),
              {Face::Sans, 19, ink, true, false, pitch / 19, Qt::AlignRight});
        row.translate(0, pitch);
    }
}

} // namespace

QImage summaryPicture(const GameSummary& game, const chronicle::Course& course, bool withSpoilers)
{
    const bool named = withSpoilers || !isSpoiler(game);
    const Cityscape city = cityscapeOf(game, named);
    return drawnOn(city, [&](QPainter& painter) {
        double width = canvas.width() - (2 * edge);
        if (named && course.knowsMoves && !course.rounds.empty()) {
            const double height = canvas.height() - 70;
            const double wide = height * naturalAspect(*course.rules);
            const QRectF place(canvas.right() - 40 - wide, 20, wide, height);
            paintBoard(
                painter, place,
                {.rules = course.rules.get(), .state = course.rounds.back().end, .look = BoardLook::Dark});
            width = place.left() - edge - 36;
        }
        paintTitle(painter, width, dotted({ReportText::tr("Under Falling Skies"), longDateText(game.date)}),
                   gameTitle(game, named));
        write(painter, {edge, 142, width, 50}, resultText(game),
              {Face::Sans, 34, nightInkOf(game.result), true});
        const QString lines = figuresText(game) + u'\n' + (named ? companyText(game) : QString());
        const QRectF box(edge, 194, width, 66);
        write(painter, box, lines.trimmed(),
              fitted(lines.trimmed(), {Face::Sans, 22, moonlight}, box.size()));
        const QRectF pane(edge, 276, width, 250);
        if (course.rounds.size() > 1) {
            paintPane(painter, pane);
            paintPlot(painter, pane.adjusted(18, 12, -12, -8), racePlot(course),
                      {true, TextStyle{.pixels = 16}.font()});
        } else {
            paintRaiders(painter, pane.adjusted(0, 0, 0, -80), city, 52);
        }
    });
}

QImage summaryPicture(const CampaignAccount& account, bool withSpoilers)
{
    return drawnOn(account.cityscape(), [&](QPainter& painter) {
        constexpr double gutter = 14;
        const double width = canvas.width() - (2 * edge);
        paintTitle(painter, width - 250, ReportText::tr("A campaign of Under Falling Skies"), account.name);
        write(painter, {edge, 142, width, 40}, dotted({account.verdict(), account.dates()}),
              {Face::Serif, 24, moonlight, false, true});
        const Fact score = account.score();
        write(painter, {edge, 40, width, 26}, score.label,
              {Face::Capitals, 16, starYellow, true, false, 1.4, Qt::AlignRight});
        write(painter, {edge, 62, width, 130}, score.value,
              {Face::Sans, 112, starYellow, true, false, 1.1, Qt::AlignRight});

        QRectF column(edge, 286, (width - (3 * gutter)) / finalChapter, 200);
        const QList<Fact> figures = account.figures();
        for (int chapter = 1; chapter <= finalChapter; ++chapter) {
            if (const Fact figure = figures.value(chapter - 1); !figure.label.isEmpty()) {
                write(painter, {column.left(), 204, column.width(), 44}, figure.value,
                      {Face::Sans, 30, Qt::white, true});
                write(painter, {column.left(), 244, column.width(), 26}, figure.label,
                      {Face::Sans, 16, moonlight});
            }
            if (chapter <= account.campaign.chapter()) {
                paintChapter(painter, column, account, chapter, withSpoilers);
            }
            column.translate(column.width() + gutter, 0);
        }
    });
}

} // namespace skylog::report
