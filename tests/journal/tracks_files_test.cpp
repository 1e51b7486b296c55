#include "core/exchange/export.h"
#include "tests/journal/scratch.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

constexpr auto trackedGame = "skylog 1\nrules 2\nid tracked\ndate 2026-12-25\ncity roswell\nsky 1a 2a 3a 4a\n"
                             "\nlayout\nplace 1 a1\n"
                             "\ntracks from 2 round 1 energy 2 research 0 damage 0 mothership 0\n"
                             "tracks round 2 mothership 1\n"
                             "tracks won\n";

} // namespace

class TracksFilesTest : public QObject {
    Q_OBJECT

private slots:
    void tracksSurviveARecordAndAnArchive()
    {
        const Scratch scratch;
        const auto first = scratch.open("first.sqlite");
        scratch.import(*first, trackedGame);
        QVERIFY(!exportArchive(*first, scratch.path("archive")));
        const auto second = scratch.open("second.sqlite");
        importFiles(*second, {scratch.path("archive")});

        QCOMPARE(*exportRecord(*second, "tracked"), trackedGame);
        const GameSummary game = second->summary("tracked").value();
        QCOMPARE(game.kind, GameKind::Tracks);
        QCOMPARE(game.result, PlayResult::Won);
        QCOMPARE(game.rounds, 2);
    }

    void tracksThatWentOnAreTakenIn()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        scratch.import(*journal, QByteArray{trackedGame}.replace("tracks won\n", ""));
        scratch.import(*journal, trackedGame);
        QCOMPARE(outline(*journal), QStringList{"2026-12-25 roswell 0 won"});
    }

    void theyAreFoundInAPost()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        scratch.import(*journal,
                       "My game of last night:\n\n" + QByteArray{trackedGame} + "\nWhat a ride, thanks!\n");
        QCOMPARE(*exportRecord(*journal, "tracked"), trackedGame);
    }

    void aBadLineIsRefusedByItsNumber()
    {
        QVERIFY(Scratch{}.refusalOf(QByteArray{trackedGame} + "tracks energy 40\n").contains("14"));
    }
};

SKYLOG_TEST(TracksFilesTest)

} // namespace skylog

#include "tracks_files_test.moc"
