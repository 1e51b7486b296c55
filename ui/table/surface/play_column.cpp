#include "ui/table/surface/play_column.h"

#include "core/wording/names.h"
#include "ui/table/cards/lines_view.h"
#include "ui/table/cards/track_card.h"
#include "ui/table/surface/surface_plan.h"

#include <algorithm>
#include <array>
#include <utility>

namespace skylog {

struct PlayColumn::Squeeze {
    double farType = 1;
    int farTracks = 0;
    int nearTracks = 0;
    bool dropsEmptyCard = true;
    bool dropsDice = false;
    bool dropsWatch = false;
};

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
    hasTask_ = true;
    movesCard_->hide();
    accounts_->addStretch();
}

void PlayColumn::restyle(bool farView, const QSize& surface)
{
    // The far view spends a large screen on larger type; the near one on showing more.
    zoom_ =
        farView ? std::max(1.0, std::min(surface.width(), surface.height()) / (1.0 * theme::scaled(760))) : 1;
    const auto zoomed = [this](int pixels) { return qRound(theme::scaled(pixels) * zoom_); };
    QFont watchFont = theme::font(Type::Body);
    watchFont.setPixelSize(zoomed(farView ? 24 : 15));
    watch_->setFont(watchFont);
    farView_ = farView;
    roomy_ = isRoomy(surface);
    layout()->setSpacing(theme::scaled(8));
    // Under the board of a half-screen window, the column is wide and low.
    sideBySide_ =
        surface.width() >= surface.height() ? farView : !farView && surface.width() >= theme::scaled(900);
    cards_->setDirection(sideBySide_ ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    cards_->setStretchFactor(prompt_, sideBySide_ ? (farView ? 5 : 7) : 0);
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    preview_->setTypeRange(zoomed(farView ? 32 : 16), zoomed(farView ? 18 : 13), false);
    moves_->setTypeRange(zoomed(farView ? 56 : 24), zoomed(farView ? 20 : 14), true);
    fit();
}

void PlayColumn::fit()
{
    static constexpr std::array<Squeeze, 6> squeezes{{
        {.farType = 1.7, .farTracks = 160, .nearTracks = 80, .dropsEmptyCard = false},
        {.farType = 1.7, .farTracks = 160, .nearTracks = 80},
        {.farType = 1.5, .farTracks = 110, .nearTracks = 80},
        {.farType = 1.4, .farTracks = 90, .nearTracks = 64, .dropsDice = true},
        {.farType = 1.2, .farTracks = 80, .nearTracks = 56, .dropsDice = true},
        {.farType = 1, .farTracks = 64, .nearTracks = 48, .dropsDice = true, .dropsWatch = true},
    }};
    for (const Squeeze& squeeze : squeezes) {
        apply(squeeze);
        if (hasTask_ || prompt_->isHidden() || promptFits()) {
            return;
        }
    }
}

void PlayColumn::apply(const Squeeze& squeeze)
{
    for (TrackCard* track : {energy_, research_, damage_}) {
        track->setFixedHeight(
            qRound(theme::scaled(farView_ ? squeeze.farTracks : squeeze.nearTracks) * zoom_));
    }
    watch_->setVisible((farView_ || roomy_) && !squeeze.dropsWatch);
    movesCard_->setHidden(hasTask_ || (squeeze.dropsEmptyCard && !hasMoves_));
    cards_->setStretchFactor(accounts_, showsAccounts() || hasTask_ ? 6 : 0);
    prompt_->restyle(farView_ ? squeeze.farType * zoom_ : 1, 1.4 * zoom_);
    prompt_->setAnswersFirst(squeeze.dropsDice);
}

bool PlayColumn::showsAccounts() const
{
    return !movesCard_->isHidden() || !previewCard_->isHidden();
}

bool PlayColumn::promptFits()
{
    const int gap = layout()->spacing();
    QSize room{width(), height() - energy_->minimumHeight() - gap};
    if (!watch_->isHidden()) {
        room.rheight() -= watch_->heightForWidth(width()) + gap;
    }
    if (sideBySide_ && showsAccounts()) {
        room.setWidth((width() - gap) * cards_->stretch(0) / (cards_->stretch(0) + cards_->stretch(1)));
    }
    for (const Card* card : {previewCard_, movesCard_}) {
        room.rheight() -= sideBySide_ || card->isHidden() ? 0 : card->minimumSizeHint().height() + gap;
    }
    return prompt_->heightToShowAll(room.width()) <= room.height();
}

void PlayColumn::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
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
    hasMoves_ = !moment.moves.text.lines.empty();
    fitIsDue_ = true;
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
    fitIsDue_ = fitIsDue_ || previewCard_->isHidden() != ahead.title.isEmpty();
    previewCard_->setHidden(ahead.title.isEmpty());
    previewCard_->setCaption(ahead.title);
    preview_->setAccessibleName(ahead.title);
    preview_->setCardText(ahead.text);
    if (std::exchange(fitIsDue_, false)) {
        fit();
    }
}

} // namespace skylog
