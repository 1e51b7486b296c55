#include "core/player/player.h"

#include "core/content/pack.h"
#include "core/journal/journal.h"
#include "core/journal/opened_content.h"
#include "core/player/reviews.h"

namespace skylog {
namespace {

// Each tile is a fact of its own, so that importing an archive merges them.
constexpr auto tilePrefix = "tiles/";

template <typename Tile>
void addTileFacts(QMap<QString, QString>& facts, const QString& kind, const Catalogue& tiles,
                  std::vector<Tile> Catalogue::* list)
{
    for (const auto& tile : tiles.*list) {
        Catalogue single;
        (single.*list).push_back(tile);
        facts.insert(kind + '/' + QString::fromStdString(tile.id).toLower(),
                     QString::fromStdString(writePack(single, PackLayout::OneLine)));
    }
}

/// In the order of their keys, cities come after the bases that they stand on.
QMap<QString, QString> tileFacts(const Catalogue& tiles)
{
    QMap<QString, QString> facts;
    addTileFacts(facts, "base-top", tiles, &Catalogue::tops);
    addTileFacts(facts, "base-bottom", tiles, &Catalogue::bottoms);
    addTileFacts(facts, "city", tiles, &Catalogue::cities);
    addTileFacts(facts, "sky", tiles, &Catalogue::sky);
    return facts;
}

} // namespace

Player::Player() : Player(Journal::inMemory()) {}

Player::Player(std::unique_ptr<Journal> journal, QString name)
    : journal_(std::move(journal)),
      reviews_(std::make_unique<Reviews>(*journal_)),
      name_(std::move(name)),
      openGameId_(journal_->lastOpenGame())
{
    loadSpoilers();
    loadTiles();
    connect(journal_.get(), &Journal::reloaded, this, [this] {
        loadSpoilers();
        loadTiles();
    });
    connect(journal_.get(), &Journal::gameChanged, this, &Player::closeIfDeleted);
}

Player::~Player() = default;

void Player::setOwnTiles(const Catalogue& tiles)
{
    const auto stored = journal_->facts(tilePrefix);
    const auto before = tileFacts(ownTiles_);
    const auto wanted = tileFacts(tiles);
    for (const auto& [key, text] : wanted.asKeyValueRange()) {
        if (stored.value(key) != text) {
            journal_->setFact(tilePrefix + key, text);
        }
    }
    // A stored tile that could not be read was never shown, so the player has not asked to remove it.
    for (const auto& key : before.keys()) {
        if (!wanted.contains(key)) {
            journal_->removeFact(tilePrefix + key);
        }
    }
    loadTiles();
}

void Player::reveal(const Spoilers& more)
{
    openContent(*journal_, more);
    loadSpoilers();
}

void Player::openGame(const QString& id)
{
    followCopy(id);
    emit gameOpened(id);
}

QString Player::startGame(const Record& record, const QString& campaignId)
{
    auto id = journal_->startGame(record, campaignId).bookmark.id;
    openGame(id);
    return id;
}

void Player::followCopy(const QString& id)
{
    openGameId_ = id;
    journal_->setLastOpenGame(id);
}

void Player::loadSpoilers()
{
    const auto before = spoilers_;
    spoilers_.merge(openedContent(*journal_));
    if (spoilers_ != before) {
        emit spoilersChanged();
    }
}

void Player::loadTiles()
{
    auto all = builtInCatalogue();
    ownTiles_ = {};
    for (const auto& text : journal_->facts(tilePrefix)) {
        const auto pack = readPack(text.toStdString(), all);
        if (const auto* tiles = std::get_if<Catalogue>(&pack)) {
            ownTiles_.overlay(*tiles);
            all.overlay(*tiles);
        }
    }
    if (all != catalogue_) {
        catalogue_ = std::move(all);
        emit catalogueChanged();
    }
}

void Player::closeIfDeleted(const QString& changedId)
{
    if (openGameId_.isEmpty() || (!changedId.isEmpty() && changedId != openGameId_)) {
        return;
    }
    if (const auto game = journal_->summary(openGameId_); !game || game->deleted) {
        closeGame();
    }
}

} // namespace skylog
