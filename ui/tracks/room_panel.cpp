#include "ui/tracks/room_panel.h"

#include "core/player/track_play.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/track_words.h"
#include "ui/board/picture/board_picture.h"
#include "ui/board/picture/shapes.h"
#include "ui/tracks/key_button.h"
#include "ui/tracks/room_grid.h"

#include <QGridLayout>
#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

constexpr int gridWidth = 290;

class FaceButton : public QPushButton {
public:
    explicit FaceButton(Pips pips) : pips_(pips)
    {
        setObjectName(QStringLiteral("face%1").arg(int{pips}));
        setAccessibleName(QString::number(pips));
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        theme::follow(this, [this] { setFixedHeight(theme::scaled(46)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        paintDie(painter, inset(rect(), isDown() ? 3 : 1), {DieColour::Unknown, pips_});
        paintFocus(painter, *this);
    }

private:
    Pips pips_;
};

} // namespace

RoomPanel::RoomPanel(TrackPlay& play, QWidget* parent)
    : Card(parent),
      play_(play),
      grid_(new RoomGrid(play)),
      robots_(new KeyButton(QStringLiteral("robots"))),
      sabotage_(new KeyButton(QStringLiteral("sabotage"))),
      take_(new KeyButton(QStringLiteral("takeRoom"))),
      clear_(new KeyButton(QStringLiteral("clearRoom")))
{
    gain_->setObjectName(QStringLiteral("roomGain"));
    cost_->setObjectName(QStringLiteral("roomCost"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(take_, 1);
    buttons->addWidget(clear_);
    auto* side = new QVBoxLayout(answer_);
    side->setContentsMargins({});
    side->addLayout(newDiceRow());
    side->addLayout(newOptions());
    side->addWidget(gain_);
    side->addWidget(cost_);
    side->addWidget(arithmetic_);
    side->addStretch();
    side->addLayout(buttons);
    auto* row = new QHBoxLayout;
    row->addWidget(answer_, 1);
    row->addWidget(grid_);
    body()->addLayout(row, 1);
    setFarType(cost_, 18);
    theme::follow(this, [this, row] {
        row->setSpacing(theme::scaled(14));
        grid_->setFixedWidth(theme::scaled(gridWidth));
    });
    connect(take_, &QPushButton::clicked, &play, &TrackPlay::takeRoomAnswer);
    changeOnClick(clear_, [](RoomDraft& draft) { draft = {}; });
}

void RoomPanel::setCompact(bool compact)
{
    answer_->setVisible(!compact);
}

void RoomPanel::changeOnClick(QPushButton* button, const std::function<void(RoomDraft&)>& change)
{
    connect(button, &QPushButton::clicked, this, [this, change] {
        RoomDraft draft = play_.room();
        change(draft);
        play_.setRoom(draft);
    });
}

QLayout* RoomPanel::newDiceRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (int value = 1; value <= maxPips; ++value) {
        dice_.push_back(new FaceButton(Pips{value}));
        row->addWidget(dice_.back(), 1);
        changeOnClick(dice_.back(),
                      [this, value](RoomDraft& draft) { draft.addDie(play_.rules(), Pips{value}); });
    }
    return row;
}

QLayout* RoomPanel::newOptions()
{
    auto* grid = new QGridLayout;
    const auto add = [&](KeyButton* button, bool isInGame, char key,
                         const std::function<void(RoomDraft&)>& change) {
        button->setParent(answer_);
        button->setKey(key);
        button->setCheckable(true);
        button->setVisible(isInGame);
        changeOnClick(button, change);
        if (isInGame) {
            grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        }
    };
    const Rules& rules = play_.rules();
    add(robots_, robotsCountOtherwise(rules), track_keys::robots,
        [this](RoomDraft& draft) { draft.cycleRobots(play_.rules()); });
    add(sabotage_, rules.setup().scenario == Ability::Saboteur, track_keys::sabotage,
        [this](RoomDraft& draft) { draft.cycleSabotage(play_.rules()); });
    for (const Ability helper : roomHelpers(rules)) {
        auto* button = new KeyButton(QString::fromStdString("help-" + spell(helper)));
        add(button, true, track_keys::helpers[helpers_.size()],
            [helper](RoomDraft& draft) { draft.toggleHelper(helper); });
        helpers_.push_back(button);
    }
    return grid;
}

void RoomPanel::presentOptions()
{
    const RoomQuery& query = play_.room().query();
    const auto show = [&query](KeyButton* button, const QString& text, bool on) {
        button->setText(text);
        button->setChecked(on);
        button->setEnabled(!query.rooms.empty());
    };
    show(robots_, query.robots > 1 ? tr("Two robots") : tr("Robot"), query.robots > 0);
    show(sabotage_,
         query.sabotaged ? tr("Sabotage: %1").arg(QString::fromStdString(spell(*query.sabotaged)))
                         : tr("Sabotage"),
         query.sabotaged.has_value());
    const std::vector<Ability> helpers = roomHelpers(play_.rules());
    for (std::size_t index = 0; index < helpers.size(); ++index) {
        show(helpers_[index], wording::nameOf(helpers[index]), query.helping.contains(helpers[index]));
    }
}

QString RoomPanel::instruction() const
{
    const RoomDraft& draft = play_.room();
    if (const auto missed = draft.missed()) {
        return tr("There is no room on %1.").arg(QString::fromStdString(spell(*missed)));
    }
    if (const auto column = draft.column()) {
        return tr("Which row of column %1?").arg(QString::fromStdString(spell(*column)));
    }
    if (draft.query().rooms.empty()) {
        return tr("Pick a room, or type its space, and then its dice.");
    }
    const auto missing = spacesOf(play_.rules(), draft.query()).size() - draft.query().dice.size();
    return missing > 0 ? tr("Enter %n more dice.", nullptr, static_cast<int>(missing))
                       : tr("This room cannot be used like that.");
}

void RoomPanel::present()
{
    const auto answer = play_.room().column() ? std::nullopt : play_.roomAnswer();
    wording::Lines lines =
        answer ? wording::answerLines(play_.rules(), play_.tracks(), *answer) : wording::Lines{{}};
    cost_->setText(lines.back().text);
    theme::setInk(cost_, lines.back().warning ? Colour::Warning : Colour::Text);
    lines.pop_back();
    QStringList gains;
    QStringList sums;
    for (const wording::Line& line : lines) {
        gains << line.text;
        sums << line.detail;
    }
    sums.removeAll(QString{});
    sums.removeDuplicates();
    setCaption(tr("Room calculator"));
    gain_->setText(answer ? gains.join(u' ') : instruction());
    gain_->setFont(farFont(theme::scaled(answer ? 22 : 17), answer.has_value()));
    arithmetic_->setText(sums.join(u' '));
    for (QPushButton* die : dice_) {
        die->setEnabled(!play_.room().query().rooms.empty());
    }
    presentOptions();
    take_->setText(tr("Apply"));
    take_->setKey(QStringLiteral("Enter"));
    take_->setEnabled(answer && answer->affordable);
    clear_->setText(tr("Clear"));
    clear_->setKey(QStringLiteral("Esc"));
    clear_->setEnabled(play_.room().isOpen());
    setOutline(play_.room().isOpen() ? Colour::Accent : Colour::Card);
    setEnabled(!play_.isOver());
    grid_->present();
}

} // namespace skylog
