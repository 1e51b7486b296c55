#include "core/player/player.h"
#include "core/player/track_play.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "ui/common/navigator.h"
#include "ui/tracks/tracks_page.h"

#include <QLabel>
#include <QPointingDevice>
#include <QTest>

#include <memory>

namespace skylog {
namespace {

struct TrackedTable {
    explicit TrackedTable(std::string_view lines)
    {
        followByTracks(player, player.startGame(playLines(lines).record()));
        page.resize(1366, 700);
        page.show();
        std::ignore = QTest::qWaitForWindowExposed(&page);
    }

    void tapAt(QWidget& widget, const QPoint& point)
    {
        const QPoint inPage = widget.mapTo(&page, point);
        QTest::touchEvent(page.windowHandle(), screen.get()).press(0, inPage, page.windowHandle());
        QTest::touchEvent(page.windowHandle(), screen.get()).release(0, inPage, page.windowHandle());
        QCoreApplication::processEvents();
    }
    void tap(const QString& name)
    {
        auto& button = shown<QAbstractButton>(page, name);
        tapAt(button, button.rect().center());
    }
    QString text(const QString& name) const { return shown<QLabel>(page, name).text(); }
    const Tracks& tracks() const { return page.play().tracks(); }

    Player player;
    Navigator navigator;
    TracksPage page{player, navigator};
    std::unique_ptr<QPointingDevice> screen{QTest::createTouchDevice()};
};

} // namespace

class TracksPageTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundIsPlayedByFinger()
    {
        TrackedTable table{"city roswell; team moss"};
        for (const char* button : {"room-d2", "face5", "face2"}) {
            table.tap(button);
        }
        QCOMPARE(table.text("roomGain"), "Energy +4.");
        for (const char* button : {"takeRoom", "more3", "used-moss", "nextRound"}) {
            table.tap(button);
        }
        QCOMPARE(table.tracks(),
                 (Tracks{.round = 2, .energy = 6, .damage = 1, .mothership = 1, .used = {Ability::Moss}}));
        QCOMPARE(table.text("nextAction"), "Excavator back 2");
        table.tap("won");
        QCOMPARE(table.player.journal().summary(table.player.openGameId())->result, PlayResult::Won);
    }

    void aTapOnATrackPutsItsMarkerThere()
    {
        TrackedTable table{"city roswell"};
        auto& tile = shown<QWidget>(table.page, "marker1");
        table.tapAt(tile, {tile.width() / 2, shown<QWidget>(tile, "more1").y() - 12});
        QCOMPARE(table.tracks().energy, 4);
    }

    void aRoomThatCannotBePaidForSaysSoAndMovesNothing()
    {
        TrackedTable table{"city roswell"};
        QTest::keyClicks(&table.page, "1b26");
        QTest::keyClick(&table.page, Qt::Key_Return);
        QCOMPARE(table.text("roomCost"), "That costs 2 energy, and you have 1.");
        QCOMPARE(table.tracks().research, 0);
        QTest::keyClicks(&table.page, "c2");
        QCOMPARE(table.text("roomGain"), "There is no room on c2.");
    }
};

SKYLOG_TEST(TracksPageTest)

} // namespace skylog

#include "tracks_page_test.moc"
