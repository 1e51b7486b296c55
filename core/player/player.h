#pragma once

#include "core/campaign/spoilers.h"
#include "core/content/catalogue.h"

#include <QObject>

#include <memory>

namespace skylog {

class Journal;
class Reviews;
struct Record;

/// What one person has: a journal, and in it their tiles, the chapters that they have opened and the game on
/// their table.
class Player : public QObject {
    Q_OBJECT

public:
    /// With a journal in memory.
    Player();
    explicit Player(std::unique_ptr<Journal> journal, QString name = {});
    ~Player() override;
    Q_DISABLE_COPY_MOVE(Player)

    [[nodiscard]] Journal& journal() const { return *journal_; }
    [[nodiscard]] Reviews& reviews() const { return *reviews_; }
    /// Empty if the player has given none.
    [[nodiscard]] QString name() const { return name_; }
    void setName(const QString& name) { name_ = name; }

    /// The built-in tiles and cities under the player's own. Sealed ones too: list `openedCatalogue`.
    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] Catalogue openedCatalogue() const { return spoilers_.opened(catalogue_); }
    /// The player's corrections and packs.
    [[nodiscard]] const Catalogue& ownTiles() const { return ownTiles_; }
    /// They must have passed `checkPack`.
    void setOwnTiles(const Catalogue& tiles);

    [[nodiscard]] const Spoilers& spoilers() const { return spoilers_; }
    /// Adds to what is open, for good.
    void reveal(const Spoilers& more);

    /// The game on the table, also after a restart. Empty if there is none.
    [[nodiscard]] QString openGameId() const { return openGameId_; }
    void openGame(const QString& id);
    /// Stores a new game, opens it, and gives its id.
    QString startGame(const Record& record, const QString& campaignId = {});
    /// The open game goes on under another id. Sends no `gameOpened`.
    void followCopy(const QString& id);
    void closeGame() { openGame({}); }

signals:
    void catalogueChanged();
    void spoilersChanged();
    /// The id is empty once no game is open.
    void gameOpened(const QString& id);

private:
    void loadSpoilers();
    void loadTiles();
    void closeIfDeleted(const QString& changedId);

    std::unique_ptr<Journal> journal_;
    std::unique_ptr<Reviews> reviews_;
    QString name_;
    Catalogue ownTiles_;
    Catalogue catalogue_;
    Spoilers spoilers_;
    QString openGameId_;
};

} // namespace skylog
