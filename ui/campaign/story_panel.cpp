#include "ui/campaign/story_panel.h"

#include "core/wording/names.h"
#include "ui/campaign/battle_delegate.h"
#include "ui/campaign/battle_model.h"
#include "ui/campaign/campaign_words.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QListView>
#include <QTimer>

#include <algorithm>

namespace skylog {
namespace {

Card* addFigure(QBoxLayout* row, Label* figure, const char* name)
{
    auto* card = new Card;
    figure->setObjectName(name);
    card->body()->addWidget(figure);
    row->addWidget(card, 1);
    return card;
}

QListView* newTimeline(BattleModel* model)
{
    auto* list = new QListView;
    list->setObjectName("battles");
    list->setModel(model);
    list->setItemDelegate(new BattleDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->setResizeMode(QListView::Adjust);
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->viewport()->setAutoFillBackground(false);
    list->viewport()->setAttribute(Qt::WA_Hover);
    return list;
}

} // namespace

StoryPanel::StoryPanel(QWidget* parent)
    : QWidget(parent),
      model_(new BattleModel(this)),
      list_(newTimeline(model_)),
      score_(new Label(Type::Figure, Colour::Accent)),
      saved_(new Label(Type::Figure, Colour::Research)),
      destroyed_(new Label(Type::Figure, Colour::Damage)),
      team_(new Label(Type::Caption)),
      hint_(new Label(Type::Caption, Colour::Muted))
{
    auto* figures = new QHBoxLayout;
    Card* score = addFigure(figures, score_, "score");
    Card* saved = addFigure(figures, saved_, "saved");
    Card* destroyed = addFigure(figures, destroyed_, "destroyed");

    auto* story = new Card;
    story->body()->addWidget(list_, 1);
    story->body()->addWidget(team_);
    story->body()->addWidget(hint_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(figures);
    column->addWidget(story, 1);

    const auto choose = [this](const QModelIndex& index) {
        if (const Battle* battle = model_->battleAt(index.row());
            battle != nullptr && !battle->results.empty()) {
            emit battleChosen(static_cast<std::size_t>(index.row()));
        }
    };
    connect(list_, &QListView::clicked, this, choose);
    connect(list_, &QListView::activated, this, choose);
    theme::follow(this, [this] { list_->doItemsLayout(); });
    retranslate(this, [=, this] {
        score->setCaption(tr("Score"));
        saved->setCaption(tr("Cities saved"));
        destroyed->setCaption(tr("Cities destroyed"));
        list_->setAccessibleName(tr("The story so far"));
        hint_->setText(tr("Choose a battle to see its games or correct a result."));
    });
}

void StoryPanel::setCampaign(const Campaign& campaign)
{
    model_->setCampaign(campaign);
    score_->setText(CampaignWords::score(campaign.score()));
    saved_->setText(QString::number(campaign.savedCities().size()));
    destroyed_->setText(QString::number(campaign.destroyedCities().size()));
    QStringList names;
    for (const Ability character : campaign.characters()) {
        names.append(wording::nameOf(character));
    }
    team_->setText(tr("With you: %1").arg(names.join(", ")));
    team_->setVisible(!names.isEmpty());
    hint_->setVisible(!campaign.battles().empty() && !campaign.battles().front().results.empty());
    // Once the labels have taken their room, bring the latest row into view.
    QTimer::singleShot(0, this, [this, row = static_cast<int>(campaign.battles().size())] {
        const QModelIndex latest = model_->index(std::min(row, model_->rowCount() - 1));
        list_->setCurrentIndex(latest);
        list_->scrollTo(latest);
    });
}

} // namespace skylog
