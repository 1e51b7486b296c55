#include "tests/ui_board/gestures.h"

#include "ui/board/board_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>
#include <QTest>

namespace skylog {

void showAt(QWidget& window, const QSize& size)
{
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("The window did not open");
    }
    QCoreApplication::processEvents();
}

void clickSpot(BoardView& board, const Spot& spot)
{
    dragSpot(board, spot, spot);
}

void dragSpot(BoardView& board, const Spot& from, const Spot& to)
{
    if (board.rectOf(from).isEmpty() || board.rectOf(to).isEmpty()) {
        throw std::runtime_error("That spot is not on the board");
    }
    QTest::mousePress(&board, Qt::LeftButton, {}, board.rectOf(from).center());
    QTest::mouseRelease(&board, Qt::LeftButton, {}, board.rectOf(to).center());
}

void pickItem(const QWidget& window, const QString& list, const QString& text)
{
    auto& box = shown<QComboBox>(window, list);
    const int row = box.findText(text, Qt::MatchStartsWith);
    if (row < 0) {
        throw std::runtime_error("No such item: " + text.toStdString());
    }
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

QStringList itemsOf(const QWidget& window, const QString& list)
{
    const auto& box = shown<QComboBox>(window, list);
    QStringList items;
    for (int row = 0; row < box.count(); ++row) {
        items << box.itemText(row);
    }
    return items;
}

void typeNumber(const QWidget& window, const QString& stepper, int value)
{
    auto& field = shown<QSpinBox>(shown<QWidget>(window, stepper));
    field.selectAll();
    QTest::keyClicks(&field, QString::number(value));
    QTest::keyClick(&field, Qt::Key_Return);
}

QStringList clippedIn(const QWidget& window)
{
    QTest::qWait(30);
    QStringList clipped;
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() &&
            button->width() < button->fontMetrics().horizontalAdvance(button->text()) + 8) {
            clipped << button->text();
        }
    }
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty() &&
            label->height() < label->heightForWidth(label->width())) {
            clipped << label->text();
        }
    }
    for (const QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (area->isVisible() && area->widget()->width() > area->viewport()->width()) {
            clipped << QStringLiteral("(scrolls sideways)");
        }
    }
    return clipped;
}

void keepPicture(QWidget& window, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("SKYLOG_PICTURES"); !folder.isEmpty()) {
        QTest::qWait(30);
        window.grab().save(QDir{folder}.filePath(name + QStringLiteral(".png")));
    }
}

} // namespace skylog
