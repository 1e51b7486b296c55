#pragma once

#include "core/journal/entries.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace skylog {

class DateField;
class Navigator;
class Player;

/// Adds a game by its result, or corrects one. Of a recorded game it changes only the date and the time
/// played.
class EntryDialog : public QDialog {
    Q_OBJECT

public:
    /// A game with no id is a new one.
    EntryDialog(Player& player, Navigator& navigator, GameSummary game, QWidget* parent = nullptr);

    void accept() override;

private:
    void addSetUpRows(QFormLayout* form);
    void addCampaignRows(QFormLayout* form);
    void addResultRows(QFormLayout* form);
    void readSetUpAndResult();
    QSpinBox* newCount(int most, int value);

    Player& player_;
    Navigator& navigator_;
    GameSummary game_;
    DateField* date_;
    QSpinBox* minutes_;
    // Null for a recorded game.
    QComboBox* city_ = nullptr;
    QCheckBox* damaged_ = nullptr;
    QComboBox* threat_ = nullptr;
    QComboBox* result_ = nullptr;
    QSpinBox* rounds_ = nullptr;
    // Absent until the campaign is opened.
    QComboBox* scenario_ = nullptr;
    QList<QComboBox*> team_;
};

} // namespace skylog
