#include "core/journal/store/backups.h"
#include "core/journal/store/database.h"
#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <algorithm>
#include <filesystem>

namespace skylog {

/// Other programs, and other parts of this one, get at the journal's files.
class DisplacedTest : public QObject {
    Q_OBJECT

    static void moveOverJournal(const Scratch& scratch, const QString& name)
    {
        std::filesystem::rename(scratch.path(name).toStdU16String(), scratch.path().toStdU16String());
    }

    /// A closed journal of three games.
    static QString laptopsCopy(const Scratch& scratch)
    {
        const auto laptop = scratch.open("laptop.sqlite");
        for (const std::size_t events : {5U, 6U, 7U}) {
            laptop->startGame(roswellAfter(events));
        }
        return "laptop.sqlite";
    }

    /// Gives the id of a game that a writer had confirmed when it was killed.
    static QString killAWriter(const Scratch& scratch)
    {
        QProcess writer;
        writer.start(programPath("journal_writer"), {scratch.path(), "1"});
        writer.waitForReadyRead();
        writer.kill();
        writer.waitForFinished();
        return QString::fromUtf8(writer.readAllStandardOutput()).section('|', 0, 0);
    }

    static QByteArray listed(const Scratch& scratch, QByteArray* notes = nullptr)
    {
        QProcess list;
        list.start(programPath("skylog-cli"), {"list", "--json", "--journal", scratch.path()});
        list.waitForFinished();
        if (notes != nullptr) {
            *notes = list.readAllStandardError();
        }
        return list.readAllStandardOutput();
    }

#ifdef Q_OS_WIN
    static constexpr bool openFilesStayPut = true;
#else
    static constexpr bool openFilesStayPut = false;
#endif

private slots:
    void readingItsFilesByNameKeepsOthersFromDeletingTheLog()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        const QSignalSpy rescued(journal.get(), &Journal::rescued);
        journal->startGame(roswellAfter(1));
        for (const char* suffix : {"", "-wal", "-shm"}) {
            QVERIFY(QFile(scratch.path() + suffix).open(QIODevice::ReadOnly));
        }
        listed(scratch);
        QVERIFY(QFile::exists(scratch.path() + "-wal"));

        const QString later = journal->startGame(roswellAfter(4)).bookmark.id;
        QVERIFY(listed(scratch).contains(later.toUtf8()));
        QCOMPARE(rescued.size(), 0);
    }

    void whateverHappensToTheFileBothSidesAreKept_data()
    {
        QTest::addColumn<QString>("act");
        QTest::addColumn<int>("games");
        QTest::newRow("deleted") << "delete" << 1;
        QTest::newRow("its log deleted") << "delete-wal" << 1;
        QTest::newRow("its index deleted") << "delete-shm" << 1;
        QTest::newRow("deleted, and made anew") << "delete anew" << 2;
        QTest::newRow("deleted with its backups, and made anew")
            << "delete delete-wal delete-shm backups anew" << 2;
        QTest::newRow("replaced") << "replace" << 4;
        QTest::newRow("replaced, and opened by another") << "replace anew" << 5;
        QTest::newRow("replaced, with its backups deleted") << "replace backups" << 4;
    }

    void whateverHappensToTheFileBothSidesAreKept()
    {
        if (openFilesStayPut) {
            QSKIP("Windows lets nobody delete or replace an open file.");
        }
        QFETCH(const QString, act);
        QFETCH(const int, games);
        const Scratch scratch;
        auto journal = scratch.open();
        OpenGame open = journal->startGame(roswellAfter(1));
        const QString photo = *journal->addPhoto(open.bookmark.id, photoOf("table"));
        for (const QString& step : act.split(' ')) {
            if (step.startsWith("delete")) {
                QVERIFY(QFile::remove(scratch.path() + step.mid(6)));
            } else if (step == "backups") {
                QVERIFY(QDir(backupFolderOf(scratch.path())).removeRecursively());
            } else if (step == "replace") {
                moveOverJournal(scratch, laptopsCopy(scratch));
            } else {
                scratch.open()->addResult({.city = "new-york"});
            }
        }
        QCOMPARE(playNext(*journal, open), Saved::Yes);
        QCOMPARE(playNext(*journal, open), Saved::Yes);
        QVERIFY(listed(scratch).contains(open.bookmark.id.toUtf8()));

        journal.reset();
        journal = scratch.open();
        QVERIFY(!journal->savingError());
        QCOMPARE(journal->countGames(), games);
        QCOMPARE(journal->openGame(open.bookmark.id)->game.cursor(), 3U);
        QCOMPARE(journal->photoBytes(photo), photoOf("table"));
    }

    void twoWindowsBothOutliveADeletion()
    {
        if (openFilesStayPut) {
            QSKIP("Windows lets nobody delete or replace an open file.");
        }
        const Scratch scratch;
        const auto first = scratch.open("data/journal.sqlite");
        const auto second = scratch.open("data/journal.sqlite");
        OpenGame one = first->startGame(roswellAfter(1));
        OpenGame other = second->startGame(roswellAfter(5));
        QVERIFY(QDir(scratch.path("data")).removeRecursively());
        for (int turn = 0; turn < 2; ++turn) {
            QCOMPARE(playNext(*first, one), Saved::Yes);
            QCOMPARE(playNext(*second, other), Saved::Yes);
        }
        const auto later = scratch.open("data/journal.sqlite");
        QCOMPARE(later->countGames(), 2);
        QCOMPARE(later->openGame(one.bookmark.id)->game.cursor(), 3U);
        QCOMPARE(later->openGame(other.bookmark.id)->game.cursor(), 7U);
    }

    void twoWindowsBothRecover()
    {
        const Scratch scratch;
        scratch.open()->startGame(roswellAfter(1));
        QVERIFY(!scratch.open()->backUp());
        scratch.write("journal.sqlite", QByteArray(9000, 'x'));
        const auto first = scratch.open();
        const auto second = scratch.open();
        first->startGame(roswellAfter(2));
        second->startGame(roswellAfter(3));
        const auto backup = newestGoodBackup(scratch.path());
        QVERIFY(!first->recover(backup)->isEmpty());
        first->startGame(roswellAfter(4));
        QCOMPARE(*second->recover(backup), QString());

        QCOMPARE(scratch.open()->countGames(), 4);
        QCOMPARE(QDir(scratch.folder()).entryList({"*.damaged-*"}).size(), 1);
    }

    void theLogOfAKilledWriterDoesNotDamageANewcomer_data()
    {
        QTest::addColumn<bool>("inPlace");
        QTest::newRow("moved over") << false;
        QTest::newRow("copied over") << true;
    }

    void theLogOfAKilledWriterDoesNotDamageANewcomer()
    {
        QFETCH(const bool, inPlace);
        const Scratch scratch;
        const QString laptop = laptopsCopy(scratch);
        const QString ours = killAWriter(scratch);
        if (inPlace) {
            scratch.write("journal.sqlite", bytesOf(scratch.path(laptop)));
        } else {
            moveOverJournal(scratch, laptop);
        }
        const auto journal = scratch.open();
        QVERIFY(!journal->savingError());
        QVERIFY(!journal->backUp());
        for (const std::size_t events : {5U, 6U, 7U}) {
            QVERIFY(std::ranges::any_of(journal->games(), [&](const GameSummary& game) {
                const auto open = journal->openGame(game.id);
                return open && open->game.record().events == roswellAfter(events).events;
            }));
        }
        QVERIFY(inPlace || journal->openGame(ours));
    }

    void anotherProgramMayTidyUpAfterAKill()
    {
        const Scratch scratch;
        QVERIFY(!scratch.open()->backUp());
        const QString id = killAWriter(scratch);
        Database(scratch.path(), Database::Access::ReadWrite).run("CREATE TABLE theirs (word)");
        const auto journal = scratch.open();
        QVERIFY(journal->openGame(id));
        QVERIFY(!journal->offeredBackup());
    }

    void aJournalDeletedAfterAKillComesBack()
    {
        const Scratch scratch;
        const QString id = killAWriter(scratch);
        for (const char* suffix : {"", "-wal", "-shm"}) {
            QVERIFY(QFile::remove(scratch.path() + suffix));
        }
        QVERIFY(listed(scratch).contains(id.toUtf8()));
    }

    void aMissingJournalOffersItsBackupUntilThePlayerAnswers()
    {
        const Scratch scratch;
        scratch.open()->startGame(roswellAfter(1));
        QVERIFY(!scratch.open()->backUp());
        QVERIFY(!scratch.open()->offeredBackup());
        QVERIFY(QFile::remove(scratch.path()));
        QByteArray notes;
        listed(scratch, &notes);
        QVERIFY2(notes.contains("-routine.sqlite"), notes.constData());

        scratch.open()->startGame(roswellAfter(2));
        const auto journal = scratch.open();
        for (int minute = 10; minute < 15; ++minute) {
            journal->setClock([minute] { return QDateTime::currentDateTime().addSecs(minute); });
            QVERIFY(!journal->backUp());
        }
        QVERIFY(journal->offeredBackup());
        QVERIFY(!journal->restoreOfferedBackup());
        QCOMPARE(journal->countGames(), 2);
        QVERIFY(!journal->offeredBackup());
    }

    void aCopyOfAnIdleJournalIsWhole()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        journal->startGame(roswellAfter(3));
        const auto gamesInACopy = [&scratch] {
            scratch.write("copy.sqlite", bytesOf(scratch.path()));
            return scratch.open("copy.sqlite")->countGames();
        };
        QTRY_COMPARE(gamesInACopy(), 1);
    }

    void aClosedJournalIsOneFile()
    {
        const Scratch scratch;
        scratch.open()->startGame(roswellAfter(3));
        QCOMPARE(QDir(scratch.folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"journal.sqlite"});
    }
};

SKYLOG_TEST(DisplacedTest)

} // namespace skylog

#include "displaced_test.moc"
