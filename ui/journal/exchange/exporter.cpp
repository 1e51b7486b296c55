#include "ui/journal/exchange/exporter.h"

#include "core/exchange/export.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/settings.h"
#include "ui/journal/exchange/background_job.h"
#include "ui/journal/exchange/export_preview.h"
#include "ui/journal/exchange/qr_dialog.h"
#include "ui/journal/games/sealed_games.h"

#include "ui/reports/document_formats.h"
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
    const ExportRequest request{.gameId = game.id};
    offerPost(menu, request, fileStem(game.city, game.date));
    auto* files = menu->addMenu(tr("Export"));
    QObject::connect(menu, &QMenu::aboutToShow, files, &QObject::deleteLater);
    offer(files, ExportScope::Game, request, fileStem(game.city, game.date));
    if (!refusalOf(qrFormat(), player_->journal(), request)) {
        menu->addAction(tr("QR code for BG Stats"), parent_, [*this, request] {
            openOnce(new QrDialog(
                playLink(request.games(player_->journal()).first(), player_->name(), currentLanguage()),
                parent_));
        });
    }
}

void Exporter::offerForCampaign(QMenu* menu, const StoredCampaign& campaign) const
{
    const ExportRequest request{.campaignId = campaign.bookmark.id};
    offerPost(menu, request, fileStem(campaign.name, campaign.started));
    menu->addSeparator();
    offer(menu, ExportScope::Campaign, request, fileStem(campaign.name, campaign.started));
}

void Exporter::offerForJournal(QMenu* menu, const GameQuery& listed) const
{
    menu->addAction(tr("The games listed"))->setEnabled(false);
    offer(menu, ExportScope::ListedGames, {.listed = listed}, fileStem({}));
    menu->addSeparator();
    menu->addAction(tr("The whole journal"))->setEnabled(false);
    offer(menu, ExportScope::WholeJournal, {}, fileStem(player_->name()));
}

void Exporter::saveArchive() const
{
    start(archiveFormat(), {}, fileStem(player_->name()));
}

void Exporter::offer(QMenu* menu, ExportScope scope, const ExportRequest& request, const QString& stem) const
{
    for (const Format& format : allFormats()) {
        if (format.scopes.testFlag(scope) && !format.name.isEmpty() &&
            !refusalOf(format, player_->journal(), request)) {
            menu->addAction(format.name + u'…', parent_, [=, *this] { start(format, request, stem); });
        }
    }
}

void Exporter::start(const Format& format, ExportRequest request, const QString& stem) const
{
    request.playerName = player_->name();
    request.csvSeparator = systemListSeparator();
    const auto proceed = [=, *this] {
        if (format.write == nullptr) {
            askWhere(format, request, stem);
        } else {
            open(new ExportPreview(player_->journal(), format, request, parent_), stem);
        }
    };
    if (namesSealedContent(format, player_->journal(), request)) {
        confirm(parent_, tr("Some of these games come from chapters that you have not opened."),
                tr("The file will name what they use, so reading it may spoil the campaign."),
                tr("Export anyway"), proceed);
    } else {
        proceed();
    }
}

void Exporter::offerPost(QMenu* menu, const ExportRequest& request, const QString& stem) const
{
    menu->addAction(tr("Copy as a post…"), parent_,
                    [=, *this] { open(ExportPreview::ofAPost(player_->journal(), request, parent_), stem); });
}

void Exporter::open(ExportPreview* preview, const QString& stem) const
{
    QObject::connect(preview, &ExportPreview::saveRequested, parent_,
                     [*this, stem](const Format& format, const ExportRequest& request) {
                         askWhere(format, request, stem);
                     });
    QObject::connect(preview, &ExportPreview::copied, parent_,
                     [*this] { navigator_->announce(tr("Copied. Paste it wherever you like.")); });
    openOnce(preview);
}

void Exporter::askWhere(const Format& format, const ExportRequest& request, const QString& stem) const
{
    const QDir folder(preferences().recall(exportFolderKey, QDir::homePath()).toString());
    auto* dialog = new QFileDialog(parent_, format.name, folder.filePath(stem + '.' + format.suffix),
                                   format.name + " (*." + format.suffix + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(format.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent_,
                     [=, *this](const QString& path) { write(format, request, path); });
    openOnce(dialog);
}

void Exporter::write(const Format& format, const ExportRequest& request, const QString& path) const
{
    const auto warnings = std::make_shared<QStringList>();
    const auto work = [=](Journal& journal, JobProgress& progress) {
        *warnings = format.warnings == nullptr ? QStringList() : format.warnings(journal);
        return saveExport(format, journal, request, path, [&progress] { return progress.isCanceled(); });
    };
    const auto finished = [*this, path, warnings](const MaybeError& trouble) {
        if (trouble) {
            tell(parent_, trouble->message);
            return;
        }
        preferences().remember(exportFolderKey, QFileInfo(path).path());
        navigator_->announce(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
        if (!warnings->isEmpty()) {
            tell(parent_, tr("The file is saved, but something is amiss."), warnings->join('\n'));
        }
    };
    startJob({tr("Writing the file…"), work, finished, format.copy == nullptr}, player_->journal(), parent_);
}

} // namespace skylog
