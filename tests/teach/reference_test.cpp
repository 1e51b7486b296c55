#include "core/content/catalogue.h"
#include "core/record/game.h"
#include "core/teach/lesson.h"
#include "core/teach/reference.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace skylog::teach {

class ReferenceTest : public QObject {
    Q_OBJECT

    static QString allText(const Reference& reference)
    {
        std::string text;
        for (const Entry& entry : reference.entries) {
            text += entry.id + ' ' + entry.title.en + ' ' + entry.title.pl + ' ';
            for (const Answer& answer : entry.answers) {
                text += answer.text.en + ' ' + answer.text.pl + ' ' + answer.askedInEnglish.front() + ' ' +
                        answer.askedInPolish.front() + ' ';
            }
            for (const Paragraph& paragraph : entry.paragraphs) {
                text += paragraph.text.en + ' ' + paragraph.text.pl + ' ';
            }
        }
        for (const Term& term : reference.glossary) {
            text += term.name.en + ' ' + term.name.pl + ' ';
        }
        return QString::fromStdString(text);
    }

private slots:
    void everyRuleHasItsEntryInBothLanguages()
    {
        const Reference reference = referenceFor({});
        for (int number = 1; number <= static_cast<int>(Rule::DamagedCity); ++number) {
            const Entry& entry = reference.entryFor(static_cast<Rule>(number));
            QCOMPARE(static_cast<int>(entry.rule), number);
            QVERIFY(!entry.title.en.empty() && !entry.title.pl.empty() && !entry.paragraphs.empty());
            for (const Paragraph& paragraph : entry.paragraphs) {
                QVERIFY(!paragraph.text.pl.empty() && paragraph.text.en != paragraph.text.pl);
            }
        }
    }

    void everyEntryOpensWithOneSentenceAndHasItsQuestions()
    {
        const QRegularExpression oneSentence("^[^.?!]+[.]$");
        for (int chapter = 0; chapter <= finalChapter; ++chapter) {
            Spoilers opened = chapter == finalChapter ? Spoilers::everything() : Spoilers{};
            opened.openChapter(chapter);
            for (const Entry& entry : referenceFor(opened).entries) {
                QVERIFY2(!entry.answers.empty(), entry.id.c_str());
                for (const Answer& answer : entry.answers) {
                    for (const std::string& text : {answer.text.en, answer.text.pl}) {
                        QVERIFY2(QString::fromStdString(text).contains(oneSentence), text.c_str());
                    }
                    QVERIFY(!answer.askedInEnglish.empty() && !answer.askedInPolish.empty());
                    QVERIFY2(answer.lesson.empty() || lessonById(answer.lesson) != nullptr,
                             answer.lesson.c_str());
                }
            }
        }
    }

    void everyAbilityHasAnEntryOnceItIsOpen()
    {
        const Reference reference = referenceFor(Spoilers::everything());
        for (const AbilityInfo& info : allAbilities()) {
            QCOMPARE(reference.entryFor(info.ability).ability, info.ability);
        }
    }

    void houseRulesStandBesideTheRuleThatTheyChange()
    {
        const Reference reference = referenceFor({});
        QCOMPARE(std::ranges::count(reference.entryFor(Rule::RobotRoom).paragraphs, HouseRule::RobotDieValue,
                                    &Paragraph::house),
                 1);
        QCOMPARE(std::ranges::count(reference.entryFor(Rule::MothershipDescends).paragraphs,
                                    HouseRule::SweepDropPoints, &Paragraph::house),
                 1);
    }

    void sealedAbilityLeadsToTheMainRule()
    {
        const Reference reference = referenceFor({});
        QCOMPARE(reference.entryFor({Rule::FighterRoom, Ability::London}).id, "r11");
        QCOMPARE(reference.entryFor(Ability::Storm).id, "overview");
    }

    void nothingIsNamedBeforeItIsOpened()
    {
        const std::map<QString, int> mechanics{{"promot", 2},   {"awans", 2},        {"command", 2},
                                               {"transfer", 2}, {"void", 2},         {"teleport", 3},
                                               {"upright", 3},  {"red explosion", 4}};
        for (int chapter = 0; chapter <= finalChapter; ++chapter) {
            Spoilers opened;
            opened.openChapter(chapter);
            const QString text = allText(referenceFor(opened));
            for (const AbilityInfo& info : allAbilities()) {
                const QString name = QString::fromUtf8(info.id).replace('-', '.');
                const QRegularExpression word("\\b" + name + "\\b",
                                              QRegularExpression::CaseInsensitiveOption);
                QVERIFY2(info.ability == Ability::FinalBattle
                             ? chapter == finalChapter || !text.contains(word)
                             : opened.shows(info.ability) == text.contains(word),
                         qPrintable(QString("%1 in chapter %2").arg(name).arg(chapter)));
            }
            for (const auto& [word, from] : mechanics) {
                QVERIFY2(text.contains(word, Qt::CaseInsensitive) == (chapter >= from), qPrintable(word));
            }
        }
    }

    void diagramsAreRealPositionsOfWhatIsOpen()
    {
        for (int chapter = 0; chapter <= finalChapter; ++chapter) {
            Spoilers opened;
            opened.openChapter(chapter);
            for (const Entry& entry : referenceFor(opened).entries) {
                if (entry.diagram) {
                    QVERIFY2(!Game{entry.diagram->record}.conflict(), entry.id.c_str());
                    QVERIFY2(opened.shows(entry.diagram->record.setup), entry.id.c_str());
                }
            }
        }
    }

    void everyRulingTermAndAnswerFindsItsEntry()
    {
        const Reference reference = referenceFor(Spoilers::everything());
        for (const char* name :
             {"resources/teach/rulings.json", "resources/teach/glossary.json",
              "resources/teach/search/answers.json", "resources/teach/search/campaign-answers.json"}) {
            QFile file(sourcePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QJsonArray items = QJsonDocument::fromJson(file.readAll()).array();
            QVERIFY(!items.isEmpty());
            for (const QJsonValue item : items) {
                const std::string id = item["entry"].toString().toStdString();
                QVERIFY2(reference.entry(id) != nullptr, id.c_str());
            }
        }
    }

    void damageLimitsAreAsTheReferenceSays()
    {
        const auto limitOf = [](const char* city) {
            return Rules{*builtInCatalogue().setupFor(city)}.board().damageLimit();
        };
        QCOMPARE(limitOf("roswell"), 7);
        QCOMPARE(limitOf("new-york"), 6);
        QCOMPARE(limitOf("washington"), 6);
    }
};

SKYLOG_TEST(ReferenceTest)

} // namespace skylog::teach

#include "reference_test.moc"
