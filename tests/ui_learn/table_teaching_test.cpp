#include "core/journal/journal.h"
#include "core/play/play.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_learn/shown_text.h"
#include "ui/board/board_view.h"
#include "ui/common/navigator.h"
#include "ui/common/settings.h"
#include "ui/learn/at_table/table_teaching.h"
#include "ui/table/surface/play_surface.h"
#include "ui/table/table_page.h"

#include <QTest>

namespace skylog {

class TableTeachingTest : public QObject {
    Q_OBJECT

    struct Table {
        explicit Table(bool guided)
        {
            preferences().set(Switch::Reminders, true);
            addTeaching(player, navigator, page.surface());
            page.resize(1366, 690);
            page.show();
            const QString id =
                player.journal().startGame(play("city roswell", "roll 3 5 1 / 2 6").record()).bookmark.id;
            StudyLog{player.journal()}.setGuided(id, guided);
            player.openGame(id);
        }
        void move(const char* line) const { page.play().take({eventFrom(line)}); }
        int diceInHand() const { return page.play().state().hand.size(); }
        QWidget& guide() const { return *page.findChild<QWidget*>("guide"); }
        QStringList cards() const
        {
            QStringList names;
            for (const GateCard& card : page.play().moment().cards) {
                names.append(card.name);
            }
            return names;
        }

        Player player;
        Navigator navigator;
        TablePage page{player, navigator};
    };

private slots:
    void aReminderComesOnce()
    {
        Table table(false);
        QVERIFY(table.cards().isEmpty());
        table.move("place g1 a2");
        QVERIFY(shownText(table.page).contains("Ships move after every die"));
        table.move("place g3 e2");
        QVERIFY(table.cards().isEmpty());
    }

    void remindersCanBeSwitchedOff()
    {
        Table table(false);
        table.move("place g1 a2");
        press(table.page, "remindersOff");
        QVERIFY(table.cards().isEmpty());
        table.move("place g3 b2");
        QVERIFY(table.cards().isEmpty());
    }

    void oneCardShowsAtATime()
    {
        Table table(true);
        table.move("place g3 b1");
        QTest::keyClick(&table.guide(), '2');
        QCOMPARE(table.cards(), QStringList{"guide"});

        table.move("place g1 a2");
        QCOMPARE(table.cards(), QStringList{"reminder"});
        QVERIFY(!table.guide().isVisible());
        table.page.play().setHintOpen(true);
        QCOMPARE(table.cards(), QStringList{});
    }

    void refusalsAreCounted()
    {
        Table table(false);
        table.move("place g1 a3");
        table.move("place g3 a3");
        QCOMPARE(StudyLog{table.player.journal()}.suggestion(0)->lesson->id, "digging");
    }

    void aWinnerIsNotSentBackToTheBasics()
    {
        const Player player;
        QCOMPARE(StudyLog{player.journal()}.suggestion(0)->lesson->id, "minute");
        player.journal().startGame(loadCase("won-roswell"));
        QCOMPARE(StudyLog{player.journal()}.suggestion(0)->lesson->id, "robots");
    }

    void theGuideAsksBeforeItShows()
    {
        Table table(true);
        table.move("place g3 b1");
        QVERIFY(shownText(table.guide()).contains("How many rows"));
        QCOMPARE(table.diceInHand(), 5);

        QTest::keyClick(&table.guide(), '3');
        QCOMPARE(table.diceInHand(), 4);
        QVERIFY(shownText(table.guide()).contains("It is 2, not 3."));
        table.move("place g1 a2");
        QCOMPARE(table.diceInHand(), 3);
    }

    void stoppingTheGuideLetsTheMoveThrough()
    {
        Table table(true);
        table.move("place g3 b1");
        press(table.page, "stopGuiding");
        QCOMPARE(table.diceInHand(), 4);
        QVERIFY(!table.guide().isVisible());
    }

    void farViewIsAskedNothing()
    {
        Table table(true);
        table.move("place g3 b1");
        preferences().set(Switch::FarView, true);
        QCOMPARE(table.diceInHand(), 4);
        table.move("place g1 a2");
        preferences().set(Switch::FarView, false);
        QCOMPARE(table.diceInHand(), 3);
    }

    void aClickThatAnswersAQuestionAsksNoWhy()
    {
        Table table(false);
        table.player.startGame(
            play("city roswell", "team harper", "roll 4 4 1 / 2 6", "place g4 a2", "place g4 c1").record());
        int asked = 0;
        connect(&table.navigator, &Navigator::ruleRequested, [&asked] { ++asked; });
        BoardView& board = table.page.surface().board();
        const Cell ship{Column::A, 4};
        QVERIFY(board.state().ships.occupies(ship));
        QTest::keyClick(&table.page.surface(), 'u');
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf(ship).center());
        QVERIFY(!board.state().ships.occupies(ship));
        QCOMPARE(asked, 0);
    }

    void aClickOnASymbolAsksWhy()
    {
        Table table(false);
        std::vector<Cause> asked;
        connect(&table.navigator, &Navigator::ruleRequested,
                [&asked](const Cause& cause) { asked.push_back(cause); });
        BoardView& board = table.page.surface().board();
        for (const Spot& spot : Spots{Cell{Column::B, 2}, Cell{Column::A, 1}, ActionSpot{12}}) {
            QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf(spot).center());
        }
        QCOMPARE(asked, (std::vector<Cause>{Rule::SpacesTrigger, Rule::Defeat}));
    }
};

SKYLOG_TEST(TableTeachingTest)

} // namespace skylog

#include "table_teaching_test.moc"
