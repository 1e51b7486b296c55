#pragma once

#include <QString>

class QWidget;

/// Works a window as a player does, by the names of its visible controls. Each call throws, and so fails the
/// test, if the control is missing or disabled.
namespace skylog::driver {

/// Lets queued work and deferred deletions happen.
void settle();
/// Null if none shows.
QWidget* visible(const QWidget& root, const QString& name);
void click(const QWidget& root, const QString& name);
void choose(const QWidget& root, const QString& comboName, const QString& text);
void type(const QWidget& root, const QString& name, const QString& text);
QString textOf(const QWidget& root, const QString& labelName);
void clickBattle(const QWidget& root, int row);

/// Starts a campaign from the welcome card.
void startCampaign(const QWidget& root, const QString& name);
/// Enters a pile as the first of two, and picks it.
void drawAndPick(const QWidget& root, const QString& cityId, const QString& scenario,
                 const QString& character);
void enterResult(const QWidget& root, bool won, int threat);

} // namespace skylog::driver
