#include "core/campaign/difficulty.h"
#include "core/record/record_text.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class DifficultyTest : public QObject {
    Q_OBJECT

    static int halvesOf(const std::string& header)
    {
        return difficultyOf(std::get<ParsedRecord>(parseRecord("skylog 1\n" + header)).record.setup).halves;
    }

private slots:
    void addsUpItsParts()
    {
        QCOMPARE(halvesOf("city roswell"), 0);
        QCOMPARE(halvesOf("city roswell damaged"), -1);
        QCOMPARE(halvesOf("city rio\nsky 5b 6a 3b 4a\nscenario storm"), 10);
        QCOMPARE(halvesOf("city rio\nteam moss bell+"), -3);
    }

    void rangesOverWhatIsOpened()
    {
        const auto base = possibleDifficulties(builtInCatalogue(), Spoilers{});
        QCOMPARE(base.size(), 10U);
        QCOMPARE(base.front().halves, -1);
        QCOMPARE(base.back().halves, 8);
        const auto all = possibleDifficulties(builtInCatalogue(), Spoilers::everything());
        QCOMPARE(all.front().halves, -7);
        QCOMPARE(all.back().halves, 18);
    }

    void aSurpriseHasItsDifficultyAndSpoilsNothing()
    {
        Random random{3};
        for (const Spoilers& spoilers : {Spoilers{}, Spoilers::fromText("1 chapter 1 satellites"),
                                         Spoilers::fromText("1 chapter 3"), Spoilers::everything()}) {
            for (const Stars stars : possibleDifficulties(builtInCatalogue(), spoilers)) {
                const Record record{
                    drawSurprise(stars, builtInCatalogue(), spoilers, random).value_or(Setup{})};
                QCOMPARE(difficultyOf(record.setup), stars);
                QVERIFY(spoilers.shows(record.setup));
                QCOMPARE(std::get<ParsedRecord>(parseRecord(writeRecord(record))).record, record);
            }
        }
        QVERIFY(!drawSurprise(Stars{9}, builtInCatalogue(), Spoilers{}, random));
    }
};

SKYLOG_TEST(DifficultyTest)

} // namespace skylog

#include "difficulty_test.moc"
