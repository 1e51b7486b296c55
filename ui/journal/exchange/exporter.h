#pragma once

#include "core/exchange/format.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace skylog {

class ExportPreview;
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
    /// An item for each format of that scope. `stem` begins the file's name.
    void offer(QMenu* menu, ExportScope scope, const ExportRequest& request, const QString& stem) const;
    void start(const Format& format, ExportRequest request, const QString& stem) const;
    void offerPost(QMenu* menu, const ExportRequest& request, const QString& stem) const;
    void open(ExportPreview* preview, const QString& stem) const;
    void askWhere(const Format& format, const ExportRequest& request, const QString& stem) const;
    void write(const Format& format, const ExportRequest& request, const QString& path) const;

    Player* player_;
    Navigator* navigator_;
    QWidget* parent_;
};

} // namespace skylog
