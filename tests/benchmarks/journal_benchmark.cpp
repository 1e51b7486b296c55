#include "core/exchange/export.h"
#include "core/exchange/import.h"
#include "core/journal/journal.h"
#include "core/journal/store/rows.h"
#include "core/journal/store/storage.h"
#include "core/record/record_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include "core/exchange/files/output_file.h"
#include <algorithm>

namespace skylog {

/// A journal of whole games of about 100 events, each with a date and a note.
class JournalBenchmark : public QObject {
    Q_OBJECT

    static constexpr int pageOfGames = 100;

    /// Prints the median.
    static void measure(const char* name, int runs, const std::function<void()>& work)
    {
        std::vector<double> times;
        for (int run = 0; run < runs; ++run) {
            QElapsedTimer timer;
            timer.start();
            work();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        qInfo("%-34s %9.1f ms", name, times[times.size() / 2]);
    }

    static QStringList writeRecords(const QTemporaryDir& folder, int count)
    {
        std::vector<Record> played;
        for (const char* name :
             {"won-roswell", "won-new-york", "won-washington", "won-roswell-threat-4", "lost-damage"}) {
            played.push_back(loadCase(name));
        }
        QStringList paths;
        for (int number = 0; number < count; ++number) {
            Record& record = played[static_cast<std::size_t>(number) % played.size()];
            record.id = "game-" + std::to_string(number);
            record.date = QDate(2020, 1, 1).addDays(number * 7 % 3650).toString(Qt::ISODate).toStdString();
            QFile file(folder.filePath(QString::number(number)));
            if (file.open(QIODevice::WriteOnly) && file.write(writeRecord(record).c_str()) > 0) {
                paths << file.fileName();
            }
        }
        return paths;
    }

    /// In one transaction, where `setNote` would flush to the disk for each.
    static void giveEachGameANote(Journal& journal)
    {
        QVERIFY(journal.storage().write([games = journal.games()](Database& database) {
            for (const GameSummary& game : games) {
                putNote(database, game.id,
                        {0, "Wolny jak żółw, ale statek matka nie zdążył. Grane w Łodzi, partia " + game.id});
                refreshSearch(database, game.id);
            }
        }));
    }

    static void measureImport(const char* name, Journal& journal, const QStringList& paths, int count)
    {
        measure(name, 1, [&] { applyImport(journal, *planImport(journal, paths)); });
        QCOMPARE(journal.countGames(), count);
    }

    /// What a list on screen asks for: the count, and the first page.
    static void measureQuery(const char* name, const Journal& journal, GameQuery query)
    {
        query.limit = pageOfGames;
        measure(name, 9, [&] {
            QCOMPARE(std::min(journal.countGames(query), pageOfGames), journal.games(query).size());
        });
    }

private slots:
    void journalOf_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("10000") << 10'000;
        QTest::newRow("100000") << 100'000;
    }

    void journalOf()
    {
        QFETCH(const int, count);
        const QTemporaryDir folder;
        const auto opened = [&folder](const char* name) {
            return std::move(*Journal::open(folder.filePath(name)));
        };
        auto journal = opened("journal");
        measureImport("import records", *journal, writeRecords(folder, count), count);
        giveEachGameANote(*journal);

        measure("export archive", 1, [&] { QVERIFY(!exportArchive(*journal, folder.filePath("archive"))); });
        measure("export CSV", 1, [&] {
            QVERIFY(!writeFile(folder.filePath("csv"), exportCsv(journal->games(), Language::Polish)));
        });
        QVERIFY(
            !writeFile(folder.filePath("bgsplay"), exportBgStats(journal->games(), {}, Language::English)));
        measureImport("import archive", *opened("from-archive"), {folder.filePath("archive")}, count);
        measureImport("import CSV", *opened("from-csv"), {folder.filePath("csv")}, count);
        measureImport("import BG Stats", *opened("from-bgsplay"), {folder.filePath("bgsplay")}, count);

        OpenGame open = journal->startGame(loadCase("won-roswell"));
        journal->setLastOpenGame(open.bookmark.id);
        measure("save one event", 51, [&] {
            open.game.undo();
            journal->saveGame(open.bookmark, open.game);
        });
        journal.reset();
        measure("open, and load the last game", 9, [&] {
            const auto again = opened("journal");
            QVERIFY(again->openGame(again->lastOpenGame()));
            QCOMPARE(
                again->games({.results = {PlayResult::InProgress}, .order = GameOrder::LastTouched}).size(),
                1);
        });

        journal = opened("journal");
        measureQuery("list", *journal, {});
        measureQuery("search, all match", *journal, {.search = "zolw lodzi"});
        measureQuery("search, none match", *journal, {.search = "zolw nigdzie"});
        measureQuery("filter", *journal, {.city = "roswell", .threat = 4, .results = {PlayResult::Won}});
        measureQuery("search, sorted by city", *journal, {.search = "zolw", .order = GameOrder::CityPl});
        measure("statistics", 9, [&] {
            QVERIFY(!journal->tallies().isEmpty());
            for (const GameOrder record : {GameOrder::Rounds, GameOrder::Margin, GameOrder::Threat}) {
                QCOMPARE(journal->games({.results = {PlayResult::Won}, .order = record, .limit = 1}).size(),
                         1);
            }
        });
    }
};

SKYLOG_TEST(JournalBenchmark)

} // namespace skylog

#include "journal_benchmark.moc"
