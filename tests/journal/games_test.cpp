#include "core/journal/journal_limits.h"
#include "core/journal/opened_content.h"
#include "core/journal/people.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QSignalSpy>
#include <QTest>

namespace skylog {

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void reopensOnTheSamePositionWithItsRedo()
    {
        const Scratch scratch;
        auto journal = scratch.open();
        OpenGame open = journal->startGame(roswellAfter(12));
        open.game.seek(9);
        QCOMPARE(journal->saveGame(open.bookmark, open.game), Saved::Yes);
        journal->setLastOpenGame(open.bookmark.id);

        journal.reset();
        journal = scratch.open();
        const auto again = journal->openGame(journal->lastOpenGame());
        QVERIFY(again);
        QVERIFY(again->game.record() == open.game.record());
        QCOMPARE(again->game.cursor(), 9U);
        QVERIFY(again->game.state() == open.game.state());
    }

    void summaryFollowsTheCursor()
    {
        const auto journal = Journal::inMemory();
        OpenGame open = journal->startGame(loadCase("won-roswell-threat-4"));
        QCOMPARE(journal->summary(open.bookmark.id)->result, PlayResult::Won);
        QCOMPARE(journal->summary(open.bookmark.id)->threat, 4);
        open.game.undo();
        journal->saveGame(open.bookmark, open.game);
        QCOMPARE(journal->games({.results = {PlayResult::InProgress}}).size(), 1);
    }

    void keepsWhatLiesBehindAConflict()
    {
        const auto journal = Journal::inMemory();
        const Record broken = loadCase("refused-column-used");
        const auto again = journal->openGame(journal->startGame(broken).bookmark.id);
        QVERIFY(again->game.conflict());
        QVERIFY(again->game.record().events == broken.events);
    }

    void leavesBreaksOutOfTheTimePlayed()
    {
        const auto journal = Journal::inMemory();
        journal->setClock(clockAt("2026-03-01T20:00:00Z"));
        OpenGame open = journal->startGame(roswellAfter(0));
        // Then dinner, and then the clock is set back.
        for (const char* time : {"20:00:40", "20:05:40", "21:30:00", "21:30:20", "20:30:00"}) {
            journal->setClock(clockAt(QString("2026-03-01T%1Z").arg(time)));
            playNext(*journal, open);
        }
        QCOMPARE(journal->summary(open.bookmark.id)->secondsPlayed, 40 + 300 + 20);
    }

    void keepsTheCalendarDayInAnyZone()
    {
        const auto journal = Journal::inMemory();
        for (const char* zone : {"-11:00", "Z", "+01:00", "+14:00"}) {
            for (const char* time : {"00:00:01", "23:59:59"}) {
                journal->setClock(clockAt(QString("2026-12-31T%1%2").arg(time, zone)));
                OpenGame open = journal->startGame(roswellAfter(0));
                journal->setClock(clockAt(QString("2027-01-01T00:01:00%1").arg(zone)));
                playNext(*journal, open);
                QCOMPARE(journal->openGame(open.bookmark.id)->game.record().date, "2026-12-31");
            }
        }
    }

    void twoWritersOnOneGameKeepBothVersions()
    {
        const Scratch scratch;
        const auto first = scratch.open();
        const auto second = scratch.open();
        OpenGame ours = first->startGame(roswellAfter(1));
        const QString id = ours.bookmark.id;
        first->setNote(id, {0, "shared"});
        OpenGame theirs = *second->openGame(id);

        QCOMPARE(playNext(*first, ours), Saved::Yes);
        QVERIFY(second->isStale(theirs.bookmark));
        playOn(theirs.game, "place g1 b1");
        QCOMPARE(second->saveGame(theirs.bookmark, theirs.game), Saved::AsCopy);
        QCOMPARE(playNext(*first, ours), Saved::Yes);
        playOn(theirs.game, "place g2 c1");
        QCOMPARE(second->saveGame(theirs.bookmark, theirs.game), Saved::Yes);

        QCOMPARE(first->countGames(), 2);
        QVERIFY(!first->isStale(ours.bookmark) && !second->isStale(theirs.bookmark));
        QVERIFY(first->openGame(id)->game.record().events == ours.game.record().events);
        QVERIFY(first->openGame(theirs.bookmark.id)->game.record().events == theirs.game.record().events);
        QCOMPARE(first->summary(theirs.bookmark.id)->note, "shared");
    }

    void twoWritersOnOneCampaignKeepBothVersions()
    {
        const auto journal = Journal::inMemory();
        StoredCampaign ours = journal->startCampaign("Winter", "a\n");
        StoredCampaign theirs = *journal->campaign(ours.bookmark.id);
        ours.text += "b\n";
        theirs.text += "c\n";
        QCOMPARE(journal->saveCampaign(ours), Saved::Yes);
        QCOMPARE(journal->saveCampaign(theirs), Saved::AsCopy);
        QCOMPARE(journal->campaign(ours.bookmark.id)->text, "a\nb\n");
        QCOMPARE(journal->campaign(theirs.bookmark.id)->text, "a\nc\n");
    }

    void noticesAnotherProgramsWrite()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        QSignalSpy reloaded(journal.get(), &Journal::reloaded);
        scratch.open()->addResult({.result = PlayResult::Won});
        QVERIFY(reloaded.wait(20'000));
        QCOMPARE(journal->countGames(), 1);
    }

    void deletingCanBeUndoneUntilItIsPurged()
    {
        const auto journal = Journal::inMemory();
        const QString id = journal->startGame(roswellAfter(5)).bookmark.id;
        const QString photo = *journal->addPhoto(id, photoOf("table"));
        journal->setFact("guided/" + id, "7");
        journal->setFact("guided/other", "8");
        journal->setLastOpenGame(id);

        journal->setGameDeleted(id, true);
        QCOMPARE(journal->countGames(), 0);
        QCOMPARE(journal->countGames({.deleted = true}), 1);
        QCOMPARE(journal->lastOpenGame(), "");
        journal->setGameDeleted(id, false);
        journal->purgeDeleted();
        QCOMPARE(journal->photoBytes(photo), photoOf("table"));

        journal->setGameDeleted(id, true);
        journal->purgeDeleted();
        QVERIFY(!journal->summary(id));
        QVERIFY(journal->photoBytes(photo).isEmpty());
        QCOMPARE(journal->facts("guided/").keys(), QStringList{"other"});
    }

    void amendsAResultButOnlyTheDateOfARecord()
    {
        const auto journal = Journal::inMemory();
        const QString byResult = journal->addResult({.date = {2026, 1, 1}, .result = PlayResult::Lost});
        const QString recorded = journal->startGame(loadCase("won-roswell")).bookmark.id;
        QVERIFY(!journal->openGame(byResult));
        journal->amend({.id = byResult,
                        .date = {2026, 1, 2},
                        .city = "new-york",
                        .threat = 2,
                        .result = PlayResult::Won});
        journal->amend(
            {.id = recorded, .date = {2026, 1, 3}, .city = "new-york", .result = PlayResult::Lost});
        QCOMPARE(outline(*journal), QStringList({"2026-01-03 roswell 0 won", "2026-01-02 new-york 2 won"}));
        QCOMPARE(journal->summary(byResult)->cityPl, "Nowy Jork");
    }

    void typedTextStaysText()
    {
        const Scratch scratch;
#ifdef Q_OS_WIN
        const QString name = "Żółć’& mode=ro#%41/j.sqlite";
#else
        const QString name = "Żółć’\"& <b>?mode=ro#%41/j.sqlite";
#endif
        const QString id = scratch.open(name)->addResult({.note = hostileText});
        QVERIFY(QFile::exists(scratch.path(name)));
        const auto journal = scratch.open(name);
        journal->setFact(hostileText, hostileText);
        QCOMPARE(journal->notes(id), (QList<Note>{{0, hostileText}}));
        QCOMPARE(journal->fact(hostileText), hostileText);
        QCOMPARE(journal->campaign(journal->startCampaign(hostileText, "").bookmark.id)->name, hostileText);
        QCOMPARE(journal->countGames({.search = hostileText}), 1);
    }

    void refusesNotesAndPhotosPastTheLimits()
    {
        const auto journal = Journal::inMemory();
        const QString id = journal->addResult({});
        QVERIFY(!journal->setNote(id, {2, QString(maxNoteLength, 'x')}));
        QVERIFY(journal->setNote(id, {2, QString(maxNoteLength + 1, 'x')}));
        QCOMPARE(journal->notes(id).first().text.size(), maxNoteLength);
        QCOMPARE(journal->addPhoto(id, photoOf(QByteArray(maxPhotoBytes, 0))).error().message,
                 "The photo is larger than 25 MB.");
        QVERIFY(!journal->addPhoto(id, "<svg/>"));
        QVERIFY(journal->photos(id).isEmpty());
    }

    void keepsFacts()
    {
        const auto journal = Journal::inMemory();
        journal->addToFact("illegal/column-used");
        journal->addToFact("illegal/column-used", 2);
        journal->setFact("illegal/żółw", {});
        journal->setFact("illegally", "x");
        QCOMPARE(journal->facts("illegal/"), (QMap<QString, QString>{{"column-used", "3"}, {"żółw", ""}}));
        journal->removeFact("illegally");
        QCOMPARE(journal->fact("illegally", "none"), "none");

        QCOMPARE(openedContent(*journal).chapter(), 0);
        openContent(*journal, Spoilers::everything());
        QVERIFY(openedContent(*journal).showsEverything());
    }

    void eachPersonHasAJournal()
    {
        const Scratch scratch;
        const People people(scratch.path("data"));
        QCOMPARE(people.all().size(), 1);
        const Person second = *people.add("@Żółć’\"&, ../<b>");
        const Person third = *people.add("Ola");
        QVERIFY(!people.add(" ola "));
        QVERIFY(!people.add("  "));
        QVERIFY(!people.choose(second));
        QVERIFY(!people.rename(people.all().first(), "Jan"));

        const People again(scratch.path("data"));
        QCOMPARE(again.current().name, "@Żółć’\"&, ../<b>");
        QCOMPARE(again.all(), (QList<Person>{{"Jan", scratch.path("data/journal.sqlite")}, second, third}));
        QCOMPARE(third.journalPath, scratch.path("data/journal-3.sqlite"));
    }
};

SKYLOG_TEST(GamesTest)

} // namespace skylog

#include "games_test.moc"
