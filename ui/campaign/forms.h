#pragma once

#include "core/campaign/campaign.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;

namespace skylog {

/// Names one pile out of what is left of a chapter.
class PileForm : public QWidget {
    Q_OBJECT

public:
    /// It starts on the stock's items number `start`.
    PileForm(const Stock& stock, int start, const QString& name);

    Pile pile() const;
    void allowForgottenScenario();
    /// Keeps the two apart: naming a tile that the other form holds hands it the one given up.
    void pairWith(PileForm* other);

signals:
    void changed();

private:
    QComboBox* city_;
    QComboBox* scenario_;
    QComboBox* character_;
};

/// Won or lost, and at what threat, for a battle's games. A second game is asked for only after a loss.
class ResultsForm : public QWidget {
    Q_OBJECT

public:
    /// `known` fills the rows, and keeps its games and dates. Other rows start at `threat`, with no result.
    ResultsForm(int games, std::vector<BattleResult> known, int threat);

    std::vector<BattleResult> results() const;

signals:
    void changed();

private:
    struct Row {
        QWidget* widget = nullptr;
        QButtonGroup* outcome = nullptr;
        QButtonGroup* threat = nullptr;
    };
    Row newRow(std::size_t index, const QString& caption, int threat);
    void showDueRows();

    std::vector<BattleResult> known_;
    std::vector<Row> rows_;
};

} // namespace skylog
