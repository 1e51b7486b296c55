#include "tests/support/runner.h"
#include "tests/ui_coach/coached_table.h"
#include "ui/board/board_view.h"
#include "ui/coach/form_card.h"
#include "ui/coach/review_dialog.h"
#include "ui/coach/review_store.h"

#include <QSlider>

namespace skylog {

class ReviewPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheCostliestDecisionAndKeepsTheFigures()
    {
        Player player;
        Navigator navigator;
        const Game game = play(lastChance, "end");
        const QString id = player.startGame(game.record());
        QWidget window;
        openReview(player, navigator, id, &window);
        const auto* dialog = window.findChild<ReviewDialog*>();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(*dialog).contains("Better:"), patience);
        QVERIFY(shownText(*dialog).contains("This wins the game."));
        QVERIFY(shownText(*dialog).contains("Luck"));
        const auto* board = dialog->findChild<BoardView*>();
        QVERIFY(board->state() == game.stateAt(game.reach() - 1));
        QVERIFY(board->overlay().suggestions.front().spot == Spot{spaceAt(Column::C, 4)});
        QCOMPARE(formHistory(player.journal()).forms.size(), 1U);
        QVERIFY(player.journal().review(id));

        QTest::keyClick(dialog->findChild<QSlider*>(), Qt::Key_Home);
        QVERIFY(board->state() == game.stateAt(0));
    }

    void aCorrectedGameNeedsANewReview()
    {
        const auto journal = Journal::inMemory();
        OpenGame open = journal->startGame(play(lastChance, "end").record());
        const QString id = open.bookmark.id;
        storeReview(*journal, id, open.game.record(), reviewGame(open.game.record()).value_or(Review{}));

        open.game.undo();
        journal->saveGame(open.bookmark, open.game);
        open.game.redo();
        journal->saveGame(open.bookmark, open.game);
        QCOMPARE(formHistory(*journal).forms.size(), 1U);
        QCOMPARE(journal->reviews().size(), 1);

        open.game.undo();
        QVERIFY(!open.game.play(eventFrom("use c4")));
        journal->saveGame(open.bookmark, open.game);
        QCOMPARE(formHistory(*journal).unreviewed, QStringList{id});
        QVERIFY(journal->reviews().isEmpty());
    }

    void saysWhatCannotBeJudgedWithoutRolls()
    {
        ReviewDialog dialog{play("city roswell; rolls unlogged; place 5 d2").record()};
        dialog.show();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(dialog).contains("rolls were not logged"), patience);
        QVERIFY(!shownText(dialog).contains("Luck"));
    }

    void cancellingReportsNothing()
    {
        ReviewDialog dialog{loadCase("won-roswell")};
        bool reported = false;
        connect(&dialog, &ReviewDialog::reviewed, this, [&reported] { reported = true; });
        dialog.open();
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QTest::qWait(300);
        QVERIFY(!reported && dialog.isHidden());
    }

    void theJournalReviewsItsGamesAndSuggestsAThreat()
    {
        Player player;
        Navigator navigator;
        for (int game = 0; game < 3; ++game) {
            player.startGame(play(lastChance, "end").record());
        }
        player.journal().markHintsUsed(player.startGame(play(lastChance, "use c4").record()));
        FormCard card{player.journal()};
        card.show();
        QCOMPARE(card.findChild<QPushButton*>("reviewAll")->text(), "Review 3 games");
        clickButton(card, "reviewAll");
        QTRY_VERIFY_WITH_TIMEOUT(shownText(card).contains("Suggested threat level: 0"), patience);
        QVERIFY(card.findChild<QPushButton*>("reviewAll")->isHidden());
    }
};

SKYLOG_TEST(ReviewPageTest)

} // namespace skylog

#include "review_page_test.moc"
