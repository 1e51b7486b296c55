#include "core/journal/journal.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "ui/common/navigator.h"
#include "ui/common/page.h"
#include "ui/common/settings.h"
#include "ui/shell/main_window.h"
#include "ui/shell/saving_banner.h"
#include "ui/shell/shortcut_sheet.h"

#include <QAccessible>
#include <QDropEvent>
#include <QInputDialog>
#include <QListView>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QTemporaryDir>

namespace skylog {
namespace {

struct ShownWindow : MainWindow {
    explicit ShownWindow(const QString& journal = {}, const QSize& size = {1366, 768}) : MainWindow(journal)
    {
        showNormal();
        resize(size);
        std::ignore = QTest::qWaitForWindowActive(this);
    }

    void choose(const QStringList& path) const
    {
        for (auto* action : findChild<QMenuBar*>()->actions()) {
            if (action->iconText() == path.constFirst()) {
                chooseItem(action->menu(), path.mid(1));
                return;
            }
        }
        throw std::runtime_error("No such menu");
    }

    [[nodiscard]] QString pageName() const
    {
        return QString(currentPage().metaObject()->className()).section("::", -1);
    }
    [[nodiscard]] qsizetype pagesBuilt() const
    {
        return currentPage().parent()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly).size();
    }
    [[nodiscard]] QString saveStatus() const { return shown<QLabel>(*this, "saveStatus").text(); }
};

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void overwrite(const QString& path, qint64 offset, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset));
    file.write(bytes);
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { journal_ = folder_.filePath(QString("Żółć’ & %1.sqlite").arg(++journals_)); }

    void cleanup() { preferences().chooseLanguage(Language::English); }

    void buildsOnlyThePageThatShows()
    {
        ShownWindow window(journal_);
        QCOMPARE(window.pageName(), "SetupPage");
        QCOMPARE(window.pagesBuilt(), 1);
        QTest::keyClick(&window, Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(window.pageName(), "JournalPage");
        QCOMPARE(window.pagesBuilt(), 2);
    }

    void reopensOnTheSameGame()
    {
        QString id;
        {
            const ShownWindow window(journal_);
            id = window.player().startGame(play("city new-york", "roll 1 2 3 / 4 5").record());
        }
        const ShownWindow window(journal_);
        QCOMPARE(window.player().openGameId(), id);
        QCOMPARE(window.pageName(), "TablePage");
        QCOMPARE(window.saveStatus(), "saved");
    }

    void switchesBetweenGamesInProgress()
    {
        const ShownWindow window(journal_);
        const auto first = window.player().startGame(play("city roswell").record());
        window.player().startGame(loadCase("won-new-york"));
        window.player().startGame(play("city washington").record());
        auto& games = shown<QPushButton>(window, "games");
        emit games.menu()->aboutToShow();
        const auto items = games.menu()->actions();
        QVERIFY(items[0]->isChecked() && items[0]->text().startsWith("Washington"));
        QVERIFY(items[2]->isSeparator());
        items[1]->trigger();
        QCOMPARE(window.player().openGameId(), first);
        QCOMPARE(games.text(), "Roswell · threat 0");

        window.choose({"File", "New game…"});
        QCOMPARE(window.pageName(), "SetupPage");
        pressButton(window.currentPage(), "Back");
        QCOMPARE(window.pageName(), "TablePage");
    }

    void aLongTitleIsShortenedOnlyWhereItHasNoRoom()
    {
        setLanguage(Language::Polish);
        ShownWindow window(journal_);
        window.player().startGame(play("city washington damaged").record());
        const auto& games = shown<QPushButton>(window, "games");
        QCOMPARE(games.text(), "Waszyngton (uszkodzone miasto) · zagrożenie 0");
        window.resize(768, 1366);
        QTRY_VERIFY(games.text().contains(u'…'));
        QCOMPARE(games.accessibleName(), "Waszyngton (uszkodzone miasto) · zagrożenie 0");
    }

    void aFingerScrollsOverTilesAndTapsOne()
    {
        ShownWindow window(journal_);
        window.navigator().showPage(PageId::Learn);
        pressButton(window, "Puzzles");
        auto& tiles = shown<QListView>(window, "medium");
        const QScrollBar* bar = shown<QScrollArea>(window.currentPage()).verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 0);
        const std::unique_ptr<QPointingDevice> screen{QTest::createTouchDevice()};
        QWindow* handle = window.windowHandle();
        const auto finger = [&] { return QTest::touchEvent(handle, screen.get()); };

        QPoint point = tiles.mapTo(&window, QPoint(60, 140));
        finger().press(0, point);
        for (int step = 0; step < 10; ++step) {
            point.ry() -= 3;
            finger().move(0, point);
            QTest::qWait(20);
        }
        finger().release(0, point);
        QTRY_VERIFY(bar->value() > 0);
        QVERIFY(tiles.isVisible());

        QTRY_COMPARE(QScroller::scroller(shown<QScrollArea>(window.currentPage()).viewport())->state(),
                     QScroller::Inactive);
        point = tiles.mapTo(&window, QPoint(60, 30));
        finger().press(0, point);
        finger().release(0, point);
        QTRY_VERIFY(!tiles.isVisible());
    }

    void isAWindowToAScreenReader()
    {
        ShownWindow window(journal_);
        QCOMPARE(QAccessible::queryAccessibleInterface(&window)->role(), QAccessible::Window);
    }

    void switchesLanguageLiveAndRemembersIt()
    {
        const ShownWindow window(journal_);
        pressButton(window, "PL");
        QTRY_COMPARE(window.saveStatus(), "zapisano");
        window.choose({"Widok", "Dziennik"});
        QCOMPARE(window.pageName(), "JournalPage");
        QCOMPARE(Settings().language(), Language::Polish);
    }

    void eachPlayerHasTheirOwnJournal()
    {
        const ShownWindow window;
        window.player().startGame(play("city roswell").record());
        window.player().reveal(Spoilers::everything());
        window.choose({"File", "Player", "Add a player…"});
        shown<QInputDialog>(window).setTextValue("<b>Żółć & co");
        pressButton(shown<QInputDialog>(window), "OK");
        QTRY_COMPARE(window.windowTitle(), "<b>Żółć & co – Skylog");
        QCOMPARE(window.player().journal().countGames(), 0);
        QCOMPARE(window.player().spoilers().chapter(), 0);
        QCOMPARE(ShownWindow().player().name(), "<b>Żółć & co");

        window.choose({"File", "Player", "First player"});
        QTRY_COMPARE(window.player().journal().countGames(), 1);
    }

    void aNewerJournalIsLeftUntouchedAndClosingWarns()
    {
        QVERIFY(static_cast<bool>(Journal::open(journal_)));
        overwrite(journal_, 60, QByteArray::fromHex("00000063")); // SQLite's user_version.
        const auto before = bytesOf(journal_);
        ShownWindow window(journal_);
        QVERIFY(shown<SavingBanner>(window).text().endsWith("nothing will be saved."));
        QCOMPARE(window.saveStatus(), "not saved");

        window.player().startGame(play("city roswell").record());
        QVERIFY(!window.close());
        pressButton(shown<QMessageBox>(window), "Lose them");
        QTRY_VERIFY(!window.isVisible());
        QCOMPARE(bytesOf(journal_), before);
    }

    void aDamagedJournalIsRestoredFromItsBackup()
    {
        {
            auto journal = Journal::open(journal_);
            (*journal)->startGame(loadCase("won-roswell"));
            QVERIFY(!(*journal)->backUp());
        }
        overwrite(journal_, 0, QByteArray(8192, 'x'));
        const ShownWindow window(journal_);
        QCOMPARE(window.saveStatus(), "not saved");
        pressButton(window, "Recover…");
        pressButton(shown<QMessageBox>(window), "Restore the backup");
        QTRY_COMPARE(window.saveStatus(), "saved");
        QCOMPARE(window.player().journal().countGames(), 1);
        QVERIFY(findShown<SavingBanner>(window) == nullptr);
    }

    void aDroppedFileIsImportedOnceTheSummaryIsAccepted()
    {
        const ShownWindow window(journal_);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(casesFolder() + "/won-roswell.skylog")});
        const auto actions = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter({600, 20}, actions, &files, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({600, 20}, actions, &files, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);

        auto& summary = shown<QDialog>(window);
        QCOMPARE(window.player().journal().countGames(), 0);
        pressButton(summary, "Import");
        QTRY_COMPARE(window.pageName(), "JournalPage");
        QCOMPARE(window.player().journal().countGames(), 1);
    }

    void aRecordThatCannotBeReadIsExplained()
    {
        ShownWindow window(journal_);
        window.openRecord(folder_.filePath("<b>missing.skylog"));
        QVERIFY(shown<QMessageBox>(window).text().contains("<b>missing.skylog"));
        QCOMPARE(shown<QMessageBox>(window).textFormat(), Qt::PlainText);
    }

    void shortcutsAreListedDistinctAndFreeOfAltGr()
    {
        const ShownWindow window(journal_);
        window.player().startGame(play("city roswell").record());
        QSet<QKeySequence> taken;
        for (const auto* action : window.findChildren<QAction*>()) {
            for (const auto& keys : action->shortcuts()) {
                QVERIFY(!keys[0].keyboardModifiers().testFlags(Qt::ControlModifier | Qt::AltModifier));
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
        window.choose({"Help", "Keys and shortcuts"});
        QStringList texts;
        for (const auto* label : shown<ShortcutSheet>(window).findChildren<QLabel*>()) {
            texts.append(label->text());
        }
        QVERIFY(texts.contains("Ctrl+Z"));
        QCOMPARE(texts.value(texts.indexOf("Ctrl+N") + 1), "New game");
    }

    void remembersItsSize()
    {
        ShownWindow(journal_, {700, 500}).close();
        QCOMPARE(MainWindow(journal_).size(), QSize(700, 500));
    }

private:
    QTemporaryDir folder_;
    QString journal_;
    int journals_ = 0;
};

SKYLOG_TEST(MainWindowTest)

} // namespace skylog

#include "main_window_test.moc"
