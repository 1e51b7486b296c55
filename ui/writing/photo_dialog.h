#pragma once

#include "core/journal/entries.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace skylog {

class Chooser;
class Journal;

/// One photo, large, with its caption, its round, its turn and its place among the game's photos. Each change
/// is stored at once.
class PhotoDialog : public QDialog {
    Q_OBJECT

public:
    PhotoDialog(Journal& journal, QString gameId, Photo photo, QWidget* parent);

signals:
    void deletionRequested(const QString& photoId);

private:
    QLayout* newButtons();
    void offerRounds();
    void showPhoto();
    void store();
    void turn(int quarters);
    void shift(int places);
    QStringList order() const;

    Journal& journal_;
    QString gameId_;
    Photo photo_;
    QSize room_;
    QLabel* picture_;
    QLineEdit* caption_;
    Chooser* round_;
    QPushButton* earlier_ = nullptr;
    QPushButton* later_ = nullptr;
};

} // namespace skylog
