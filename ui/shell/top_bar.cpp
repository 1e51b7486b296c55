#include "ui/shell/top_bar.h"

#include "core/journal/journal.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/journal/games/game_labels.h"
#include "ui/journal/games/sealed_games.h"
#include "ui/shell/pages.h"

#include <QButtonGroup>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>

namespace skylog {

TopBar::TopBar(Player& player, Navigator& navigator, QWidget* parent)
    : FoldingRow(1200, parent),
      player_(player),
      navigator_(navigator),
      tabs_(new QButtonGroup(this)),
      games_(newButton(ButtonLook::Tab)),
      saved_(new Label(Type::Caption)),
      menuBar_(new QMenuBar)
{
    games_->setObjectName("games");
    games_->setMenu(new QMenu(games_));
    saved_->setObjectName("saveStatus");
    saved_->setWordWrap(false);
    menuBar_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* left = newTabs();
    left->addStretch();
    auto* right = new QHBoxLayout;
    right->addWidget(games_);
    right->addWidget(saved_);
    right->addStretch();
    right->addLayout(newLanguageSwitch());
    right->addWidget(menuBar_);
    parts()->addLayout(left, 1);
    parts()->addLayout(right);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    theme::follow(this, [=, this] {
        parts()->setContentsMargins(theme::scaled(10), theme::scaled(3), theme::scaled(6), theme::scaled(1));
        parts()->setSpacing(0);
        right->setSpacing(theme::scaled(8));
    });

    connect(games_->menu(), &QMenu::aboutToShow, this, &TopBar::listGames);
    connect(&player, &Player::gameOpened, this, &TopBar::showStatus);
    connect(&player, &Player::spoilersChanged, this, &TopBar::showStatus);
    connect(&player.journal(), &Journal::savingErrorChanged, this, &TopBar::showStatus);
    connect(&player.journal(), &Journal::reloaded, this, &TopBar::showStatus);
    // Later, when the tabs and the menus have their new texts too.
    retranslate(this, [this] { QMetaObject::invokeMethod(this, &TopBar::showStatus, Qt::QueuedConnection); });
    showStatus();
}

QString TopBar::nameOf(PageId page)
{
    switch (page) {
    case PageId::Table: return tr("Table");
    case PageId::Campaign: return tr("Campaign");
    case PageId::Journal: return tr("Journal");
    case PageId::Learn: break;
    }
    return tr("Learn");
}

void TopBar::markPage(PageId page)
{
    tabs_->button(static_cast<int>(page))->setChecked(true);
}

void TopBar::showGames()
{
    games_->menu()->popup(games_->mapToGlobal(games_->rect().bottomLeft()));
}

void TopBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), theme::colour(Colour::Card));
}

void TopBar::resizeEvent(QResizeEvent* event)
{
    FoldingRow::resizeEvent(event);
    fitTitle();
}

QBoxLayout* TopBar::newTabs()
{
    auto* row = new QHBoxLayout;
    for (const auto page : allPages) {
        auto* tab = newButton(ButtonLook::Tab);
        tab->setCheckable(true);
        theme::setType(tab, Type::Strong);
        tabs_->addButton(tab, static_cast<int>(page));
        row->addWidget(tab);
        retranslate(tab, [=] { tab->setText(nameOf(page)); });
        connect(tab, &QPushButton::clicked, this, [this, page] { navigator_.showPage(page); });
    }
    return row;
}

QBoxLayout* TopBar::newLanguageSwitch()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const auto language : {Language::Polish, Language::English}) {
        auto* button = newButton(ButtonLook::Tab);
        button->setObjectName(languageCode(language));
        button->setText(languageCode(language).toUpper());
        button->setAccessibleName(language == Language::Polish ? "Polski" : "English");
        button->setCheckable(true);
        theme::setType(button, Type::Caption);
        row->addWidget(button);
        retranslate(button, [=] { button->setChecked(currentLanguage() == language); });
        connect(button, &QPushButton::clicked, this, [=] {
            button->setChecked(true);
            preferences().chooseLanguage(language);
        });
    }
    return row;
}

void TopBar::listGames()
{
    constexpr int mostListed = 12;
    auto* menu = games_->menu();
    menu->clear();
    const GameQuery inProgress{
        .results = {PlayResult::InProgress}, .order = GameOrder::LastTouched, .limit = mostListed};
    for (const auto& game : player_.journal().games(inProgress)) {
        const GameLabels labels(player_, game);
        auto* action = menu->addAction(
            plainCaption(dotted({labels.title(), game.campaignName.left(30), labels.round(), labels.date()})),
            this, [this, id = game.id] { continueGame(player_, this, id); });
        action->setCheckable(true);
        action->setChecked(game.id == player_.openGameId());
    }
    menu->addSeparator();
    menu->addAction(tr("New game…"), this, [this] { navigator_.showNewGame(); });
    menu->addAction(tr("All games"), this, [this] { navigator_.showPage(PageId::Journal); });
}

void TopBar::showStatus()
{
    const auto& journal = player_.journal();
    const auto game = journal.summary(player_.openGameId());
    title_ = game ? GameLabels(player_, *game).title() : tr("Games");
    games_->setAccessibleName(title_);
    games_->setToolTip(tr("Games in progress"));

    const bool saved = !journal.path().isEmpty() && !journal.savingError();
    saved_->setText(saved ? tr("saved") : tr("not saved"));
    theme::setInk(saved_, saved ? Colour::Muted : Colour::Warning);
    fitTitle();
}

/// The title may take all the room that the rest of its row leaves.
void TopBar::fitTitle()
{
    games_->setText(plainCaption(title_));
    parts()->invalidate();
    parts()->activate();
    const int excess = parts()->sizeHint().width() - width();
    const QFontMetrics metrics = games_->fontMetrics();
    if (excess > 0) {
        games_->setText(plainCaption(
            metrics.elidedText(title_, Qt::ElideMiddle, metrics.horizontalAdvance(title_) - excess)));
    }
}

} // namespace skylog
