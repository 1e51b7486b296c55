#pragma once

#include "core/rules/events/cause.h"
#include "core/rules/events/event.h"
#include "ui/common/widgets.h"
#include "ui/table/viewing.h"

#include <map>

namespace skylog {

class DiceTray;
class PickList;
class TableInput;

/// What the game waits for, and everything that answers it: dice, rooms, options and buttons.
class PromptCard : public Card {
    Q_OBJECT

public:
    explicit PromptCard(TableInput& input, QWidget* parent = nullptr);

    void refresh(const Viewing& viewing);
    void restyle(const Viewing& viewing);
    void addResultButton(QWidget* button);

signals:
    void pointedAt(const skylog::Events& move);
    void whyRequested(const skylog::Cause& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addKeyButton(QBoxLayout* row, const char* name, ButtonLook look, char key);
    void connectPickers();
    void pressResultButton();
    void showHeading();
    void showAdvice();
    void showPickers(const Viewing& viewing);
    void showButtons();
    void showCommand(char key, bool offered, const QString& label);
    QString standingNote() const;

    TableInput& input_;
    Label* round_;
    Label* typed_;
    Label* question_;
    DiceTray* hand_;
    DiceTray* pad_;
    QPushButton* erase_;
    PickList* picks_;
    Label* advice_;
    QPushButton* why_;
    Label* note_;
    QPushButton* enter_;
    QPushButton* back_;
    std::map<char, QPushButton*> commands_;
    QWidget* resultButtons_;
};

} // namespace skylog
