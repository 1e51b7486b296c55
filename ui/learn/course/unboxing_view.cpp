#include "ui/learn/course/unboxing_view.h"

#include "core/player/player.h"
#include "core/player/study_log.h"
#include "ui/common/retranslate.h"
#include "ui/learn/course/box_picture.h"
#include "ui/learn/course/labelled_board.h"
#include "ui/learn/teaching_text.h"

#include <QStackedWidget>

#include <variant>

namespace skylog {

struct UnboxingView::Step {
    QString title;
    QString text;
    std::variant<BoxScene, BoardCrop> picture;
    Spots highlights{};
    std::vector<BoardLabel> labels{};
};

std::vector<UnboxingView::Step> UnboxingView::steps()
{
    const Spots tileTops{ResearchSpot{4}, ResearchSpot{8}, ResearchSpot{12}, ResearchSpot{16}};
    Spots dropPoints{Fixture::Mothership, Fixture::Supply};
    for (const Column column : allColumns) {
        dropPoints.emplace_back(Cell{column, 0});
    }
    return {
        {tr("Open the box"),
         tr("Take out the loose tiles and pieces. **Leave the campaign packs sealed:** they hold surprises "
            "for later, and Skylog will say when to open each."),
         BoxScene::SealedPacks},
        {tr("Find the pieces"),
         tr("You need the dice and ships in the picture, the **excavator**, and three **markers**. Put the "
            "two blue dice and any other pieces back in the box."),
         BoxScene::Pieces},
        {tr("Lay the city and its base"),
         tr("At your edge of the table, lay the two **base** tiles that match the picture: A above B. Put "
            "**Roswell** just above them, orange side down. Leave room above: the board is long."),
         BoardCrop{1, 0, true, 1, baseRowCount},
         {},
         {{"Roswell", Fixture::City, Fixture::City},
          {"A", spaceAt(Column::A, 1), spaceAt(Column::E, 3)},
          {"B", spaceAt(Column::A, 4), spaceAt(Column::E, baseRowCount)}}},
        {tr("Build the sky"),
         tr("Lay the four **sky** tiles above the city, easier sides up. To check them, read the number at "
            "the top left of each tile. From the highest tile down, they are **11, 3, 2, 1**."),
         BoardCrop::sky(1, maxSkyRows), tileTops},
        {tr("Bring in the invaders"),
         tr("Put the **mothership** just above the sky, with a **purple ship** on each of its five drop "
            "points. The four **white ships** wait beside the board, in the supply."),
         BoardCrop::sky(0, 4), dropPoints},
        {tr("Place the excavator"),
         tr("Put the **excavator** on the tunnel at the right end of the base’s third row. The **research** "
            "marker starts at the foot of the track that runs up the left of the sky."),
         BoardCrop{13, maxSkyRows, true, 1, 3},
         {spaceAt(Column::E, 3), ResearchSpot{0}}},
        {tr("Set the two tracks"),
         tr("The other two tracks are on the base tiles. Put the **energy** marker on **2**, and the "
            "**damage** marker at the start of its track."),
         BoardCrop::base(1, baseRowCount),
         {TrackSpot{Track::Energy, 2}, TrackSpot{Track::Damage, 0}}},
        {tr("Ready"),
         tr("Your table should now look like this. You win by taking research to the top of the sky, before "
            "the ships wreck the city or the mothership reaches the skull."),
         BoardCrop{},
         {ResearchSpot{16}, ActionSpot{12}, Fixture::City}},
    };
}

UnboxingView::UnboxingView(Player& player, QWidget* parent)
    : QWidget(parent),
      player_(&player),
      halves_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      pictures_(new QStackedWidget),
      board_(new LabelledBoard),
      box_(new BoxPicture),
      card_(new Card),
      title_(new Label(Type::Title)),
      text_(new TeachingLabel),
      back_(newButton()),
      next_(newButton(ButtonLook::Primary)),
      other_(newButton())
{
    board_->setReadOnly(true);
    pictures_->addWidget(board_);
    pictures_->addWidget(box_);
    theme::follow(text_, [this] {
        QFont large = theme::font(Type::Heading);
        large.setWeight(QFont::Normal);
        text_->setFont(large);
    });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(back_);
    buttons->addStretch();
    buttons->addWidget(other_);
    buttons->addWidget(next_);
    card_->body()->addWidget(title_);
    card_->body()->addWidget(text_);
    card_->body()->addStretch();
    card_->body()->addLayout(buttons);
    halves_->addWidget(pictures_, 3);
    halves_->addWidget(card_, 2);
    for (QPushButton* button : {back_, next_, other_}) {
        button->setAutoDefault(true);
    }
    next_->setObjectName("nextUnboxingStep");
    other_->setObjectName("otherEnding");
    setFocusProxy(next_);

    connect(back_, &QPushButton::clicked, this, [this] {
        if (step_ == 0) {
            emit closed();
            return;
        }
        --step_;
        showStep();
    });
    connect(next_, &QPushButton::clicked, this, [this] {
        if (step_ + 1 == std::ssize(steps())) {
            emit finished(needsLessons());
            return;
        }
        ++step_;
        showStep();
    });
    connect(other_, &QPushButton::clicked, this, [this] { emit finished(false); });
    retranslate(this, [this] { showStep(); });
}

void UnboxingView::begin()
{
    const auto rules = std::make_shared<const Rules>(*player_->catalogue().setupFor("roswell"));
    board_->setPosition(rules, rules->start());
    step_ = 0;
    showStep();
}

bool UnboxingView::needsLessons() const
{
    return !StudyLog{player_->journal()}.hasTaken(teach::lessonsOf(teach::CoursePart::Rules).back());
}

void UnboxingView::showStep()
{
    const std::vector<Step> all = steps();
    const Step& step = all[static_cast<std::size_t>(step_)];
    if (const auto* crop = std::get_if<BoardCrop>(&step.picture)) {
        board_->setCrop(*crop);
        board_->setHighlighted(step.highlights);
        board_->setLabels(step.labels);
        pictures_->setCurrentWidget(board_);
    } else {
        box_->setScene(std::get<BoxScene>(step.picture));
        pictures_->setCurrentWidget(box_);
    }
    card_->setCaption(tr("Set-up · step %1 of %2").arg(step_ + 1).arg(all.size()));
    title_->setText(step.title);
    text_->say(step.text);
    box_->setAccessibleName(step.title);

    const bool last = &step == &all.back();
    back_->setText(tr("Back"));
    next_->setText(!last ? tr("Next") : needsLessons() ? tr("Learn the rules") : tr("Start the game"));
    other_->setText(tr("Play at once"));
    other_->setVisible(last && needsLessons());
}

void UnboxingView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    halves_->setDirection(width() > height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace skylog
