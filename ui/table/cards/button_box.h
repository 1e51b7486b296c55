#pragma once

#include "core/play/moment/moment.h"
#include "ui/common/widgets.h"

class QGridLayout;

namespace skylog {

/// The colour that marks a tone; `plain` stands for none.
Colour colourOf(Tone tone, Colour plain);

/// Some of a moment's buttons, each of which sends its input. It hides while there are none.
class ButtonBox : public QWidget {
public:
    ButtonBox(Play& play, int perRow, QWidget* parent = nullptr);

    void setButtons(const ShownButtons& buttons);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButton();

    Play& play_;
    int perRow_;
    QGridLayout* grid_;
    ShownButtons shown_;
    std::vector<QPushButton*> buttons_; ///< Those left over are hidden, and used again.
};

} // namespace skylog
