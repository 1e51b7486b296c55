#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

#include <stdexcept>

// Finding and pressing things as a player would, by what they say. What is not there throws, which fails the
// test.

namespace skylog {

template <typename Widget>
Widget* findShown(const QWidget& root, const QString& objectName = {})
{
    for (auto* widget : root.findChildren<Widget*>(objectName)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

template <typename Widget>
Widget& shown(const QWidget& root, QAnyStringView name = {})
{
    const QString objectName = name.toString();
    if (!QTest::qWaitFor([&] { return findShown<Widget>(root, objectName) != nullptr; })) {
        throw std::runtime_error(std::string("Not shown: ") + Widget::staticMetaObject.className() + ' ' +
                                 objectName.toStdString());
    }
    return *findShown<Widget>(root, objectName);
}

inline void pressButton(const QWidget& root, const QString& nameOrText)
{
    QCoreApplication::processEvents();
    for (auto* button : root.findChildren<QAbstractButton*>()) {
        if (button->isVisible() &&
            (button->objectName() == nameOrText || button->text().remove('&') == nameOrText)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            QCoreApplication::processEvents();
            return;
        }
    }
    throw std::runtime_error("No button: " + nameOrText.toStdString());
}

/// Opens the menu, and each submenu on the path, and triggers the last item.
inline void chooseItem(QMenu* menu, const QStringList& path)
{
    emit menu->aboutToShow();
    for (auto* action : menu->actions()) {
        if (action->iconText() == path.constFirst()) {
            if (path.size() > 1) {
                chooseItem(action->menu(), path.mid(1));
            } else {
                action->trigger();
                QCoreApplication::processEvents();
            }
            return;
        }
    }
    throw std::runtime_error("No menu item: " + path.constFirst().toStdString());
}

} // namespace skylog
