#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/player/track_play.h"
#include "tests/campaign/stories.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "tests/ui_shell/screen_faults.h"
#include "ui/common/navigator.h"
#include "ui/common/page.h"
#include "ui/common/settings.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDir>
#include <QLayout>
#include <QPointer>
#include <QProgressBar>
#include <QTemporaryDir>

namespace skylog {
namespace {

/// Leads a window through its pages and dialogs, and has each one inspected. With SKYLOG_TEST_SHOTS naming a
/// folder, it also leaves their pictures there.
class Tour {
public:
    using Inspection = std::function<QStringList(QWidget&)>;

    Tour(const QSize& size, Inspection inspect)
        : window_(folder_.filePath("journal.sqlite")), inspect_(std::move(inspect))
    {
        window_.showNormal();
        window_.resize(size);
        preferences().set(Switch::Animation, false);
    }

    QStringList faults()
    {
        visitNewJournal();
        visitTable();
        visitCampaign();
        visitLearn();
        navigator().showInJournal(won_);
        look("won-in-journal");
        shown<QAbstractButton>(window_, "openGame").click();
        closeDialog("replay");
        explore("journal");
        openDialogsOf(window_.findChild<Menus*>()->parent()->findChildren<QAction*>());
        faults_.removeDuplicates();
        return faults_;
    }

    [[nodiscard]] const QSet<QString>& dialogsSeen() const { return dialogsSeen_; }

private:
    [[nodiscard]] Player& player() const { return window_.player(); }
    [[nodiscard]] Navigator& navigator() { return window_.navigator(); }

    void visitNewJournal()
    {
        look("new-game");
        navigator().showPage(PageId::Campaign);
        explore("no-campaign");
        navigator().showPage(PageId::Journal);
        look("no-games");
        player().reveal(Spoilers::everything());
        navigator().showNewGame();
        look("custom-battle");
    }

    void visitTable()
    {
        won_ = player().startGame(loadCase("won-washington"));
        look("won");
        navigator().review(player().startGame(loadCase("first-round")));
        std::ignore = QTest::qWaitFor([this] { return findShown<QProgressBar>(window_) == nullptr; }, 60'000);
        closeDialog("review");
        player().startGame(play("city washington damaged", "roll 3 5 1 / 2 6", "place g3 b1").record());
        explore("dice");
        openDialogsOf(window_.currentPage().actions());
        player().startGame(play("city roswell", "roll 3 5 1 / 2 6", "place g3 a2", "place g5 b2",
                                "place g1 c1", "place w2 d2", "roll / 4", "place w4 e2")
                               .record());
        look("rooms");
        preferences().set(Switch::FarView, true);
        look("far-view");
        preferences().set(Switch::FarView, false);
        const Game battle = play("city cairo damaged; scenario saboteur; team ruzicka+ wang+ bernstein+");
        followByTracks(player(), player().startGame(battle.record()));
        QTest::keyClicks(&window_.currentPage(), "2fnb24");
        explore("tracks");
        navigator().explain(Rule::WhiteReroll);
        closeDialog("why");
    }

    void visitCampaign()
    {
        using namespace stories;
        const std::string drawn = "open 3\ndraw seoul storm wang / sydney saboteur izox";
        for (const std::string& text :
             {textOf("open 1"), textOf(chapterOne, chapterTwo, drawn),
              textOf(chapterOne, chapterTwo, drawn, "pick seoul"),
              textOf(chapterOne, chapterTwo, drawn, "pick seoul", "team moss aumann"),
              textOf(chapterOne, chapterTwo, chapterThree, "open 4"),
              textOf(chapterOne, chapterTwo, chapterThree, chapterFour)}) {
            navigator().showCampaign(player()
                                         .journal()
                                         .startCampaign("Zimowa kampania", QString::fromStdString(text))
                                         .bookmark.id);
            explore("campaign");
        }
    }

    void visitLearn()
    {
        navigator().showPage(PageId::Learn);
        explore("learn");
        shown<QAbstractButton>(window_, "learnTab0").click();
        shown<QAbstractButton>(window_, "unbox").click();
        while (findShown<QAbstractButton>(window_, "otherEnding") == nullptr) {
            shown<QAbstractButton>(window_, "nextUnboxingStep").click();
        }
        look("unboxing");
        shown<QAbstractButton>(window_, "otherEnding").click();
        look("guided-game");
        navigator().showLesson("digging");
        shown<QAbstractButton>(window_, "hint").click();
        look("lesson");
    }

    /// Looks at the page, each of its tabs, and the dialogs behind its buttons.
    void explore(const QString& name)
    {
        look(name);
        const auto found = window_.currentPage().findChildren<QAbstractButton*>();
        for (const auto& button : QList<QPointer<QAbstractButton>>(found.begin(), found.end())) {
            if (button == nullptr || !button->isVisible()) {
                continue;
            }
            if (button->text().endsWith(u'…') && isNew(button->text())) {
                button->click();
                closeDialog(name + "-dialog");
            } else if (button->isCheckable() && !button->isChecked() && isNew(button->text())) {
                button->click();
                look(name + "-tab");
            }
        }
    }

    void openDialogsOf(const QList<QAction*>& actions)
    {
        for (const auto& action : QList<QPointer<QAction>>(actions.begin(), actions.end())) {
            if (action != nullptr &&
                (action->text().endsWith(u'…') || action->menuRole() == QAction::AboutRole ||
                 action->shortcut() == (Qt::CTRL | Qt::Key_Slash)) &&
                isNew(action->text())) {
                action->trigger();
                closeDialog("menu");
            }
        }
    }

    bool isNew(const QString& label)
    {
        const qsizetype before = pressed_.size();
        pressed_.insert(label);
        return pressed_.size() > before;
    }

    void closeDialog(const QString& name)
    {
        settle();
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            if (!dialog->inherits("QFileDialog")) {
                dialogsSeen_.insert(QString(dialog->metaObject()->className()).section("::", -1));
                look(name, *dialog);
                if (auto* tiles = dialog->findChild<QAbstractItemView*>("tileList")) {
                    const int rows = tiles->model()->rowCount();
                    for (const int row : {rows / 2, rows - 1}) {
                        tiles->setCurrentIndex(tiles->model()->index(row, 0));
                        look("tile", *dialog);
                    }
                }
            }
            dialog->close();
        }
    }

    void look(const QString& name) { look(name, window_); }

    void look(const QString& name, QWidget& top)
    {
        settle();
        if (const QString shots = qEnvironmentVariable("SKYLOG_TEST_SHOTS"); !shots.isEmpty()) {
            const QString file =
                QString("%1-%2-%3.png").arg(window_.width()).arg(++shots_, 2, 10, QChar('0')).arg(name);
            top.grab().save(QDir(shots).filePath(file));
        }
        // Windows enforces the height that a layout wants for its width.
        const QSize size =
            top.hasHeightForWidth() ? QLayout::closestAcceptableSize(&top, top.size()) : top.size();
        if (size.width() > window_.width() || size.height() > window_.height()) {
            faults_.append("larger than the window: " + top.windowTitle());
        }
        faults_ += inspect_(top);
    }

    static void settle()
    {
        for (int pass = 0; pass < 5; ++pass) {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    QTemporaryDir folder_;
    MainWindow window_;
    Inspection inspect_;
    QStringList faults_;
    QString won_;
    QSet<QString> pressed_;
    QSet<QString> dialogsSeen_;
    int shots_ = 0;
};

} // namespace

class EveryScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage(Language::Polish); }
    void cleanupTestCase() { theme::setScale(1); }

    /// A screen at 200% counts half of its pixels. The small ones leave room for a title bar and a panel.
    void nothingIsClippedInPolish_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << QSize(1366, 700);
        QTest::newRow("HD at 200%") << QSize(960, 490);
        QTest::newRow("half a laptop") << QSize(683, 740);
        QTest::newRow("portrait") << QSize(768, 1300);
        QTest::newRow("HD portrait") << QSize(1080, 1920);
        QTest::newRow("4K") << QSize(3840, 2160);
    }

    void nothingIsClippedInPolish()
    {
        QFETCH(QSize, size);
        Tour tour(size, clippedIn);
        const QStringList faults = tour.faults();
        QVERIFY2(faults.isEmpty(), qPrintable(listed(faults)));
        for (const char* dialog :
             {"AboutDialog", "BoxDialog", "CatchUpDialog", "EntryDialog", "FixDialog", "WritingPage",
              "RebuildDialog", "ReplayDialog", "ReviewDialog", "SetupDialog", "ShortcutSheet"}) {
            QVERIFY2(tour.dialogsSeen().contains(dialog), dialog);
        }
    }

    void everyControlIsNamedReachedByTabAndShowsItsFocus()
    {
        const QStringList faults =
            Tour({1366, 768}, [](QWidget& top) { return unnamedIn(top) + focusFaultsIn(top); }).faults();
        QVERIFY2(faults.isEmpty(), qPrintable(listed(faults)));
    }

private:
    /// Qt Test would cut a long message short.
    static QString listed(const QStringList& faults)
    {
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        return QString("%1 faults").arg(faults.size());
    }
};

SKYLOG_TEST(EveryScreenTest)

} // namespace skylog

#include "every_screen_test.moc"
