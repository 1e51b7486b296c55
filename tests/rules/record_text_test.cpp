#include "core/record/record_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class RecordTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsAFileAsPeopleTypeIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "skylog 1\ncity new-york damaged\nroll 3 5 1 / 2 6\nplace g5 d2\n";
        QTest::newRow("capitals") << clean.toUpper().toUtf8();
        QTest::newRow("CRLF") << QString{clean}.replace('\n', "\r\n").toUtf8();
        QTest::newRow("hard spaces") << QString{clean}.replace(' ', "\u00A0\t ").toUtf8();
        QTest::newRow("no last newline") << clean.trimmed().toUtf8();
        QTest::newRow("run together") << QString{clean}.replace("3 5 1 / 2 6", "351/2,6").toUtf8();
        QTest::newRow("a name") << QString{clean}.replace("new-york", "Nowy Jork").toUtf8();
    }

    void readsAFileAsPeopleTypeIt()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(std::get<ParsedRecord>(parseRecord(bytes.toStdString())).record,
                 play("city new-york damaged", "roll 3 5 1 / 2 6", "place g5 d2").record());
    }

    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("fault");
        const auto row = [](const QByteArray& lines, SyntaxFault fault) {
            QTest::newRow(lines.constData())
                << QByteArray{lines}.replace(';', '\n') << static_cast<int>(fault);
        };
        const auto after = [&row](const char* lines, SyntaxFault fault) {
            row(QByteArray{"skylog 1;;city roswell;"} + lines, fault);
        };
        row("city roswell", SyntaxFault::NotARecord);
        row("skylog 2", SyntaxFault::UnknownVersion);
        row("skylog 1;city atlantis", SyntaxFault::UnknownCity);
        row("skylog 1;cty roswell", SyntaxFault::UnknownWord);
        row("skylog 1;dig", SyntaxFault::MissingCity);
        after("rules 3", SyntaxFault::UnknownVersion);
        after("city roswell", SyntaxFault::RepeatedHeader);
        after("dig;sky 1a 2a 3a 4a", SyntaxFault::HeaderAfterEvent);
        after("sky 2a 1a 3a 4a", SyntaxFault::WrongSlot);
        after("sky 1a 2a 3a", SyntaxFault::WrongSlot);
        after("sky 1a 2a 3a 9z", SyntaxFault::UnknownTile);
        after("house mine", SyntaxFault::UnknownHouseRule);
        after("team moss moss+", SyntaxFault::BadTeam);
        after("scenario satellites;deal 1 1", SyntaxFault::BadDeal);
        after("date 2026-02-30", SyntaxFault::BadDate);
        after("tiles nothing", SyntaxFault::BadTiles);
        after("roll 1 2 3 4 5", SyntaxFault::MissingSlash);
        after("roll 1 2 7 / 4 5", SyntaxFault::BadDie);
        after("place 5 d2", SyntaxFault::BadDie);
        after("place g5 f2", SyntaxFault::BadSpace);
        after("place g5 a7", SyntaxFault::BadSpace);
        after("place g5", SyntaxFault::MissingWord);
        after("dig deep", SyntaxFault::ExtraWord);
        after("fix energy lots", SyntaxFault::BadNumber);
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const int, fault);
        const auto error = std::get<SyntaxError>(parseRecord(text.toStdString()));
        QCOMPARE(static_cast<int>(error.fault), fault);
        QCOMPARE(error.line, text.count('\n') + 1);
    }

    void refusesAFilePastTheLimits()
    {
        std::string text = "skylog 1\ncity roswell\n";
        for (std::size_t count = 0; count <= maxRecordEvents; ++count) {
            text += "dig\n";
        }
        QCOMPARE(std::get<SyntaxError>(parseRecord(text)).fault, SyntaxFault::TooManyEvents);
        QCOMPARE(std::get<SyntaxError>(parseRecord(std::string(maxRecordBytes + 1, ' '))).fault,
                 SyntaxFault::TooLarge);
    }

    void aRecordCarriesItsOwnTiles()
    {
        Record record = play("city roswell", "date 25.12.2026").record();
        QVERIFY(writeRecord(record).find("tiles") == std::string::npos);
        QCOMPARE(record.date, "2026-12-25");
        record.setup.sky[0].rows[0].researchCost = 9;
        record.setup.top.rows[1][0].cost = 0;
        record.setup.city.id = "lodz";
        record.setup.city.namePl = "Łódź #1, \"Żółć\" {}";
        QCOMPARE(std::get<ParsedRecord>(parseRecord(writeRecord(record))).record, record);
    }
};

SKYLOG_TEST(RecordTextTest)

} // namespace skylog

#include "record_text_test.moc"
