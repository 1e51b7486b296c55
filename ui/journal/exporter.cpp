#include "ui/journal/exporter.h"

#include "core/journal/export.h"
#include "core/journal/journal.h"
#include "ui/common/prompts.h"
#include "ui/common/session.h"
#include "ui/journal/game_labels.h"
#include "ui/journal/qr_dialog.h"
#include "ui/journal/sealed_games.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>

namespace skylog {
namespace {

/// Safe on any file system.
QString fileStem(const QString& name, const QDate& date = QDate::currentDate())
{
    static const QRegularExpression others("[^a-z0-9]+");
    const auto words = foldForSearch("skylog " + name.left(40) + ' ' + date.toString(Qt::ISODate));
    return words.split(others, Qt::SkipEmptyParts).join('-');
}

} // namespace

void Exporter::offerForGame(QMenu* menu, const GameSummary& game) const
{
    if (!showsWhole(*session_, game.id)) {
        menu->addAction(tr("Show this game…"), parent_,
                        [*this, id = game.id] { unsealGame(*session_, parent_, id, [] {}); });
        return;
    }
    const auto& journal = session_->journal();
    const auto stem = fileStem(game.city, game.date);
    auto* files = menu->addMenu(tr("Export"));
    QObject::connect(menu, &QMenu::aboutToShow, files, &QObject::deleteLater);
    offerDocuments(files, stem,
                   [&journal, game](auto format) { return gameDocument(journal, game.id, format); });
    if (game.hasRecord) {
        offer(files, tr("Game record"), stem + ".skylog",
              [&journal, game] { return exportRecord(journal, game.id); });
    }
    offerPlays(files, stem, [game] { return QList{game}; });
    if (game.result != PlayResult::InProgress) {
        menu->addAction(tr("QR code for BG Stats"), parent_, [*this, game] {
            openOnce(new QrDialog(playLink(game, session_->playerName(), currentLanguage()), parent_));
        });
    }
}

void Exporter::offerForCampaign(QMenu* menu, const StoredCampaign& campaign) const
{
    const auto& journal = session_->journal();
    const auto stem = fileStem(campaign.name, campaign.started);
    const auto id = campaign.bookmark.id;
    offerDocuments(menu, stem, [&journal, id](auto format) { return campaignDocument(journal, id, format); });
    offerPlays(menu, stem, [&journal, id] { return journal.games({.campaignId = id}); });
}

void Exporter::offerForJournal(QMenu* menu, const GameQuery& listed) const
{
    const auto* session = session_;
    menu->addSection(tr("The games listed"));
    offerPlays(menu, fileStem({}), [session, listed] { return session->journal().games(listed); });
    menu->addSection(tr("The whole journal"));
    offerDocuments(menu, fileStem({}), [session](auto format) {
        return journalDocument(session->journal(), session->spoilers(), format);
    });
    menu->addAction(tr("Archive, with photos") + u'…', parent_, [*this] { saveArchive(); });
}

void Exporter::saveArchive() const
{
    askWhere(tr("Archive, with photos"), fileStem(session_->playerName()) + ".skylog-archive",
             [session = session_](const QString& path) { return exportArchive(session->journal(), path); });
}

void Exporter::offerDocuments(QMenu* menu, const QString& stem,
                              const std::function<Bytes(DocumentFormat)>& make) const
{
    offer(menu, tr("PDF document"), stem + ".pdf", [make] { return make(DocumentFormat::Pdf); });
    offer(menu, tr("Web page"), stem + ".html", [make] { return make(DocumentFormat::Html); });
    offer(menu, tr("Markdown text"), stem + ".md", [make] { return make(DocumentFormat::Markdown); });
}

void Exporter::offerPlays(QMenu* menu, const QString& stem,
                          const std::function<QList<GameSummary>()>& games) const
{
    offer(menu, tr("CSV for a spreadsheet"), stem + ".csv",
          [games] { return exportCsv(games(), currentLanguage()); });
    offer(menu, tr("BG Stats file"), stem + ".bgsplay",
          [games, name = session_->playerName()] { return exportBgStats(games(), name, currentLanguage()); });
}

void Exporter::offer(QMenu* menu, const QString& kind, const QString& fileName,
                     const std::function<Bytes()>& make) const
{
    const auto write = [session = session_, make](const QString& path) -> Trouble {
        const auto bytes = make();
        return bytes ? writeExport(session->journal(), path, *bytes) : bytes.error();
    };
    menu->addAction(kind + u'…', parent_,
                    [*this, kind, fileName, write] { askWhere(kind, fileName, write); });
}

void Exporter::askWhere(const QString& kind, const QString& fileName,
                        const std::function<Trouble(const QString&)>& write) const
{
    constexpr auto folderKey = "folders/export";
    const QDir folder(session_->settings().recall(folderKey, QDir::homePath()).toString());
    const auto suffix = QFileInfo(fileName).suffix();
    auto* dialog = new QFileDialog(parent_, kind, folder.filePath(fileName), kind + " (*." + suffix + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent_, [*this, write](const QString& path) {
        if (const auto trouble = write(path)) {
            tell(parent_, trouble->message);
            return;
        }
        session_->settings().remember(folderKey, QFileInfo(path).path());
        session_->announce(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    });
    openOnce(dialog);
}

} // namespace skylog
