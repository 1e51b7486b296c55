#include "ui/board/picture/board_picture.h"
#include "ui/reports/writers/night_pages.h"
#include "ui/reports/writers/page_tables.h"
#include "ui/reports/writers/writers.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <utility>

namespace skylog::report {
namespace {

constexpr double blockGap = 10;
constexpr double bannerGap = 30;

class Typesetter {
public:
    Typesetter(const Report& report, QPainter& painter, const std::function<void()>& nextSheet)
        : pages_(painter, nextSheet, report.isBook ? report.title.simplified() : colophon()),
          painter_(painter)
    {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (report.isBook) {
            pages_.takeWholePage();
            paintTitlePage(painter, report);
        } else {
            (*this)(Part{report.subtitle, report.title, report.city});
        }
    }

    void finish()
    {
        if (!headings_.isEmpty() || battle_) {
            begin(0);
        }
        pages_.finish();
    }

    void operator()(Spoiler /*mark*/) const {}

    void operator()(const Part& part)
    {
        flushBattle();
        pages_.startPage();
        pages_.advance(paintBanner(painter_, part) + bannerGap - pages_.top());
    }

    void operator()(const Finale& finale)
    {
        flushBattle();
        pages_.takeWholePage();
        paintFinale(painter_, finale);
    }

    // A heading waits for what follows, so that they start on the same page.
    void operator()(const Heading& heading)
    {
        flushBattle();
        if (heading.opensPage) {
            pages_.startPage();
        }
        headings_ << heading;
    }
    void operator()(const BattleHeading& heading)
    {
        flushBattle();
        battle_ = heading;
    }

    void operator()(const Paragraph& paragraph)
    {
        TextStyle style = story_;
        if (paragraph.voice == Voice::Aside) {
            pages_.passFigure();
            style = {Face::Serif, 15, faintInk, false, true, 1.5};
        }
        begin(3 * style.lineHeight());
        pages_.flow(paragraph.text, style);
        pages_.advance(blockGap);
    }

    void operator()(const Writing& writing)
    {
        const Pages::Margin margin{15, {}, starYellow};
        const auto gap = [&](double height) {
            painter_.fillRect(QRectF(typeArea.left(), pages_.top(), 2.5, height + 0.5), margin.rule);
            pages_.advance(height);
        };
        begin(4 * story_.lineHeight());
        pages_.advance(2);
        pages_.flow({{{writing.label}}}, {Face::Capitals, 10, faintInk, true, false, 1.8}, margin);
        pages_.flow({{{writing.title}}}, {Face::Serif, 17, printersInk, true, false, 1.45}, margin);
        for (const ProseBlock& block : writing.prose) {
            if (&block != &writing.prose.first() && block.number <= 1) {
                gap(6);
            }
            pages_.flow(
                block, story_,
                {margin.indent + (block.list == ListKind::None ? 0 : 22), block.marker(), margin.rule});
        }
        pages_.advance(blockGap + 4);
    }

    void operator()(const BoardFigure& board)
    {
        constexpr double width = 232;
        const TextStyle caption{Face::Serif, 12, faintInk, false, true, 1.3, Qt::AlignHCenter};
        const double height = width / naturalAspect(*board.rules);
        const QSizeF size(width, height + heightOf(board.caption, caption, width) + 16);
        pages_.passFigure();
        begin(size.height());
        const QRectF place = pages_.setAside(size).translated(0, 4);
        paintBoard(painter_, {place.topLeft(), QSizeF(width, height)}, {board.rules.get(), board.state});
        write(painter_, place.adjusted(0, height + 5, 0, 0), board.caption, caption);
    }

    void operator()(const Plots& plots)
    {
        constexpr double gutter = 24;
        if (plots.isOrnament && pages_.room().height() < naturalHeight(plots.plots.first(), look_)) {
            squeezeIn(plots.plots.first());
            return;
        }
        const qsizetype abreast = plots.twoAbreast ? 2 : 1;
        for (qsizetype first = 0; first < plots.plots.size(); first += abreast) {
            const double height = std::min(naturalHeight(plots.plots[first], look_), 0.7 * pageSize.height());
            // Small plots belong together, two rows at a time.
            begin(plots.twoAbreast && first % 4 == 0 ? (2 * height) + blockGap : height);
            QRectF place = pages_.room();
            place.setSize({plots.twoAbreast ? (place.width() - gutter) / 2 : place.width(), height});
            for (const Plot& plot : plots.plots.mid(first, abreast)) {
                paintPlot(painter_, place, plot, look_);
                place.translate(place.width() + gutter, 0);
            }
            pages_.advance(height + blockGap);
        }
    }

    void operator()(const Facts& facts) { setAcross(facts, 80); }
    void operator()(const Table& table)
    {
        setAcross(table, 24.0 * static_cast<double>(std::min<qsizetype>(table.rows.size(), 12) + 1));
    }
    void operator()(const Team& team) { setAcross(team, 360); }
    void operator()(const Timeline& timeline)
    {
        setAcross(timeline, 90 + (39.5 * static_cast<double>(timeline.milestones.size())));
    }
    void operator()(const Pictures& pictures) { setAcross(pictures, headings_.isEmpty() ? 0 : 245); }

private:
    template <typename Rows>
    void setAcross(const Rows& rows, double keptTogether)
    {
        pages_.passFigure();
        begin(keptTogether);
        setInRows(pages_, rows);
        pages_.advance(blockGap);
    }

    void squeezeIn(const Plot& plot)
    {
        constexpr double flattest = 105;
        if (const QRectF room = pages_.room(); room.height() >= flattest) {
            paintPlot(painter_, room, plot, look_);
            pages_.advance(room.height());
        }
    }

    /// A game with nothing under its heading.
    void flushBattle()
    {
        if (battle_) {
            begin(0);
        }
    }

    /// Makes room for the first `height` of a block, under any headings that wait.
    void begin(double height)
    {
        if (!headings_.isEmpty() || battle_) {
            pages_.passFigure();
        }
        pages_.makeRoom(height + (56.0 * static_cast<double>(headings_.size())) + (battle_ ? 90 : 0));
        for (const Heading& heading : std::exchange(headings_, {})) {
            spaceAbove(heading.minor ? 4 : 14);
            pages_.flow(heading.text, {Face::Serif, heading.minor ? 17 : 24, nightBlue, true, false, 1.3});
            pages_.advance(heading.minor ? 4 : 8);
        }
        if (const auto battle = std::exchange(battle_, {})) {
            setBattleHeading(*battle);
        }
    }

    void spaceAbove(double height) { pages_.advance(pages_.top() > typeArea.top() ? height : 0); }

    void setBattleHeading(const BattleHeading& battle)
    {
        spaceAbove(18);
        const TextStyle result{Face::Capitals, 11, look_.colour(battle.ink), true, false, 3.3,
                               Qt::AlignRight};
        const QRectF room = pages_.room();
        write(painter_, room, battle.result, result);
        pages_.advance(write(painter_, room.adjusted(0, 0, -widthOf(battle.result, result) - 12, 0),
                             battle.title, {Face::Serif, 23, nightBlue, true, false, 1.3}));
        painter_.fillRect(QRectF(room.left(), pages_.top() + 1, room.width(), 1.2), result.colour);
        pages_.advance(6);
        pages_.flow(battle.details, {.pixels = 11, .colour = faintInk, .leading = 1.5});
        pages_.advance(blockGap);
    }

    Pages pages_;
    QPainter& painter_;
    TextStyle story_{.face = Face::Serif, .pixels = 14, .leading = 1.52};
    PlotLook look_{.font = TextStyle{.pixels = 11}.font()};
    QList<Heading> headings_;
    std::optional<BattleHeading> battle_;
};

/// Stops early once `isEnough` says so.
void typeset(const Report& report, QPainter& painter, const std::function<void()>& nextSheet,
             const std::function<bool()>& isEnough)
{
    Typesetter typesetter(report, painter, nextSheet);
    for (const Block& block : report.blocks) {
        if (isEnough()) {
            break;
        }
        std::visit(typesetter, block);
    }
    typesetter.finish();
}

} // namespace

QByteArray toPdf(const Report& report)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    pdf.setTitle(report.title);
    pdf.setCreator(QStringLiteral("Skylog"));
    QPainter painter(&pdf);
    typeset(report, painter, [&pdf] { pdf.newPage(); }, [] { return false; });
    painter.end();
    return buffer.data();
}

QList<QImage> toPageImages(const Report& report, int width, int mostPages)
{
    const double scale = width / pageSize.width();
    QList<QImage> pages;
    QImage sheet((pageSize * scale).toSize(), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    painter.scale(scale, scale);
    const auto keep = [&] {
        if (pages.size() < mostPages) {
            pages << sheet.copy();
            painter.fillRect(QRectF({0, 0}, pageSize).adjusted(0, 0, 2, 2), Qt::white);
        }
    };
    typeset(report, painter, keep, [&] { return pages.size() >= mostPages; });
    keep();
    return pages;
}

} // namespace skylog::report
