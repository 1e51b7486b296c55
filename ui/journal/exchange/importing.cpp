#include "ui/journal/exchange/importing.h"

#include "core/exchange/files/output_file.h"
#include "core/exchange/import.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/settings.h"
#include "ui/journal/exchange/background_job.h"
#include "ui/journal/exchange/import_choices_form.h"
#include "ui/journal/exchange/import_dialog.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLocale>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

namespace skylog {
namespace {

class Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

struct ImportSource {
    QStringList paths;
    std::shared_ptr<QTemporaryDir> folder{}; ///< Keeps what was pasted for as long as it may be read again.
};

void readSource(Player& player, QWidget* parent, const ImportSource& source, const ImportChoices& choices,
                const std::function<void(const ImportPreview&)>& show)
{
    const auto preview = std::make_shared<ImportPreview>();
    const auto work = [=](Journal& journal, JobProgress& progress) {
        *preview = previewImport(journal, source.paths, choices, &progress);
        return preview->plan ? MaybeError() : preview->plan.error();
    };
    const auto finished = [=](const MaybeError& trouble) {
        preview->plan = trouble ? *trouble : preview->plan;
        show(*preview);
    };
    startJob({Importing::tr("Reading the files…"), work, finished}, player.journal(), parent);
}

void applyPlan(Player& player, Navigator& navigator, QWidget* parent, const ImportPlan& plan)
{
    const auto added = std::make_shared<QStringList>();
    const auto work = [plan, added](Journal& journal, JobProgress& progress) -> MaybeError {
        const auto done = applyImport(journal, plan, &progress);
        *added = done ? done->gameIds : QStringList();
        return done ? MaybeError() : done.error();
    };
    const auto finished = [&navigator, parent, added](const MaybeError& trouble) {
        if (trouble) {
            tell(parent, Importing::tr("Nothing was imported."), trouble->message);
            return;
        }
        navigator.showInJournal(added->size() == 1 ? added->constFirst() : QString());
        navigator.announce(Importing::tr("The import is done."));
    };
    startJob({Importing::tr("Importing…"), work, finished}, player.journal(), parent);
}

void proposeImport(Player& player, Navigator& navigator, QWidget* parent, const ImportSource& source,
                   const ImportPreview& first)
{
    constexpr qsizetype mostWarnings = 6;
    if (!ImportChoicesForm::hasQuestions(first.files)) {
        if (!first.plan) {
            tell(parent, Importing::tr("Nothing was imported."),
                 source.folder ? QString(first.plan.error().message)
                                     .remove(QDir::toNativeSeparators(source.folder->path() + '/'))
                               : first.plan.error().message);
            return;
        }
        if (first.plan->counts.addsNothing()) {
            // The journal may still learn which edits the other has seen.
            applyImport(player.journal(), *first.plan);
            tell(parent, describeImport(first.plan->counts).join('\n'),
                 first.plan->warnings.mid(0, mostWarnings).join('\n'));
            return;
        }
    }
    auto* dialog = new ImportDialog(player, first, parent);
    QObject::connect(dialog, &ImportDialog::choicesChanged, dialog, [&player, dialog, source] {
        readSource(player, dialog, source, dialog->choices(),
                   [dialog, choices = dialog->choices()](const ImportPreview& preview) {
                       // The player may have chosen again meanwhile.
                       if (choices == dialog->choices()) {
                           dialog->showPreview(preview);
                       }
                   });
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [&player, &navigator, parent, dialog] {
        applyPlan(player, navigator, parent, dialog->plan());
    });
    openOnce(dialog);
}

void importSource(Player& player, Navigator& navigator, QWidget* parent, const ImportSource& source)
{
    readSource(player, parent, source, {},
               [&player, &navigator, parent, source](const ImportPreview& preview) {
                   proposeImport(player, navigator, parent, source, preview);
               });
}

/// A record copied from a forum, or cells copied from a spreadsheet.
void importClipboard(Player& player, Navigator& navigator, QWidget* parent)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString path = folder->filePath(Importing::tr("Clipboard"));
    if (const MaybeError trouble = writeFile(path, QGuiApplication::clipboard()->text().toUtf8())) {
        tell(parent, Importing::tr("Nothing was imported."), trouble->message);
    } else {
        importSource(player, navigator, parent, {{path}, folder});
    }
}

} // namespace

void importFiles(Player& player, Navigator& navigator, QWidget* parent, const QStringList& paths)
{
    importSource(player, navigator, parent, {paths});
}

void chooseFilesToImport(Player& player, Navigator& navigator, QWidget* parent)
{
    constexpr auto folderKey = "folders/import";
    auto* dialog = new QFileDialog(
        parent, Importing::tr("Import records, archives, CSV, BG Stats or BoardGameGeek plays"),
        preferences().recall(folderKey, QDir::homePath()).toString());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [&player, &navigator, parent](const QStringList& paths) {
                         preferences().remember(folderKey, QFileInfo(paths.value(0)).path());
                         importFiles(player, navigator, parent, paths);
                     });
    openOnce(dialog);
}

void offerImports(QMenu* menu, Player& player, Navigator& navigator, QWidget* parent)
{
    menu->addAction(Importing::tr("From files…"), parent,
                    [&player, &navigator, parent] { chooseFilesToImport(player, navigator, parent); });
    menu->addAction(Importing::tr("From the clipboard…"), parent,
                    [&player, &navigator, parent] { importClipboard(player, navigator, parent); })
        ->setEnabled(!QGuiApplication::clipboard()->text().isEmpty());
    const auto path = player.journal().path();
    const auto backups = path.isEmpty() ? QList<Backup>() : backupsOf(path);
    if (!backups.isEmpty()) {
        menu->addSeparator();
        menu->addAction(Importing::tr("What is missing, from a backup"))->setEnabled(false);
    }
    for (const auto& backup : backups) {
        menu->addAction(
            QLocale().toString(backup.made, "d MMM yyyy, HH:mm"), parent,
            [&player, &navigator, parent, backup] { importFiles(player, navigator, parent, {backup.path}); });
    }
}

QStringList droppedFiles(const QDropEvent& event)
{
    QStringList paths;
    for (const auto& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

void acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace skylog
