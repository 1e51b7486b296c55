#include "core/record/chance.h"
#include "tests/journal/confirmation.h"
#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <algorithm>
#include <array>
#include <filesystem>

namespace skylog {

class KillTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void start(QProcess& writer, const Scratch& scratch, int seed, const QStringList& imports = {})
    {
        writer.setProcessChannelMode(QProcess::ForwardedErrorChannel);
#ifdef Q_OS_WIN
        // Under Wine, the console of a writer that is killed as it starts stays, and holds our output open.
        writer.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
            constexpr unsigned long detachedProcess = 0x8;
            arguments->flags |= detachedProcess;
        });
#endif
        writer.start(programPath("journal_writer"),
                     QStringList{scratch.path(), QString::number(seed)} + imports);
    }

    /// Kills the writer, and gives the whole lines that it printed.
    static QStringList confirmedBy(QProcess& writer)
    {
        writer.kill();
        writer.waitForFinished(patience);
        return QString::fromUtf8(writer.readAllStandardOutput())
            .remove('\r')
            .section('\n', 0, -2)
            .split('\n', Qt::SkipEmptyParts);
    }

    static QStringList confirmationsIn(const Journal& journal)
    {
        QStringList all;
        for (const GameSummary& game : journal.games()) {
            if (const auto open = journal.openGame(game.id)) {
                all << confirmationsOf(open->game.played());
            }
        }
        return all;
    }

    static QStringList missingFrom(const Journal& journal, const QStringList& confirmed)
    {
        const QStringList all = confirmationsIn(journal);
        const QSet<QString> held(all.begin(), all.end());
        QStringList missing;
        for (const QString& line : confirmed) {
            const QStringList expected =
                line.startsWith("imported|")
                    ? confirmationsIn(**Journal::open(line.section('|', 1) + ".twin"))
                    : QStringList{line.section('|', -1)};
            if (!std::ranges::all_of(expected,
                                     [&held](const QString& each) { return held.contains(each); })) {
                missing << line;
            }
        }
        return missing;
    }

    /// A closed journal from another computer, with a game of its own. It has a twin that nobody touches.
    static QString foreignJournal(const Scratch& scratch, int number)
    {
        const QString name = QString("other-%1").arg(number);
        Record record = roswellAfter(9);
        record.date = QDate(2020, 1, 1).addDays(-number).toString(Qt::ISODate).toStdString();
        scratch.open(name)->startGame(record);
        QFile::copy(scratch.path(name), scratch.path(name + ".twin"));
        return scratch.path(name);
    }

    /// Returns once the writer has saved a move that it began after this call.
    static bool savesAgain(QProcess& writer)
    {
        writer.waitForReadyRead(0);
        const auto lines = [&writer] { return writer.peek(writer.bytesAvailable()).count('\n'); };
        for (const auto before = lines(); lines() < before + 3;) {
            if (!writer.waitForReadyRead(patience)) {
                return false;
            }
        }
        return true;
    }

private slots:
    void everyConfirmedEventSurvivesTwoHundredKills()
    {
        const Scratch scratch;
        Random random(2026);
        QStringList confirmed;
        int startUpMicroseconds = 20'000;
        for (int kill = 0; kill < 200; ++kill) {
            QProcess writer;
            QElapsedTimer sinceStart;
            sinceStart.start();
            start(writer, scratch, kill);
            // Every third one dies while it is creating, opening or recovering the journal.
            if (kill % 3 == 0) {
                QThread::usleep(
                    static_cast<unsigned>(random.between(startUpMicroseconds / 3, startUpMicroseconds)));
            } else {
                QVERIFY(writer.waitForReadyRead(patience));
                startUpMicroseconds = static_cast<int>(sinceStart.nsecsElapsed() / 1000);
                QThread::usleep(static_cast<unsigned>(random.between(0, 6000)));
            }
            const QStringList lines = confirmedBy(writer);
            QCOMPARE(writer.exitStatus(), QProcess::CrashExit);
            confirmed << lines;
            // Otherwise it is the next writer that finds the journal as the kill left it.
            if (kill % 2 == 0) {
                const auto journal = scratch.open();
                QVERIFY(!journal->savingError());
                QCOMPARE(missingFrom(*journal, lines), QStringList());
            }
        }
        QVERIFY(confirmed.size() >= 133);
        QCOMPARE(missingFrom(*scratch.open(), confirmed), QStringList());
        QVERIFY(!scratch.open()->backUp());
    }

    void writersSideBySideLoseNothing()
    {
        const Scratch scratch;
        std::array<QProcess, 3> writers;
        int seed = 0;
        for (QProcess& writer : writers) {
            start(writer, scratch, ++seed);
        }
        for (QProcess& writer : writers) {
            QVERIFY(writer.waitForReadyRead(patience));
        }
        QThread::msleep(200);
        QStringList confirmed;
        for (QProcess& writer : writers) {
            confirmed << confirmedBy(writer);
            QCOMPARE(writer.exitStatus(), QProcess::CrashExit);
        }
        QCOMPARE(missingFrom(*scratch.open(), confirmed), QStringList());
    }

    /// `SKYLOG_SOAK_SEED` picks another run.
    void twoWritersOutliveImportsDeletionsReplacementsAndKills()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody delete or replace an open file.");
#endif
        const Scratch scratch;
        const int seed = qEnvironmentVariableIntValue("SKYLOG_SOAK_SEED");
        Random random(static_cast<std::uint64_t>(seed));
        std::array<QProcess, 2> writers;
        QStringList confirmed;
        int number = 0;
        const auto restart = [&](QProcess& writer) {
            if (writer.isOpen()) {
                confirmed << confirmedBy(writer);
            }
            const QString import = foreignJournal(scratch, ++number);
            start(writer, scratch, (seed * 1000) + number, {import});
        };
        std::ranges::for_each(writers, restart);
        QVERIFY(savesAgain(writers[0]));
        for (int act = 0; act < 60; ++act) {
            QProcess& writer = writers.at(static_cast<std::size_t>(random.between(0, 1)));
            QThread::usleep(static_cast<unsigned>(random.between(0, 20'000)));
            QVERIFY(writer.state() != QProcess::NotRunning);
            switch (random.between(0, 5)) {
            case 0: restart(writer); break;
            case 1:
                QFile::remove(scratch.path() + QStringList{"", "-wal", "-shm"}.at(random.between(0, 2)));
                break;
            case 2:
                for (const char* suffix : {"", "-wal", "-shm"}) {
                    QFile::remove(scratch.path() + suffix);
                }
                std::ranges::for_each(writers, restart);
                break;
            case 3: {
                const QString other = foreignJournal(scratch, ++number);
                std::filesystem::rename(other.toStdU16String(), scratch.path().toStdU16String());
                restart(writer);
                // A file that is gone again before any Skylog has seen it cannot be kept.
                QVERIFY(savesAgain(writer));
                confirmed << "imported|" + other;
                break;
            }
            default: QVERIFY(savesAgain(writer));
            }
        }
        for (QProcess& writer : writers) {
            confirmed << confirmedBy(writer);
            QCOMPARE(writer.exitStatus(), QProcess::CrashExit);
        }
        const auto journal = scratch.open();
        QVERIFY(!journal->savingError());
        QVERIFY(confirmed.size() > 60);
        QCOMPARE(missingFrom(*journal, confirmed), QStringList());
        QVERIFY(!journal->backUp());
    }
};

SKYLOG_TEST(KillTest)

} // namespace skylog

#include "kill_test.moc"
