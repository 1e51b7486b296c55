#include "core/player/reviews.h"
#include "core/player/study_log.h"
#include "tests/support/runner.h"
#include "tests/ui_coach/coached_table.h"
#include "ui/board/board_view.h"
#include "ui/coach/rating_card.h"
#include "ui/coach/review/review_dialog.h"
#include "ui/common/plot_view.h"

#include <QSlider>

namespace skylog {

class ReviewPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheCostliestDecisionAndKeepsItToTryAgain()
    {
        Player player;
        Navigator navigator;
        const Game game = play(lastChance, "end");
        const QString id = player.startGame(game.record());
        QWidget window;
        openReview(player, navigator, id, &window);
        auto* dialog = window.findChild<ReviewDialog*>();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(*dialog).contains("would have won the game"), patience);
        clickButton(*dialog, "decisionsTab");
        QTRY_VERIFY(shownText(*dialog).contains("This wins the game."));
        QVERIFY(shownText(*dialog).contains("Luck"));
        const auto* board = dialog->findChild<BoardView*>();
        QVERIFY(board->state() == game.stateAt(game.reach() - 1));
        QVERIFY(board->overlay().suggestions.front().spot == Spot{spaceAt(Column::C, 4)});
        QCOMPARE(StudyLog{player.journal()}.costlyMoves().at(0).move.played, "end");

        QTest::keyClick(dialog->findChild<QSlider*>(), Qt::Key_Home);
        QVERIFY(board->state() == game.stateAt(0));
    }

    void opensWithTheHabitsAndThePace()
    {
        const Game game{loadCase("lost-mothership")};
        ReviewDialog dialog{game.record()};
        dialog.show();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QWidget*>("habit") != nullptr, patience);
        auto* habit = dialog.findChild<QWidget*>("habit");
        QTRY_VERIFY(habit->isVisible());
        QVERIFY(shownText(*habit).contains("See round"));
        const auto rounds = habit->findChildren<QPushButton*>();
        QPushButton* last =
            *std::ranges::max_element(rounds, {}, [](auto* each) { return each->text().toInt(); });
        QTest::mouseClick(last, Qt::LeftButton);
        QCOMPARE(dialog.findChild<BoardView*>()->state().round, last->text().toInt());
        const auto& digging = std::get<LinePlot>(dialog.findChild<PlotView*>()->plot());
        QCOMPARE(digging.series.at(0).points.size(), game.state().round + 1);
        QCOMPARE(digging.series.at(1).name, "Games that are won");
    }

    void saysWhatCannotBeJudgedWithoutRolls()
    {
        ReviewDialog dialog{play("city roswell; rolls unlogged; place 5 d2").record()};
        dialog.show();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(dialog).contains("rolls were not logged"), patience);
        QVERIFY(!shownText(dialog).contains("Luck"));
    }

    void cancellingReportsNothing_data()
    {
        QTest::addColumn<bool>("cancel");
        QTest::newRow("cancelled") << true;
        QTest::newRow("left to finish") << false;
    }

    void cancellingReportsNothing()
    {
        QFETCH(bool, cancel);
        ReviewDialog dialog{loadCase("first-round")};
        bool reported = false;
        connect(&dialog, &ReviewDialog::reviewed, this, [&reported] { reported = true; });
        dialog.open();
        if (cancel) {
            dialog.reject();
        }
        finishThinking();
        QCOMPARE(reported, !cancel);
    }

    void theJournalRatesItsGamesUnasked()
    {
        Player player;
        Navigator navigator;
        RatingCard card{player, navigator};
        card.show();
        QVERIFY(shownText(card).contains("No rating yet"));
        QVERIFY(shownText(card).contains("simulated players"));
        for (const char* name : {"lost-mothership", "lost-damage", "lost-mothership"}) {
            player.startGame(loadCase(name));
        }
        QTRY_VERIFY_WITH_TIMEOUT(shownText(card).contains("from 3 games"), patience);
        QTRY_VERIFY(shownText(card).contains("Work on this next"));
        QVERIFY(shownText(card).contains("most even game"));
        const auto& plot = std::get<LinePlot>(card.findChild<PlotView*>()->plot());
        QCOMPARE(plot.series.at(0).points.size(), 3);
        QCOMPARE(plot.series.at(0).points.last().y(), std::round(player.reviews().rating().points()));
    }
};

SKYLOG_TEST(ReviewPageTest)

} // namespace skylog

#include "review_page_test.moc"
