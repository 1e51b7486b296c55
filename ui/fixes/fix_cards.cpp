#include "ui/fixes/fix_cards.h"

#include "core/record/notation.h"
#include "core/round/sky_line.h"
#include "core/tracks/tracks.h"
#include "core/wording/names.h"
#include "ui/common/chooser.h"
#include "ui/common/folding_row.h"
#include "ui/common/retranslate.h"
#include "ui/common/stepper.h"
#include "ui/common/widgets.h"
#include "ui/fixes/command_keys.h"
#include "ui/fixes/fix_draft.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

#include <array>
#include <memory>

namespace skylog {
namespace {

int valueOf(const State& state, Track track)
{
    const std::array byTrack{state.energy, state.damage, state.research, state.mothership, state.round};
    return byTrack[indexOf(track)];
}

std::vector<ChooserItem> placesForToken(FixDraft& draft, int number)
{
    const TokenPlace now = draft.state().token(number);
    std::vector<ChooserItem> choices;
    const auto offer = [&](const QString& text, TokenPlace place) {
        place.faceDown = now.faceDown;
        choices.push_back(
            {text, place == now, [&draft, number, place] { draft.attempt({FixToken{number, place}}); }});
    };
    for (const TokenSpot spot : {TokenSpot::Box, TokenSpot::Pool, TokenSpot::Active, TokenSpot::City,
                                 TokenSpot::Mothership, TokenSpot::Track}) {
        offer(wording::nameOf(spot), {spot});
    }
    const auto offerAt = [&](TokenPlace place) {
        const std::string name = place.spot == TokenSpot::Sky ? spell(place.cell) : spell(place.space);
        offer(QStringLiteral("%1: %2").arg(wording::nameOf(place.spot), QString::fromStdString(name)), place);
    };
    if (now.spot == TokenSpot::Sky || now.spot == TokenSpot::Base) {
        offerAt(now);
    }
    if (const auto* cell = std::get_if<Cell>(&draft.selected());
        cell != nullptr && (now.spot != TokenSpot::Sky || now.cell != *cell)) {
        offerAt({.spot = TokenSpot::Sky, .cell = *cell});
    } else if (const auto* space = std::get_if<Space>(&draft.selected());
               space != nullptr && (now.spot != TokenSpot::Base || now.space != *space)) {
        offerAt({.spot = TokenSpot::Base, .space = *space});
    }
    return choices;
}

} // namespace

void FixCards::follow(FixDraft& draft, QWidget* card, const std::function<void()>& present)
{
    QObject::connect(&draft, &FixDraft::changed, card, present);
    retranslate(card, present);
}

QWidget* FixCards::sky(FixDraft& draft)
{
    auto* card = new Card;
    auto* line = new QLineEdit;
    line->setObjectName(QStringLiteral("sky"));
    takeCommandKeys(line);
    card->body()->addWidget(line);
    QObject::connect(line, &QLineEdit::textEdited, &draft,
                     [&draft](const QString& typed) { draft.setPendingSky(typed); });
    QObject::connect(line, &QLineEdit::editingFinished, &draft, &FixDraft::settleSky);
    follow(draft, card, [&draft, card, line] {
        card->setCaption(tr("Ships: purple / white. A letter alone is a drop point."));
        line->setAccessibleName(tr("Ships in the sky"));
        if (!draft.hasPendingSky()) {
            line->setText(QString::fromStdString(skyLineOf(draft.state())));
        }
    });
    return card;
}

QWidget* FixCards::numbers(FixDraft& draft)
{
    auto* card = new Card;
    auto* halves = new FoldingRow(580);
    card->body()->addWidget(halves);
    const std::array columns{new QVBoxLayout, new QVBoxLayout};
    for (QVBoxLayout* column : columns) {
        column->setAlignment(Qt::AlignTop);
        halves->parts()->addLayout(column, 1);
    }
    const auto addStepper = [columns](const std::string& name) {
        auto* stepper = new Stepper(QString::fromStdString(name));
        columns[columns[0]->count() < 4 ? 0 : 1]->addWidget(stepper);
        return stepper;
    };
    for (const Track track :
         {Track::Energy, Track::Damage, Track::Research, Track::Mothership, Track::Round}) {
        Stepper* stepper = addStepper(spell(track));
        QObject::connect(stepper, &Stepper::stepped, &draft,
                         [&draft, track](int value) { draft.attempt({FixTrack{track, value}}); });
        follow(draft, stepper, [&draft, stepper, track] {
            const auto [least, most] = rangeOf(draft.rules(), track);
            stepper->present(track == Track::Mothership ? tr("Mothership's row") : wording::nameOf(track),
                             valueOf(draft.state(), track), least, most);
        });
    }
    for (const ShipColour colour : shipColours) {
        if (draft.rules().shipsInGame(colour) == 0) {
            continue;
        }
        Stepper* stepper = addStepper(spell(colour));
        QObject::connect(stepper, &Stepper::stepped, &draft,
                         [&draft, colour](int count) { draft.attempt({FixWaiting{colour, count}}); });
        follow(draft, stepper, [&draft, stepper, colour] {
            const std::array captions{tr("Purple ships waiting"), tr("White ships waiting"),
                                      tr("Orange ships waiting")};
            stepper->present(captions[indexOf(colour)], draft.state().waiting(colour), 0, purpleShipsInBox);
        });
    }
    return card;
}

QWidget* FixCards::tokens(FixDraft& draft)
{
    const int count = draft.rules().traits().tokensInPlay;
    if (count == 0) {
        return nullptr;
    }
    auto* card = new Card;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    card->body()->addLayout(grid);
    for (int number = 1; number <= count; ++number) {
        auto* name = new Label;
        auto* place = new Chooser(QStringLiteral("token%1").arg(number));
        auto* faceDown = new QCheckBox;
        faceDown->setObjectName(QStringLiteral("faceDown%1").arg(number));
        grid->addWidget(name, number, 0);
        grid->addWidget(place, number, 1);
        grid->addWidget(faceDown, number, 2);
        QObject::connect(faceDown, &QCheckBox::clicked, &draft, [&draft, number](bool on) {
            TokenPlace turned = draft.state().token(number);
            turned.faceDown = on;
            draft.attempt({FixToken{number, turned}});
        });
        follow(draft, card, [&draft, card, number, name, place, faceDown] {
            card->setCaption(tr("Tokens. To lay one on the board, click its space first, and then find that "
                                "space in its list."));
            name->setText(tr("Token %1").arg(number));
            place->setAccessibleName(name->text());
            place->offer(placesForToken(draft, number));
            faceDown->setText(tr("Face down"));
            faceDown->setChecked(draft.state().token(number).faceDown);
        });
    }
    return card;
}

QWidget* FixCards::spentAbilities(FixDraft& draft)
{
    auto card = std::make_unique<Card>();
    bool any = false;
    for (const Ability ability : limitedAbilities(draft.rules())) {
        any = true;
        auto* box = new QCheckBox;
        box->setObjectName(QString::fromStdString(spell(ability)));
        card->body()->addWidget(box);
        QObject::connect(box, &QCheckBox::clicked, &draft,
                         [&draft, ability](bool spent) { draft.attempt({FixSpent{ability, spent}}); });
        follow(draft, box, [&draft, holder = card.get(), box, ability] {
            holder->setCaption(tr("Abilities that are used up"));
            box->setText(wording::nameOf(ability));
            box->setChecked(draft.rules().isSpent(draft.state(), ability));
        });
    }
    return any ? card.release() : nullptr;
}

QWidget* FixCards::changes(FixDraft& draft)
{
    auto* card = new Card;
    auto* lines = new Label;
    lines->setObjectName(QStringLiteral("changes"));
    card->body()->addWidget(lines);
    follow(draft, card, [&draft, card, lines] {
        card->setCaption(tr("For the log"));
        lines->setText(draft.fixes().empty() ? tr("Nothing is changed yet.") : draft.lines().join(u'\n'));
    });
    return card;
}

} // namespace skylog
