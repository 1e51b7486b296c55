#include "core/exchange/export.h"
#include "core/exchange/files/output_file.h"
#include "core/journal/store/storage.h"
#include "tests/journal/scratch.h"
#include "tests/support/runner.h"

#include <QFile>
#include <QTest>

#include <filesystem>
#include <future>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace skylog {

class OutputFileTest : public QObject {
    Q_OBJECT

private slots:
    void noJournalOrBackupIsReplaced()
    {
        const Scratch scratch;
        {
            const auto theirs = scratch.open("theirs");
            theirs->addResult({});
            QVERIFY(!theirs->backUp());
        }
        const QString backup = backupsOf(scratch.path("theirs")).first().path;
        const QString movedBackup = scratch.write(QFileInfo(backup).fileName(), bytesOf(backup));
        const QString movedJournal = scratch.write("copy", bytesOf(scratch.path("theirs")));
        const QString log = scratch.write("copy-wal", "log");
        const auto ours = Journal::inMemory();
        for (const QString& path : {scratch.path("theirs"), backup, movedBackup, movedJournal, log}) {
            const QByteArray before = bytesOf(path);
            for (const Format& format : {csvFormat(), archiveFormat()}) {
                QCOMPARE(saveExport(format, *ours, {}, path).value_or(JournalError{}).fault,
                         JournalFault::BadInput);
            }
            QVERIFY(writeFile(path, "pack"));
            QCOMPARE(bytesOf(path), before);
        }
    }

    void onlyAnArchiveReplacesAnArchive()
    {
        const Scratch scratch;
        const auto journal = Journal::inMemory();
        QVERIFY(!exportArchive(*journal, scratch.path("weekly")));
        journal->addResult({});
        QVERIFY(!exportArchive(*journal, scratch.path("weekly")));
        QVERIFY(saveExport(csvFormat(), *journal, {}, scratch.path("weekly")));
        QCOMPARE(importFiles(*Journal::inMemory(), {scratch.path("weekly")}).games, 1);
    }

    void aCancelledExportLeavesTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("games.csv", "old");
        QVERIFY(saveExport(csvFormat(), *Journal::inMemory(), {}, path, [] { return true; }));
        QCOMPARE(bytesOf(path), "old");
    }

    void aPipeIsWrittenThrough()
    {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QString pipe = scratch.path("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        const auto journal = Journal::inMemory();
        journal->addResult({.result = PlayResult::Won});
        for (const Format& format : {csvFormat(), archiveFormat()}) {
            auto read = std::async(std::launch::async, bytesOf, pipe);
            QVERIFY(!saveExport(format, *journal, {}, pipe));
            QCOMPARE(scratch.import(*Journal::inMemory(), read.get()).games, 1);
            QVERIFY(std::filesystem::is_fifo(pipe.toStdU16String()));
        }
#else
        QSKIP("Pipes have no place among the files here.");
#endif
    }

    void aFileThatCannotBeRenamedOverIsNotCalledAFullDisk()
    {
        const Scratch scratch;
        const QString path = scratch.path("games.csv");
        // On every system, a folder that has taken the name fails the last step, as an open file does on
        // Windows.
        const MaybeError trouble = writeFile(path, [&path](const ByteSink& take) {
            MaybeError written = take("new");
            std::filesystem::create_directory(path.toStdU16String());
            return written;
        });
        QCOMPARE(trouble.value_or(JournalError{}).fault, JournalFault::Busy);
    }

    void aFileThatAnotherProgramHoldsIsKeptAndNamed()
    {
#ifndef Q_OS_WIN
        QSKIP("Only Windows forbids replacing an open file.");
#endif
        const Scratch scratch;
        const auto journal = Journal::inMemory();
        for (const Format& format : {csvFormat(), archiveFormat()}) {
            QFile held(scratch.write("held." + format.suffix, "old"));
            QVERIFY(held.open(QIODevice::ReadOnly));
            const auto trouble = saveExport(format, *journal, {}, held.fileName()).value_or(JournalError{});
            QCOMPARE(trouble.fault, JournalFault::Busy);
            QVERIFY2(trouble.message.contains("held." + format.suffix), qPrintable(trouble.message));
            QCOMPARE(held.readAll(), "old");
        }
    }

    void anArchiveWarnsOfARecordThatCannotBeRead()
    {
        const auto journal = Journal::inMemory();
        const QString id = journal->startGame(roswellAfter(3)).bookmark.id;
        QCOMPARE(archiveFormat().warnings(*journal), QStringList());
        journal->storage().write(
            [](Database& database) { database.run("UPDATE record SET events = 'dance'"); });
        QVERIFY(archiveFormat().warnings(*journal).join(' ').contains(id));
    }
};

SKYLOG_TEST(OutputFileTest)

} // namespace skylog

#include "output_file_test.moc"
