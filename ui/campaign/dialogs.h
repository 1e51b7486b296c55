#pragma once

#include "core/campaign/campaign.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLineEdit;
class QVBoxLayout;

namespace skylog {

class DateField;
class Label;
class PileForm;
class ResultsForm;

/// The frame of the Campaign page's dialogs. Each deletes itself when it closes.
class CampaignDialog : public QDialog {
    Q_OBJECT

protected:
    CampaignDialog(const QString& title, const QString& acceptLabel, QWidget* parent);

    void add(QWidget* widget);
    QDialogButtonBox* buttons() const { return buttons_; }
    /// Says what accepting would do, or why it is not possible yet.
    void setVerdict(bool acceptable, const QString& remark);

private:
    QVBoxLayout* fields_;
    Label* remark_;
    QDialogButtonBox* buttons_;
};

class NameDialog : public CampaignDialog {
    Q_OBJECT

public:
    NameDialog(const QString& title, const QString& acceptLabel, const QString& name, QWidget* parent);
    QString name() const;

private:
    QLineEdit* name_;
};

class PilesDialog : public CampaignDialog {
    Q_OBJECT

public:
    PilesDialog(const Campaign& campaign, QWidget* parent);
    PilesDrawn piles() const;

private:
    PileForm* first_;
    PileForm* second_;
};

/// The result of the game that is due or under way.
class ResultDialog : public CampaignDialog {
    Q_OBJECT

public:
    ResultDialog(const Battle& battle, int threat, QWidget* parent);
    BattleResult battleResult() const;

private:
    std::string game_;
    ResultsForm* form_;
    DateField* date_;
};

/// One battle from a paper sheet.
class CarryDialog : public CampaignDialog {
    Q_OBJECT

public:
    CarryDialog(const Campaign& campaign, int threat, QWidget* parent);
    CampaignEvents steps() const;
    /// Whether the player has another battle to enter.
    bool wantsMore() const { return wantsMore_; }

private:
    void addTeamFields();
    TeamChosen team() const;
    void judge();

    Campaign campaign_;
    PileForm* pile_;
    ResultsForm* results_;
    std::vector<QComboBox*> team_;
    QPushButton* more_ = nullptr;
    bool wantsMore_ = false;
};

/// A battle's results, to correct, and the way to its games.
class CorrectionDialog : public CampaignDialog {
    Q_OBJECT

public:
    CorrectionDialog(const Campaign& campaign, std::size_t battle, QWidget* parent);
    std::vector<BattleResult> results() const;

signals:
    void gameRequested(const QString& id);

private:
    ResultsForm* form_;
};

} // namespace skylog
