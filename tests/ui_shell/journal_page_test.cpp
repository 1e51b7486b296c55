#include "core/campaign/campaign_text.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "ui/common/navigator.h"
#include "ui/common/theme.h"
#include "ui/journal/campaigns/campaigns_model.h"
#include "ui/journal/exchange/background_job.h"
#include "ui/journal/exchange/qr_dialog.h"
#include "ui/journal/games/entry_dialog.h"
#include "ui/journal/games/games_model.h"
#include "ui/journal/games/replay_dialog.h"
#include "ui/journal/journal_page.h"
#include "ui/journal/journal_table.h"
#include "ui/writing/photos_card.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QStandardItemModel>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>
#include <atomic>

namespace skylog {
namespace {

struct Desk {
    Player player;
    Navigator navigator;
    Journal& journal = player.journal();
    JournalPage page{player, navigator};

    void open()
    {
        page.resize(1366, 720);
        page.show();
        std::ignore = QTest::qWaitForWindowActive(&page);
    }

    QString addResult(const QString& city, int threat, PlayResult result, int day, const QString& note = {})
    {
        return journal.addResult({.date = QDate(2025, 1, 1).addDays(day),
                                  .city = city,
                                  .threat = threat,
                                  .result = result,
                                  .note = note});
    }

    QString addCase(const QString& name) { return journal.startGame(loadCase(name)).bookmark.id; }

    [[nodiscard]] QTableView& list() const { return shown<QTableView>(page, "gameList"); }

    [[nodiscard]] QStringList column(int field) const
    {
        QStringList texts;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            texts.append(list().model()->index(row, field).data().toString());
        }
        return texts;
    }

    void pick(const QString& box, const QString& text) const
    {
        shown<QComboBox>(page, box).setCurrentText(text);
    }
    void more(const QStringList& path) const
    {
        chooseItem(shown<QPushButton>(page, "gameActions").menu(), path);
    }
};

} // namespace

class JournalPageTest : public QObject {
    Q_OBJECT

private slots:
    void theGamesModelPagesSortsAndFollowsTheJournal()
    {
        Desk desk;
        for (int day = 0; day < 150; ++day) {
            desk.addResult("roswell", day % 5, PlayResult::Won, day);
        }
        GamesModel model(desk.player);
        const QAbstractItemModelTester tester(&model);
        model.setFilter({});
        QCOMPARE(model.rowCount(), 150);
        for (int row = 0; row < 150; ++row) {
            QCOMPARE(model.gameAt(row).date, QDate(2025, 1, 1).addDays(149 - row));
        }
        model.sort(GamesModel::Threat, Qt::AscendingOrder);
        QCOMPARE(model.gameAt(29).threat, 0);
        QCOMPARE(model.gameAt(30).threat, 1);
        desk.journal.setGameDeleted(model.gameAt(0).id, true);
        model.refresh();
        QCOMPARE(model.gameAt(29).threat, 1);
    }

    void theCampaignsModelSearchesAndSorts()
    {
        Desk desk;
        desk.journal.startCampaign("Żółw", QString::fromStdString(writeCampaign({})));
        desk.journal.startCampaign("Łódź", "from the future");
        CampaignsModel model(desk.journal);
        const QAbstractItemModelTester tester(&model);
        model.load({});
        model.sort(CampaignsModel::Name, Qt::AscendingOrder);
        QCOMPARE(model.index(0, CampaignsModel::Standing).data().toString(), "Cannot be read");
        model.load("ZOLW");
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, CampaignsModel::Standing).data().toString(), "Not begun");
    }

    void aCellWithNoRoomTakesASecondLine()
    {
        QStandardItemModel model(1, 2);
        JournalTable table(&model);
        table.resize(600, 300);
        table.show();
        table.setWishedWidths({200, 200});
        QVERIFY(!table.wordWrap());
        table.setWishedWidths({500, 200});
        QCOMPARE(table.columnWidth(0) + table.columnWidth(1), table.viewport()->width());
        QVERIFY(table.wordWrap());
        QVERIFY(table.rowHeight(0) > 2 * QFontMetrics(theme::font(Type::Body)).height());
    }

    void searchAndFiltersNarrowTheListAndTheStatistics()
    {
        Desk desk;
        desk.addResult("roswell", 0, PlayResult::Won, 0, "Grane w Łodzi, z żółwiem");
        desk.addResult("new-york", 1, PlayResult::LostDamage, 1);
        desk.addResult("washington", 1, PlayResult::Won, 2);
        desk.open();
        QCOMPARE(desk.column(GamesModel::City).size(), 3);

        auto& search = shown<QLineEdit>(desk.page, "search");
        search.setFocus();
        QTest::keyClicks(&search, "ZOLW lodz");
        QCOMPARE(desk.column(GamesModel::City), QStringList{"Roswell"});
        QTest::keyClick(&search, Qt::Key_Return);
        QVERIFY(desk.list().hasFocus());
        search.clear();
        desk.pick("threatFilter", "Threat 1");
        pressButton(desk.page, "Statistics");
        QCOMPARE(shown<QLabel>(desk.page, "gamesWon").text(), "1 (50%)");
        pressButton(desk.page, "Games");
        desk.pick("resultFilter", "Lost");
        QCOMPARE(desk.column(GamesModel::City), QStringList{"New York"});

        const ScopedLanguage polish(Language::Polish);
        QTRY_COMPARE(shown<QLabel>(desk.page, "gameCount").text(), "1 partia");
        QCOMPARE(desk.column(GamesModel::City), QStringList{"Nowy Jork"});
    }

    void deletingCanBeUndoneAtOnceOrLater()
    {
        Desk desk;
        desk.addCase("won-roswell");
        std::function<void()> undo;
        connect(&desk.navigator, &Navigator::announced, this,
                [&](const QString&, const QString&, const std::function<void()>& action) { undo = action; });
        desk.open();
        desk.more({"Delete"});
        QTRY_VERIFY(desk.column(GamesModel::City).isEmpty());
        undo();
        QTRY_COMPARE(desk.column(GamesModel::City), QStringList{"Roswell"});

        desk.more({"Delete"});
        desk.pick("resultFilter", "Deleted games");
        pressButton(desk.page, "Restore");
        QCOMPARE(desk.journal.countGames(), 1);
    }

    void playsOnFromAnyPositionAsANewGame()
    {
        Desk desk;
        const auto id = desk.addCase("won-roswell");
        desk.open();
        QVERIFY(shown<QLabel>(desk.page, "chronicle").text().contains("Roswell"));
        pressButton(desk.page, "Step through");
        auto& replay = shown<ReplayDialog>(desk.page);
        shown<QSlider>(replay).setValue(11);
        pressButton(replay, "Next");
        pressButton(replay, "Play on from here");

        const auto original = desk.journal.openGame(id);
        const auto branch = desk.journal.openGame(desk.player.openGameId());
        QVERIFY(branch->bookmark.id != id);
        QVERIFY(branch->game.state() == original->game.stateAt(12));
        QVERIFY(original->game.state().isOver());
    }

    void addsAndCorrectsAGameByItsResult()
    {
        Desk desk;
        desk.open();
        pressButton(desk.page, "Add a result…");
        QCOMPARE(shown<QComboBox>(desk.page, "city").count(), 4); // The base game's three, and "Unknown".
        desk.pick("city", "New York");
        desk.pick("threat", "3");
        pressButton(shown<EntryDialog>(desk.page), "Save");
        QTRY_COMPARE(desk.column(GamesModel::Threat), QStringList{"3"});

        pressButton(desk.page, "Edit…");
        desk.pick("result", "Lost: mothership");
        pressButton(shown<EntryDialog>(desk.page), "Save");
        QTRY_COMPARE(desk.column(GamesModel::Result), QStringList{"Lost: mothership"});
        QCOMPARE(desk.column(GamesModel::City), QStringList{"New York"});
        QCOMPARE(desk.journal.games().constFirst().date, QDate::currentDate());

        pressButton(desk.page, "Edit…");
        shown<QLineEdit>(desk.page, "date").clear();
        pressButton(shown<EntryDialog>(desk.page), "Save");
        QCOMPARE(desk.journal.games().constFirst().date, QDate());
    }

    void aDateIsTakenAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QDate>("day");
        for (const char* typed : {"14.03.2025", "2025-03-14", "14/3/25", "3/14/2025", "14 3 2025", "14032025",
                                  "14 marca 2025 r.", "March 14, 2025"}) {
            QTest::newRow(typed) << typed << QDate(2025, 3, 14);
        }
        const QDate today = QDate::currentDate();
        QTest::newRow("wczoraj") << "Wczoraj" << today.addDays(-1);
        QTest::newRow("no year") << today.addDays(-40).toString("d.MM") << today.addDays(-40);
    }

    void aDateIsTakenAsPeopleTypeIt()
    {
        QFETCH(const QString, typed);
        QFETCH(const QDate, day);
        Desk desk;
        desk.open();
        EntryDialog dialog(desk.player, desk.navigator, {.date = QDate::currentDate()});
        dialog.show();
        QTest::keyClicks(&shown<QLineEdit>(dialog, "date"), typed);
        pressButton(dialog, "Save");
        QCOMPARE(desk.journal.games().value(0).date, day);
    }

    void aFutureDateGetsAWarningAndNonsenseIsNotSaved()
    {
        Desk desk;
        EntryDialog dialog(desk.player, desk.navigator, {});
        dialog.show();
        shown<QLineEdit>(dialog, "date").setText("2099-03-14");
        QCOMPARE(shown<QLabel>(dialog, "dateReading").text(), "14 March 2099 is in the future.");
        shown<QLineEdit>(dialog, "date").setText("31.02.2025");
        QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->isEnabled());
    }

    void aSealedGameStaysNamelessUntilThePlayerAgrees()
    {
        Desk desk;
        const auto id = desk.journal.startGame(play("city paris").record()).bookmark.id;
        desk.open();
        QCOMPARE(desk.column(GamesModel::City), QStringList{"Sealed chapter"});
        QCOMPARE(shown<QComboBox>(desk.page, "cityFilter").count(), 1);
        QVERIFY(findShown<QPlainTextEdit>(desk.page) == nullptr);
        pressButton(desk.page, "Continue");
        QCOMPARE(desk.player.openGameId(), QString());
        auto& warning = shown<QMessageBox>(desk.page);
        QVERIFY(warning.defaultButton() == warning.button(QMessageBox::Cancel));
        pressButton(warning, "Show it anyway");
        QCOMPARE(desk.player.openGameId(), id);
        QTRY_COMPARE(desk.column(GamesModel::City), QStringList{"Paris"});
    }

    void photosAreScaledDownAndBadFilesNamed()
    {
        const QTemporaryDir folder;
        QImage picture(3000, 1500, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(folder.filePath("table.jpg")));
        Desk desk;
        const auto id = desk.addCase("won-roswell");
        desk.open();
        shown<PhotosCard>(desk.page).addFiles(
            {folder.filePath("table.jpg"), casesFolder() + "/won-roswell.json"});
        QVERIFY(shown<QMessageBox>(desk.page).text().startsWith("won-roswell.json"));
        shown<QMessageBox>(desk.page).accept();
        const auto photos = desk.journal.photos(id);
        QCOMPARE(photos.size(), 1);
        QCOMPARE(QImage::fromData(desk.journal.photoBytes(photos[0].id)).size(), QSize(2000, 1000));

        shown<QPushButton>(desk.page, "photo").click();
        pressButton(desk.page, "Delete the photo");
        QVERIFY(desk.journal.photos(id).isEmpty());
        pressButton(desk.page, "Restore deleted photos");
        QCOMPARE(desk.journal.photos(id), photos);
    }

    void aGameIsGivenItsResultByHand()
    {
        Desk desk;
        const auto id = desk.addCase("first-round");
        desk.open();
        const auto choose = [&page = desk.page](const QString& text) {
            QMenu* menu = shown<QPushButton>(page, "giveResult").menu();
            emit menu->aboutToShow();
            for (QAction* action : menu->actions()) {
                if (action->text() == text) {
                    action->trigger();
                }
            }
        };
        choose("I gave up");
        QTRY_COMPARE(desk.column(GamesModel::Result), QStringList{"Given up"});
        QCOMPARE(desk.journal.summary(id)->result, PlayResult::Lost);
        choose("Take it back");
        QTRY_COMPARE(desk.column(GamesModel::Result), QStringList{"In progress"});
    }

    void aDeletedCampaignCanBeRestoredLater()
    {
        Desk desk;
        desk.journal.setCampaignDeleted(
            desk.journal.startCampaign("Winter", QString::fromStdString(writeCampaign({}))).bookmark.id,
            true);
        desk.open();
        pressButton(desk.page, "Campaigns");
        shown<QCheckBox>(desk.page).click();
        pressButton(desk.page, "Restore");
        QCOMPARE(desk.journal.campaigns().size(), 1);
    }

    void aLongJobLeavesTheWindowAliveAndCanBeCancelled()
    {
        const QTemporaryDir folder;
        const auto journal = Journal::open(folder.filePath("journal"));
        QWidget window;
        window.show();
        int finished = 0;
        const auto count = [&finished](const MaybeError&) { ++finished; };
        std::atomic<bool> stopped = false;
        const auto endless = [&stopped](Journal&, const JobProgress& progress) {
            while (!progress.isCanceled()) {
                QThread::msleep(1);
            }
            stopped = true;
            return MaybeError(JournalError{});
        };
        startJob({"Waiting", endless, count}, **journal, &window);
        pressButton(shown<QDialog>(window), "Cancel");
        QTRY_VERIFY(stopped && window.findChild<QDialog*>() == nullptr);
        QCOMPARE(finished, 0);

        const auto add = [](Journal& own, const JobProgress&) {
            own.addResult({});
            return MaybeError();
        };
        startJob({"Adding", add, count}, **journal, &window);
        QTRY_COMPARE(finished, 1);
        QCOMPARE((*journal)->countGames(), 1);
    }

    void exportsAGame_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("content");
        QTest::newRow("pdf") << "PDF document…" << "pdf" << "%PDF";
        QTest::newRow("html") << "Web page…" << "html" << "<html";
        QTest::newRow("md") << "Markdown text…" << "md" << "# ";
        QTest::newRow("record") << "Game record…" << "skylog" << "city roswell";
        QTest::newRow("csv") << "CSV for a spreadsheet…" << "csv" << "Roswell";
        QTest::newRow("bgsplay") << "BG Stats file…" << "bgsplay" << "306735";
    }

    void exportsAGame()
    {
        QFETCH(QString, item);
        QFETCH(QString, suffix);
        QFETCH(QString, content);
        const QTemporaryDir folder;
        Desk desk;
        desk.addCase("won-roswell");
        desk.open();
        desk.more({"Export", item});
        pressButton(desk.page, "Save…");
        auto& dialog = shown<QFileDialog>(desk.page);
        shown<QLineEdit>(dialog).setText(folder.filePath("Żółć"));
        pressButton(dialog, "Save");
        QFile file(folder.filePath("Żółć." + suffix));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains(content.toUtf8()));
    }

    void showsAPlayAsAQrCode()
    {
        Desk desk;
        desk.addCase("won-roswell");
        desk.open();
        desk.more({"QR code for BG Stats"});
        const auto picture = shown<QLabel>(shown<QrDialog>(desk.page)).pixmap().toImage();
        // The diagonal runs through the white margin, then into the black ring of the finder pattern.
        int margin = 0;
        while (picture.pixelColor(margin, margin) == Qt::white) {
            ++margin;
        }
        QVERIFY(margin >= 12 && margin % 4 == 0);
        QCOMPARE(picture.pixelColor(margin + (margin / 4), margin + (margin / 4)), QColor(Qt::white));
    }
};

SKYLOG_TEST(JournalPageTest)

} // namespace skylog

#include "journal_page_test.moc"
