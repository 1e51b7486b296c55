#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace skylog {
namespace {

struct Replay {
    int exit = -1;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    QJsonObject state() const { return json()["state"].toObject(); }
    QJsonObject error() const { return json()["error"].toObject(); }
};

Replay runReplay(const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.start(programPath("skylog-cli"), QStringList{"replay"} + arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString caseFile(const QString& name)
{
    return sourcePath("tests/cases/" + name);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void tellsTracksApartFromTheBoard()
    {
        const QByteArray record =
            "skylog 1\ncity roswell\ntracks from 0\ntracks round 3 energy 5\ntracks lost\n";
        const Replay replay = runReplay({"-", "--json"}, record);
        QCOMPARE(replay.state()["energy"], 2);
        QCOMPARE(replay.json()["tracks"].toObject()["energy"], 5);
        QCOMPARE(replay.json()["tracks"].toObject()["result"], "lost");
        QCOMPARE(runReplay({"-", "--json"}, record + "tracks energy 9").error()["line"], 6);
    }

    void printsWhatEachCaseExpects_data()
    {
        QTest::addColumn<QString>("name");
        const QFileInfoList cases = QDir(caseFile({})).entryInfoList({"*.json"});
        QVERIFY(cases.size() > 40);
        for (const QFileInfo& file : cases) {
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
        }
    }

    void printsWhatEachCaseExpects()
    {
        QFETCH(const QString, name);
        QFile file(caseFile(name + ".json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject expected = QJsonDocument::fromJson(file.readAll()).object();
        const Replay replay = runReplay({caseFile(name + ".skylog"), "--json"});

        QCOMPARE(replay.json().keys(), expected.keys());
        for (const QString& part : expected.keys()) {
            const QJsonObject values = expected[part].toObject();
            for (const QString& key : values.keys()) {
                QCOMPARE(replay.json().value(part).toObject().value(key), values[key]);
            }
        }
        const int refusedExit = expected.contains("state") ? 1 : 2;
        QCOMPARE(replay.exit, expected.contains("error") ? refusedExit : 0);
        QCOMPARE(replay.error().value("message").toString().isEmpty(), !expected.contains("error"));
    }

    void explainsARefusalInTheChosenLanguage()
    {
        const QByteArray record = "skylog 1\ncity roswell\n\nroll 351/26\nplace g3 b1\nplace g5 b2";
        const Replay polish = runReplay({"-", "--json", "--lang", "pl"}, record);
        QCOMPARE(polish.exit, 1);
        QCOMPARE(polish.error()["line"], 6);
        QCOMPARE(polish.error()["message"],
                 "Kolumna b ma już kość, na b1. W każdej kolumnie może leżeć tylko jedna.");

        const Replay inWords = runReplay({"-", "--lang", "en"}, record);
        QCOMPARE(inWords.exit, 1);
        QVERIFY(inWords.out.contains("Grey 3 on b1, ship down 2"));
        QCOMPARE(inWords.err.trimmed(),
                 "Line 6: Column b already has its die, on b1. Each column takes only one.");
    }

    void parsesTheWholeFileBeforeJudgingIt()
    {
        const Replay replay = runReplay({"-", "--json"}, "skylog 1\ncity roswell\ndig\nplace g7 a1\n");
        QCOMPARE(replay.exit, 2);
        QCOMPARE(replay.error()["code"], "syntax");
        QCOMPARE(replay.error()["line"], 4);
        QVERIFY(!replay.json().contains("state"));
    }

    void reportsWhatCannotBeReadAtLineZero()
    {
        for (const QString& path : {caseFile("missing.skylog"), caseFile({})}) {
            const Replay replay = runReplay({path, "--json"});
            QCOMPARE(replay.exit, 2);
            QCOMPARE(replay.error()["code"], "syntax");
            QCOMPARE(replay.error()["line"], 0);
            QVERIFY(replay.error()["message"].toString().contains("cases"));
        }
    }

    void tellsAGameInWords()
    {
        const Replay replay = runReplay({caseFile("first-round.skylog"), "--lang", "en", "--moves"});
        QCOMPARE(replay.exit, 0);
        QVERIFY(replay.out.startsWith("Roswell · threat 0"));
        QVERIFY(replay.out.contains("Rolled 3 5 1 / 2 6"));
        QVERIFY(replay.out.contains("Ship in column d: down 5, onto explosion 4."));
        QVERIFY(replay.out.contains("Energy 4/7 · Research 2/16 · Damage 0/7"));
    }

    void addsCampaignKeysOnlyWhereTheGameHasThem()
    {
        const QJsonObject base = runReplay({"-", "--json"}, "skylog 1\ncity roswell").state();
        QVERIFY(!base.contains("tokens") && !base.contains("spent") && !base.contains("question"));
        QCOMPARE(base["waiting"].toObject().keys(), (QStringList{"purple", "white"}));

        const QJsonObject sky =
            runReplay({"-", "--json"},
                      "skylog 1\ncity rio\nscenario battle-for-the-sky\nteam bell\nfix spent bell")
                .state();
        QCOMPARE(sky["waiting"].toObject().value("orange"), 1);
        QCOMPARE(sky["spent"], QJsonArray{"bell"});

        const QJsonObject satellites =
            runReplay({"-", "--json"}, "skylog 1\ncity rio\nscenario satellites\ntoken 2").state();
        QCOMPARE(satellites["phase"], "choice");
        QCOMPARE(satellites["question"], "column-token");
        QCOMPARE(satellites["tokens"].toObject().value("2"), (QJsonObject{{"spot", "sky"}, {"at", "a15"}}));
    }
};

SKYLOG_TEST(ReplayTest)

} // namespace skylog

#include "replay_test.moc"
