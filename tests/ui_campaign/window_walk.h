#pragma once

#include <QHash>
#include <QSet>
#include <QString>
#include <QStringList>

class QAbstractItemModel;
class QAccessibleInterface;
class QModelIndex;
class QObject;
class QWidget;

namespace skylog {

class MainWindow;

/// Each text that was met, with where it was first seen.
using Sightings = QHash<QString, QString>;

/// Presses, opens and chooses all that it can find in a window, and reads whatever a player could then see or
/// hear. It confirms no dialog, so it opens no chapter.
class WindowWalk {
public:
    /// Every search field is asked for each of `searches`.
    WindowWalk(MainWindow& window, QStringList searches);

    void visitEverything();
    /// Reads the window and its dialogs as they are now.
    void look();
    const Sightings& sightings() const { return sightings_; }

private:
    void explore(QWidget& root, int depth);
    void browse(QWidget& root);
    void search(QWidget& root);
    void pressButtons(QWidget& root, int depth);
    void triggerActions();
    void exploreDialogs(int depth);
    bool isFirstVisit(const QObject& control);

    void read(const QWidget& root);
    void readProperties(const QObject& object);
    void readModel(const QAbstractItemModel& model, const QModelIndex& parent);
    void readAccessible(QAccessibleInterface* accessible, const QWidget& owner);
    void note(const QString& text, const QObject* source);

    MainWindow* window_;
    QStringList searches_;
    Sightings sightings_;
    QSet<QString> visited_;
    QSet<const QWidget*> openDialogs_;
};

} // namespace skylog
