#include "core/exchange/export.h"
#include "core/exchange/import.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "ui/common/navigator.h"
#include "ui/shell/main_window.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>

#include "core/exchange/files/output_file.h"
#include <algorithm>
#include <iostream>

namespace skylog {
namespace {

/// A journal of finished games, a third of them with a note, and one in progress on the table.
void writeJournal(const QString& path, int games)
{
    const QStringList cities{"roswell", "new-york", "washington"};
    QList<GameSummary> plays;
    for (int game = 1; game < games; ++game) {
        plays.append({.id = QString("game-%1").arg(game),
                      .date = QDate(2020, 1, 1).addDays(game % 2000),
                      .city = cities[game % 3],
                      .threat = game % 5,
                      .result = game % 4 == 0 ? PlayResult::LostDamage : PlayResult::Won,
                      .rounds = 5 + (game % 4),
                      .secondsPlayed = 1800,
                      .note = game % 3 == 0 ? QString("Żółw numer %1 wygrał w Łodzi").arg(game) : QString()});
    }
    auto opened = Journal::open(path);
    auto& journal = **opened;
    QVERIFY(!writeFile(path + ".csv", exportCsv(plays, Language::English)));
    QVERIFY(static_cast<bool>(applyImport(journal, *planImport(journal, {path + ".csv"}))));
    auto record = loadCase("won-roswell");
    record.events.resize(record.events.size() / 2);
    journal.setLastOpenGame(journal.startGame(record).bookmark.id);
    QCOMPARE(journal.countGames(), games);
}

/// Until the result is painted.
qint64 millisecondsFor(QWidget& window, const std::function<void()>& act)
{
    QElapsedTimer timer;
    timer.start();
    act();
    QCoreApplication::processEvents();
    window.repaint();
    return timer.elapsed();
}

QString peakMemory()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section('\n', 0, 0).trimmed()
               : "unknown";
}

} // namespace

/// Run it as `SKYLOG_TEST_PLATFORM=xcb xvfb-run -s "-screen 0 1366x768x24" build/bin/bench_window`.
class WindowBenchmark : public QObject {
    Q_OBJECT

private slots:
    void startUp_data()
    {
        QTest::addColumn<int>("games");
        for (const int games : {10, 10'000, 100'000}) {
            QTest::addRow("%d games", games) << games;
        }
    }

    /// From starting a new process to its first painted window.
    void startUp()
    {
        QFETCH(int, games);
        const QTemporaryDir folder;
        writeJournal(folder.filePath("journal.sqlite"), games);
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SKYLOG_BENCHMARK_JOURNAL", folder.filePath("journal.sqlite"));
        QList<qint64> times;
        QByteArray report;
        for (int run = 0; run < 7; ++run) {
            QProcess child;
            child.setProcessEnvironment(environment);
            child.setReadChannel(QProcess::StandardError);
            QElapsedTimer timer;
            timer.start();
            child.start(QCoreApplication::applicationFilePath(), {"WindowBenchmark", "oneWindow"});
            for (report.clear(); !report.contains("painted"); report += child.readAll()) {
                QVERIFY(child.waitForReadyRead());
            }
            times.append(timer.elapsed());
            QVERIFY(child.waitForFinished(120'000));
            report += child.readAll();
        }
        std::ranges::sort(times);
        qInfo().noquote() << "median" << times[times.size() / 2] << "ms," << report.simplified();
    }

    void oneWindow()
    {
        const auto path = qEnvironmentVariable("SKYLOG_BENCHMARK_JOURNAL");
        if (path.isEmpty()) {
            QSKIP("startUp runs this in processes of its own.");
        }
        MainWindow window(path);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        std::cerr << "painted; peak memory " << peakMemory().toStdString() << '\n';

        std::cerr << "; Journal page "
                  << millisecondsFor(window, [&] { window.navigator().showPage(PageId::Journal); }) << " ms";
        auto& search = shown<QLineEdit>(window, "search");
        qint64 slowest = 0;
        for (const char key : std::string_view("zolw 777")) {
            slowest = std::max(slowest, millisecondsFor(window, [&] { QTest::keyClick(&search, key); }));
        }
        search.clear();
        std::cerr << "; slowest search key " << slowest << " ms; filter "
                  << millisecondsFor(window,
                                     [&] { shown<QComboBox>(window, "threatFilter").setCurrentIndex(3); })
                  << " ms; peak memory " << peakMemory().toStdString() << '\n';
    }
};

SKYLOG_TEST(WindowBenchmark)

} // namespace skylog

#include "window_benchmark.moc"
