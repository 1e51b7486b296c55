#include "core/journal/store/database.h"
#include "core/player/campaign_keeper.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

/// A battle's game and its campaign change together, with no window to help.
class BattlesTest : public QObject {
    Q_OBJECT

    struct Underway {
        Scratch scratch;
        std::unique_ptr<Journal> journal = scratch.open();
        QString id =
            journal
                ->startCampaign("Ours", "skylog-campaign 1\nopen 1\n"
                                        "draw havana satellites moss / rio evacuation harper\npick havana\n")
                .bookmark.id;
        OpenGame open = *journal->openGame(keeper().begin(play("city havana").record().setup));

        CampaignKeeper keeper() const { return {*journal, id}; }
        /// As another program finds it.
        QString results() const
        {
            const auto other = scratch.open();
            const CampaignKeeper stored{*other, id};
            QString letters;
            for (const BattleResult& result : stored.campaign().battles().front().results) {
                letters += result.won ? 'W' : 'L';
            }
            return letters;
        }
        PlayResult result() const { return journal->summary(open.bookmark.id)->result; }
    };

private slots:
    void theCampaignHasTheResultBeforeAnyoneHearsOfIt()
    {
        Underway battle;
        QStringList heard;
        const auto listening =
            connect(battle.journal.get(), &Journal::gameChanged, this, [&](const QString& id) {
                if (!id.isEmpty()) {
                    heard << battle.results();
                }
            });
        playOn(battle.open.game, "fix research 1");
        battle.journal->saveGame(battle.open.bookmark, battle.open.game);
        while (!battle.open.game.state().isOver()) {
            playOn(battle.open.game, "fix damage " + std::to_string(battle.open.game.state().damage + 1));
        }
        battle.journal->saveGame(battle.open.bookmark, battle.open.game);
        battle.open.game.undo();
        battle.journal->saveGame(battle.open.bookmark, battle.open.game);
        disconnect(listening);
        QCOMPARE(heard, (QStringList{"", "L", ""}));
    }

    void neitherChangesOnTheDiskIfTheOtherCannot()
    {
        Underway battle;
        Database other(battle.scratch.path(), Database::Access::ReadWrite);
        other.run("CREATE TRIGGER stuck BEFORE INSERT ON campaign BEGIN SELECT raise(FAIL, 'stuck'); END");
        battle.journal->stateResult(battle.open.bookmark.id, StatedResult::Won);
        QVERIFY(battle.journal->hasUnsavedChanges());
        QCOMPARE(other.value("SELECT result FROM game").toString(), "in-progress");

        other.run("DROP TRIGGER stuck");
        QVERIFY(battle.journal->retrySaving());
        QCOMPARE(other.value("SELECT result FROM game").toString(), "won");
        QCOMPARE(battle.results(), "W");
    }

    void aBattleFinishedWithoutTheAppHasItsResultUntilThatIsTakenBack()
    {
        Underway battle;
        const BattleResult won{true, 0, battle.open.bookmark.id.toStdString()};
        QVERIFY(battle.keeper().play({won}));
        QCOMPARE(battle.result(), PlayResult::Won);

        battle.journal->stateResult(battle.open.bookmark.id, StatedResult::None);
        QCOMPARE(battle.results(), "");

        QVERIFY(battle.keeper().play({won}));
        const Campaign before = battle.keeper().campaign();
        battle.keeper().takeBack();
        QCOMPARE(battle.result(), PlayResult::InProgress);
        battle.keeper().restore(before);
        QCOMPARE(battle.result(), PlayResult::Won);
        QCOMPARE(battle.results(), "W");
        QCOMPARE(battle.journal->campaigns().size(), 1);
    }
};

SKYLOG_TEST(BattlesTest)

} // namespace skylog

#include "battles_test.moc"
