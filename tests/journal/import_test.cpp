#include "core/exchange/export.h"
#include "core/journal/journal_limits.h"
#include "core/record/record_text.h"
#include "tests/journal/holdings.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTest>

namespace skylog {

class ImportTest : public QObject {
    Q_OBJECT

    static QByteArray textOf(Record record, const char* id = "")
    {
        record.id = id;
        return QByteArray::fromStdString(writeRecord(record));
    }

private slots:
    void aRecordIsAddedOnceHoweverItIsTyped()
    {
        const Scratch scratch;
        const auto journal = Journal::inMemory();
        const QByteArray text = textOf(loadCase("won-roswell"));
        QCOMPARE(scratch.import(*journal, text), ImportCounts{.games = 1});
        QCOMPARE(scratch.import(*journal, "\uFEFF# mine\r\n" + text.toUpper().replace("\n", "\r\n")),
                 ImportCounts{.known = 1});
        QCOMPARE(outline(*journal), QStringList{"? roswell 0 won"});
        QCOMPARE(scratch.import(*journal, *exportRecord(*journal, journal->games().first().id)),
                 ImportCounts{.known = 1});
    }

    void aLaterStateContinuesAndAnotherOneIsKeptBeside()
    {
        const Scratch scratch;
        const auto journal = Journal::inMemory();
        scratch.import(*journal, textOf(roswellAfter(3), "one"));
        QCOMPARE(scratch.import(*journal, textOf(roswellAfter(6), "one")), ImportCounts{.continued = 1});
        QCOMPARE(scratch.import(*journal, textOf(roswellAfter(2), "one")), ImportCounts{.known = 1});
        const QByteArray other = textOf(roswellAfter(1), "one") + "place g1 b1\n";
        QCOMPARE(scratch.import(*journal, other), ImportCounts{.games = 1});
        QCOMPARE(scratch.import(*journal, other), ImportCounts{.known = 1});
        QCOMPARE(journal->openGame("one")->game.cursor(), 6U);
    }

    void anImportTakesNoUndoBack()
    {
        const auto journal = Journal::inMemory();
        const QString file = casesFolder() + "/won-roswell.skylog";
        OpenGame open = *journal->openGame(*importRecord(*journal, file));
        open.game.seek(1);
        journal->saveGame(open.bookmark, open.game);
        QVERIFY(importFiles(*journal, {file}).addsNothing());
        QVERIFY(exportRecord(*journal, open.bookmark.id)->endsWith("roll 1 2 2 / 5 6\n"));

        journal->setGameDeleted(open.bookmark.id, true);
        QCOMPARE(*importRecord(*journal, file), open.bookmark.id);
        QCOMPARE(journal->countGames(), 1);
    }

    void aBrokenRecordIsKeptWithAWarning()
    {
        const auto journal = Journal::inMemory();
        const auto plan = planImport(*journal, {casesFolder() + "/refused-column-used.skylog"});
        QCOMPARE(plan->brokenRecords, 1);
        QVERIFY(plan->warnings.first().contains("refused-column-used.skylog: Line "));
        QVERIFY(applyImport(*journal, *plan));
        QVERIFY(journal->openGame(plan->gameIds.first())->game.record().events ==
                loadCase("refused-column-used").events);
    }

    void oneBadFileFailsAll()
    {
        const Scratch scratch;
        const QString bad = scratch.write("bad.skylog", "skylog 1\ncity roswell\njump\n");
        QVERIFY(planImport(*Journal::inMemory(), {sampleFile("plays.xml"), bad})
                    .error()
                    .message.startsWith(QDir::toNativeSeparators(bad) + ": Line 3: "));
        QVERIFY(!planImport(*Journal::inMemory(), {scratch.path("missing")}));
        QVERIFY(!planImport(*Journal::inMemory(), {scratch.folder()}));
        QVERIFY(QFile::resize(bad, maxPlayFileBytes + 1));
        QCOMPARE(planImport(*Journal::inMemory(), {bad}).error().message,
                 QDir::toNativeSeparators(bad) + ": The file is larger than 128 MB.");
    }

    void aFailureHalfWayAddsNothing()
    {
        const Scratch scratch;
        const auto source = Journal::inMemory();
        source->addPhoto(source->addResult({}), photoOf("table"));
        QVERIFY(!exportArchive(*source, scratch.path("archive")));
        const auto journal = scratch.open();
        const auto plan = planImport(*journal, {scratch.path("archive")});
        QVERIFY(QFile::remove(scratch.path("archive"))); // The photo is fetched after the game is written.
        QVERIFY(!applyImport(*journal, *plan));
        QCOMPARE(journal->countGames(), 0);
    }

    void aCancelledImportAddsNothing()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        JobProgress progress;
        const auto plan = planImport(*journal, {sampleFile("plays.xml")}, &progress);
        progress.future().cancel();
        QVERIFY(!applyImport(*journal, *plan, &progress));
        QCOMPARE(journal->countGames(), 0);

        JobProgress again;
        again.start();
        QCOMPARE(applyImport(*journal, *plan, &again)->counts, plan->counts);
        QCOMPARE(again.future().progressValue(), 10); // Five games, compared and written.
        QCOMPARE(again.future().progressMaximum(), 10);
    }

    void battlesFromATableJoinTheirCampaignWhenItArrives()
    {
        const Scratch scratch;
        const auto home = Journal::inMemory();
        const QString campaign = home->startCampaign("Winter", "a\n").bookmark.id;
        home->addResult({.city = "roswell", .result = PlayResult::Won, .campaignId = campaign});
        const auto away = Journal::inMemory();
        const auto plan =
            planImport(*away, {scratch.write("games.csv", exportCsv(home->games(), Language::English))});
        QVERIFY(plan->warnings.value(0).endsWith("An archive brings both."));
        QVERIFY(applyImport(*away, *plan));
        QCOMPARE(carry(*home, *away), (ImportCounts{.continued = 1, .campaigns = 1}));
        QCOMPARE(away->countGames({.campaignId = campaign}), 1);
        QVERIFY(carry(*home, *away).addsNothing());
    }

    void aPackIsSentToTheTileEditor()
    {
        QVERIFY(Scratch().refusalOf(R"({"skylog_pack": 1})").startsWith("This is a pack of tiles."));
    }

    void aBackupComesFirst()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        journal->addResult({});
        importFiles(*journal, {sampleFile("plays.xml")});
        const Backup backup = *newestGoodBackup(scratch.path());
        QCOMPARE(backup.reason, BackupReason::Import);
        QCOMPARE(importFiles(*Journal::inMemory(), {backup.path}).games, 1);
    }

    void theOldestBackupCanBeImportedWithItsPhotos()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        const QString id = journal->addResult({});
        const QString photo = *journal->addPhoto(id, photoOf("table"));
        for (const char* time : {"12:01", "12:02", "12:03"}) {
            journal->setClock(clockAt(QString("2026-12-01T%1:00Z").arg(time)));
            QVERIFY(!journal->backUp(BackupReason::Import));
            journal->setGameDeleted(id, true);
            journal->purgeDeleted();
        }
        journal->setClock(clockAt("2026-12-01T12:04:00Z"));
        QCOMPARE(importFiles(*journal, {backupsOf(scratch.path()).last().path}).photos, 1);
        QCOMPARE(journal->photoBytes(photo), photoOf("table"));
        QCOMPARE(backupsOf(scratch.path()).size(), 3);
    }

    void thePlanNamesNothingSealed()
    {
        const Scratch scratch;
        const auto plan = planImport(*Journal::inMemory(), {scratch.write("game", "skylog 1\ncity seoul\n")});
        QCOMPARE(plan->chapter, 3);
        QCOMPARE(describeImport(plan->counts) + plan->warnings, QStringList{"New games: 1"});
    }

    void anArchiveCarriesEverything()
    {
        const auto home = Journal::inMemory();
        const StoredCampaign campaign = home->startCampaign(hostileText, "a\n");
        OpenGame open = home->startGame(roswellAfter(9), campaign.bookmark.id);
        const QString id = open.bookmark.id;
        open.game.seek(4);
        home->saveGame(open.bookmark, open.game);
        home->markHintsUsed(id);
        home->setNote(id, {3, hostileText});
        const QString photo = *home->addPhoto(id, photoOf(QByteArray(100'000, 0)), 2, "Stół");
        home->setGameDeleted(home->addResult({}), true);
        home->setFact("lesson/guns", "done");

        const auto away = Journal::inMemory();
        QCOMPARE(carry(*home, *away),
                 (ImportCounts{.games = 1, .campaigns = 1, .photos = 1, .facts = 1, .deleted = 1}));
        QCOMPARE(away->games({.search = "stol zolc"}), home->games());
        QCOMPARE(away->games({.deleted = true}), home->games({.deleted = true}));
        QCOMPARE(away->openGame(id)->game.cursor(), 4U);
        QCOMPARE(away->openGame(id)->game.reach(), 9U);
        QCOMPARE(away->notes(id), home->notes(id));
        QCOMPARE(away->photos(id), home->photos(id));
        QCOMPARE(away->photoBytes(photo), home->photoBytes(photo));
        QCOMPARE(away->fact("lesson/guns"), "done");
        QCOMPARE(carry(*home, *away), ImportCounts{.known = 1});
    }

    void twoComputersEndUpWithAllOfBoth()
    {
        const auto home = Journal::inMemory();
        const auto away = Journal::inMemory();
        const QString id = home->startGame(roswellAfter(2)).bookmark.id;
        StoredCampaign ours = home->startCampaign("Winter", "a\n");
        carry(*home, *away);

        OpenGame open = *away->openGame(id);
        playNext(*away, open);
        StoredCampaign theirs = *away->campaign(ours.bookmark.id);
        ours.text += "b\n";
        theirs.text += "c\n";
        home->saveCampaign(ours);
        away->saveCampaign(theirs);
        home->setNote(id, {0, "home"});
        away->setNote(id, {0, "away"});

        QCOMPARE(carry(*away, *home), (ImportCounts{.continued = 1, .campaigns = 1, .notes = 1}));
        QVERIFY(carry(*away, *home).addsNothing());
        QCOMPARE(home->openGame(id)->game.cursor(), 3U);
        QCOMPARE(home->summary(id)->note, "home\n\naway");
        QCOMPARE(home->campaign(ours.bookmark.id)->text, "a\nb\n");
    }

    void aCutArchiveIsRefused()
    {
        const Scratch scratch;
        QVERIFY(!exportArchive(*Journal::inMemory(), scratch.path("archive")));
        const QByteArray whole = bytesOf(scratch.path("archive"));
        for (const qsizetype size : {qsizetype{20}, qsizetype{5000}, whole.size() - 4096}) {
            QVERIFY(scratch.refusalOf(whole.left(size)).contains("is damaged"));
        }
    }

    void noExportWritesOverTheJournal()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        journal->addResult({});
        QVERIFY(exportArchive(*journal, scratch.path()));
        QVERIFY(saveExport(csvFormat(), *journal, {}, scratch.path("./journal.sqlite-wal")));
        QVERIFY(importFiles(*journal, {scratch.path()}).addsNothing());
        QCOMPARE(scratch.open()->countGames(), 1);
    }
};

SKYLOG_TEST(ImportTest)

} // namespace skylog

#include "import_test.moc"
