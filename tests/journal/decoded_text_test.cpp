#include "core/exchange/files/decoded_text.h"
#include "tests/support/runner.h"

#include <QStringEncoder>
#include <QTest>

namespace skylog {

class DecodedTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsTextAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            const auto in = [name](QStringConverter::Flag flag) -> QByteArray {
                return QStringEncoder(name, flag).encode(QString("a Łódź\r\nąęśń\r"));
            };
            QTest::addRow("%s", name) << in(QStringConverter::Flag::Default) << name;
            QTest::addRow("%s, marked", name) << in(QStringConverter::Flag::WriteBom) << name;
        }
        const QByteArray polish = "a \xA3\xF3\x64\x9F\n\xB9\xEA\x9C\xF1\n";
        QTest::newRow("Polish Windows") << polish << "Windows-1250";
        QTest::newRow("under a false mark") << "\xEF\xBB\xBF" + polish << "Windows-1250";
    }

    void readsTextAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(decodeText(bytes).text, "a Łódź\nąęśń\n");
        QTEST(decodeText(bytes).encoding, "encoding");
    }

    void takesTheEncodingThatIsNamed()
    {
        QCOMPARE(decodeTextAs("tr\xE8s \x80", "windows-1252")->text, "très €");
        QVERIFY(!decodeTextAs("text", "klingon"));
    }
};

SKYLOG_TEST(DecodedTextTest)

} // namespace skylog

#include "decoded_text_test.moc"
