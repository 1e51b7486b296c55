#include "ui/common/chip_row.h"
#include "ui/setup/card_parts.h"
#include "ui/setup/setup_cards.h"
#include "ui/setup/setup_draft.h"

#include <QGridLayout>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace skylog {
namespace {

constexpr int skySlotCount = 4;

QString starsText(Stars stars)
{
    const int size = std::abs(stars.halves);
    const QString whole = size == 1 ? QString{} : QString::number(size / 2);
    return QStringLiteral("%1%2%3 ★").arg(stars.halves < 0 ? u"−" : u"", whole, size % 2 == 1 ? u"½" : u"");
}

std::vector<ChooserItem> tileChoices(SetupDraft& draft, int slot)
{
    const SkyTile& laid = *std::ranges::find(draft.setup().sky, slot, &SkyTile::slot);
    std::vector<ChooserItem> choices;
    for (const SkyTile& tile : draft.alternativesTo(laid)) {
        // A campaign has chosen the tiles, so there a star can only mean the harder side.
        const int stars = draft.isFixed() ? static_cast<int>(tile.isHarderSide()) : int{tile.stars};
        const QString text = QStringLiteral("%1 · %2 %3")
                                 .arg(QString::fromStdString(tile.id),
                                      QString::number(tile.rows.front().researchCost), QString{stars, u'★'});
        choices.push_back({text.trimmed(), tile.id == laid.id, [&draft, tile] { draft.laySkyTile(tile); }});
    }
    return choices;
}

} // namespace

QWidget* SetupCards::sky(SetupDraft& draft)
{
    auto* card = new Card;
    auto* threat = addTo(card, new ChipRow(QStringLiteral("threat"), maxThreat + 1));
    auto* note = addNote(card);
    auto* grid = new QGridLayout;
    card->body()->addLayout(grid);
    std::vector<Chooser*> tiles;
    for (int index = 0; index < skySlotCount; ++index) {
        tiles.push_back(new Chooser(QStringLiteral("skyTile%1").arg(index + 1)));
        grid->addWidget(tiles.back(), index / 2, index % 2);
    }
    return following(draft, card, [&draft, card, threat, note, tiles] {
        std::vector<ChooserItem> levels;
        for (int level = 0; level <= maxThreat; ++level) {
            levels.push_back({QString::number(level), level == draft.setup().threat(),
                              [&draft, level] { draft.drawSky(level); }});
        }
        card->setCaption(tr("Threat level: 0 to learn, 1 is standard"));
        threat->offer(levels);
        note->setText(tr("Or name each tile by its top research cost:"));
        int slot = 0;
        for (Chooser* tile : tiles) {
            tile->offer(tileChoices(draft, ++slot));
            tile->setAccessibleName(tr("Sky tile %1 from the top").arg(slot));
        }
    });
}

QWidget* SetupCards::difficulty(SetupDraft& draft)
{
    auto* card = new Card;
    auto* stars = addTo(card, new Label(Type::Strong));
    auto* row = new QHBoxLayout;
    card->body()->addLayout(row);
    auto* level = new Chooser(QStringLiteral("surpriseLevel"));
    auto* surprise = newButton();
    stars->setObjectName(QStringLiteral("difficulty"));
    surprise->setObjectName(QStringLiteral("surprise"));
    row->addWidget(surprise, 3);
    row->addWidget(level, 2);
    const auto wanted = std::make_shared<Stars>(Stars{2});
    QObject::connect(surprise, &QPushButton::clicked, &draft, [&draft, wanted] { draft.surprise(*wanted); });
    return following(draft, card, [&draft, stars, level, surprise, wanted] {
        std::vector<ChooserItem> levels;
        for (const Stars possible : possibleDifficulties(draft.opened(), draft.spoilers())) {
            levels.push_back(
                {starsText(possible), possible == *wanted, [wanted, possible] { *wanted = possible; }});
        }
        stars->setText(tr("Difficulty: %1").arg(starsText(difficultyOf(draft.setup()))));
        level->offer(levels);
        level->setAccessibleName(tr("Difficulty of the surprise"));
        level->setVisible(!draft.isFixed());
        surprise->setText(tr("Surprise me at"));
        surprise->setVisible(!draft.isFixed());
    });
}

} // namespace skylog
