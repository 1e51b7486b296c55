#include "core/ask/rules_search.h"
#include "core/ask/worded_reference.h"
#include "core/player/player.h"
#include "core/record/record.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <optional>

namespace skylog {

class RulesSearchTest : public QObject {
    Q_OBJECT

    static QString bestOf(const RulesSearch& search, const QString& question)
    {
        const std::vector<FoundAnswer> found = search.ask(question);
        return found.empty() ? QString{} : QString::fromStdString(found.front().entry->id);
    }

    teach::Reference baseRules_;
    teach::Reference allRules_;
    std::optional<RulesSearch> base_;
    std::optional<RulesSearch> all_;

private slots:
    void initTestCase()
    {
        baseRules_ = wordedReference({});
        allRules_ = wordedReference(Spoilers::everything());
        base_.emplace(baseRules_);
        all_.emplace(allRules_);
    }

    void cleanupTestCase()
    {
        base_.reset();
        all_.reset();
    }

    void findsTheEntry_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("co się dzieje jak statek doleci na dół") << "r5";
        QTest::newRow("kiedy rzucam jeszcze raz") << "r7";
        QTest::newRow("czy da sie naprawic miasto") << "repairs";
        QTest::newRow("kosmici") << "overview";
        QTest::newRow("leftover") << "r10";
        QTest::newRow("KOPARKĄ") << "r12";
        QTest::newRow("pojazd drazacy") << "r12";
        QTest::newRow("myśliwcami") << "r11";
        QTest::newRow("podziemia") << "board";
        QTest::newRow("stanowisko przeciwlotnicze") << "r4";
        QTest::newRow("biale kosci") << "r7";
        QTest::newRow("spawning") << "r17";
        QTest::newRow("w Nowym Jorku") << "new-york";
        QTest::newRow("what is the skul") << "r19";
        QTest::newRow("co robi artlyeria") << "r4";
        QTest::newRow("\"arrows\" OR (NEAR* ^") << "r6";
        QTest::newRow("what is it") << "";
        QTest::newRow("xyzzy") << "";
        QTest::newRow("?!") << "";
    }
    void findsTheEntry()
    {
        QFETCH(const QString, id);
        QCOMPARE(bestOf(*base_, QString::fromUtf8(QTest::currentDataTag())), id);
    }

    void givesTheSentenceThatAnswers()
    {
        QVERIFY(base_->ask("ship landed on arrow")
                    .at(0)
                    .answer.text.en.starts_with("A ship that stops on an arrow moves one"));
        QVERIFY(base_->ask("ship landed on mothership icon")
                    .at(0)
                    .answer.text.en.starts_with("A ship that stops on a mothership icon"));
        QCOMPARE(base_->ask("is it worth digging").at(0).answer.lesson, "habit-digs-late");
    }

    void everyTitleFindsItsEntry()
    {
        for (const teach::Entry& entry : allRules_.entries) {
            for (const std::string& title : {entry.title.en, entry.title.pl}) {
                const std::vector<FoundAnswer> found = all_->ask(QString::fromStdString(title));
                QVERIFY2(std::ranges::count(found, &entry, &FoundAnswer::entry) == 1, title.c_str());
            }
        }
    }

    void findsRulingsAndPromotions()
    {
        QVERIFY(all_->ask("Jackson Moss po awansie").at(0).answer.text.en.starts_with("**Promoted:**"));
        QVERIFY(all_->ask("can Moss raise the dig die")
                    .at(0)
                    .answer.text.en.ends_with("He may raise the dig die."));
        QCOMPARE(bestOf(*all_, "is Mexico's dig optional"), "mexico-city");
    }

    void findsNothingSealed()
    {
        for (const char* name : {"teleport", "Montreal", "saboteur", "Jackson Moss", "Skażenie"}) {
            QCOMPARE(bestOf(*base_, name), "");
            QVERIFY2(!bestOf(*all_, name).isEmpty(), name);
        }
    }

    void theAbilitiesInPlayRankFirst()
    {
        Player player;
        player.startGame(Record{*player.catalogue().setupFor("new-york")});
        const RulesSearch playing{baseRules_, abilitiesInPlay(player.journal())};
        QCOMPARE(bestOf(*base_, "how many robots can I have"), "r13");
        QCOMPARE(bestOf(playing, "how many robots can I have"), "new-york");
        QCOMPARE(bestOf(playing, "co daje moje miasto"), "new-york");
        QCOMPARE(bestOf(playing, "when do I reroll"), "r7");
    }

    void theCommandPrintsAnswersBestFirst()
    {
        const QTemporaryDir folder;
        QProcess cli;
        cli.start(programPath("skylog-cli"), {"rules", "when do I roll again", "--lang", "pl", "--json",
                                              "--journal", folder.filePath("none.sqlite")});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 0);
        const QJsonObject best =
            QJsonDocument::fromJson(cli.readAllStandardOutput()).array().at(0).toObject();
        QCOMPARE(best["entry"].toString(), "r7");
        QCOMPARE(best["title"].toString(), "Białe kości");
        QVERIFY(best["answer"].toString().startsWith("Po położeniu każdej białej kości"));
    }
};

SKYLOG_TEST(RulesSearchTest)

} // namespace skylog

#include "rules_search_test.moc"
