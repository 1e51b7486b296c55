#pragma once

#include <QStringList>

class QDropEvent;
class QMenu;
class QWidget;

namespace skylog {

class Navigator;
class Player;

/// Says what the files would add to the journal, and adds it if the player agrees.
void importFiles(Player& player, Navigator& navigator, QWidget* parent, const QStringList& paths);
void chooseFilesToImport(Player& player, Navigator& navigator, QWidget* parent);
/// Menu items for choosing files, and for each of the journal's backups.
void offerImports(QMenu* menu, Player& player, Navigator& navigator, QWidget* parent);

/// The local files in a drag or a drop.
QStringList droppedFiles(const QDropEvent& event);
/// Never as a move, after which the file manager would delete the files.
void acceptAsCopy(QDropEvent& event);

} // namespace skylog
