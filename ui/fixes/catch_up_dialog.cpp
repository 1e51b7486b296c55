#include "ui/fixes/catch_up_dialog.h"

#include "core/record/notation.h"
#include "core/tracks/tracks.h"
#include "core/wording/names.h"
#include "core/wording/round_words.h"
#include "ui/board/board_split.h"
#include "ui/board/board_view.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/stepper.h"
#include "ui/common/widgets.h"
#include "ui/fixes/command_keys.h"
#include "ui/fixes/fix_dialog.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

#include <utility>

namespace skylog {

CatchUpDialog::CatchUpDialog(std::shared_ptr<const Rules> rules, const State& logged, const State& known,
                             QWidget* parent)
    : QDialog(parent), rules_(std::move(rules)), logged_(logged), draft_(known)
{
    auto* split = new BoardSplit(newPanel());
    board_ = &split->board();
    board_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->addWidget(split, 1);
    column->addLayout(newFooter());
    connect(board_, &BoardView::activated, this, [this](const Spot& spot) {
        draft_.touch(*rules_, spot);
        present();
    });
    retranslate(this, [this] { present(); });
    sky_->setFocus();
    sizeToParent(*this, 1.5);
}

QWidget* CatchUpDialog::newPanel()
{
    auto* title = new Label(Type::Heading);
    auto* help = new Label(Type::Body, Colour::Muted);
    auto* skyCard = new Card;
    sky_ = new QLineEdit;
    theme::setType(sky_, Type::Title);
    connectLine(sky_, "sky", &CatchUpDraft::sky);
    skyCard->body()->addWidget(sky_);
    skyCard->body()->addWidget(help);

    // In the order of what an unlogged round most often changes, since Tab goes down them.
    auto* rest = new Card;
    addMarker(rest, Track::Energy);
    addMarker(rest, Track::Research);
    auto* excavatorName = new Label;
    excavator_ = addLine(rest, excavatorName, "excavator", &CatchUpDraft::excavator);
    auto* robotsName = new Label;
    robots_ = addLine(rest, robotsName, "robots", &CatchUpDraft::robots);
    if (rules_->board().spacesOf(RoomType::Robot).empty() && rules_->find(Ability::Bell) == nullptr &&
        rules_->find(Ability::Havana) == nullptr && draft_.robots.empty()) {
        robotsName->hide();
        robots_->hide();
    }
    addMarker(rest, Track::Damage);
    addMarker(rest, Track::Mothership);
    addMarker(rest, Track::Round);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{title, skyCard, rest}) {
        column->addWidget(part);
    }
    column->addStretch();
    retranslate(this, [=, this] {
        setWindowTitle(tr("Catch up"));
        title->setText(tr("Enter your table as the round starts"));
        skyCard->setCaption(tr("Ships in the sky"));
        sky_->setAccessibleName(tr("Ships in the sky"));
        sky_->setPlaceholderText(QStringLiteral("a5 b3 d12 / b7"));
        help->setText(
            tr("Purple ships, then a slash and the white ones. A letter alone is a drop point; purple "
               "ships there may be left out. Or tap the board."));
        rest->setCaption(tr("Change only what differs"));
        excavatorName->setText(tr("Excavator"));
        excavator_->setAccessibleName(excavatorName->text());
        robotsName->setText(tr("Robots: space and value"));
        robots_->setAccessibleName(robotsName->text());
        robots_->setPlaceholderText(tr("none"));
    });
    return newScrollArea(panel);
}

void CatchUpDialog::connectLine(QLineEdit* line, const char* name, std::string CatchUpDraft::* text)
{
    constexpr int longestLine = 80;
    line->setObjectName(QLatin1String{name});
    line->setMaxLength(longestLine);
    takeCommandKeys(line);
    connect(line, &QLineEdit::textEdited, this, [this, text](const QString& typed) {
        draft_.*text = typed.toStdString();
        present();
    });
}

QLineEdit* CatchUpDialog::addLine(Card* card, Label* caption, const char* name,
                                  std::string CatchUpDraft::* text)
{
    auto* line = new QLineEdit;
    line->setAlignment(Qt::AlignCenter);
    theme::follow(line, [line] { line->setFixedWidth(theme::scaled(140)); });
    connectLine(line, name, text);
    auto* row = new QHBoxLayout;
    row->addWidget(caption, 1);
    row->addWidget(line);
    card->body()->addLayout(row);
    return line;
}

void CatchUpDialog::addMarker(Card* card, Track track)
{
    auto* stepper = new Stepper(QString::fromStdString(spell(track)));
    auto* number = stepper->findChild<QSpinBox*>();
    number->setKeyboardTracking(true);
    number->installEventFilter(this);
    takeCommandKeys(number);
    card->body()->addWidget(stepper);
    markers_.emplace_back(track, stepper);
    connect(stepper, &Stepper::stepped, this, [this, track](int value) {
        draft_.marker(track) = value;
        present();
    });
}

QLayout* CatchUpDialog::newFooter()
{
    auto* footer = new QVBoxLayout;
    complaint_ = new Label(Type::Strong, Colour::Warning);
    complaint_->setObjectName(QStringLiteral("complaint"));
    footer->addWidget(complaint_);
    auto* row = new QHBoxLayout;
    footer->addLayout(row);
    const auto addButton = [this, row](const char* name, ButtonLook look, void (CatchUpDialog::*act)()) {
        QPushButton* button = newButton(look);
        button->setObjectName(QLatin1String{name});
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    QPushButton* more = addButton("editTheRest", ButtonLook::Plain, &CatchUpDialog::editTheRest);
    row->addStretch();
    QPushButton* cancel = addButton("cancelCatchUp", ButtonLook::Plain, &CatchUpDialog::reject);
    QPushButton* apply = addButton("applyCatchUp", ButtonLook::Primary, &CatchUpDialog::accept);
    apply->setDefault(true);
    retranslate(this, [=] {
        more->setText(tr("More differs…"));
        cancel->setText(tr("Cancel"));
        apply->setText(tr("It matches now"));
    });
    return footer;
}

void CatchUpDialog::present()
{
    for (const auto& [line, text] : {std::pair{sky_, &draft_.sky}, std::pair{excavator_, &draft_.excavator},
                                     std::pair{robots_, &draft_.robots}}) {
        if (line->text().toStdString() != *text) {
            line->setText(QString::fromStdString(*text));
        }
    }
    for (const auto& [track, stepper] : markers_) {
        const MarkerRange range = rangeOf(*rules_, track);
        stepper->present(track == Track::Mothership ? tr("Mothership's row") : wording::nameOf(track),
                         draft_.marker(track), range.least, range.most);
    }
    showBoard();
}

/// A line that is still being typed is often wrong, so only one that was refused goes on being explained.
void CatchUpDialog::showBoard()
{
    board_->setPosition(rules_, draft_.preview(*rules_));
    if (!complaint_->text().isEmpty()) {
        settle();
    }
}

bool CatchUpDialog::settle()
{
    const auto outcome = draft_.fixesFrom(*rules_, logged_);
    const auto* error = std::get_if<CatchUpError>(&outcome);
    complaint_->setText(error != nullptr ? wording::explain(*error, *rules_) : QString{});
    fixes_ = error != nullptr ? Events{} : std::get<Events>(outcome);
    return error == nullptr;
}

void CatchUpDialog::accept()
{
    if (settle()) {
        QDialog::accept();
    }
}

/// Tokens, spent abilities and a round that is under way are for the full editor.
void CatchUpDialog::editTheRest()
{
    if (!settle()) {
        return;
    }
    State reached = logged_;
    for (const Event& fix : fixes_) {
        rules_->applyLegal(reached, fix);
    }
    auto* editor = new FixDialog(rules_, reached, FixDialog::Purpose::Join, this);
    connect(editor, &QDialog::accepted, this, [this, editor] {
        const Events more = editor->fixes();
        fixes_.insert(fixes_.end(), more.begin(), more.end());
        QDialog::accept();
    });
    openOnce(editor);
}

/// A number's field keeps Enter to itself, which here would cost a key.
bool CatchUpDialog::eventFilter(QObject* watched, QEvent* event)
{
    const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (press != nullptr && (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter)) {
        accept();
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace skylog
