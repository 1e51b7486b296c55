#include "ui/table/surface/play_column.h"

#include "core/wording/names.h"
#include "ui/table/cards/lines_view.h"
#include "ui/table/cards/track_card.h"

namespace skylog {

PlayColumn::PlayColumn(Play& play, QWidget* parent)
    : QWidget(parent),
      energy_(new TrackCard(Colour::Energy)),
      research_(new TrackCard(Colour::Research)),
      damage_(new TrackCard(Colour::Damage)),
      prompt_(new PromptCard(play)),
      previewCard_(new Card),
      preview_(new LinesView),
      movesCard_(new Card),
      moves_(new LinesView),
      cards_(new QVBoxLayout)
{
    energy_->setObjectName("energy");
    research_->setObjectName("research");
    damage_->setObjectName("damage");
    preview_->setObjectName("preview");
    moves_->setObjectName("tableMoves");
    previewCard_->body()->addWidget(preview_, 1);
    movesCard_->body()->addWidget(moves_, 1);
    movesCard_->setOutline(Colour::Border);

    auto* tracks = new QHBoxLayout;
    for (TrackCard* track : {energy_, research_, damage_}) {
        tracks->addWidget(track, 1);
    }
    cards_->addWidget(prompt_);
    cards_->addWidget(previewCard_);
    cards_->addWidget(movesCard_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(tracks);
    layout->addLayout(cards_, 1);

    connect(prompt_, &PromptCard::whyRequested, this, &PlayColumn::whyRequested);
    connect(preview_, &LinesView::whyRequested, this, &PlayColumn::whyRequested);
    connect(moves_, &LinesView::whyRequested, this, &PlayColumn::whyRequested);
}

void PlayColumn::restyle(bool farView, bool landscape)
{
    layout()->setSpacing(theme::scaled(8));
    for (TrackCard* track : {energy_, research_, damage_}) {
        track->setFixedHeight(theme::scaled(farView ? 160 : 80));
    }
    const bool sideBySide = farView && landscape;
    cards_->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    cards_->setStretchFactor(prompt_, sideBySide ? 5 : 0);
    cards_->setStretchFactor(movesCard_, 6);
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    prompt_->restyle(farView);
    preview_->setTypeRange(theme::scaled(16), theme::scaled(13), false);
    moves_->setTypeRange(theme::scaled(farView ? 56 : 24), theme::scaled(farView ? 26 : 14), true);
}

void PlayColumn::showMoment(const Moment& moment)
{
    const Rules& rules = *moment.rules;
    const State& state = moment.state;
    prompt_->setVisible(moment.options.asksOn);
    prompt_->showPrompt(moment.prompt);
    energy_->setTrack(wording::nameOf(Track::Energy), state.energy, rules.board().maxEnergy());
    research_->setTrack(wording::nameOf(Track::Research), state.research, rules.board().researchTop());
    damage_->setTrack(wording::nameOf(Track::Damage), state.damage, rules.damageLimit(state));
    movesCard_->setCaption(moment.moves.title);
    moves_->setAccessibleName(moment.moves.title);
    moves_->setCardText(moment.moves.text);
}

void PlayColumn::showAhead(const EffectsCard& ahead, const Moment& moment)
{
    const State& after = ahead.after ? *ahead.after : moment.state;
    energy_->setPreview(after.energy);
    research_->setPreview(after.research);
    damage_->setPreview(after.damage);
    // With the rooms listed above them, the two cards have little height to share.
    cards_->setStretchFactor(previewCard_, moment.state.phase() == Phase::Rooms ? 5 : 4);
    previewCard_->setHidden(moment.options.farView || ahead.title.isEmpty());
    previewCard_->setCaption(ahead.title);
    preview_->setAccessibleName(ahead.title);
    preview_->setCardText(ahead.text);
}

} // namespace skylog
