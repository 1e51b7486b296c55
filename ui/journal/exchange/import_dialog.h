#pragma once

#include "core/exchange/import.h"

#include <QDialog>

class QPlainTextEdit;
class QStandardItemModel;

namespace skylog {

class ImportChoicesForm;
class JournalTable;
class Label;
class Player;

/// What an import would add, with its first games as they will be stored, and all that it leaves out.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Player& player, const ImportPreview& preview, QWidget* parent = nullptr);

    const ImportChoices& choices() const;
    void showPreview(const ImportPreview& preview);
    /// What the dialog showed when it was accepted.
    const ImportPlan& plan() const { return plan_; }

signals:
    /// Nothing can be imported until the next preview is shown.
    void choicesChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showGames(const QList<GameSummary>& games);

    const Player* player_;
    ImportPlan plan_;
    Label* summary_;
    Label* objection_;
    Label* gamesCaption_;
    QStandardItemModel* games_;
    JournalTable* table_;
    QPlainTextEdit* remarks_;
    ImportChoicesForm* form_;
    QPushButton* accept_;
};

} // namespace skylog
