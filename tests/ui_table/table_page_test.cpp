#include "core/journal/journal.h"
#include "core/language/language.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/board/board_view.h"
#include "ui/common/settings.h"
#include "ui/table/surface/key_strokes.h"
#include "ui/table/surface/play_surface.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QTextEdit>

namespace skylog {
namespace {

constexpr auto rolledGame = "city roswell; roll 3 5 1 / 5 6";
constexpr auto roomsGame = "city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2; roll 4 2 / 3; place g4 "
                           "b2; place g2 a1; place w3 c3";

char characterOf(int key, Qt::KeyboardModifiers modifiers, const QString& text, quint32 scanCode = 0)
{
#ifndef Q_OS_WIN
    scanCode += 8;
#endif
    return strokeOf(QKeyEvent{QEvent::KeyPress, key, modifiers, scanCode, 0, 0, text})
        .value_or(Stroke{})
        .character;
}

} // namespace

class TablePageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        Settings& settings = preferences();
        settings.set(Switch::Previews, true);
        settings.set(Switch::Proposals, true);
        settings.set(Switch::FarView, false);
    }

    void readsAnyKeyboard()
    {
        QCOMPARE(characterOf(Qt::Key_D, {}, "D"), 'd');
        QCOMPARE(characterOf(Qt::Key_5, Qt::KeypadModifier, "5"), '5');
        QCOMPARE(characterOf(0x104, Qt::GroupSwitchModifier, "ą"), 'a');
        QCOMPARE(characterOf(0x106, Qt::ControlModifier | Qt::AltModifier, "Ć"), 'c');
        QCOMPARE(characterOf(0x179, Qt::GroupSwitchModifier, "ź"), 'x');
        QCOMPARE(characterOf(Qt::Key_D, Qt::ControlModifier, "d"), '\0');
        QCOMPARE(characterOf(Qt::Key_Down, {}, ""), '\0');
#ifndef Q_OS_MACOS
        QCOMPARE(characterOf(Qt::Key_Eacute, {}, "é", 3), '2'); // French
        QCOMPARE(characterOf(Qt::Key_Minus, {}, "-", 7), '6');
        QCOMPARE(characterOf(Qt::Key_A, {}, "a", 16), 'a');
        QCOMPARE(characterOf(0x10C, {}, "č", 5), '4');  // Czech
        QCOMPARE(characterOf(0x412, {}, "в", 32), 'd'); // Russian
        QCOMPARE(characterOf(0x421, Qt::ShiftModifier, "С", 46), 'c');
        QCOMPARE(characterOf(Qt::Key_Slash, Qt::ShiftModifier, "/", 8), '\0'); // German
        QCOMPARE(characterOf(Qt::Key_Down, Qt::KeypadModifier, ""), '2');
#endif
    }

    void marksLegalSpacesAndPreviewsOneUnlessSwitchedOff()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        const BoardView& board = seat.page.surface().board();
        seat.type("3");
        QCOMPARE(board.overlay().marked.size(), 13U); // Two rows, and three steps of digging.
        seat.pointAt(spaceAt(Column::B, 2));
        QVERIFY(!board.overlay().preview.empty());
        QVERIFY(seat.text("preview").contains("3"));
        preferences().set(Switch::Previews, false);
        QVERIFY(board.overlay().preview.empty());
        QCOMPARE(seat.text("preview"), "");
    }

    void explainsARefusalAndLeadsToItsRule()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        std::vector<Rule> asked;
        connect(&seat.navigator, &Navigator::ruleRequested, this,
                [&](const Cause& cause) { asked.push_back(cause.rule); });
        seat.type("3a3");
        QCOMPARE(seat.play().game().cursor(), 1U);
        QVERIFY(seat.text("advice").contains("4"));
        seat.click("whyRefused");
        QTest::keyClick(&seat.page.surface(), Qt::Key_F1);
        QCOMPARE(asked, (std::vector{Rule::DigDie, Rule::DigDie}));
    }

    void takesADoubledOrHeldEnterOnce()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        seat.page.surface().play().setRepeatGuard(60'000);
        seat.type("\n\nn");
        QCOMPARE(seat.lastLines(), "dig");
        seat.page.surface().play().setRepeatGuard(0);
        QKeyEvent held{QEvent::KeyPress, Qt::Key_Return, {}, {}, true};
        QCoreApplication::sendEvent(&seat.page.surface(), &held);
        QTest::mouseDClick(&seat.find("enter"), Qt::LeftButton);
        QCOMPARE(seat.lastLines(), "dig");
        seat.type("\n");
        QCOMPARE(seat.lastLines(), "end");
    }

    void showsAnEarlierPositionWithoutChangingTheGame()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        const Game& game = seat.play().game();
        seat.clickRow("log", 2);
        QVERIFY(seat.page.surface().board().state() == game.stateAt(2));
        seat.click(spaceAt(Column::A, 1));
        seat.type("\n");
        QCOMPARE(game.cursor(), 7U);
        QVERIFY(seat.page.surface().board().state() == game.state());
    }

    void retypesALineAndStopsAtTheFirstConflict()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        auto& log = seat.find<QAbstractItemView>("log");
        const QAbstractItemModelTester tester{log.model()};
        const auto retype = [&](int row, const char* line) {
            seat.clickRow("log", row);
            seat.click("retypeLine");
            auto* editor = qobject_cast<QLineEdit*>(seat.page.focusWidget());
            QVERIFY(editor != nullptr);
            editor->clear();
            QTest::keyClicks(editor, line);
            QTest::keyClick(editor, Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        retype(2, "5d1");
        QCOMPARE(seat.lastLines(7).split("; ").at(1), "place g5 d1");
        retype(2, "place g4 d1");
        QVERIFY(!seat.text("logError").isEmpty());
        retype(2, "place g5 a2");
        QCOMPARE(seat.lastLines(), "place g4 b2");
        QCOMPARE(seat.play().game().record().events.size(), 7U);
        QVERIFY(seat.text("standingNote").contains("no longer fits"));

        seat.click("correctLine");
        seat.clickDie("hand", {DieColour::Grey, Pips{2}});
        seat.click(spaceAt(Column::D, 1));
        QCOMPARE(seat.lastLines(2), "place g2 d1; place w3 c3");
    }

    void offersCutLinesAndInsertsAForgottenOne()
    {
        SeatedPlayer player{play("team harper+;" + std::string{roomsGame}).record()};
        const QAbstractItemModel* log = player.find<QAbstractItemView>("log").model();
        const QAbstractItemModelTester tester{player.find<QAbstractItemView>("log").model()};
        player.clickRow("log", 2);
        player.click("goToLine");
        player.type("3a1");
        QCOMPARE(log->index(3, 0).data().toString(), "✂ 5 lines cut off here");
        player.clickRow("log", 3);
        player.click("bringBack");
        QCOMPARE(player.lastLines(), "place w3 c3");
        QCOMPARE(log->index(3, 0).data().toString(), "✂ 1 line cut off here");

        player.clickRow("log", 4);
        player.click("insertLine");
        player.type("u\n");
        QCOMPARE(player.lastLines(6).section("; ", 0, 1), "shoot d5 with harper; place w6 e2");
    }

    void marksAHouseRuleInRed()
    {
        Record record = loadCase("house-robot-die-value");
        SeatedPlayer seat{record};
        const QAbstractItemModel* log = seat.find<QAbstractItemView>("log").model();
        const QModelIndexList red = log->match(log->index(0, 0), Qt::ForegroundRole,
                                               theme::colour(Colour::Damage), -1, Qt::MatchExactly);
        QCOMPARE(red.size(), 1);
        seat.clickRow("log", red.first().row());
        QVERIFY(seat.text("tableMoves").contains("House rule"));
    }

    void offersTheDamagedSideAfterALossOrElseTheCampaign()
    {
        SeatedPlayer seat{loadCase("lost-damage")};
        bool damaged = false;
        connect(&seat.navigator, &Navigator::proposalMade, this,
                [&](const Setup& proposal) { damaged = proposal.damaged; });
        seat.click("tryAgain");
        QVERIFY(damaged);
        seat.click("undo");
        QVERIFY(!seat.shows("tryAgain"));

        const QString campaign = seat.player.journal().startCampaign("Winter", "").bookmark.id;
        seat.player.startGame(loadCase("lost-damage"), campaign);
        const QSignalSpy shown{&seat.navigator, &Navigator::campaignRequested};
        QVERIFY(!seat.shows("tryAgain"));
        seat.type("\n");
        QCOMPARE(shown.size(), 1);
        QCOMPARE(shown.first().first().toString(), campaign);
    }

    void storesANoteAsItIsTyped()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        seat.click("note");
        QTest::keyClicks(seat.page.findChild<QTextEdit*>("entryText"), "<b>5d2");
        QCOMPARE(seat.player.journal().notes(seat.play().gameId()), (QList<Note>{{1, "<b>5d2"}}));
        QCOMPARE(seat.play().game().cursor(), 1U);
    }

    void playsOnInTheFarViewAndInAnotherLanguage()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        preferences().set(Switch::FarView, true);
        seat.type("5d23");
        const QString english = seat.text("tableMoves");
        const ScopedLanguage polish{Language::Polish};
        QCoreApplication::processEvents();
        QVERIFY(!seat.page.surface().board().isVisible());
        QVERIFY(seat.text("tableMoves") != english);
        QCOMPARE(seat.find<QPushButton>("undo").text(), "Cofnij");
        seat.type("a1");
        QCOMPARE(seat.lastLines(), "place g3 a1");
    }

    void showsAWholeRoundsPromptWhole_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("farView");
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("keys");
        const QString team = "city johannesburg; team moss+ wang jang";
        const QString fourAnswers = "r2142335262\nr42122231411";
        QTest::newRow("far") << QSize{1366, 690} << true << "city roswell" << fourAnswers;
        QTest::newRow("a question with a team") << QSize{1366, 690} << true << team << "r3242432161";
        QTest::newRow("a refusal with a team") << QSize{1366, 690} << true << team << "r3242135262";
        QTest::newRow("portrait") << QSize{768, 1280} << false << "city roswell" << fourAnswers;
    }

    void showsAWholeRoundsPromptWhole()
    {
        QFETCH(QSize, size);
        QFETCH(bool, farView);
        QFETCH(QString, setup);
        QFETCH(QString, keys);
        const ScopedLanguage polish{Language::Polish};
        SeatedPlayer seat{play(setup.toStdString()).record()};
        seat.page.resize(size);
        preferences().set(Switch::FarView, farView);
        seat.type(keys.toStdString());
        QVERIFY(seat.play().round() != nullptr);
        QTRY_VERIFY(!seat.find<QAbstractScrollArea>("picks").verticalScrollBar()->isVisible());
        const auto overlapping = [&seat] {
            QStringList names;
            QRegion taken;
            for (const QWidget* part :
                 seat.find("question").parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                if (part->isVisible() && taken.intersects(part->geometry())) {
                    names << part->objectName();
                }
                taken += part->isVisible() ? part->geometry() : QRect();
            }
            return names;
        };
        QTRY_COMPARE(overlapping(), QStringList());
    }

    void clipsNoButtonInPolish_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << QSize{1366, 690};
        QTest::newRow("portrait") << QSize{768, 1280};
    }

    void clipsNoButtonInPolish()
    {
        QFETCH(QSize, size);
        theme::apply(ThemeChoice::Dark);
        const ScopedLanguage polish{Language::Polish};
        SeatedPlayer seat{
            play("city roswell; team moss+ ruzicka+ legrand; rolls unlogged; fix robot a2 3 ready",
                 "place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3")
                .record()};
        seat.page.resize(size);
        QCoreApplication::processEvents();
        QCOMPARE(seat.page.size(), size);
        for (const QPushButton* button : seat.page.findChildren<QPushButton*>()) {
            QVERIFY2(!button->isVisible() || (button->width() >= button->sizeHint().width() &&
                                              button->visibleRegion().boundingRect() == button->rect()),
                     qPrintable(button->text()));
        }
    }
};

SKYLOG_TEST(TablePageTest)

} // namespace skylog

#include "table_page_test.moc"
