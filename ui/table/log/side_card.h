#pragma once

#include "core/rules/events/cause.h"
#include "ui/common/widgets.h"

namespace skylog {

class Play;
class LinesView;
class LogPanel;

/// The log and this game's special rules, as two tabs. A large screen has the rules under the log too.
class SideCard : public Card {
    Q_OBJECT

public:
    explicit SideCard(Play& play, QWidget* parent = nullptr);

    LogPanel& log() const { return *log_; }
    void showLog();

signals:
    void whyRequested(const skylog::Cause& cause);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTab();
    void listRules();

    Play& play_;
    QPushButton* logTab_;
    QPushButton* rulesTab_;
    LogPanel* log_;
    LinesView* rules_;
};

} // namespace skylog
