#pragma once

#include "core/journal/game_query.h"
#include "core/journal/journal_error.h"
#include "ui/reports/documents.h"

#include <QCoreApplication>

#include <functional>

class QMenu;
class QWidget;

namespace skylog {

class JobProgress;
class Navigator;
class Player;

/// The menu items that export, with the dialogs behind them. It is copied into the items, so a temporary will
/// do.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter(Player& player, Navigator& navigator, QWidget* parent)
        : player_(&player), navigator_(&navigator), parent_(parent)
    {
    }

    void offerForGame(QMenu* menu, const GameSummary& game) const;
    void offerForCampaign(QMenu* menu, const StoredCampaign& campaign) const;
    /// The plays that `listed` finds, and the whole journal.
    void offerForJournal(QMenu* menu, const GameQuery& listed) const;
    void saveArchive() const;

private:
    using Bytes = Expected<QByteArray>;
    // These run on another thread, with the journal that they are given.
    using Maker = std::function<Bytes(const Journal&)>;
    using Writer = std::function<Trouble(const Journal&, const JobProgress&, const QString& path)>;

    struct File {
        QString kind;
        QString name;
        Writer write;
        bool canBeCancelled = true;
    };

    void offerDocuments(QMenu* menu, const QString& stem,
                        const std::function<Bytes(const Journal&, DocumentFormat)>& make) const;
    void offerPlays(QMenu* menu, const QString& stem,
                    const std::function<QList<GameSummary>(const Journal&)>& games,
                    bool namesSealed = false) const;
    void offer(QMenu* menu, const QString& kind, const QString& fileName, const Maker& make,
               bool namesSealed = false) const;
    void askWhere(const File& file) const;
    void write(const File& file, const QString& path) const;

    Player* player_;
    Navigator* navigator_;
    QWidget* parent_;
};

} // namespace skylog
