#include "core/journal/journal.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/common/session.h"
#include "ui/shell/wake_keeper.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void settingsOutliveTheSession()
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
            Session session(open());
            session.setOwnTiles(own);
            session.reveal(opened);
            session.reveal({});
        }
        Session session(open());
        QVERIFY(session.spoilers() == opened);
        QVERIFY(session.ownTiles() == own);
        QCOMPARE(session.catalogue().city("roswell")->bottom, "my-base");

        session.setOwnTiles({});
        QVERIFY(session.catalogue() == builtInCatalogue());
    }

    void deletingTheOpenGameClosesIt()
    {
        Session session;
        const auto other = session.startGame(play("city roswell").record());
        const auto id = session.startGame(play("city roswell").record());
        session.journal().setGameDeleted(other, true);
        QCOMPARE(session.openGameId(), id);
        session.journal().setGameDeleted(id, true);
        QCOMPARE(session.openGameId(), QString());
    }

    void theScreenStaysOnOnlyDuringAGame()
    {
        Session session;
        const WakeKeeper keeper(session, WakeKeeper::usualPatience);
        QVERIFY(!keeper.keepsAwake());
        auto open = *session.journal().openGame(session.startGame(play("city roswell").record()));
        QTRY_VERIFY(keeper.keepsAwake());
        playOn(open.game, "fix damage 7");
        session.journal().saveGame(open.bookmark, open.game);
        QTRY_VERIFY(!keeper.keepsAwake());
    }

    void anAbandonedGameLetsTheScreenSleep()
    {
        Session session;
        const WakeKeeper keeper(session, std::chrono::milliseconds(500));
        session.startGame(play("city roswell").record());
        QVERIFY(QTest::qWaitFor([&] { return keeper.keepsAwake(); }));
        QTRY_VERIFY(!keeper.keepsAwake());
    }
};

SKYLOG_TEST(SessionTest)

} // namespace skylog

#include "session_test.moc"
