#pragma once

#include "core/campaign/spoilers.h"
#include "core/content/catalogue.h"
#include "core/rules/events/cause.h"
#include "ui/common/settings.h"

#include <QObject>

#include <cstdint>
#include <functional>
#include <memory>

namespace skylog {

class Journal;
struct Record;

enum class PageId : std::uint8_t { Table, Campaign, Journal, Learn };

/// What the pages of one player share, and how they call on each other. It outlives them: switching to
/// another player makes a new session and new pages.
///
/// A page is built when it is first shown. Each request therefore sends `pageRequested` before its own
/// signal, so that a page which connects in its constructor misses nothing.
class Session : public QObject {
    Q_OBJECT

public:
    /// With a journal in memory.
    Session();
    explicit Session(std::unique_ptr<Journal> journal, QString playerName = {});
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    [[nodiscard]] Journal& journal() const { return *journal_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    /// Empty if the player has given none.
    [[nodiscard]] QString playerName() const { return playerName_; }
    void setPlayerName(const QString& name) { playerName_ = name; }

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

    /// The game on the Table page, also after a restart. Empty if there is none.
    [[nodiscard]] QString openGameId() const { return openGameId_; }
    /// Puts a stored game on the Table page, and shows that page.
    void openGame(const QString& id);
    /// Stores a new game, opens it, and gives its id.
    QString startGame(const Record& record, const QString& campaignId = {});
    /// For the Table page, when its game goes on under another id. Sends no `gameOpened`.
    void followCopy(const QString& id);
    void closeGame();

    void showPage(PageId page) { emit pageRequested(page); }
    /// Shows the new-game form, starting from `proposal` if there is one.
    void showNewGame(const std::optional<Setup>& proposal = {});
    void showCampaign(const QString& id);
    void showInJournal(const QString& gameId);
    void showLesson(const QString& id);
    /// These two open over the current page.
    void explain(const Cause& cause) { emit ruleRequested(cause); }
    void review(const QString& gameId) { emit reviewRequested(gameId); }
    /// A passing line of plain text at the top of the window, with a button if there is an action.
    void announce(const QString& text, const QString& actionLabel = {},
                  const std::function<void()>& action = {})
    {
        emit announced(text, actionLabel, action);
    }

signals:
    void catalogueChanged();
    void spoilersChanged();
    /// The id is empty once no game is open.
    void gameOpened(const QString& id);
    /// The game just opened is half played on the real table: offer the editor that joins it.
    void joinRequested();

    void pageRequested(skylog::PageId page);
    void newGameRequested();
    void proposalMade(const skylog::Setup& setup);
    void campaignRequested(const QString& id);
    void journalEntryRequested(const QString& gameId);
    void lessonRequested(const QString& id);
    void ruleRequested(const skylog::Cause& cause);
    void reviewRequested(const QString& gameId);
    void announced(const QString& text, const QString& actionLabel, const std::function<void()>& action);

private:
    void loadSpoilers();
    void loadTiles();
    void closeIfDeleted(const QString& changedId);

    std::unique_ptr<Journal> journal_;
    QString playerName_;
    Settings settings_;
    Catalogue ownTiles_;
    Catalogue catalogue_;
    Spoilers spoilers_;
    QString openGameId_;
};

} // namespace skylog
