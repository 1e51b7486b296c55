#include "core/language/language.h"
#include "core/player/player.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "tests/support/runner.h"
#include "tests/ui_learn/shown_text.h"
#include "ui/common/navigator.h"
#include "ui/common/theme.h"
#include "ui/learn/reference/article_view.h"
#include "ui/learn/reference/player_aid.h"
#include "ui/learn/reference/reference_view.h"
#include "ui/learn/reference/why.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>

namespace skylog {

class ReferenceViewTest : public QObject {
    Q_OBJECT

    static QList<Article> articles(const Spoilers& opened = {})
    {
        return articlesOf(teach::referenceFor(opened), opened);
    }

private slots:
    void searchFindsEitherLanguageFromEither_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("koparka") << "r12";
        QTest::newRow("KOPARKĄ") << "r12";
        QTest::newRow("pojazd drazacy") << "r12";
        QTest::newRow("myśliwce") << "r11";
        QTest::newRow("fioletowy") << "r11";
        QTest::newRow("podziemia") << "board";
        QTest::newRow("kafel nieba") << "board";
        QTest::newRow("stanowisko przeciwlotnicze") << "r4";
        QTest::newRow("biale kosci") << "r7";
        QTest::newRow("reroll") << "r7";
        QTest::newRow("spawn") << "r17";
        QTest::newRow("Nowy Jork") << "new-york";
    }
    void searchFindsEitherLanguageFromEither()
    {
        QFETCH(const QString, id);
        for (const Language language : allLanguages) {
            const ScopedLanguage spoken(language);
            QCOMPARE(searchArticles(articles(), QString::fromUtf8(QTest::currentDataTag())).value(0).id, id);
        }
    }

    void anAbilityIsFoundByItsNameAndTextInEitherLanguage()
    {
        for (const Language typed : allLanguages) {
            QStringList queries;
            {
                const ScopedLanguage spoken(typed);
                const Ability leak = *abilityById("reactor-leak");
                queries << wording::nameOf(leak) << wording::ruleText(leak);
            }
            const ScopedLanguage other(typed == Language::Polish ? Language::English : Language::Polish);
            const QList<Article> all = articles(Spoilers::everything());
            for (const QString& query : std::as_const(queries)) {
                QCOMPARE(searchArticles(all, query).value(0).id, "reactor-leak");
            }
        }
    }

    void searchFindsNothingSealed()
    {
        for (const char* query : {"teleport", "Montreal", "saboteur", "centrum dowodzenia"}) {
            QVERIFY2(searchArticles(articles(), query).isEmpty(), query);
            QVERIFY2(!searchArticles(articles(Spoilers::everything()), query).isEmpty(), query);
        }
    }

    void everyLinkLeadsToAnArticle()
    {
        for (const Spoilers& opened : {Spoilers{}, Spoilers::everything()}) {
            const QList<Article> all = articles(opened);
            for (const Article& article : all) {
                for (const auto& link : QRegularExpression("href='([^']*)'").globalMatch(article.html)) {
                    QCOMPARE(std::ranges::count(all, link.captured(1), &Article::id), 1);
                }
            }
        }
    }

    void houseRulesAreRedAndAdditionsBlue()
    {
        const QList<Article> all = articles();
        const auto hasInk = [&all](const char* id, Colour ink) {
            return std::ranges::find(all, id, &Article::id)->html.contains(theme::colour(ink).name());
        };
        QVERIFY(hasInk("r13", Colour::Damage) && hasInk("r13", Colour::Link));
        QVERIFY(!hasInk("r9", Colour::Damage) && !hasInk("r9", Colour::Link));
    }

    void typingOpensTheBestMatchAndStaysText()
    {
        Player player;
        Navigator navigator;
        ReferenceView view(player, navigator);
        view.show();
        const QAbstractItemModelTester tester(view.findChild<QListView*>()->model());
        auto* search = view.findChild<QLineEdit*>();
        QTest::keyClicks(search, "hangar");
        QCOMPARE(view.openId(), "r11");
        QVERIFY(view.findChild<ArticleView*>()->toPlainText().contains("explosion"));
        QTest::keyClicks(search, "<b>(zzz[");
        QVERIFY(shownText(view).contains("Nothing found"));
    }

    void whyOpensTheRuleAndOffersItsLesson()
    {
        Player player;
        Navigator navigator;
        QWidget window;
        window.show();
        QSignalSpy lessons(&navigator, &Navigator::lessonRequested);
        showWhy(player, navigator, Rule::DigDie, &window);
        QCOMPARE(window.findChild<ReferenceView*>()->openId(), "r3");
        press(window, "practise");
        QCOMPARE(lessons.takeFirst().first().toString(), "digging");
        QTRY_VERIFY(window.findChild<QDialog*>() == nullptr);
    }

    void playerAidPrintsOnOnePage()
    {
        for (const Language language : allLanguages) {
            const ScopedLanguage spoken(language);
            QBuffer pdf;
            pdf.open(QIODevice::WriteOnly);
            QPdfWriter writer(&pdf);
            QVERIFY(printPlayerAid(writer));
            QCOMPARE(pdf.data().count("/Type /Page\n"), 1);
            QVERIFY(pdf.data().contains("/Type /Font"));
        }
    }
};

SKYLOG_TEST(ReferenceViewTest)

} // namespace skylog

#include "reference_view_test.moc"
