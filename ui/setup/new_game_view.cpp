#include "ui/setup/new_game_view.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/setup/setup_draft.h"
#include "ui/setup/setup_form.h"
#include "ui/setup/table_guide.h"

#include <QGridLayout>
#include <QKeyEvent>

#include <algorithm>

namespace skylog {
namespace {

QPushButton* namedButton(const char* name, ButtonLook look)
{
    QPushButton* button = newButton(look);
    button->setObjectName(QLatin1String{name});
    return button;
}

} // namespace

struct NewGameView::Parts {
    explicit Parts(Player& player) : draft(player), newcomer(player.journal().countGames() == 0) {}

    SetupDraft draft;
    bool newcomer;
    Label* title = new Label(Type::Title);
    Label* remark = new Label(Type::Body, Colour::Muted);
    QPushButton* learn = namedButton("learn", ButtonLook::Link);
    QPushButton* start = namedButton("start", ButtonLook::Primary);
    QPushButton* join = namedButton("join", ButtonLook::Plain);
    QPushButton* back = namedButton("back", ButtonLook::Plain);
    QBoxLayout* heading = new QVBoxLayout;
    SetupForm* form = new SetupForm(draft);
    QGridLayout* grid = nullptr;
    TableGuide* guide = new TableGuide;
};

NewGameView::NewGameView(Player& player, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(player))
{
    auto* grid = new QGridLayout(this);
    parts_->grid = grid;
    grid->addWidget(newForm(), 0, 0);
    grid->addWidget(parts_->guide, 0, 1);
    grid->addWidget(newFooter(), 1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    theme::follow(this, [this, grid] {
        arrange();
        grid->setContentsMargins(theme::scaled(12), theme::scaled(8), theme::scaled(12), theme::scaled(10));
        grid->setSpacing(theme::scaled(10));
    });
    setFocusProxy(parts_->start);
    connect(&parts_->draft, &SetupDraft::changed, this, &NewGameView::showSetup);
    retranslate(this, [this] {
        parts_->learn->setText(tr("New to the game? Learn to play"));
        parts_->start->setText(tr("Start the game"));
        parts_->join->setText(tr("Join a half-played game"));
        parts_->back->setText(tr("Back"));
        showSetup();
    });
}

NewGameView::~NewGameView() = default;

QWidget* NewGameView::newForm()
{
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    parts_->heading->addWidget(parts_->title, 1);
    parts_->heading->addWidget(parts_->learn);
    column->addLayout(parts_->heading);
    column->addWidget(newScrollArea(parts_->form), 1);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(parts_->learn, &QPushButton::clicked, this, &NewGameView::learnRequested);
    return side;
}

QWidget* NewGameView::newFooter()
{
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(parts_->start);
    row->addWidget(parts_->join);
    row->addWidget(parts_->back);
    row->addWidget(parts_->remark, 1);
    parts_->back->hide();
    parts_->remark->setObjectName(QStringLiteral("remark"));
    theme::follow(footer, [this] { parts_->start->setMinimumWidth(theme::scaled(190)); });
    connect(parts_->start, &QPushButton::clicked, this, [this] {
        if (parts_->draft.byTracks()) {
            emit tracksRequested(Setup{setup()});
        } else {
            emit startRequested(Setup{setup()});
        }
    });
    connect(parts_->join, &QPushButton::clicked, this, [this] { emit joinRequested(Setup{setup()}); });
    connect(parts_->back, &QPushButton::clicked, this, &NewGameView::cancelled);
    return footer;
}

void NewGameView::showSetup()
{
    const bool fixed = parts_->draft.isFixed();
    parts_->title->setText(fixed ? tr("Set up the battle") : tr("New game"));
    parts_->join->setVisible(!parts_->draft.byTracks());
    parts_->learn->setVisible(parts_->newcomer && !fixed);
    const auto rules = std::make_shared<const Rules>(setup());
    parts_->guide->present(rules, rules->start());
    emit setupChanged(setup());
}

const Setup& NewGameView::setup() const
{
    return parts_->draft.setup();
}

void NewGameView::propose(const Setup& setup)
{
    parts_->draft.propose(setup);
}

void NewGameView::fixBattle(const Setup& setup)
{
    parts_->draft.fix(setup);
}

void NewGameView::setCancellable(bool cancellable)
{
    parts_->back->setVisible(cancellable);
}

void NewGameView::setRemark(const QString& text)
{
    parts_->remark->setText(text);
}

void NewGameView::arrange()
{
    const bool wide = width() >= theme::scaled(1240);
    parts_->form->setWide(wide);
    parts_->heading->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    // Shares, since a minimum width would keep the window from becoming narrow again.
    const int formWidth = theme::scaled(wide ? 720 : 408);
    parts_->grid->setColumnStretch(0, formWidth);
    parts_->grid->setColumnStretch(1, std::max(1, width() - formWidth));
}

void NewGameView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void NewGameView::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && !event->isAutoRepeat()) {
        auto* focused = qobject_cast<QPushButton*>(focusWidget());
        (focused == nullptr ? parts_->start : focused)->click();
    } else if (event->key() == Qt::Key_Escape && !parts_->back->isHidden()) {
        emit cancelled();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace skylog
