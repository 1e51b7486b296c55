#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/setup/card_parts.h"
#include "ui/setup/setup_cards.h"
#include "ui/setup/setup_draft.h"

#include <QCheckBox>
#include <QRadioButton>

namespace skylog {

QWidget* SetupCards::wayToPlay(SetupDraft& draft)
{
    auto* card = new Card;
    std::vector<std::pair<Rolls, QRadioButton*>> ways;
    for (const Rolls rolls : {Rolls::Logged, Rolls::Unlogged, Rolls::ByApp}) {
        auto* way = addTo(card, new QRadioButton);
        way->setObjectName(QStringLiteral("rolls%1").arg(indexOf(rolls)));
        QObject::connect(way, &QRadioButton::clicked, &draft, [&draft, rolls] { draft.setRolls(rolls); });
        ways.emplace_back(rolls, way);
    }
    // The two short names share a line, so that the form still fits a laptop.
    auto* tracks = new QRadioButton;
    auto* lastLine = new QHBoxLayout;
    card->body()->removeWidget(ways.back().second);
    card->body()->addLayout(lastLine);
    lastLine->addWidget(ways.back().second, 1);
    lastLine->addWidget(tracks, 1);
    tracks->setObjectName(QStringLiteral("tracksOnly"));
    QObject::connect(tracks, &QRadioButton::clicked, &draft, &SetupDraft::chooseTracks);
    auto* note = addNote(card);
    return following(draft, card, [&draft, card, ways, tracks, note] {
        card->setCaption(tr("Way to play"));
        for (const auto& [rolls, way] : ways) {
            way->setText(wording::nameOf(rolls));
            way->setChecked(!draft.byTracks() && rolls == draft.setup().rolls);
        }
        tracks->setText(tr("Tracks only"));
        tracks->setChecked(draft.byTracks());
        note->setText(draft.byTracks()
                          ? tr("You enter no dice: Skylog keeps the tracks and the special rules in view.")
                          : wording::ruleText(draft.setup().rolls));
    });
}

QWidget* SetupCards::houseRules(SetupDraft& draft)
{
    auto* card = new Card;
    for (const HouseRule rule : {HouseRule::RobotDieValue, HouseRule::SweepDropPoints}) {
        auto* box = addTo(card, new QCheckBox);
        auto* note = addNote(card);
        box->setObjectName(QString::fromStdString(spell(rule)));
        QObject::connect(box, &QCheckBox::clicked, &draft,
                         [&draft, rule](bool on) { draft.setHouseRule(rule, on); });
        following(draft, card, [&draft, card, rule, box, note] {
            const bool on = draft.setup().house.contains(rule);
            card->setCaption(tr("House rules"));
            box->setText(wording::nameOf(rule));
            box->setChecked(on);
            // Beside a scenario and a team there is room only for the rules that are on.
            setNote(note, on || !draft.hasScenarios() ? wording::ruleText(rule) : QString{});
            theme::setInk(note, on ? Colour::Damage : Colour::Muted);
        });
    }
    return card;
}

} // namespace skylog
