#include "core/journal/journal.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/common/settings.h"
#include "ui/shell/wake_keeper.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void settingsOutliveTheProgram()
    {
        {
            Settings settings;
            const QSignalSpy changed(&settings, &Settings::changed);
            QVERIFY(settings.isOn(Switch::Previews));
            QVERIFY(!settings.isOn(Switch::Tutor));
            settings.set(Switch::Previews, false);
            settings.set(Switch::Previews, false);
            settings.chooseTheme(ThemeChoice::Light);
            QCOMPARE(changed.size(), 2);
        }
        QVERIFY(!Settings().isOn(Switch::Previews));
        QCOMPARE(Settings().theme(), ThemeChoice::Light);
    }

    void openedChaptersAndOwnTilesStayInTheJournal()
    {
        const QTemporaryDir folder;
        const auto open = [&] { return std::move(*Journal::open(folder.filePath("journal.sqlite"))); };
        Catalogue own;
        own.bottoms = {builtInCatalogue().bottoms.front()};
        own.bottoms.front().id = "my-base";
        own.cities = {*builtInCatalogue().city("roswell")};
        own.cities.front().bottom = "my-base";
        Spoilers opened;
        opened.openChapter(2);
        {
            Player player(open());
            player.setOwnTiles(own);
            player.reveal(opened);
            player.reveal({});
        }
        Player player(open());
        QVERIFY(player.spoilers() == opened);
        QVERIFY(player.ownTiles() == own);
        QCOMPARE(player.catalogue().city("roswell")->bottom, "my-base");

        player.setOwnTiles({});
        QVERIFY(player.catalogue() == builtInCatalogue());
    }

    void deletingTheOpenGameClosesIt()
    {
        Player player;
        const auto other = player.startGame(play("city roswell").record());
        const auto id = player.startGame(play("city roswell").record());
        player.journal().setGameDeleted(other, true);
        QCOMPARE(player.openGameId(), id);
        player.journal().setGameDeleted(id, true);
        QCOMPARE(player.openGameId(), QString());
    }

    void theScreenStaysOnOnlyDuringAGame()
    {
        Player player;
        const WakeKeeper keeper(player, WakeKeeper::usualPatience);
        QVERIFY(!keeper.keepsAwake());
        auto open = *player.journal().openGame(player.startGame(play("city roswell").record()));
        QTRY_VERIFY(keeper.keepsAwake());
        playOn(open.game, "fix damage 7");
        player.journal().saveGame(open.bookmark, open.game);
        QTRY_VERIFY(!keeper.keepsAwake());
    }

    void anAbandonedGameLetsTheScreenSleep()
    {
        Player player;
        const WakeKeeper keeper(player, std::chrono::milliseconds(500));
        player.startGame(play("city roswell").record());
        QVERIFY(QTest::qWaitFor([&] { return keeper.keepsAwake(); }));
        QTRY_VERIFY(!keeper.keepsAwake());
    }
};

SKYLOG_TEST(PreferencesTest)

} // namespace skylog

#include "preferences_test.moc"
