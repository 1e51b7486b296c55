#pragma once

#include <QStringList>

class QDropEvent;
class QMenu;
class QWidget;

namespace skylog {

class Session;

/// Says what the files would add to the journal, and adds it if the player agrees.
void importFiles(Session& session, QWidget* parent, const QStringList& paths);
void chooseFilesToImport(Session& session, QWidget* parent);
/// Menu items for choosing files, and for each of the journal's backups.
void offerImports(QMenu* menu, Session& session, QWidget* parent);

/// The local files in a drag or a drop.
QStringList droppedFiles(const QDropEvent& event);
/// Never as a move, after which the file manager would delete the files.
void acceptAsCopy(QDropEvent& event);

} // namespace skylog
