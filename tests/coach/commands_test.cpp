#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {
namespace {

struct CommandRun {
    int exit = 0;
    QJsonObject json;
};

CommandRun runWithJson(const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.start(programPath("skylog-cli"), arguments + QStringList{"--json"});
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitCode(), QJsonDocument::fromJson(process.readAllStandardOutput()).object()};
}

constexpr const char* firstRoll = "skylog 1\ncity roswell\nroll 3 5 1 / 2 6\n";

} // namespace

class CoachCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aHintsMovesAreRecordLinesBestFirst()
    {
        const QJsonArray moves = runWithJson({"hint", "-"}, firstRoll).json["moves"].toArray();
        QVERIFY(moves.size() > 3);
        const QJsonObject best = moves.first().toObject();
        QVERIFY(best["win"].toDouble() <= 1);
        QVERIFY(best["yours"].toDouble() > moves.last().toObject()["yours"].toDouble());
        QCOMPARE(runWithJson({"replay", "-"}, firstRoll + best["event"].toString().toUtf8()).exit, 0);
    }

    void aRatingChangesYoursAndNotWin()
    {
        const auto odds = [](const char* rating) {
            return runWithJson({"odds", "-", "--rating", rating}, "skylog 1\ncity roswell\n").json;
        };
        const QJsonObject weak = odds("850.5");
        const QJsonObject strong = odds("1400");
        QCOMPARE(weak["win"], strong["win"]);
        QVERIFY(weak["yours"].toDouble() > 0.05 && weak["yours"].toDouble() < 0.4);
        QVERIFY(strong["yours"].toDouble() > 0.85);
        QCOMPARE(weak["by_threat"][0], weak["yours"]);
        QVERIFY(strong["even_threat"].toInt() > weak["even_threat"].toInt());

        const QJsonValue best = runWithJson({"hint", "-", "--rating", "900"}, firstRoll).json["moves"][0];
        QVERIFY(best["yours"].toDouble() > 0.1 && best["yours"].toDouble() < best["win"].toDouble() - 0.3);
        for (const char* rating : {"strong", "nan", "-1", "9000", ""}) {
            QCOMPARE(odds(rating).value("error")["code"].toString(), "usage");
        }
    }

    void answersWhereNoMoveIsLegal()
    {
        for (const QString command : {"hint", "review", "odds", "rating"}) {
            const CommandRun run = runWithJson({command, "-"}, "skylog 1\ncity beijing\nfix hand /\n");
            QVERIFY2(run.exit == 0 && !run.json.isEmpty(), qPrintable(command));
        }
    }

    void ratesRecordsAndTheJournalAlike()
    {
        const QTemporaryDir folder;
        const QStringList journal{"--journal", folder.filePath("journal")};
        QCOMPARE(runWithJson(QStringList{"rating"} + journal).json["rating"].toInt(), 1000);
        QCOMPARE(runWithJson({"simulate", "--player", "expert", "--threat", "3", "--games", "3", "--records",
                              folder.path()})
                     .exit,
                 0);
        QStringList files;
        for (const QFileInfo& file : QDir{folder.path()}.entryInfoList({"*.skylog"})) {
            files.append(file.filePath());
        }
        const QJsonObject rated = runWithJson(QStringList{"rating"} + files).json;
        QCOMPARE(rated["games"].toInt(), 3);
        QVERIFY(rated["rating"].toInt() > 1200);
        QCOMPARE(runWithJson(QStringList{"import"} + files + journal).exit, 0);
        const QJsonObject fromJournal = runWithJson(QStringList{"rating"} + journal).json;
        QCOMPARE(fromJournal["games"].toInt(), 3);
        QVERIFY(std::abs(fromJournal["rating"].toInt() - rated["rating"].toInt()) < 10);
        QCOMPARE(runWithJson({"rating", files[0], "-"}, "nonsense").json.value("error")["file"].toString(),
                 "-");
    }

    void aBrokenRecordIsReportedAsReplayDoes()
    {
        for (const QString command : {"hint", "review"}) {
            QCOMPARE(runWithJson({command, "-"}, "nonsense").exit, 2);
            const CommandRun refused = runWithJson({command, "-"}, firstRoll + QByteArray{"place g4 a1"});
            QCOMPARE(refused.exit, 1);
            QCOMPARE(refused.json["error"]["code"].toString(), "no-such-die");
        }
    }

    void aReviewNamesTheLineOfEachDecision()
    {
        const QJsonObject review = runWithJson({"review", "-"}, firstRoll + QByteArray{"\nplace g3 a1"}).json;
        QCOMPARE(review["decisions"][0]["line"].toInt(), 5);
        QCOMPARE(review["decisions"][0]["played"]["event"].toString(), "place g3 a1");
        QVERIFY(review["skill"].toDouble() < 0);
        QVERIFY(review["luck"].isDouble());
    }

    void aReviewFollowsThePlayersChance()
    {
        const QByteArray wasted =
            "skylog 1\ncity roswell\nroll 3 4 5 / 2 3\nplace g5 d2\nplace g4 e2\nplace g3 b2\n"
            "place w2 c2\nroll / 3\nplace w3 a2\nend\n";
        const QJsonObject weak = runWithJson({"review", "-", "--rating", "900"}, wasted).json;
        const QJsonObject strong = runWithJson({"review", "-", "--rating", "2200"}, wasted).json;
        const QJsonValue worst = weak["costliest"][0];
        QCOMPARE(worst["line"].toInt(), 10);
        QCOMPARE(worst["blunder"].toString(), "wasted-round");
        QCOMPARE(worst["your_loss"].toDouble(),
                 worst["best"]["yours"].toDouble() - worst["played"]["yours"].toDouble());
        QVERIFY(weak["chances"][0]["yours"].toDouble() < strong["chances"][0]["yours"].toDouble());
        for (const char* key : {"luck", "skill", "error_rate", "unjudged"}) {
            QCOMPARE(weak[key], strong[key]);
        }
        for (const QJsonValue decision : weak["decisions"].toArray()) {
            QCOMPARE(decision["loss"].toDouble(),
                     decision["best"]["win"].toDouble() - decision["played"]["win"].toDouble());
        }
        QCOMPARE(runWithJson({"review", "-", "--rating", "strong"}, wasted).exit, 2);
    }

    void simulateWritesRecordsThatReplay()
    {
        const QTemporaryDir folder;
        const QJsonObject result = runWithJson({"simulate", "--city", "new-york", "--threat", "3", "--games",
                                                "4", "--records", folder.path()})
                                       .json;
        QCOMPARE(result["games"].toInt(), 4);
        QVERIFY(result["events"].toInt() > 40);
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files).size(), 4);
        const QJsonObject replayed = runWithJson({"replay", folder.filePath("game-000004.skylog")}).json;
        QCOMPARE(replayed["state"]["phase"].toString(), "over");
    }

    void simulateRefusesWhatMakesNoSense()
    {
        for (const QString options :
             {"--city atlantis", "--threat 5", "--games -1", "--player me", "--effort quick",
              "--any --city roswell", "--player coach --weights nowhere"}) {
            QVERIFY2(runWithJson(("simulate " + options).split(' ')).exit == 2, qPrintable(options));
        }
    }

    void trainGoesOnFromItsCheckpointAndSparesOtherFiles()
    {
        const QTemporaryDir folder;
        const auto trainTo = [&folder](const char* games) {
            return runWithJson({"train", folder.filePath("weights"), "--games", games, "--calibration-games",
                                "0", "--threads", "1"});
        };
        QCOMPARE(trainTo("3").json["games"].toInt(), 3);
        QCOMPARE(trainTo("2").json["games"].toInt(), 3);
        QVERIFY(QFile::resize(folder.filePath("weights"), 100));
        QCOMPARE(trainTo("3").exit, 2);
        QCOMPARE(runWithJson({"train", folder.filePath("weights"), "--players", "--games", "3"}).exit, 2);
        QCOMPARE(QFileInfo{folder.filePath("weights")}.size(), 100);
    }
};

SKYLOG_TEST(CoachCommandsTest)

} // namespace skylog

#include "commands_test.moc"
