#pragma once

#include "ui/common/widgets.h"

#include <functional>
#include <vector>

namespace skylog {

class KeyButton;
class RoomDraft;
class RoomGrid;
class TrackPlay;

/// The room calculator: these dice here give what, for what cost?
class RoomPanel : public Card {
    Q_OBJECT

public:
    explicit RoomPanel(TrackPlay& play, QWidget* parent = nullptr);

    /// Shows the rooms alone, and leaves the rest of its width to others.
    void setCompact(bool compact);
    void present();

private:
    QLayout* newDiceRow();
    QLayout* newOptions();
    void changeOnClick(QPushButton* button, const std::function<void(RoomDraft&)>& change);
    void presentOptions();
    QString instruction() const;

    TrackPlay& play_;
    RoomGrid* grid_;
    QWidget* answer_ = new QWidget(this);
    std::vector<QPushButton*> dice_;
    KeyButton* robots_;
    KeyButton* sabotage_;
    std::vector<KeyButton*> helpers_;
    Label* gain_ = new Label;
    Label* cost_ = new Label;
    Label* arithmetic_ = new Label(Type::Body, Colour::Muted);
    KeyButton* take_;
    KeyButton* clear_;
};

} // namespace skylog
