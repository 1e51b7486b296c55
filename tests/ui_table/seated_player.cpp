#include "tests/ui_table/seated_player.h"

#include "tests/play/sitting.h"
#include "tests/support/widget_search.h"
#include "ui/board/board_view.h"
#include "ui/table/prompt/dice_tray.h"
#include "ui/table/surface/play_surface.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTest>
#include <QTextEdit>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace skylog {
namespace {

/// WCAG 2.2 asks for this much; what is tapped in every round is half as large again.
constexpr int leastTarget = 24;

/// One layout's result can move the next one out.
void layOut()
{
    for (int depth = 0; depth < 3; ++depth) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace

SeatedPlayer::SeatedPlayer(const Record& record, const QString& campaignId)
{
    player.startGame(record, campaignId);
    page.surface().play().setRepeatGuard(0);
    page.resize(1366, 690);
    page.show();
    page.activateWindow();
    page.setFocus();
    QApplication::processEvents();
}

void SeatedPlayer::type(std::string_view keys)
{
    for (const char key : keys) {
        QWidget* focused = page.focusWidget() != nullptr ? page.focusWidget() : &page.surface();
        switch (key) {
        case '\n': QTest::keyClick(focused, Qt::Key_Return); break;
        case '\b': QTest::keyClick(focused, Qt::Key_Backspace); break;
        case '\x1b': QTest::keyClick(focused, Qt::Key_Escape); break;
        default: QTest::keyClick(focused, key);
        }
    }
}

QWidget& SeatedPlayer::child(const char* name) const
{
    auto* found = page.findChild<QWidget*>(name);
    if (found == nullptr) {
        throw std::runtime_error(std::string{"There is no "} + name);
    }
    return *found;
}

void SeatedPlayer::useFinger()
{
    touchScreen_.reset(QTest::createTouchDevice());
}

void SeatedPlayer::clickAt(QWidget& widget, const QPoint& point) const
{
    if (!touchScreen_) {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
        return;
    }
    // Through the window, so that the tap reaches whatever lies on top. The first, a long way off, keeps two
    // taps in one place from being a double click.
    QWindow* window = widget.window()->windowHandle();
    for (const QPoint place : {QPoint{1, 1}, widget.mapTo(widget.window(), point)}) {
        QTest::touchEvent(window, touchScreen_.get()).press(0, place);
        QTest::touchEvent(window, touchScreen_.get()).release(0, place);
    }
}

void SeatedPlayer::press(QWidget& widget, const QRect& target) const
{
    if (touchScreen_ && std::min(target.width(), target.height()) < leastTarget) {
        throw std::runtime_error("Too small for a finger: " + widget.objectName().toStdString());
    }
    clickAt(widget, target.center());
}

void SeatedPlayer::click(const char* button) const
{
    auto& found = find<QAbstractButton>(button);
    if (!found.isVisible() || !found.isEnabled()) {
        throw std::runtime_error(std::string{"The player cannot click "} + button);
    }
    layOut();
    press(found, found.rect());
}

void SeatedPlayer::click(const Spot& spot) const
{
    BoardView& board = page.surface().board();
    clickAt(board, board.rectOf(spot).center());
}

void SeatedPlayer::pointAt(const Spot& spot) const
{
    page.surface().board().pointAt(spot);
}

void SeatedPlayer::clickRow(const char* list, int row) const
{
    auto& view = find<QAbstractItemView>(list);
    const QModelIndex index = view.model()->index(row, 0);
    if (!view.isVisible() || !index.isValid()) {
        throw std::runtime_error(std::string{"The player cannot click that row of "} + list);
    }
    layOut();
    view.scrollTo(index);
    press(*view.viewport(), view.visualRect(index));
}

void SeatedPlayer::clickDie(const char* tray, Die die) const
{
    const DiceModel& dice = find<DiceTray>(tray).dice();
    int row = 0;
    while (row < dice.rowCount() && dice.at(row).die != die) {
        ++row;
    }
    clickRow(tray, row);
}

QString SeatedPlayer::text(const char* name) const
{
    QApplication::processEvents();
    QWidget& widget = child(name);
    if (!widget.isVisible()) {
        return {};
    }
    const auto* label = qobject_cast<QLabel*>(&widget);
    return label != nullptr ? label->text() : dynamic_cast<QTextEdit&>(widget).toPlainText();
}

QString SeatedPlayer::lastLines(std::size_t count) const
{
    return lastLinesOf(play().game(), count);
}

bool SeatedPlayer::shows(const char* name) const
{
    return findShown<QWidget>(page, name) != nullptr;
}

} // namespace skylog
