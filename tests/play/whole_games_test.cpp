#include "core/campaign/battle_setup.h"
#include "core/journal/journal.h"
#include "core/play/gates/attempt.h"
#include "core/player/campaign_keeper.h"
#include "core/teach/lesson.h"
#include "tests/campaign/stories.h"
#include "tests/play/sitting.h"
#include "tests/play/typist.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QSignalSpy>
#include <QTest>

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr std::array wonCases{"won-roswell", "won-roswell-threat-4", "won-new-york", "won-washington"};

std::size_t medianKeys(bool logsRolls)
{
    std::vector<std::size_t> counts;
    for (const char* name : wonCases) {
        for (const std::string& round :
             keysByRound(logsRolls ? loadCase(name) : withoutRolls(loadCase(name)))) {
            counts.push_back(round.size());
        }
    }
    std::ranges::sort(counts);
    qInfo("%zu rounds: %zu to %zu keys, median %zu", counts.size(), counts.front(), counts.back(),
          counts[counts.size() / 2]);
    return counts[counts.size() / 2];
}

/// Goes by the moment alone: Enter where that means something, else the first answer, or a 6 in any space.
void playRecklessly(Sitting& table)
{
    const Moment& moment = table.moment();
    if (moment.enter != EnterAction::Nothing) {
        table.type("\n");
    } else if (!moment.prompt.picks.empty()) {
        table.play.send(Input{moment.prompt.picks.front().input});
    } else {
        table.play.send(Die{moment.prompt.hand.back().die});
        table.play.send(Spot{moment.marked.back()});
    }
}

} // namespace

class WholeGamesTest : public QObject {
    Q_OBJECT

private slots:
    void winsByKeys_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("logsRolls");
        QTest::newRow("roswell") << "won-roswell" << true;
        QTest::newRow("washington") << "won-washington" << true;
        QTest::newRow("new york, placements only") << "won-new-york" << false;
    }

    void winsByKeys()
    {
        QFETCH(QString, name);
        QFETCH(bool, logsRolls);
        const Record record = logsRolls ? loadCase(name) : withoutRolls(loadCase(name));
        Sitting table{Record{record.setup}};
        for (const std::string& round : keysByRound(record)) {
            table.type(round);
        }
        QCOMPARE(table.moment().state, Game{record}.state());
        QCOMPARE(table.player.journal().openGame(table.play.gameId())->game.state().result, Result::Won);
        QCOMPARE(table.prompt().sequels.front().name, "newGame");
    }

    void costsFewKeys()
    {
        QVERIFY(medianKeys(true) <= 30);
        QVERIFY(medianKeys(false) <= 20);
    }

    void takesALesson()
    {
        Play lesson;
        lesson.setRepeatGuard(0);
        auto& attempt = lesson.addGate<Attempt>();
        const QSignalSpy solved{&attempt, &Attempt::solved};
        const QSignalSpy wentOn{&lesson, &Play::sequelChosen};
        const auto& tasks = teach::lessonById("placing")->tasks;
        for (const teach::Task& task : tasks) {
            attempt.begin(task.exercise, teach::Foresight::DeadEnds);
            QVERIFY(lesson.moment().options.asksOn && !lesson.moment().canUndo);
            for (const Event& move : task.exercise.solution) {
                lesson.send(std::get<Place>(move).die);
                lesson.send(Spot{std::get<Place>(move).space});
            }
            QCOMPARE(lesson.moment().enter, EnterAction::GoOn);
            typeInto(lesson, "\n");
        }
        QCOMPARE(solved.size(), std::ssize(tasks));
        QCOMPARE(wentOn.size(), std::ssize(tasks));
    }

    void losesACampaignBattleAndTakesThatBack()
    {
        Sitting table{"city roswell"};
        Journal& journal = table.player.journal();
        const QString id = CampaignKeeper::start(journal, "Winter");
        const auto campaign = [&] { return CampaignKeeper{journal, id}.campaign(); };
        CampaignKeeper{journal, id}.play(
            stories::after("open 1\ndraw havana satellites moss / rio evacuation harper\npick havana")
                .events());
        Setup setup = setupOf(campaign().battles().back(), builtInCatalogue()).value_or(Setup{});
        setup.rolls = Rolls::Unlogged;
        CampaignKeeper{journal, id}.play(
            {GameBegun{table.player.startGame(Record{setup}, id).toStdString()}});

        for (int move = 0; move < 300 && table.moment().enter != EnterAction::GoOn; ++move) {
            playRecklessly(table);
        }
        QCOMPARE(table.prompt().sequels.at(0).name, "backToCampaign");
        QCOMPARE(campaign().score(), -1);
        table.type("<");
        QCOMPARE(campaign().step(), CampaignStep::Play);
    }
};

SKYLOG_TEST(WholeGamesTest)

} // namespace skylog

#include "whole_games_test.moc"
