#include "tests/ui_table/seated_player.h"

#include "core/record/record_text.h"
#include "ui/board/board_view.h"
#include "ui/table/dice_tray.h"
#include "ui/table/play_surface.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTest>
#include <QTextEdit>

#include <stdexcept>
#include <string>

namespace skylog {

SeatedPlayer::SeatedPlayer(const Record& record, const QString& campaignId)
{
    session.startGame(record, campaignId);
    page.surface().setRepeatGuard(0);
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

void SeatedPlayer::click(const char* button) const
{
    auto& found = find<QAbstractButton>(button);
    if (!found.isVisible() || !found.isEnabled()) {
        throw std::runtime_error(std::string{"The player cannot click "} + button);
    }
    QTest::mouseClick(&found, Qt::LeftButton);
}

void SeatedPlayer::click(const Spot& spot) const
{
    BoardView& board = page.surface().board();
    QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf(spot).center());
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
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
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
    const Events events = controller().game().played().events;
    QStringList lines;
    for (std::size_t index = events.size() - std::min(count, events.size()); index < events.size(); ++index) {
        lines.append(QString::fromStdString(writeEvent(events[index])));
    }
    return lines.join("; ");
}

Record unplayed(Record record)
{
    record.events.clear();
    return record;
}

} // namespace skylog
