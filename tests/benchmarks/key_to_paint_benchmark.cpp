#include "core/journal/journal.h"
#include "core/play/play.h"
#include "core/player/player.h"
#include "tests/play/typist.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/board/board_view.h"
#include "ui/common/navigator.h"
#include "ui/common/theme.h"
#include "ui/table/surface/play_surface.h"
#include "ui/table/table_page.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <ctime>

namespace skylog {

/// From a key to the painted page, with the commit to a journal on disk, over the won games.
class KeyToPaintBenchmark : public QObject {
    Q_OBJECT

private slots:
    void wonGames_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << QSize{1366, 690};
        QTest::newRow("4K") << QSize{3840, 2000};
    }

    void wonGames()
    {
        QFETCH(QSize, size);
        theme::apply(ThemeChoice::Dark);
        theme::setScale(theme::scaleFor(size));
        const QTemporaryDir folder;
        Player player{std::move(*Journal::open(folder.filePath("journal.sqlite")))};
        Navigator navigator;
        TablePage page{player, navigator};
        page.surface().play().setRepeatGuard(0);
        page.resize(size);
        page.show();
        std::vector<double> elapsed;
        std::vector<double> busy;
        for (const char* name : {"won-roswell", "won-roswell-threat-4", "won-new-york", "won-washington"}) {
            const Record record = loadCase(name);
            player.startGame(Record{record.setup});
            QTest::qWait(200);
            for (const std::string& round : keysByRound(record)) {
                for (const char key : round) {
                    const std::clock_t before = std::clock();
                    elapsed.push_back(millisecondsToPaint(page.surface(), key));
                    busy.push_back(millisecondsSince(before));
                }
            }
            QCOMPARE(page.play().state().result, Result::Won);
        }
        report("elapsed", elapsed);
        report("processor time", busy);
    }

    void digsAt4K()
    {
        const Game game = play("city roswell");
        BoardView board;
        board.resize(board.widthForHeight(2000), 2000);
        board.show();
        std::vector<double> busy;
        State state = game.state();
        for (const Space space : allSpaces - state.excavated()) {
            state.excavator = space;
            const std::clock_t before = std::clock();
            board.setPosition(game.sharedRules(), state);
            QCoreApplication::processEvents();
            busy.push_back(millisecondsSince(before));
        }
        busy.erase(busy.begin()); // The first paints the whole board.
        report("processor time", busy);
    }

private:
    static double millisecondsSince(std::clock_t before)
    {
        return 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }

    static void report(const char* what, std::vector<double> times)
    {
        std::ranges::sort(times);
        qInfo("%zu steps, %s: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms", times.size(), what,
              times[times.size() / 2], times[times.size() * 99 / 100], times.back());
    }

    static double millisecondsToPaint(QWidget& surface, char key)
    {
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(&surface, key == '\n' ? '\r' : key);
        // The first pass lays out, and the second paints what that moved.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
};

SKYLOG_TEST(KeyToPaintBenchmark)

} // namespace skylog

#include "key_to_paint_benchmark.moc"
