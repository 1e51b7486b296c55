#include "core/journal/store/snapshot.h"
#include "core/journal/store/storage.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class DamageTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype pageBytes = 4096;

    /// Overwrites the page that holds `text`.
    static QByteArray spoil(const Scratch& scratch, const QByteArray& text)
    {
        QByteArray bytes = bytesOf(scratch.path());
        bytes.replace(bytes.indexOf(text) / pageBytes * pageBytes, pageBytes, QByteArray(pageBytes, '\xAA'));
        scratch.write("journal.sqlite", bytes);
        return bytes;
    }

private slots:
    void aDamagedJournalIsSetAsideAndTheNewestGoodBackupOffered()
    {
        const Scratch scratch;
        auto journal = scratch.open();
        journal->addResult({.note = "in the backup"});
        journal->setClock(clockAt("2026-01-01T10:00:00Z"));
        QVERIFY(!journal->backUp());
        journal->setClock(clockAt("2026-01-02T10:00:00Z"));
        QVERIFY(!journal->backUp());
        journal->startGame(roswellAfter(3));
        journal.reset();
        QVERIFY(QFile::resize(backupsOf(scratch.path()).first().path, 3 * pageBytes));
        const QByteArray damaged = spoil(scratch, "in the backup");

        journal = scratch.open();
        QCOMPARE(journal->savingError()->fault, JournalFault::Damaged);
        OpenGame meanwhile = journal->startGame(roswellAfter(1));
        QVERIFY(!journal->retrySaving());
        QVERIFY(journal->backUp());
        QCOMPARE(bytesOf(scratch.path()), damaged);

        const auto backup = newestGoodBackup(scratch.path());
        QCOMPARE(backup->made, clockAt("2026-01-01T10:00:00Z")());
        const auto aside = journal->recover(backup);
        QCOMPARE(bytesOf(*aside), damaged);
        QCOMPARE(playNext(*journal, meanwhile), Saved::Yes);
        QCOMPARE(scratch.open()->countGames({.search = "in the backup"}), 1);
    }

    void recoveryWaitsForAProgramThatHoldsTheFile()
    {
#ifndef Q_OS_WIN
        QSKIP("Only Windows refuses to replace an open file.");
#endif
        const Scratch scratch;
        scratch.open()->addResult({.note = "in the backup"});
        QVERIFY(!scratch.open()->backUp());
        spoil(scratch, "in the backup");
        const auto journal = scratch.open();
        journal->addResult({.note = "meanwhile"});

        QFile held(scratch.path());
        QVERIFY(held.open(QIODevice::ReadOnly));
        QCOMPARE(journal->recover(newestGoodBackup(scratch.path())).error().fault, JournalFault::Busy);
        held.close();
        QVERIFY(journal->recover(newestGoodBackup(scratch.path())));
        QCOMPARE(scratch.open()->countGames(), 2);
    }

    void recoverySavesWhatStillReads()
    {
        const Scratch scratch;
        auto journal = scratch.open();
        const QString id = journal->startGame(roswellAfter(3)).bookmark.id;
        const QString photo = *journal->addPhoto(id, photoOf("table"));
        journal->startCampaign("On the spoilt page", "");
        journal.reset();
        spoil(scratch, "On the spoilt page");

        journal = scratch.open();
        QVERIFY(journal->recover(std::nullopt));
        QVERIFY(!journal->savingError());
        QCOMPARE(journal->openGame(id)->game.cursor(), 3U);
        QCOMPARE(journal->photoBytes(photo), photoOf("table"));
    }

    void aGameSurvivesTheLossOfItsRowOrOfItsRecord_data()
    {
        QTest::addColumn<QByteArray>("onSpoiltPage");
        QTest::addColumn<QStringList>("games");
        QTest::newRow("rows") << QByteArray("RoswellRoswell")
                              << QStringList{"? new-york 4 won", "2020-12-01 roswell 0 won"};
        QTest::newRow("records") << QByteArray("city roswell")
                                 << QStringList{"2020-12-01 new-york 4 won", "2020-12-01 roswell 0 won"};
    }

    void aGameSurvivesTheLossOfItsRowOrOfItsRecord()
    {
        QFETCH(const QByteArray, onSpoiltPage);
        QFETCH(const QStringList, games);
        const Scratch scratch;
        auto journal = scratch.open();
        journal->setClock(clockAt("2020-12-01T12:00:00Z"));
        OpenGame open = journal->startGame(roswellAfter(3));
        QVERIFY(!journal->backUp());
        journal->saveGame(open.bookmark, Game(loadCase("won-roswell")));
        const QString later = journal->startGame(loadCase("won-new-york")).bookmark.id;
        journal.reset();
        spoil(scratch, onSpoiltPage);

        journal = scratch.open();
        QVERIFY(journal->recover(newestGoodBackup(scratch.path())));
        QCOMPARE(outline(*journal), games);
        QCOMPARE(journal->summary(later)->kind == GameKind::Moves,
                 static_cast<bool>(journal->openGame(later)));
    }

    void noKindOfDamageIsWrittenOver_data()
    {
        QTest::addColumn<int>("kept");
        QTest::addColumn<QByteArray>("tail");
        QTest::newRow("emptied") << 0 << QByteArray();
        QTest::newRow("cut short") << 10'000 << QByteArray();
        QTest::newRow("zeroed") << 0 << QByteArray(50'000, 0);
        QTest::newRow("text") << 0 << QByteArray("skylog 1\ncity roswell\n");
        QTest::newRow("one byte") << 0 << QByteArray("x");
    }

    void noKindOfDamageIsWrittenOver()
    {
        QFETCH(const int, kept);
        QFETCH(const QByteArray, tail);
        const Scratch scratch;
        scratch.open()->addResult({});
        QVERIFY(!scratch.open()->backUp());
        const QByteArray damaged = bytesOf(scratch.path()).left(kept) + tail;
        scratch.write("journal.sqlite", damaged);

        scratch.open()->addResult({});
        QCOMPARE(bytesOf(scratch.path()), damaged);
        const auto journal = scratch.open();
        QCOMPARE(journal->savingError()->fault, JournalFault::Damaged);
        QVERIFY(journal->recover(newestGoodBackup(scratch.path())));
        QCOMPARE(journal->countGames(), 1);
    }

    void damageInALargeJournalIsFoundByTheBackup()
    {
        const Scratch scratch;
        auto journal = scratch.open();
        journal->addPhoto(journal->addResult({}), photoOf(QByteArray(3'000'000, 'x')));
        journal->startCampaign("On the spoilt page", "");
        journal.reset();
        spoil(scratch, "On the spoilt page");

        journal = scratch.open();
        QVERIFY(!journal->savingError());
        journal->storage().backUpInBackground();
        QTRY_VERIFY_WITH_TIMEOUT(journal->savingError(), 20'000);
        QCOMPARE(journal->savingError()->fault, JournalFault::Damaged);
        QVERIFY(backupsOf(scratch.path()).isEmpty());
    }

    void backsUpInTheBackgroundOnlyWhatHasChanged()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        journal->addResult({});
        journal->storage().backUpInBackground();
        QTRY_VERIFY_WITH_TIMEOUT(newestGoodBackup(scratch.path()), 20'000);
        QCOMPARE(importFiles(*Journal::inMemory(), {newestGoodBackup(scratch.path())->path}).games, 1);
        QVERIFY(!changedSinceBackup(scratch.path()));
        QTest::qSleep(30); // Longer than a tick of the file system's clock.
        journal->addResult({});
        QVERIFY(changedSinceBackup(scratch.path()));
    }

    void backupsAreRotated()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        for (const char* time :
             {"01-05T10", "02-05T10", "03-05T10", "03-06T10", "04-05T10", "05-01T10", "05-02T10", "05-03T10",
              "05-04T10", "05-04T11", "05-05T10", "05-05T11", "05-05T12", "05-05T13"}) {
            journal->setClock(clockAt(QString("2026-%1:00:00").arg(time)));
            QVERIFY(!journal->backUp());
        }
        QStringList kept;
        for (const Backup& backup : backupsOf(scratch.path())) {
            kept << backup.made.toString("MM-dd HH");
        }
        QCOMPARE(kept, QStringList({"05-05 13", "05-05 12", "05-05 11", "05-04 11", "05-03 10", "05-02 10",
                                    "04-05 10", "03-06 10", "02-05 10"}));
    }

    void newerAndForeignFilesAreRefusedUntouched()
    {
        const Scratch scratch;
        scratch.open()->addResult({});
        Database(scratch.path(), Database::Access::ReadWrite).run("PRAGMA user_version = 99");
        Database(scratch.path("other"), Database::Access::ReadWrite).run("CREATE TABLE recipe (name)");
        const QByteArray before = bytesOf(scratch.path()) + bytesOf(scratch.path("other"));

        QCOMPARE(Journal::open(scratch.path()).error().fault, JournalFault::Newer);
        QCOMPARE(planImport(*Journal::inMemory(), {scratch.path()}).error().fault, JournalFault::Newer);
        QCOMPARE(Journal::open(scratch.path("other")).error().fault, JournalFault::NotAJournal);
        QCOMPARE(Journal::open(scratch.folder()).error().fault, JournalFault::NotAJournal);
        QCOMPARE(bytesOf(scratch.path()) + bytesOf(scratch.path("other")), before);
        QCOMPARE(QDir(scratch.folder()).entryList(QDir::Files), QStringList({"journal.sqlite", "other"}));
    }

    void migratesAfterABackup()
    {
        const Scratch scratch;
        const auto older = scratch.open();
        older->addResult({});
        Storage newer(scratch.path(),
                      currentSchema() + Schema{{"ALTER TABLE game ADD mood TEXT DEFAULT 'fine'"}});
        QCOMPARE(newer.ask([](Database& database) { return database.value("SELECT mood FROM game"); }),
                 "fine");

        const Backup backup = *newestGoodBackup(scratch.path());
        QCOMPARE(backup.reason, BackupReason::Migration);
        QCOMPARE(importFiles(*Journal::inMemory(), {backup.path}).games, 1);

        older->addResult({});
        QCOMPARE(older->savingError()->fault, JournalFault::Newer);
        QVERIFY(older->hasUnsavedChanges() && !older->retrySaving());
    }

    void aFailedMigrationChangesNothing()
    {
        const Scratch scratch;
        scratch.open()->addResult({});
        const QStringList failsOnAnyGame{"UPDATE game SET deleted = 1", "UPDATE game SET city = NULL"};
        QVERIFY(Storage(scratch.path(), currentSchema() + Schema{failsOnAnyGame}).savingError());
        QCOMPARE(scratch.open()->countGames(), 1);
    }
};

SKYLOG_TEST(DamageTest)

} // namespace skylog

#include "damage_test.moc"
