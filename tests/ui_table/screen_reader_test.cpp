#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/common/notice_bar.h"

#include <QAccessible>
#include <QTest>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace skylog {

/// Listens where the platform's bridge would, for the events that the bridge passes on.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    static QStringList& heard()
    {
        static QStringList texts;
        return texts;
    }

    static void listen(QAccessibleEvent* event)
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (const auto* announcement = dynamic_cast<QAccessibleAnnouncementEvent*>(event)) {
            heard() << announcement->message();
        }
#else
        const auto* source =
            event->type() == QAccessible::ObjectShow ? event->accessibleInterface() : nullptr;
        if (source != nullptr && source->role() == QAccessible::Notification) {
            heard() << source->text(QAccessible::Name);
        }
#endif
    }

    /// Qt sends no events until a reader connects, and has no public way to say that one has.
    static void setReaderConnected(bool connected)
    {
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(connected);
        QAccessible::installUpdateHandler(connected ? listen : nullptr);
    }

private slots:
    void init()
    {
        heard().clear();
        setReaderConnected(true);
    }

    void cleanup() { setReaderConnected(false); }

    void hearsEachNoticeEvenIfItIsRepeated()
    {
        NoticeBar bar;
        bar.say("The disk is full.", NoticeTone::Warning);
        bar.say("The disk is full.", NoticeTone::Warning);
        QCOMPARE(heard(), QStringList(2, "The disk is full."));
    }

    void hearsWhatAMoveDid()
    {
        SeatedPlayer seat{play("city roswell; roll 3 5 1 / 2 6").record()};
        heard().clear();
        seat.type("5d2");
        QCOMPARE(seat.lastLines(), "place g5 d2");
        QVERIFY2(heard().join(' ').contains("ship", Qt::CaseInsensitive), qPrintable(heard().join('|')));
    }
};

SKYLOG_TEST(ScreenReaderTest)

} // namespace skylog

#include "screen_reader_test.moc"
