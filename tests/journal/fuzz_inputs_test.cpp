#include "tests/fuzz/readers.h"
#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QTest>

namespace skylog {

/// The fuzzer's seeds, and what it has found.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void theReaderCopes_data()
    {
        QTest::addColumn<QFileInfo>("file");
        for (QDirIterator files(sourcePath("tests/fuzz/inputs"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.fileName())) << file;
        }
    }

    void theReaderCopes()
    {
        QFETCH(const QFileInfo, file);
        QVERIFY(readerCopes(file.dir().dirName().toStdString(), bytesOf(file.filePath()).toStdString()));
    }
};

SKYLOG_TEST(FuzzInputsTest)

} // namespace skylog

#include "fuzz_inputs_test.moc"
