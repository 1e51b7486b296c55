#include "core/ask/worded_reference.h"
#include "core/language/language.h"
#include "core/player/player.h"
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
        return articlesOf(wordedReference(opened), {});
    }

private slots:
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
        const auto* article = view.findChild<ArticleView*>();
        QTest::keyClicks(search, "leftover");
        QCOMPARE(view.openId(), "r10");
        QVERIFY(
            article->toPlainText().startsWith("Research rooms\nResearch value that is left over is lost"));

        search->clear();
        QTest::keyClicks(search, "<i>(zzz[");
        QVERIFY(article->toPlainText().trimmed().startsWith("No answer found"));
        QVERIFY(!article->toPlainText().contains("esearch"));
    }

    void theAbilitiesInPlayOpenTheContents()
    {
        Player player;
        Navigator navigator;
        player.startGame(Record{*player.catalogue().setupFor("washington")});
        const ReferenceView view(player, navigator);
        const QAbstractItemModel* contents = view.findChild<QListView*>()->model();
        QCOMPARE(contents->index(0, 0).data().toString(), "In this game");
        QVERIFY(contents->index(1, 0).data().toString().startsWith("Washington"));
    }

    void aQuestionIsAskedOverADialogAndEnterKeepsItsAnswer()
    {
        Player player;
        Navigator navigator;
        QWidget window;
        answerOverDialogs(player, navigator, &window);
        QDialog dialog(&window);
        dialog.show();
        QTest::keyClick(&dialog, Qt::Key_F1);
        auto* search = dialog.findChild<QLineEdit*>();
        QVERIFY(search != nullptr);
        QTest::keyClicks(search, "can I heal\r");
        QVERIFY(search->isVisible());
        QCOMPARE(dialog.findChild<ReferenceView*>()->openId(), "repairs");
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
