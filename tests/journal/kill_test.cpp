#include "core/record/chance.h"
#include "core/record/record_text.h"
#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <array>

namespace skylog {

class KillTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void start(QProcess& writer, const Scratch& scratch, int seed)
    {
        writer.start(programPath("journal_writer"), {scratch.path(), QString::number(seed)});
    }

    /// Kills the writer, and gives the whole lines that it printed.
    static QStringList confirmedBy(QProcess& writer)
    {
        writer.kill();
        writer.waitForFinished(patience);
        return QString::fromUtf8(writer.readAllStandardOutput())
            .section('\n', 0, -2)
            .split('\n', Qt::SkipEmptyParts);
    }

    static QStringList missingFrom(const Journal& journal, const QStringList& confirmed)
    {
        QStringList missing;
        QHash<QString, Events> games;
        for (const QString& line : confirmed) {
            const QStringList parts = line.split('|');
            if (!games.contains(parts[0])) {
                const auto open = journal.openGame(parts[0]);
                games.insert(parts[0], open ? open->game.played().events : Events());
            }
            const Events& events = games[parts[0]];
            const std::size_t count = parts[1].toUInt();
            if (events.size() < count || writeEvent(events[count - 1]) != parts[2].toStdString()) {
                missing << line;
            }
        }
        return missing;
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
                QVERIFY(!journal->trouble());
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
};

SKYLOG_TEST(KillTest)

} // namespace skylog

#include "kill_test.moc"
