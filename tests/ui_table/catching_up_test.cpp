#include "core/record/notation.h"
#include "core/round/catch_up_draft.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "tests/ui_table/seated_player.h"
#include "ui/board/board_view.h"
#include "ui/fixes/catch_up_dialog.h"
#include "ui/table/changes_of_mind.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <algorithm>
#include <array>

namespace skylog {
namespace {

std::string withoutSpaces(std::string line)
{
    std::erase_if(line, [](char character) { return character == ' ' || character == ','; });
    return line;
}

/// Each column's letter once. White ships come after a slash, or else each has a "w".
std::string shortSkyLine(const State& state, bool withSlash)
{
    std::array<std::string, 2> parts;
    for (const Cell cell : state.ships.cells()) {
        const bool isWhite = state.ships.at(cell) == ShipColour::White;
        std::string& part = parts.at(isWhite && withSlash ? 1 : 0);
        const std::string letter = spell(cell.column);
        const bool goesOn = part.find(letter) != std::string::npos && !part.ends_with(letter);
        part += (goesOn ? "" : letter) + (cell.row == state.mothership ? "" : std::to_string(cell.row));
        part += isWhite && !withSlash ? "w" : "";
    }
    return parts[0] + (parts[1].empty() ? "" : '/' + parts[1]);
}

/// The purple ships on drop points are left out wherever the board then shows them in their places.
std::string skyKeys(const Rules& rules, CatchUpDraft draft, const State& table)
{
    State fewer = table;
    for (const Cell cell : table.ships.cells()) {
        if (cell.row == table.mothership && table.ships.at(cell) == ShipColour::Purple) {
            State trial = fewer;
            trial.ships.take(cell);
            draft.sky = skyLineOf(trial);
            fewer = draft.preview(rules).ships == table.ships ? trial : fewer;
        }
    }
    return std::min(
        shortSkyLine(fewer, true), shortSkyLine(fewer, false),
        [](const std::string& one, const std::string& other) { return one.size() < other.size(); });
}

/// What a player types to make the prefilled dialog match `table`; '\t' is Tab.
std::string catchUpKeys(const Rules& rules, const State& logged, const State& table)
{
    CatchUpDraft filled{afterUnloggedRound(rules, logged)};
    const CatchUpDraft wanted{table};
    const auto changed = [](const std::string& from, const std::string& to) {
        return '\t' + (from == to ? "" : to.empty() ? "\b" : withoutSpaces(to));
    };
    const auto marker = [&](int State::* field) {
        return changed(std::to_string(filled.known.*field), std::to_string(table.*field));
    };
    const bool buildsRobots = !rules.board().spacesOf(RoomType::Robot).empty();
    std::string rest = marker(&State::energy) + marker(&State::research) +
                       changed(filled.excavator, wanted.excavator) +
                       (buildsRobots ? changed(filled.robots, wanted.robots) : "") + marker(&State::damage) +
                       marker(&State::mothership);
    rest.erase(rest.find_last_not_of('\t') + 1);
    filled.known.mothership = table.mothership;
    return skyKeys(rules, filled, table) + rest + '\n';
}

CatchUpDialog& openCatchUp(SeatedPlayer& player)
{
    if (player.page.findChild<QAction*>("catchUpAction") == nullptr) {
        addChangesOfMind(player.page);
    }
    player.page.findChild<QAction*>("catchUpAction")->trigger();
    auto& dialog = shown<CatchUpDialog>(player.page);
    // Only in the active window does Tab select a field's text, to be typed over.
    std::ignore = QTest::qWaitFor([&dialog] {
        dialog.activateWindow();
        QCoreApplication::processEvents();
        return dialog.isActiveWindow();
    });
    return dialog;
}

void typeIn(const QWidget& dialog, const std::string& keys)
{
    for (const char key : keys) {
        QTest::keyClick(dialog.focusWidget(), key == '\n' ? '\r' : key);
    }
}

} // namespace

class CatchingUpTest : public QObject {
    Q_OBJECT

private slots:
    void anUnloggedRoundTakesFewKeys()
    {
        std::vector<std::size_t> counts;
        for (const char* name : {"won-roswell", "won-roswell-threat-4", "won-washington", "won-new-york"}) {
            const Game played{loadCase(name)};
            SeatedPlayer player{Record{played.record().setup}};
            for (std::size_t index = 1; index <= played.reach(); ++index) {
                const State& table = played.stateAt(index);
                if (table.round == played.stateAt(index - 1).round) {
                    continue;
                }
                const std::string keys = catchUpKeys(played.rules(), player.state(), table);
                typeIn(openCatchUp(player), keys);
                counts.push_back(keys.size() + 1); // And the key that opens it.
                State reached = player.state();
                reached.justSpawned = table.justSpawned;
                QVERIFY2(reached == table, (name + (": " + keys)).c_str());
            }
        }
        std::ranges::sort(counts);
        qInfo("%zu rounds: median %zu keys, at most %zu; %td rounds over 25", counts.size(),
              counts[counts.size() / 2], counts.back(), counts.end() - std::ranges::upper_bound(counts, 25U));
        QCOMPARE_LE(counts[counts.size() / 2], 25U);
    }

    void itIsOneStep()
    {
        SeatedPlayer player{play("city roswell; roll 3 5 1 / 2 6; place g5 d2").record()};
        typeIn(openCatchUp(player), "a5b3d7\t6\n");
        QCOMPARE(player.state().round, 2);
        QCOMPARE(player.state().energy, 6);
        player.click("undo");
        QCOMPARE(player.lastLines(), "place g5 d2");
    }

    void aBadLineIsExplainedAndKept()
    {
        SeatedPlayer player{play("city roswell").record()};
        const CatchUpDialog& dialog = openCatchUp(player);
        const auto complaint = [&dialog] { return dialog.findChild<QLabel*>("complaint")->text(); };
        typeIn(dialog, "\n");
        QVERIFY(complaint().startsWith("Enter the ships first"));
        typeIn(dialog, "a5b319\n");
        QCOMPARE(complaint(), "No ship can be on b19: that is above the mothership, or below the sky.");
        typeIn(dialog, "\b\b");
        QCOMPARE(complaint(), "");
        QCOMPARE(player.state().round, 1);
    }

    void theBoardCanBeTapped()
    {
        SeatedPlayer player{play("city roswell").record()};
        const CatchUpDialog& dialog = openCatchUp(player);
        auto& board = shown<BoardView>(dialog);
        for (const Spot& spot :
             Spots{Cell{Column::A, 5}, Cell{Column::B, 7}, Cell{Column::B, 7}, spaceAt(Column::B, 3)}) {
            QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf(spot).center());
        }
        QCOMPARE(dialog.findChild<QLineEdit*>("sky")->text(), "a5 / b7");
        QCOMPARE(dialog.findChild<QLineEdit*>("excavator")->text(), "b3");
    }
};

SKYLOG_TEST(CatchingUpTest)

} // namespace skylog

#include "catching_up_test.moc"
