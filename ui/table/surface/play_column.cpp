#include "ui/table/surface/play_column.h"

#include "core/wording/names.h"
#include "ui/table/cards/lines_view.h"
#include "ui/table/cards/track_card.h"
#include "ui/table/surface/surface_plan.h"

#include <algorithm>

namespace skylog {

PlayColumn::PlayColumn(Play& play, QWidget* parent)
    : QWidget(parent),
      energy_(new TrackCard(Colour::Energy)),
      research_(new TrackCard(Colour::Research)),
      damage_(new TrackCard(Colour::Damage)),
      watch_(new Label(Type::Body)),
      prompt_(new PromptCard(play)),
      previewCard_(new Card),
      preview_(new LinesView),
      movesCard_(new Card),
      moves_(new LinesView),
      cards_(new QVBoxLayout),
      accounts_(new QVBoxLayout)
{
    energy_->setObjectName("energy");
    research_->setObjectName("research");
    damage_->setObjectName("damage");
    watch_->setObjectName("watch");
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
    accounts_->addWidget(previewCard_);
    accounts_->addWidget(movesCard_);
    cards_->addLayout(accounts_, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(tracks);
    layout->addWidget(watch_);
    layout->addLayout(cards_, 1);

    connect(prompt_, &PromptCard::whyRequested, this, &PlayColumn::whyRequested);
    connect(preview_, &LinesView::whyRequested, this, &PlayColumn::whyRequested);
    connect(moves_, &LinesView::whyRequested, this, &PlayColumn::whyRequested);
}

void PlayColumn::setTaskCard(QWidget* card)
{
    cards_->insertWidget(0, card);
    movesCard_->hide();
    accounts_->addStretch();
}

void PlayColumn::restyle(bool farView, const QSize& surface)
{
    // The far view spends a large screen on larger type; the near one on showing more.
    const double zoom =
        farView ? std::max(1.0, std::min(surface.width(), surface.height()) / (1.0 * theme::scaled(760))) : 1;
    const auto zoomed = [zoom](int pixels) { return qRound(theme::scaled(pixels) * zoom); };
    QFont watchFont = theme::font(Type::Body);
    watchFont.setPixelSize(zoomed(farView ? 24 : 15));
    watch_->setFont(watchFont);
    watch_->setVisible(farView || isRoomy(surface));
    layout()->setSpacing(theme::scaled(8));
    for (TrackCard* track : {energy_, research_, damage_}) {
        track->setFixedHeight(zoomed(farView ? 160 : 80));
    }
    // Under the board of a half-screen window, the column is wide and low.
    const bool sideBySide =
        surface.width() >= surface.height() ? farView : !farView && surface.width() >= theme::scaled(900);
    cards_->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    cards_->setStretchFactor(prompt_, sideBySide ? (farView ? 5 : 7) : 0);
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    prompt_->restyle(farView, zoom);
    preview_->setTypeRange(zoomed(farView ? 32 : 16), zoomed(farView ? 18 : 13), false);
    moves_->setTypeRange(zoomed(farView ? 56 : 24), zoomed(farView ? 20 : 14), true);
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
    watch_->setText(moment.watch.join(u'\n'));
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
    // Once a whole round has filled both, the two cards share the height by what each has to say.
    const bool bothFull = moment.state.thisRound.asTheyLie;
    const auto share = [](const EffectsCard& card) { return static_cast<int>(card.text.lines.size()) + 2; };
    accounts_->setStretchFactor(previewCard_, bothFull ? share(ahead) : 5);
    accounts_->setStretchFactor(movesCard_, bothFull ? share(moment.moves) : 6);
    previewCard_->setHidden(ahead.title.isEmpty());
    previewCard_->setCaption(ahead.title);
    preview_->setAccessibleName(ahead.title);
    preview_->setCardText(ahead.text);
}

} // namespace skylog
