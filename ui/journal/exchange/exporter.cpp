#include "ui/journal/exchange/exporter.h"

#include "core/exchange/export.h"
#include "core/exchange/job_progress.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/settings.h"
#include "ui/journal/exchange/background_job.h"
#include "ui/journal/exchange/qr_dialog.h"
#include "ui/journal/games/sealed_games.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>

namespace skylog {
namespace {

constexpr auto exportFolderKey = "folders/export";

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
    if (!showsWhole(*player_, game.id)) {
        menu->addAction(tr("Show this game…"), parent_,
                        [*this, id = game.id] { unsealGame(*player_, parent_, id, [] {}); });
        return;
    }
    const auto stem = fileStem(game.city, game.date);
    auto* files = menu->addMenu(tr("Export"));
    QObject::connect(menu, &QMenu::aboutToShow, files, &QObject::deleteLater);
    offerDocuments(files, stem, [game](const Journal& journal, auto format) {
        return gameDocument(journal, game.id, format);
    });
    if (game.hasRecord) {
        offer(files, tr("Game record"), stem + ".skylog",
              [game](const Journal& journal) { return exportRecord(journal, game.id); });
    }
    offerPlays(files, stem, [game](const Journal&) { return QList{game}; });
    if (game.result != PlayResult::InProgress) {
        menu->addAction(tr("QR code for BG Stats"), parent_, [*this, game] {
            openOnce(new QrDialog(playLink(game, player_->name(), currentLanguage()), parent_));
        });
    }
}

void Exporter::offerForCampaign(QMenu* menu, const StoredCampaign& campaign) const
{
    const auto stem = fileStem(campaign.name, campaign.started);
    const auto id = campaign.bookmark.id;
    offerDocuments(menu, stem, [id](const Journal& journal, auto format) {
        return campaignDocument(journal, id, format);
    });
    offerPlays(menu, stem, [id](const Journal& journal) {
        return journal.games({.campaignId = id, .descending = false});
    });
}

void Exporter::offerForJournal(QMenu* menu, const GameQuery& listed) const
{
    auto sealed = listed;
    sealed.afterChapter = player_->spoilers().chapter();
    menu->addAction(tr("The games listed"))->setEnabled(false);
    offerPlays(
        menu, fileStem({}), [listed](const Journal& journal) { return journal.games(listed); },
        player_->journal().countGames(sealed) > 0);
    menu->addSeparator();
    menu->addAction(tr("The whole journal"))->setEnabled(false);
    offerDocuments(menu, fileStem({}), [spoilers = player_->spoilers()](const Journal& journal, auto format) {
        return journalDocument(journal, spoilers, format);
    });
    menu->addAction(tr("Archive, with photos") + u'…', parent_, [*this] { saveArchive(); });
}

void Exporter::saveArchive() const
{
    askWhere({.kind = tr("Archive, with photos"),
              .name = fileStem(player_->name()) + ".skylog-archive",
              .write = [](const Journal& journal, const JobProgress&,
                          const QString& path) { return exportArchive(journal, path); },
              .canBeCancelled = false});
}

void Exporter::offerDocuments(QMenu* menu, const QString& stem,
                              const std::function<Bytes(const Journal&, DocumentFormat)>& make) const
{
    const auto as = [&make](DocumentFormat format) {
        return [make, format](const Journal& journal) { return make(journal, format); };
    };
    offer(menu, tr("PDF document"), stem + ".pdf", as(DocumentFormat::Pdf));
    offer(menu, tr("Web page"), stem + ".html", as(DocumentFormat::Html));
    offer(menu, tr("Markdown text"), stem + ".md", as(DocumentFormat::Markdown));
}

void Exporter::offerPlays(QMenu* menu, const QString& stem,
                          const std::function<QList<GameSummary>(const Journal&)>& games,
                          bool namesSealed) const
{
    const auto language = currentLanguage();
    const auto name = player_->name();
    offer(
        menu, tr("CSV for a spreadsheet"), stem + ".csv",
        [=](const Journal& journal) { return exportCsv(games(journal), language); }, namesSealed);
    offer(
        menu, tr("BG Stats file"), stem + ".bgsplay",
        [=](const Journal& journal) { return exportBgStats(games(journal), name, language); }, namesSealed);
}

void Exporter::offer(QMenu* menu, const QString& kind, const QString& fileName, const Maker& make,
                     bool namesSealed) const
{
    const File file{
        kind, fileName,
        [make](const Journal& journal, const JobProgress& progress, const QString& path) -> Trouble {
            const bool wasSound = !journal.trouble();
            const auto bytes = make(journal);
            if (!bytes || progress.isCancelled()) {
                return bytes ? JournalError{} : bytes.error();
            }
            // Damage that shows only now has left something out.
            return wasSound && journal.trouble() ? journal.trouble() : writeExport(journal, path, *bytes);
        }};
    menu->addAction(kind + u'…', parent_, [*this, file, namesSealed] {
        if (namesSealed) {
            confirm(parent_, tr("Some of these games come from chapters that you have not opened."),
                    tr("The file will name what they use, so reading it may spoil the campaign."),
                    tr("Export anyway"), [*this, file] { askWhere(file); });
        } else {
            askWhere(file);
        }
    });
}

void Exporter::askWhere(const File& file) const
{
    const QDir folder(preferences().recall(exportFolderKey, QDir::homePath()).toString());
    const auto suffix = QFileInfo(file.name).suffix();
    auto* dialog =
        new QFileDialog(parent_, file.kind, folder.filePath(file.name), file.kind + " (*." + suffix + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent_,
                     [*this, file](const QString& path) { write(file, path); });
    openOnce(dialog);
}

void Exporter::write(const File& file, const QString& path) const
{
    const auto work = [file, path](Journal& journal, JobProgress& progress) {
        return file.write(journal, progress, path);
    };
    const auto finished = [*this, path](const Trouble& trouble) {
        if (trouble) {
            tell(parent_, trouble->message);
            return;
        }
        preferences().remember(exportFolderKey, QFileInfo(path).path());
        navigator_->announce(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    };
    startJob({tr("Writing the file…"), work, finished, file.canBeCancelled}, player_->journal(), parent_);
}

} // namespace skylog
