#pragma once

#include "ui/common/page.h"

#include <QDialog>

class QAction;

namespace skylog {

struct KeyGroup {
    QString title;
    QList<KeyHelp> keys;
};

/// A row for each of the actions that has a shortcut.
QList<KeyHelp> shortcutsOf(const QList<QAction*>& actions);

class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QList<KeyGroup>& groups, QWidget* parent);
};

} // namespace skylog
