#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace skylog {

class JournalCommandsTest : public QObject {
    Q_OBJECT

    struct Run {
        int exit = 0;
        QByteArray out;
        QString errors;

        QJsonDocument json() const { return QJsonDocument::fromJson(out); }
    };

    static Run cli(const Scratch& scratch, const QStringList& arguments, const QString& zone = "UTC")
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TZ", zone);
        process.setProcessEnvironment(environment);
        process.start(programPath("skylog-cli"),
                      QStringList{"--lang", "en", "--journal", scratch.path()} + arguments);
        process.waitForFinished(60'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static QString record(const QString& name) { return casesFolder() + '/' + name + ".skylog"; }

private slots:
    void listsTheResultOfABattleThatReleaseOneLeftInProgress()
    {
        const Scratch scratch;
        releaseOneJournal(scratch, "journal.sqlite",
                          {"UPDATE campaign SET text = text || 'won threat 0 game ' || "
                           "(SELECT id FROM game WHERE date = '2026-12-04') || ' by-hand' || char(10)"});
        const QJsonValue battle = cli(scratch, {"list", "--json"}).json()[0];
        QCOMPARE(battle["date"].toString(), "2026-12-04");
        QCOMPARE(battle["result"].toString(), "won");
        QCOMPARE(battle["stated"].toString(), "won");
        QVERIFY(battle["recorded"].toBool());
    }

    void warnsOfAnArchivedRecordThatCannotBeRead()
    {
        const Scratch scratch;
        releaseOneJournal(scratch, "journal.sqlite",
                          {"UPDATE record SET events = replace(hex(zeroblob(20001)), '00', "
                           "'fix energy 3' || char(10)) WHERE cursor = 4"});
        const Run run = cli(scratch, {"export", "--format", "archive", "--out", scratch.path("archive")});
        QCOMPARE(run.exit, 0);
        QCOMPARE(run.errors.count("cannot be read"), 1);
    }

    void importsListsAndExportsRecords()
    {
        const Scratch scratch;
        QCOMPARE(cli(scratch, {"list", "--json"}).out.simplified(), "[ ]");
        QCOMPARE(cli(scratch, {"import", "--dry-run", record("first-round")}).exit, 0);
        QVERIFY(!QFile::exists(scratch.path()));
        QCOMPARE(cli(scratch, {"import", record("first-round"), record("won-new-york")}).out,
                 "New games: 2\n");

        const QJsonDocument games = cli(scratch, {"list", "--json"}).json();
        QCOMPARE(games.array().size(), 2);
        QCOMPARE(games[0]["city"].toString(), "new-york");
        QCOMPARE(games[0]["result"].toString(), "won");
        QVERIFY(games[1]["result"].isNull());
        QCOMPARE(
            cli(scratch, {"list", "--json", "--city", "Nowy Jork", "--result", "won"}).json().array().size(),
            1);

        const Run exported =
            cli(scratch, {"export", "--game", games[0]["id"].toString(), "--format", "record"});
        const Run again = cli(scratch, {"import", "--json", scratch.write("again.skylog", exported.out)});
        QCOMPARE(again.json()["known"].toInt(), 1);
    }

    void optionsSayHowASheetIsRead()
    {
        const Scratch scratch;
        const QString sheet = scratch.write("log.csv", "Tag,Ende,Text\n01/02/2026,remis,tr\xE8s");
        const QStringList import{"import",   sheet,        "--column", "Tag=date",
                                 "--column", "Ende=Wynik", "--column", "C=notes"};
        const Run refused = cli(scratch, import);
        QCOMPARE(refused.exit, 2);
        QVERIFY(refused.errors.contains("--dates"));
        const QStringList answers{"--dates", "mdy", "--value", "remis=lost", "--encoding", "windows-1252"};
        QVERIFY(cli(scratch, import + answers + QStringList{"--dry-run"})
                    .out.contains("Date: 2026-01-02 | Result: lost | Notes: très"));
        QCOMPARE(cli(scratch, import + answers).exit, 0);
        QVERIFY(cli(scratch, {"export", "--format", "csv", "--separator", "semicolon"})
                    .out.contains("\n2026-01-02;;;;lost;"));
    }

    void replayTakesOnePastedRecord()
    {
        const Scratch scratch;
        const QByteArray post = "Look:\n> skylog 1\n> city roswell\n> place g1 a1\n";
        const Run broken = cli(scratch, {"replay", "--json", scratch.write("post", post)});
        QCOMPARE(broken.json()["error"]["line"].toInt(), 4);
        QCOMPARE(broken.exit, 1);
        QVERIFY(cli(scratch, {"replay", scratch.write("two", post + "skylog 1\ncity roswell")})
                    .errors.contains("Another game starts here"));
    }

    void aBrokenRecordNeedsConsent()
    {
        const Scratch scratch;
        QCOMPARE(cli(scratch, {"import", record("first-round"), record("refused-column-used")}).exit, 1);
        QCOMPARE(scratch.open()->countGames(), 0);
        QCOMPARE(cli(scratch, {"import", "--keep-broken", record("refused-column-used")}).exit, 0);
        QCOMPARE(scratch.open()->countGames(), 1);
    }

    void exportsEachFormat()
    {
        const Scratch scratch;
        const QString id = scratch.open()->startGame(loadCase("won-roswell")).bookmark.id;
        const QList<std::pair<QString, QByteArray>> starts{
            {"csv", "\uFEFFDate,"}, {"bgsplay", "{"}, {"link", "https://"}, {"qr", "<svg"},
            {"pdf", "%PDF"},        {"html", "<!"},   {"md", "#"}};
        for (const auto& [format, start] : starts) {
            QCOMPARE(cli(scratch, {"export", "--format", format, "--game", id, "--out", scratch.path(format)})
                         .exit,
                     0);
            QVERIFY2(bytesOf(scratch.path(format)).startsWith(start), qPrintable(format));
        }
        QCOMPARE(
            scratch.import(*Journal::inMemory(), cli(scratch, {"export", "--format", "archive"}).out).games,
            1);
    }

    void anExportLeavesOutWhatItIsToldToOrRefuses()
    {
        const Scratch scratch;
        const QString id =
            scratch.open()->addResult({.city = "havana", .result = PlayResult::Won, .note = "my words"});
        const auto exported = [&](const QString& options) {
            return cli(scratch, QStringList{"export", "--game", id, "--format"} + options.split(' '));
        };
        const QByteArray post = exported("bbcode --spoiler-tag o").out;
        QVERIFY2(post.contains("[o]") && post.contains("Havana") && post.contains("my words"),
                 post.constData());
        const QByteArray sheet = exported("csv --no-notes").out;
        QVERIFY2(sheet.contains("Havana") && !sheet.contains("my words"), sheet.constData());
        const QByteArray nameless = exported("md --no-spoilers").out;
        QVERIFY2(nameless.contains("Won") && !nameless.contains("Havana"), nameless.constData());
        for (const auto* misuse : {"csv --no-spoilers", "md --spoiler-tag o", "pdf --chapter 1"}) {
            QCOMPARE(exported(misuse).exit, 2);
        }
    }

    void datesAreTheSameInEveryZone()
    {
        const Scratch scratch;
        cli(scratch, {"import", sampleFile("backup.json")}, "Pacific/Kiritimati");
        const QJsonDocument games = cli(scratch, {"list", "--json"}, "Pacific/Pago_Pago").json();
        QCOMPARE(games[1]["date"].toString(), "2026-02-02");
        QCOMPARE(games[2]["date"].toString(), "2026-02-01");
    }

    void theListNamesNothingSealed()
    {
        const Scratch scratch;
        scratch.open()->addResult({.city = "seoul", .note = "Seoul fell"});
        scratch.open()->addResult({.note = "\x1B[2Jplain"});
        const QByteArray listed = cli(scratch, {"list"}).out;
        QVERIFY(listed.contains("from a sealed chapter") && !listed.contains("Seoul"));
        QVERIFY(listed.contains("plain") && !listed.contains('\x1B'));
    }

    void dataIsWholeAndSaysWhatIsSealed()
    {
        const Scratch scratch;
        scratch.open()->addResult({.city = "seoul"});
        const QJsonDocument games = cli(scratch, {"list", "--json"}).json();
        QCOMPARE(games[0]["city"].toString(), "seoul");
        QVERIFY(games[0]["sealed"].toBool());
        const Run table = cli(scratch, {"export", "--format", "csv"});
        QVERIFY(table.out.contains("Seoul") && table.errors.contains("have not opened"));
    }

    /// Other programs rely on these: a later release may only add to them.
    void keysAndCodesStayAsReleased()
    {
        const Scratch scratch;
        QCOMPARE(cli(scratch, {"import", "--json", record("first-round")}).json().object().keys().join(' '),
                 "campaigns continued deleted dry_run facts files games ids known notes other_plays photos "
                 "removed "
                 "warnings");
        const QJsonObject game = cli(scratch, {"list", "--json"}).json()[0].toObject();
        QCOMPARE(game.keys().join(' '),
                 "campaign city damaged date hints id kind note photos recorded result "
                 "rounds scenario sealed seconds stated team threat");
        QCOMPARE(cli(scratch, {"export", "--json", "--format", "csv", "--out", scratch.path("csv")})
                     .json()
                     .object()
                     .keys()
                     .join(' '),
                 "file format");

        const auto outcome = [&scratch](const QStringList& arguments) {
            const Run run = cli(scratch, arguments + QStringList{"--json"});
            return QString::number(run.exit) + ' ' + run.json()["error"]["code"].toString();
        };
        QCOMPARE(outcome({"export", "--format", "link", "--game", game["id"].toString()}), "1 in-progress");
        QCOMPARE(outcome({"export", "--format", "record", "--game", scratch.open()->addResult({})}),
                 "1 no-record");
        QCOMPARE(outcome({"list", "--campaign", "x"}), "2 not-found");
        QCOMPARE(outcome({"list", "--x"}), "2 usage");
    }

    void aMissingJournalNeverReplacesAnArchive()
    {
        const Scratch scratch;
        const QString archive = scratch.write("archive", "last week's");
        QCOMPARE(cli(scratch, {"export", "--format", "archive", "--out", archive}).exit, 2);
        QCOMPARE(bytesOf(archive), "last week's");
    }

    void theHelpNamesEachCommandOnce()
    {
        const Scratch scratch;
        QCOMPARE(cli(scratch, {"--help"}).out.count("\n  replay "), 1);
        QVERIFY(cli(scratch, {"help", "list"}).out.contains("--search"));
    }

    void explainsWhatIsWrong()
    {
        const Scratch scratch;
        scratch.open()->addResult({});
        QCOMPARE(cli(scratch, {"export", "--format", "record", "--game", "x", "--json"})
                     .json()["error"]["code"]
                     .toString(),
                 "not-found");
        QVERIFY(cli(scratch, {"export", "--format", "xls"}).errors.contains("bgsplay"));
        QCOMPARE(cli(scratch, {"list", "--from", "1/2/2026"}).exit, 2);
        QVERIFY(!scratch.open()->backUp());
        scratch.write("journal.sqlite", "spoilt");
        const Run damaged = cli(scratch, {"list"});
        QCOMPARE(damaged.exit, 2);
        QVERIFY(damaged.errors.contains(QDir::toNativeSeparators(backupsOf(scratch.path()).first().path)));
    }
};

SKYLOG_TEST(JournalCommandsTest)

} // namespace skylog

#include "commands_test.moc"
