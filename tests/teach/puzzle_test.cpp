#include "core/campaign/spoilers.h"
#include "core/record/chance.h"
#include "core/record/record_text.h"
#include "core/teach/miner.h"
#include "core/teach/puzzle_idea.h"
#include "core/teach/solver.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/teach/attempt.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <set>

namespace skylog::teach {

class PuzzleTest : public QObject {
    Q_OBJECT

    /// A 6 and a 5 to place in columns c and d, where the room that wins lies.
    static Game lastTwoDice(const char* energy)
    {
        return play("city roswell", "fix research 15", "fix excavator e4", energy, "roll 1 5 6 / 1 1",
                    "fix worker a1 w1", "fix worker b1 w1", "fix worker e1 g1");
    }

    static QByteArray run(const QStringList& arguments, const QByteArray& input = {}, int exitCode = 0)
    {
        QProcess process;
        process.start(programPath("skylog-cli"), arguments);
        process.write(input);
        process.closeWriteChannel();
        return process.waitForFinished() && process.exitCode() == exitCode ? process.readAll() : "failed";
    }

private slots:
    void easyPuzzlesNeedOnlyTheFirstLessons()
    {
        for (const Puzzle& puzzle : puzzles()) {
            if (puzzle.grade() == Grade::Easy) {
                QCOMPARE(puzzle.exercise.record.setup.city.id, "roswell");
            }
        }
    }

    void anIdeaIsWhatTheSolutionCouldNotDoWithout()
    {
        using Kind = PuzzleIdea::Kind;
        const auto ideasIn = [](const Game& game, Aim aim, std::initializer_list<const char*> moves) {
            Events line;
            std::ranges::transform(moves, std::back_inserter(line),
                                   [](const char* move) { return eventFrom(move); });
            return ideasOf({aim, {game.record(), goalOf(aim, game.state()), line}}, line);
        };
        const char* lastRooms = "roll 6 5 4 / 3 1; fix worker a3 w3; fix worker b2 g4; fix worker c4 g6; fix "
                                "worker d4 g5; fix worker e1 w1";
        const PuzzleIdea order{Kind::ResearchInOrder, spaceAt(Column::B, 2)};
        QCOMPARE(ideasIn(play("city roswell; fix research 13; fix excavator e4; fix energy 1", lastRooms),
                         Aim::Win, {"use a3", "use b2", "use c4"}),
                 (std::vector{PuzzleIdea{Kind::EnergyFirst, spaceAt(Column::A, 3)}, order}));
        QCOMPARE(ideasIn(play("city roswell; fix research 13; fix excavator e4; fix energy 4", lastRooms),
                         Aim::Win, {"use a3", "use b2", "use c4"}),
                 std::vector{order});

        const char* lastDie =
            "roll 2 2 4 / 2 2; fix worker b1 g2; fix worker c1 g2; fix worker d1 w2; fix worker e1 w2";
        QCOMPARE(ideasIn(play("city roswell; fix mothership 3; fix damage 6; fix ship a3 to a13", lastDie),
                         Aim::Survive, {"place g4 a1", "end"}),
                 (std::vector{PuzzleIdea{Kind::Gun, spaceAt(Column::A, 1)}}));
        QCOMPARE(ideasIn(play("city roswell; fix mothership 3; fix damage 6; fix ship a3 to a6", lastDie),
                         Aim::Survive, {"place g4 a1", "end"}),
                 std::vector{PuzzleIdea{Kind::DieForColumn}});
    }

    void solverFindsTheShortWay()
    {
        const Game game = lastTwoDice("fix energy 2");
        const Solution solution = solve(game.rules(), Goal::win(game.state()), {game.state()});
        QCOMPARE(solution.proof, Proof::Solvable);
        QCOMPARE(solution.line.size(), 3U);
        QCOMPARE(solution.line.back(), eventFrom("use c4"));
    }

    void solverProvesThatThereIsNoWay()
    {
        const Game game = lastTwoDice("fix energy 1");
        const Goal goal = Goal::win(game.state());
        QCOMPARE(solve(game.rules(), goal, {game.state()}).proof, Proof::Impossible);
        QCOMPARE(solve(game.rules(), goal, {game.state()}, 3).proof, Proof::OutOfBudget);
    }

    void solverNeverCountsOnAReroll()
    {
        const Game game = play("city roswell", "fix research 15", "fix excavator e4", "roll 1 1 1 / 5 6",
                               "fix worker a1 g1", "fix worker b1 g1", "fix worker e1 g1");
        QCOMPARE(solve(game.rules(), Goal::win(game.state()), {game.state()}).proof, Proof::Impossible);
    }

    void shareCountsEveryPlacement()
    {
        // Each column has four excavated spaces and one to dig, so either die has ten places, and two of them
        // are in the big room. The second die then has five places, and needs one.
        const Game game = lastTwoDice("fix energy 2");
        QCOMPARE(shareOfGoodPlacements(game.rules(), Goal::win(game.state()), game.state()), 0.2 * 0.2);
    }

    void aWinWithOneRoomIsNoPuzzle() { QVERIFY(!puzzleAt(lastTwoDice("fix energy 2").record(), Aim::Win)); }

    void thereAreSixtyInThreeGrades()
    {
        std::set<std::string> ids;
        for (const Puzzle& puzzle : puzzles()) {
            ids.insert(puzzle.id());
            QVERIFY(Spoilers{}.shows(puzzle.exercise.record.setup));
        }
        QCOMPARE(ids.size(), puzzles().size());
        QVERIFY(ids.size() >= 60);
        QVERIFY(std::ranges::is_sorted(puzzles(), {}, &Puzzle::oneIn));
        for (const Grade grade : grades) {
            QVERIFY(std::ranges::count(puzzles(), grade, &Puzzle::grade) >= 15);
        }
    }

    void everySolutionReachesItsGoalWithoutLuck()
    {
        for (const Puzzle& puzzle : puzzles()) {
            const Exercise& exercise = puzzle.exercise;
            QCOMPARE(Game{exercise.record}.reach(), exercise.record.events.size());
            QVERIFY(std::ranges::none_of(exercise.solution, [](const Event& move) {
                return std::holds_alternative<Roll>(move) || std::holds_alternative<Fix>(move);
            }));
            const Attempt made = attempt(exercise, exercise.solution, Foresight::None);
            QVERIFY2(!made.refusal && made.judgement.outcome == Outcome::Solved, puzzle.id().c_str());
            QCOMPARE(made.game.state().result, puzzle.aim == Aim::Win ? Result::Won : Result::None);
        }
    }

    void everyPuzzleCanBeFailed()
    {
        Random random{1};
        for (const Puzzle& puzzle : puzzles()) {
            int failures = 0;
            for (int tries = 0; tries < 10; ++tries) {
                Game game{puzzle.exercise.record};
                while (judge(puzzle.exercise, game, Foresight::None).outcome == Outcome::Open) {
                    game.play(random.pick(game.rules().legalEvents(game.state())));
                }
                failures += judge(puzzle.exercise, game, Foresight::None).failed() ? 1 : 0;
            }
            QVERIFY2(failures >= 5, puzzle.id().c_str());
        }
    }

    void minerGradesTheStoredPuzzlesAlike()
    {
        // Only the small ones, so that the test stays quick in a build without optimisation.
        int checked = 0;
        for (const Puzzle& stored : puzzles()) {
            if (checked < 4 && Game{stored.exercise.record}.state().hand.size() <= 3) {
                const auto found = puzzleAt(stored.exercise.record, stored.aim);
                QVERIFY(found);
                QCOMPARE(found->oneIn, stored.oneIn);
                ++checked;
            }
        }
        QCOMPARE(checked, 4);
    }

    void commandListsWhatReplayAccepts()
    {
        const QJsonArray listed = QJsonDocument::fromJson(run({"puzzles", "--json"})).array();
        QCOMPARE(listed.size(), std::ssize(puzzles()));
        const auto firstWin = std::ranges::find(puzzles(), Aim::Win, &Puzzle::aim) - puzzles().begin();
        const QJsonObject puzzle = listed.at(firstWin).toObject();
        QCOMPARE(puzzle["goal"].toString(), "win");
        const QString text =
            puzzle["record"].toString() + puzzle["solution"].toVariant().toStringList().join('\n');
        const QJsonDocument replayed = QJsonDocument::fromJson(run({"replay", "-", "--json"}, text.toUtf8()));
        QCOMPARE(replayed["state"]["result"].toString(), "won");
    }

    void commandPrintsOnePuzzleAsARecord()
    {
        const auto parsed = parseRecord(run({"puzzles", "--number", "2", "--lang", "pl"}).toStdString());
        QCOMPARE(std::get<ParsedRecord>(parsed).record, puzzles()[1].exercise.record);
        QVERIFY(run({"puzzles", "--number", "0"}, {}, 2) != "failed");
    }
};

SKYLOG_TEST(PuzzleTest)

} // namespace skylog::teach

#include "puzzle_test.moc"
