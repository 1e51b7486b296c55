#include "core/language/language.h"
#include "tests/support/runner.h"
#include "tests/ui_coach/coached_table.h"
#include "ui/board/board_view.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/setup/new_game_view.h"

#include <QComboBox>

namespace skylog {

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void nudgesFirstAndThenShowsThreeMoves()
    {
        CoachedTable table{"city roswell; fix mothership 1; roll 3 5 1 / 2 6"};
        const auto& markers = table.page.surface().board().overlay().suggestions;
        QVERIFY(table.card("hint").isHidden());
        QVERIFY(!table.isMarked());

        QTest::keyClick(&table.page.surface(), Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(shownText(table.card("hint")).contains("will undo 2 spaces of digging"),
                                 patience);
        QVERIFY(markers.empty());
        QVERIFY(table.isMarked());

        clickButton(table.page, "hintMore");
        QCOMPARE(markers.size(), 3U);
        QTRY_COMPARE(shownText(table.card("hint")).count('%'), 6);
        {
            const ScopedLanguage polish{Language::Polish};
            QTRY_VERIFY(shownText(table.card("hint")).contains("Podpowiedź"));
        }
        QTest::keyClicks(&table.page.surface(), "5d2");
        QVERIFY(table.card("hint").isHidden());
        QVERIFY(markers.empty());
    }

    void isWholeOnALaptopWhateverElseIsUp_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<int>("height");
        const QString battle = "city montreal; team moss+ legrand+ harper+; fix excavator e6; fix energy 7; ";
        const QString rooms = battle +
                              "fix phase rooms; fix worker a2 g5; fix worker b4 g4; fix worker c3 g6; "
                              "fix worker d3 w3; fix worker e5 w6; fix robot b3 5; fix robot e3 4";
        QTest::newRow("dice") << battle + "roll 4 3 2 / 1 6" << 690;
        QTest::newRow("many rooms") << rooms << 690;
        QTest::newRow("many rooms, under a notice and two panels") << rooms << 560;
    }

    void isWholeOnALaptopWhateverElseIsUp()
    {
        QFETCH(QString, lines);
        QFETCH(int, height);
        const ScopedLanguage polish{Language::Polish};
        CoachedTable table{lines.toStdString()};
        table.page.resize(1366, height);
        auto* other = new Card;
        other->setMinimumHeight(400);
        table.page.surface().addPanel(other);
        clickButton(table.page, "hintButton");
        QTRY_VERIFY_WITH_TIMEOUT(table.isMarked(), patience);
        clickButton(table.page, "hintButton");

        const QWidget& hint = table.card("hint");
        QTRY_COMPARE(shownText(hint).count('%'), 6);
        QTRY_VERIFY(hint.height() >= hint.heightForWidth(hint.width()));
        QTRY_COMPARE(hint.visibleRegion().boundingRect(), hint.rect());
    }

    void saysWhoseAbilityAMoveUses()
    {
        CoachedTable table{"city roswell; team legrand+; fix phase rooms; fix worker a1 g2"};
        clickButton(table.page, "hintButton");
        QTRY_VERIFY_WITH_TIMEOUT(table.isMarked(), patience);
        clickButton(table.page, "hintMore");
        QTRY_VERIFY(shownText(table.card("hint")).contains("Advance research 2 spaces (Samantha Legrand)"));
    }

    void showsNoChancesUnderHouseRules()
    {
        CoachedTable table{std::string{"house sweep-drop-points;"} + lastChance};
        clickButton(table.page, "hintButton");
        QTRY_VERIFY_WITH_TIMEOUT(shownText(table.card("hint")).contains("You can win"), patience);
        clickButton(table.page, "hintButton");
        QTRY_VERIFY(shownText(table.card("hint")).contains("ranks moves"));
        QVERIFY(!shownText(table.card("hint")).contains('%'));
    }

    void asksForTheDiceWhenRollsAreNotLogged()
    {
        CoachedTable table{"city roswell; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1"};
        clickButton(table.page, "hintButton");
        table.card("hint").findChild<QComboBox*>()->setCurrentIndex(2);
        clickButton(table.page, "hintMore");
        QTRY_VERIFY_WITH_TIMEOUT(table.isMarked(), patience);
        clickButton(table.page, "hintMore");
        QVERIFY(table.page.surface().board().overlay().suggestions.front().die ==
                (Die{DieColour::Grey, Pips{3}}));
    }

    void aHintForAnEarlierPositionIsNeverShown()
    {
        CoachedTable table{lastChance};
        clickButton(table.page, "hintButton");
        clickButton(table.page, "undo");
        finishThinking();
        QVERIFY(table.card("hint").isHidden());
        QVERIFY(!table.isMarked());
    }

    void theFarViewGivesWayToTheCoach()
    {
        CoachedTable table{lastChance};
        preferences().set(Switch::Tutor, true);
        preferences().set(Switch::FarView, true);
        const QWidget& board = table.page.surface().board();
        QVERIFY(!board.isVisible());
        table.page.play().take({eventFrom("end")});
        QTRY_VERIFY_WITH_TIMEOUT(board.isVisible(), patience);
        QVERIFY(table.card("tutor").hasFocus());
        clickButton(table.page, "tutorHint");
        QVERIFY(table.card("hint").isVisible());
        preferences().set(Switch::Tutor, false);
        table.page.play().take({eventFrom("use c4")});
        QVERIFY(!board.isVisible());
        preferences().set(Switch::FarView, false);
    }

    void theSetUpScreenTellsThePlayersChanceAndTheirEvenGame()
    {
        Player player;
        NewGameView view{player};
        attachCoach(player, view);
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(view).contains("chance of winning this battle"), patience);
        QVERIFY(shownText(view).contains("most even game"));
        Setup setup = view.setup();
        setup.house.add(HouseRule::RobotDieValue);
        view.propose(setup);
        QTRY_VERIFY_WITH_TIMEOUT(!shownText(view).contains("chance of winning this battle"), patience);
    }
};

SKYLOG_TEST(HintTest)

} // namespace skylog

#include "hint_test.moc"
