#include "core/content/pack.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"
#include "tests/ui_board/gestures.h"
#include "ui/tiles/box_dialog.h"
#include "ui/tiles/doubts.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {
namespace {

/// The dialog, open on a new journal, with a tester on each of its models.
struct OpenBox {
    explicit OpenBox(const Spoilers& opened = {})
    {
        player.reveal(opened);
        showAt(dialog, dialog.size());
    }

    QStringList titles() const
    {
        QStringList titles;
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            titles << list->model()->index(row, 0).data().toString();
        }
        return titles;
    }

    void look(const QString& title) const
    {
        const QModelIndex row =
            list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, title).at(0);
        list->scrollTo(row);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(row).center());
        QCoreApplication::processEvents();
    }

    void clickPlace(int row, int column) const
    {
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->visualRect(grid->model()->index(row, column)).center());
    }

    void makeCopy(const QString& model, const QString& name) const
    {
        pressButton(dialog, "newTile");
        const auto& question = shown<QDialog>(dialog, "newTileDialog");
        shown<QLineEdit>(question).setText(name);
        pickItem(question, "model", model);
        pressButton(question, "OK");
    }

    void chooseFile(const QString& button, const QString& path) const
    {
        pressButton(dialog, button);
        auto& name = shown<QLineEdit>(shown<QFileDialog>(dialog), "fileNameEdit");
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    }

    /// Presses a button of the message on show, and gives what it said.
    QString answer(const QString& button) const
    {
        const auto& message = shown<QMessageBox>(dialog);
        const QString said = message.text() + u'\n' + message.informativeText();
        pressButton(message, button);
        return said;
    }

    QString packFile(const QByteArray& bytes) const
    {
        QFile file{folder.filePath("pack.json")};
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
        return file.fileName();
    }

    QTemporaryDir folder;
    Player player;
    BoxDialog dialog{player};
    QListView* list = dialog.findChild<QListView*>("tileList");
    QTableView* grid = dialog.findChild<QTableView*>("tileGrid");
    QAbstractItemModelTester listTester{list->model()};
    QAbstractItemModelTester gridTester{grid->model()};
};

} // namespace

class BoxDialogTest : public QObject {
    Q_OBJECT

private slots:
    void init() { theme::apply(ThemeChoice::Dark); }

    void listsWhatIsOpenedAndMarksTheDisputed()
    {
        const OpenBox box;
        QCOMPARE(box.titles().size(), 8 + 3 + 3 + 3);
        QCOMPARE(box.titles().filter("["), (QStringList{"Base B, upper tile  [!]", "Base C, upper tile  [!]",
                                                        "Base C, lower tile  [!]"}));
        box.clickPlace(0, 1);
        QCOMPARE(itemsOf(box.dialog, "placeList1").size(), 5);
    }

    void marksTheUnconfirmedValues()
    {
        QStringList doubted;
        for (const SkyTile& printed : builtInCatalogue().sky) {
            const Tile sky{TileKind::Sky, printed};
            for (int place = 0; place < Doubts::rowsOf(sky) * Doubts::columnsOf(sky); ++place) {
                const int row = place / Doubts::columnsOf(sky);
                const int column = place % Doubts::columnsOf(sky);
                if (Doubts::at(sky, row, column).standing != Standing::Confirmed) {
                    doubted << QStringLiteral("%1 %2,%3").arg(printed.id.c_str()).arg(row).arg(column);
                }
            }
        }
        QCOMPARE(doubted, (QStringList{"5b 3,0", "8b 1,1"}));
        QCOMPARE(Doubts::of({TileKind::Bottom, *builtInCatalogue().bottom("D")}), Standing::Unconfirmed);
    }

    void aCorrectionServesNewGamesAndLeavesStoredOnes()
    {
        OpenBox box;
        const QString before = box.player.startGame({*box.player.catalogue().setupFor("washington")});
        box.look("Base B, upper");
        QVERIFY(shown<QLabel>(box.dialog, "doubt").text().contains("cost as 0"));
        keepPicture(box.dialog, QStringLiteral("box-base"));
        pressButton(shown<QWidget>(box.dialog, "placeNumber1"), "−");
        const QString after = box.player.startGame({*box.player.catalogue().setupFor("washington")});
        QVERIFY(box.titles().contains("Base B, upper tile  [✓]"));

        pressButton(box.dialog, "resetTile");
        box.answer("Remove my corrections");
        QVERIFY(box.player.ownTiles().empty());
        const auto costIn = [&player = box.player](const QString& id) {
            return player.journal().openGame(id)->game.record().setup.top.rows[1][3].cost;
        };
        QCOMPARE(costIn(before), 1);
        QCOMPARE(costIn(after), 0);
    }

    void anyPlaceOfASkyTileIsCorrected()
    {
        OpenBox box;
        box.look("Sky tile 2a");
        box.clickPlace(1, Doubts::researchColumn);
        typeNumber(box.dialog, "placeNumber1", 2);
        QTest::keyClick(box.grid, Qt::Key_Right);
        pickItem(box.dialog, "placeList1", "Explosion");
        typeNumber(box.dialog, "placeNumber1", 5);
        box.clickPlace(1, Doubts::actionColumn);
        pickItem(box.dialog, "placeList1", "Research");
        keepPicture(box.dialog, QStringLiteral("box-sky"));
        const SkyRow& row = box.player.catalogue().skyTile("2a")->rows[1];
        QCOMPARE(row.researchCost, 2);
        QVERIFY((row.marks[0] == SkyMark{SkySymbol::Explosion, 5}));
        QVERIFY((row.action == RowAction{ActionKind::Research, 1}));
    }

    void aFaultIsPlacedByItsRowAndColumn()
    {
        OpenBox box;
        box.look("Sky tile 1a");
        box.clickPlace(1, 5);
        pickItem(box.dialog, "placeList1", "Right arrow");
        QVERIFY(shown<QLabel>(box.dialog, "fault")
                    .text()
                    .endsWith("Row 2, column e: This arrow points off the board."));
    }

    void aTileThatFailsTheChecksIsKeptOutOfPlayUntilItIsPutRight()
    {
        OpenBox box;
        box.look("Base A, upper");
        box.clickPlace(2, 4);
        pickItem(box.dialog, "placeList1", "Anti-aircraft");
        QVERIFY(shown<QLabel>(box.dialog, "fault")
                    .text()
                    .startsWith("Not in use until this is put right. A top base"));
        QVERIFY(shown<QLabel>(box.dialog, "doubt").text().contains("Skylog had: Tunnel where"));
        QVERIFY(box.player.ownTiles().empty());
        box.look("Sky tile 1a");
        pressButton(box.dialog, "closeBox");
        QVERIFY(box.answer("Cancel").contains("Base A"));
        box.clickPlace(1, 2);
        pickItem(box.dialog, "placeList1", "Tunnel where");
        QCOMPARE(box.player.catalogue().top("A")->rows[2][4].kind, BaseMarkKind::Gun);
    }

    void aNewCityTravelsWithItsBaseToAnotherPlayer()
    {
        OpenBox maker;
        maker.makeCopy("Base A, lower", "Kanały");
        typeNumber(maker.dialog, "tileNumber1", 12);
        maker.makeCopy("City: Roswell", "Łódź <b>");
        pickItem(maker.dialog, "tileList2", "Base kanaly");
        pickItem(maker.dialog, "tileList3", "New York");
        keepPicture(maker.dialog, QStringLiteral("box-city"));
        const QString path = maker.folder.filePath("lodz.json");
        maker.chooseFile("shareTile", path);
        QVERIFY(maker.answer("OK").contains("saved"));

        const OpenBox guest;
        guest.chooseFile("importPack", path);
        QVERIFY(guest.answer("Import").contains("City: Łódź <b>"));
        const auto setup = guest.player.catalogue().setupFor("lodz-b");
        QVERIFY(setup);
        QCOMPARE(setup->bottom.energy, 12);
        QCOMPARE(setup->city.ability, Ability::NewYork);

        guest.look("Base kanaly");
        pressButton(guest.dialog, "resetTile");
        guest.answer("Delete this one");
        QVERIFY(guest.answer("OK").contains("A city stands on this base"));
        QVERIFY(guest.player.catalogue().bottom("kanaly") != nullptr);
    }

    void aNewSkyTileHasBothSidesAndAFreeId()
    {
        const OpenBox box;
        box.makeCopy("Sky tile 3b", "Zorza");
        box.makeCopy("Sky tile 1a", "zorza");
        QCOMPARE(box.titles().filter("zorza").size(), 4);
        QCOMPARE(box.player.catalogue().otherSide(*box.player.catalogue().skyTile("zorza-a"))->stars, 1);
        QCOMPARE(box.player.catalogue().skyTile("zorza-2-b")->slot, 1);
    }

    void aBadPackIsRefusedWithThePlaceAndTheCause()
    {
        const OpenBox box;
        box.chooseFile(
            "importPack",
            box.packFile(R"({"cities": {"atlantis": {"en": "Atlantis", "top": "Q7", "bottom": "A"}}})"));
        const QString said = box.answer("OK");
        QVERIFY2(said.contains("atlantis") && said.contains("Q7"), qPrintable(said));
        QVERIFY(box.player.ownTiles().empty());
    }

    void aPackSpoilsNothing()
    {
        OpenBox box;
        box.chooseFile("importPack", box.packFile(R"({"cities": {
            "paris": {"en": "Paris", "top": "A", "bottom": "A", "ability": "none"},
            "gdansk": {"en": "Gdansk", "top": "A", "bottom": "A", "ability": "tokyo"}}})"));
        const QString said = box.answer("Import");
        QVERIFY2(said.contains("chapter: 2") && !said.contains("Paris"), qPrintable(said));
        QCOMPARE(box.titles().filter("City").size(), 3);
        box.player.reveal(Spoilers::everything());
        QCOMPARE(box.titles().filter("Gdansk").size(), 1);
    }

    void aPackCannotSealTheFirstCity()
    {
        const OpenBox box;
        box.chooseFile(
            "importPack",
            box.packFile(R"({"cities": {"roswell": {"en": "Roswell", "top": "G", "bottom": "B"}}})"));
        QVERIFY(box.answer("OK").contains("refused"));
        QVERIFY(box.player.ownTiles().empty());
    }

    void theManualsExampleIsAPack()
    {
        QFile manual{sourcePath("docs/tiles.md")};
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString example =
            QString::fromUtf8(manual.readAll()).section("```json", 1).section("```", 0, 0);
        const auto pack = readPack(example.toStdString(), builtInCatalogue());
        QVERIFY(std::holds_alternative<Catalogue>(pack));
        QCOMPARE(tilesOf(std::get<Catalogue>(pack)).size(), 3U);
    }

    void nothingIsClippedInPolish()
    {
        const ScopedLanguage polish{Language::Polish};
        OpenBox box{Spoilers::everything()};
        for (const QSize size : {QSize{1070, 690}, QSize{720, 1280}}) {
            showAt(box.dialog, size);
            for (const char* title : {"Miasto: Kair", "Płytka nieba 7a", "Baza G, górna"}) {
                box.look(title);
                QCOMPARE(clippedIn(box.dialog), QStringList{});
            }
            keepPicture(box.dialog, QStringLiteral("box-pl-%1").arg(size.width()));
            QCOMPARE(box.dialog.size(), size);
        }
    }
};

SKYLOG_TEST(BoxDialogTest)

} // namespace skylog

#include "box_dialog_test.moc"
