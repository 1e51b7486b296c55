#include "core/exchange/export.h"
#include "core/journal/store/database.h"
#include "tests/journal/disk_faults.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include "core/exchange/files/output_file.h"
#include <QSignalSpy>
#include <QTest>

namespace skylog {

class UnwritableTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!canFaultTheDisk()) {
            QSKIP("Disk faults are made on Linux only.");
        }
        roswellAfter(0); // Read while it can be.
    }

    void playGoesOnWithAFullDiskAndIsSavedLater()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        OpenGame open = journal->startGame(roswellAfter(2));
        const QString id = open.bookmark.id;
        const QString photo = *journal->addPhoto(id, photoOf("before"));
        playNext(*journal, open);
        QSignalSpy troubles(journal.get(), &Journal::savingErrorChanged);
        {
            const FullDisk full;
            QCOMPARE(playNext(*journal, open), Saved::InMemory);
            QCOMPARE(journal->savingError()->fault, JournalFault::DiskFull);
            QVERIFY(!journal->retrySaving());
            QCOMPARE(playNext(*journal, open), Saved::InMemory);
            journal->setNote(id, {0, "żółw"});
            journal->addToFact("tries");
            journal->addResult({.result = PlayResult::Won});
            QVERIFY(journal->hasUnsavedChanges());
            QCOMPARE(journal->countGames({.search = "zolw"}), 1);
            QCOMPARE(journal->photoBytes(photo), photoOf("before"));
        }
        QCOMPARE(scratch.open()->openGame(id)->game.cursor(), 3U);

        QTRY_VERIFY_WITH_TIMEOUT(!journal->savingError(), 20'000);
        QCOMPARE(troubles.size(), 2);
        QCOMPARE(playNext(*journal, open), Saved::Yes);
        const auto other = scratch.open();
        QCOMPARE(other->openGame(id)->game.cursor(), 6U);
        QCOMPARE(other->countGames(), 2);
        QCOMPARE(other->summary(id)->note, "żółw");
        QCOMPARE(other->fact("tries"), "1");
    }

    void opensOnAFullDisk()
    {
        const Scratch scratch;
        const QString id = scratch.open()->startGame(roswellAfter(2)).bookmark.id;
        {
            std::unique_ptr<Journal> journal; // Closed after the disk has room again.
            const FullDisk full;
            journal = scratch.open();
            QCOMPARE(journal->savingError()->fault, JournalFault::DiskFull);
            OpenGame open = *journal->openGame(id);
            QCOMPARE(playNext(*journal, open), Saved::InMemory);
        }
        QCOMPARE(scratch.open()->openGame(id)->game.cursor(), 3U);
    }

    void opensInAReadOnlyFolder()
    {
        const Scratch scratch;
        const QString id = scratch.open()->startGame(roswellAfter(2)).bookmark.id;
        std::unique_ptr<Journal> old;
        std::unique_ptr<Journal> fresh;
        {
            const ReadOnlyFolder readOnly(scratch.folder());
            old = scratch.open();
            fresh = scratch.open("new/journal.sqlite");
            QCOMPARE(old->savingError()->fault, JournalFault::ReadOnly);
            QCOMPARE(fresh->savingError()->fault, JournalFault::ReadOnly);
            OpenGame open = *old->openGame(id);
            QCOMPARE(playNext(*old, open), Saved::InMemory);
            fresh->addResult({});
            QVERIFY(!old->retrySaving());
        }
        QVERIFY(old->retrySaving() && fresh->retrySaving());
        QCOMPARE(scratch.open()->openGame(id)->game.cursor(), 3U);
        QCOMPARE(scratch.open("new/journal.sqlite")->countGames(), 1);
    }

    void unsavedMovesAndAnotherWritersAreBothKept()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        OpenGame ours = journal->startGame(roswellAfter(1));
        const QString id = ours.bookmark.id;
        {
            const FullDisk full;
            playNext(*journal, ours);
            playNext(*journal, ours);
        }
        const auto other = scratch.open();
        OpenGame theirs = *other->openGame(id);
        playOn(theirs.game, "place g1 b1");
        QCOMPARE(other->saveGame(theirs.bookmark, theirs.game), Saved::Yes);

        QVERIFY(journal->retrySaving());
        QVERIFY(!journal->isStale(ours.bookmark));
        QCOMPARE(playNext(*journal, ours), Saved::AsCopy);
        QCOMPARE(other->countGames(), 2);
        QCOMPARE(other->openGame(ours.bookmark.id)->game.cursor(), 4U);
        QVERIFY(other->openGame(id)->game.record() == theirs.game.record());
    }

    void waitsOutAProgramThatHoldsTheJournal()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        OpenGame open = journal->startGame(roswellAfter(1));
        Database holder(scratch.path(), Database::Access::ReadWrite);
        holder.transact([&] {
            QCOMPARE(playNext(*journal, open), Saved::InMemory);
            QCOMPARE(journal->savingError()->fault, JournalFault::Busy);
        });
        QVERIFY(journal->retrySaving());
        QCOMPARE(scratch.open()->openGame(open.bookmark.id)->game.cursor(), 2U);
    }

    void writesADeletedFileAgain()
    {
        const Scratch scratch;
        const auto journal = scratch.open("data/journal.sqlite");
        OpenGame open = journal->startGame(roswellAfter(1));
        const QString photo = *journal->addPhoto(journal->addResult({}), photoOf("table"));
        QVERIFY(QDir(scratch.path("data")).removeRecursively());
        {
            const FullDisk full;
            QCOMPARE(playNext(*journal, open), Saved::InMemory);
            QVERIFY(!journal->retrySaving());
        }
        QVERIFY(journal->retrySaving());
        QCOMPARE(scratch.open("data/journal.sqlite")->countGames(), 2);
        QCOMPARE(scratch.open("data/journal.sqlite")->photoBytes(photo), photoOf("table"));
    }

    void writesADeletedFileAgainWithNoFurtherMove()
    {
        const Scratch scratch;
        auto journal = scratch.open("data/journal.sqlite");
        journal->startGame(roswellAfter(1));
        QVERIFY(QDir(scratch.path("data")).removeRecursively());
        journal->lookForChanges();
        QVERIFY(!journal->savingError());
        QCOMPARE(scratch.open("data/journal.sqlite")->countGames(), 1);

        journal->addResult({});
        QVERIFY(QDir(scratch.path("data")).removeRecursively());
        journal.reset();
        QCOMPARE(scratch.open("data/journal.sqlite")->countGames(), 2);
    }

    void anArchiveHoldsWhatIsNotSavedYet()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        const QString photo = *journal->addPhoto(journal->addResult({}), photoOf("table"));
        {
            const FullDisk full;
            journal->addResult({});
        }
        QVERIFY(!exportArchive(*journal, scratch.path("rescue")));
        const auto other = Journal::inMemory();
        QCOMPARE(importFiles(*other, {scratch.path("rescue")}).games, 2);
        QCOMPARE(other->photoBytes(photo), photoOf("table"));
    }

    void failedImportsAndExportsChangeNothing()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        const auto plan = planImport(*journal, {sampleFile("plays.xml")});
        const QString old = scratch.write("old", "old");
        {
            const FullDisk full;
            QCOMPARE(applyImport(*journal, *plan).error().fault, JournalFault::DiskFull);
            QCOMPARE(writeFile(old, "new")->fault, JournalFault::DiskFull);
            QCOMPARE(exportArchive(*journal, old)->fault, JournalFault::DiskFull);
        }
        QCOMPARE(journal->countGames(), 0);
        QVERIFY(!journal->hasUnsavedChanges());
        QCOMPARE(bytesOf(old), "old");
    }

    void aRecordStillOpens()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        const FullDisk full;
        const auto id = importRecord(*journal, casesFolder() + "/won-roswell.skylog");
        QVERIFY(journal->openGame(*id)->game.state().isOver());
    }
};

SKYLOG_TEST(UnwritableTest)

} // namespace skylog

#include "unwritable_test.moc"
