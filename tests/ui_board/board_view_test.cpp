#include "core/language/language.h"
#include "core/record/chance.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_board/gestures.h"
#include "ui/board/board_view.h"
#include "ui/board/picture/ship_paths.h"
#include "ui/board/picture/symbols.h"
#include "ui/board/spot_text.h"
#include "ui/common/theme.h"

#include <QAccessible>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSet>
#include <QSignalSpy>
#include <QTest>

#include <algorithm>
#include <functional>

namespace skylog {
namespace {

constexpr QSize boardSize{520, 690};

void showGame(BoardView& view, const Game& game)
{
    view.setPosition(game.sharedRules(), game.state());
    showAt(view, boardSize);
}

QImage pictureOf(BoardView& view, const Spot& spot)
{
    return view.grab(view.rectOf(spot)).toImage();
}

Effects effectsIf(const Game& game, std::string_view line)
{
    State state = game.state();
    Effects effects;
    game.rules().apply(state, eventFrom(line), &effects);
    return effects;
}

Spot lastSpotOf(const QSignalSpy& spy)
{
    return spy.isEmpty() ? Spot{} : spy.last().first().value<Spot>();
}

QImage inGrey(const std::function<void(QPainter&, const QRectF&)>& draw)
{
    QImage image{32, 32, QImage::Format_RGB32};
    image.fill(Qt::gray);
    QPainter painter{&image};
    draw(painter, image.rect());
    painter.end();
    return image.convertToFormat(QImage::Format_Grayscale8);
}

/// In percent of the picture, counting only pixels that differ by a quarter of the way from black to white.
int plainDifference(const QImage& one, const QImage& other)
{
    int pixels = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            pixels += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) >= 64 ? 1 : 0;
        }
    }
    return 100 * pixels / (one.width() * one.height());
}

/// Some way into a game with any tiles and abilities.
Game randomGame(Random& random)
{
    Game game{Record{drawAnySetup(builtInCatalogue(), random)}};
    Events scratch;
    for (int moves = random.between(10, 70); moves > 0 && !game.state().isOver(); --moves) {
        game.play(drawRandomMove(game.rules(), game.state(), random, scratch));
    }
    return game;
}

} // namespace

class BoardViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { theme::apply(ThemeChoice::Dark); }

    void everySpotOfAnyGameIsInViewAndNamedAndCanBeHit()
    {
        Random random{7};
        BoardView view;
        showAt(view, boardSize);
        for (int round = 0; round < 12; ++round) {
            const Game game = randomGame(random);
            view.setPosition(game.sharedRules(), game.state());
            view.setTrail(game.effectsOf(game.cursor() - 1));
            view.repaint();
            keepPicture(view, QStringLiteral("board-any-%1").arg(round));
            QSet<QString> names;
            for (const Spot& spot : view.spots()) {
                const QString name = describeSpot(game.rules(), game.state(), spot);
                QVERIFY2(view.rect().contains(view.rectOf(spot)), qPrintable(name));
                QVERIFY2(view.spotAt(view.rectOf(spot).center()) == spot, qPrintable(name));
                QVERIFY2(causeOfSpot(game.rules(), game.state(), spot) != Cause{}, qPrintable(name));
                names.insert(name);
            }
            QCOMPARE(names.size(), std::ssize(view.spots()));
        }
    }

    void growsWithItsWidget()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        const int atFirst = view.rectOf(lastSpace).height();
        QVERIFY(atFirst >= 40);
        view.resize(boardSize * 3);
        QVERIFY(view.rectOf(lastSpace).height() >= (atFirst * 3) - 3);
    }

    void aDoubleClickActivatesOnce()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        const QSignalSpy activated{&view, &BoardView::activated};
        QTest::mouseDClick(view.windowHandle(), Qt::LeftButton, {},
                           view.rectOf(spaceAt(Column::D, 2)).center());
        QCOMPARE(activated.size(), 1);
        QVERIFY(lastSpotOf(activated) == Spot{spaceAt(Column::D, 2)});
    }

    void aFingerPointsWhileItSlidesAndActivatesWithATap()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        const QSignalSpy activated{&view, &BoardView::activated};
        const std::unique_ptr<QPointingDevice> screen{QTest::createTouchDevice()};
        const auto touch = [&] { return QTest::touchEvent(view.windowHandle(), screen.get()); };
        const QPoint first = view.rectOf(spaceAt(Column::A, 2)).center();
        const QPoint second = view.rectOf(spaceAt(Column::B, 2)).center();
        touch().press(0, first);
        touch().move(0, second);
        QVERIFY(view.pointed() == Spot{spaceAt(Column::B, 2)});
        touch().release(0, second);
        QCOMPARE(activated.size(), 0);
        touch().press(0, second);
        touch().release(0, second);
        QVERIFY(lastSpotOf(activated) == Spot{spaceAt(Column::B, 2)});
    }

    void aFingerMayMissAMarkedCellALittleAndRoll()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        const Cell marked{Column::C, 6};
        view.setMarked({marked});
        const QSignalSpy activated{&view, &BoardView::activated};
        const std::unique_ptr<QPointingDevice> screen{QTest::createTouchDevice()};
        const QPoint below = view.rectOf(marked).center() + QPoint{0, 18};
        QTest::touchEvent(view.windowHandle(), screen.get()).press(0, below);
        QTest::touchEvent(view.windowHandle(), screen.get()).move(0, below + QPoint{0, 7});
        QTest::touchEvent(view.windowHandle(), screen.get()).release(0, below + QPoint{0, 7});
        QVERIFY(lastSpotOf(activated) == Spot{marked});
        QTest::mouseClick(&view, Qt::LeftButton, {}, below);
        QVERIFY(lastSpotOf(activated) == Spot(Cell{Column::C, 7}));
    }

    void aMarkedColumnIsChosenAnywhereInItsSky()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        view.setMarked({Column::C});
        QVERIFY(view.spotAt(view.rectOf(Cell{Column::C, 9}).center()) == Spot{Column::C});
        QVERIFY(view.spotAt(view.rectOf(Cell{Column::D, 9}).center()) == Spot(Cell{Column::D, 9}));
    }

    void arrowKeysReachEverySpot()
    {
        BoardView view;
        showGame(view, play("city new-york", "fix mothership 2"));
        Spots reached{lastSpace};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                view.pointAt(reached[next]);
                QTest::keyClick(&view, key);
                if (std::ranges::count(reached, view.pointed()) == 0) {
                    reached.push_back(view.pointed());
                }
            }
        }
        for (const Spot& spot : view.spots()) {
            QVERIFY2(std::ranges::count(reached, spot) == 1,
                     qPrintable(describeSpot(*view.rules(), view.state(), spot)));
        }
    }

    void pageKeysGoRoundTheMarksAndSpaceActivates()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        view.setMarked({spaceAt(Column::A, 1), spaceAt(Column::E, 2)});
        const QSignalSpy activated{&view, &BoardView::activated};
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Down,
                                  Qt::Key_Return, Qt::Key_Space}) {
            QTest::keyClick(&view, key);
        }
        QCOMPARE(activated.size(), 1);
        QVERIFY(lastSpotOf(activated) == Spot{spaceAt(Column::A, 2)});
    }

    void aPictureTakesNoInput()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        view.setReadOnly(true);
        const QSignalSpy activated{&view, &BoardView::activated};
        clickSpot(view, lastSpace);
        QCOMPARE(activated.size(), 0);
    }

    void aPreviewShowsWhereTheShipStopsAndGoesWithThePosition()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6");
        BoardView view;
        showGame(view, game);
        const Cell stop{Column::D, 5};
        const Cell elsewhere{Column::A, 9};
        const QImage stopBefore = pictureOf(view, stop);
        const QImage elsewhereBefore = pictureOf(view, elsewhere);
        view.setPreview(effectsIf(game, "place g5 d2"));
        QVERIFY(pictureOf(view, stop) != stopBefore);
        QCOMPARE(pictureOf(view, elsewhere), elsewhereBefore);
        view.setPosition(game.sharedRules(), game.state());
        QCOMPARE(pictureOf(view, stop), stopBefore);
    }

    void anArrowGoesOnWithItsShipsPathAndADescentDoesNot()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6", "fix ship b2 white");
        auto paths = shipPathsOf(effectsIf(game, "place w2 b2"));
        std::ranges::sort(paths, {}, [](const ShipPath& path) { return path.colour; });
        QCOMPARE(paths.size(), 2U);
        QVERIFY((paths[0].cells == std::vector<Cell>{{Column::B, 0}, {Column::B, 2}, {Column::A, 2}}));
        QVERIFY((paths[1].cells == std::vector<Cell>{{Column::B, 2}, {Column::B, 4}}));
    }

    void animationEndsOnTheStillPicture()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6", "place g5 d2");
        BoardView view;
        showGame(view, game);
        view.playTrail(game.effectsOf(1));
        const QImage still = pictureOf(view, Cell{Column::D, 5});
        view.setAnimated(true);
        view.playTrail(game.effectsOf(1));
        QVERIFY(pictureOf(view, Cell{Column::D, 5}) != still);
        QTRY_COMPARE(pictureOf(view, Cell{Column::D, 5}), still);
    }

    void eachOverlayShowsInBothThemes()
    {
        Game game{loadCase(QStringLiteral("won-new-york"))};
        game.seek(49);
        BoardView view;
        showGame(view, game);
        const Spot spot = spaceAt(Column::C, 2);
        QList<QImage> seen;
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light}) {
            theme::apply(choice);
            QCoreApplication::processEvents();
            for (int overlay = 0; overlay < 5; ++overlay) {
                view.setMarked(overlay == 1 ? Spots{spot} : Spots{});
                view.setSelected(overlay == 2 ? Spots{spot} : Spots{});
                view.setHighlighted(overlay == 3 ? Spots{spot} : Spots{});
                view.setSuggestions(std::vector<SuggestionMarker>(overlay == 4 ? 1 : 0, {1, spot}));
                QVERIFY(!seen.contains(pictureOf(view, spot)));
                seen << pictureOf(view, spot);
            }
            view.setMarked(spotsOf(spacesIn(Column::A) - SpaceSet{spaceAt(Column::A, 6)}));
            view.setTrail(game.effectsOf(game.cursor() - 1));
            keepPicture(view, QStringLiteral("board-%1").arg(indexOf(choice)));
        }
    }

    void theEarthGoesWhenTheExcavatorPasses()
    {
        Game game = play("city roswell");
        BoardView view;
        showGame(view, game);
        const QImage buried = pictureOf(view, spaceAt(Column::A, 3));
        playOn(game, "fix excavator e4");
        view.setPosition(game.sharedRules(), game.state());
        QVERIFY(pictureOf(view, spaceAt(Column::A, 3)).pixelColor(10, 10).lightness() >
                buried.pixelColor(10, 10).lightness());
        BoardView fresh;
        showGame(fresh, game);
        QCOMPARE(pictureOf(view, spaceAt(Column::B, 3)), pictureOf(fresh, spaceAt(Column::B, 3)));
    }

    void theDamagedCityIsOrange()
    {
        BoardView view;
        showGame(view, play("city roswell damaged"));
        const QImage city = pictureOf(view, Fixture::City);
        const int hue = city.pixelColor(city.width() - 5, 2).hue();
        QVERIFY(hue > 15 && hue < 40);
    }

    void piecesAndRoomsDifferInGreyscale()
    {
        QList<QImage> pieces;
        for (const ShipColour colour : shipColours) {
            pieces << inGrey(
                [colour](QPainter& painter, const QRectF& area) { paintShip(painter, area, colour); });
        }
        for (const RoomType type : roomTypes) {
            pieces << inGrey([type](QPainter& painter, const QRectF& area) {
                RoomEffects effects;
                effects.add(type);
                painter.fillRect(area, roomBrush(area, effects));
                // The picture is the middle of a space, which is twice as wide.
                paintRoomIcons(painter, area.adjusted(-24, -4, 24, 4), effects);
            });
        }
        for (const DieColour colour : {DieColour::Grey, DieColour::White, DieColour::Robot}) {
            pieces << inGrey([colour](QPainter& painter, const QRectF& area) {
                paintDie(painter, area, {colour, Pips{4}});
            });
        }
        for (qsizetype one = 0; one < pieces.size(); ++one) {
            for (qsizetype other = 0; other < one; ++other) {
                const int percent = plainDifference(pieces[one], pieces[other]);
                QVERIFY2(percent >= 10,
                         qPrintable(QStringLiteral("%1 and %2: %3%").arg(one).arg(other).arg(percent)));
            }
        }
    }

    void aCropShowsOnlyItsRows()
    {
        BoardView view;
        showGame(view, play("city roswell"));
        view.setCrop(BoardCrop::sky(3, 5));
        QVERIFY(!view.rectOf(Cell{Column::A, 3}).isEmpty() && !view.rectOf(Cell{Column::E, 5}).isEmpty());
        QVERIFY(view.rectOf(Cell{Column::A, 2}).isEmpty() && view.rectOf(Cell{Column::A, 6}).isEmpty());
        view.setCrop(BoardCrop::base(2, 2));
        QCOMPARE(std::ranges::count_if(view.spots(),
                                       [](const Spot& spot) { return std::holds_alternative<Space>(spot); }),
                 columnCount);
    }

    void aPdfGetsVectors()
    {
        const Game game = play("city roswell");
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        QPdfWriter pdf{&file};
        QPainter painter{&pdf};
        paintBoard(painter, painter.viewport(), {&game.rules(), game.state()});
        painter.end();
        QVERIFY(file.size() > 10'000);
        QVERIFY(!file.data().contains("/Subtype /Image"));
    }

    void aScreenReaderFindsAndPressesSpacesByName()
    {
        BoardView view;
        showGame(view, play("city roswell", "roll 3 5 1 / 2 6", "place g5 d2"));
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&view);
        QCOMPARE(board->childCount(), std::ssize(view.spots()));
        const QPoint centre = view.mapToGlobal(view.rectOf(spaceAt(Column::D, 2)).center());
        QAccessibleInterface* space = board->childAt(centre.x(), centre.y());
        const QString name = space->text(QAccessible::Name);
        QVERIFY2(name.contains(u"d2") && name.contains(u"grey 5", Qt::CaseInsensitive), qPrintable(name));
        QCOMPARE(board->child(board->indexOfChild(space)), space);
        const QSignalSpy activated{&view, &BoardView::activated};
        space->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(lastSpotOf(activated) == Spot{spaceAt(Column::D, 2)});
        const ScopedLanguage polish{Language::Polish};
        QVERIFY(space->text(QAccessible::Name).contains(u"szara", Qt::CaseInsensitive));
    }
};

SKYLOG_TEST(BoardViewTest)

} // namespace skylog

#include "board_view_test.moc"
