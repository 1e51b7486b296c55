#include "ui/journal/exchange/importing.h"

#include "core/exchange/import.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/settings.h"
#include "ui/journal/exchange/background_job.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLocale>
#include <QMenu>
#include <QMimeData>

namespace skylog {
namespace {

class Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

void runImportStep(Player& player, QWidget* parent, const QString& caption,
                   const std::function<Expected<ImportPlan>(Journal&, JobProgress&)>& step,
                   const std::function<void(const ImportPlan&)>& succeeded)
{
    const auto plan = std::make_shared<ImportPlan>();
    const auto work = [step, plan](Journal& journal, JobProgress& progress) -> Trouble {
        const auto outcome = step(journal, progress);
        if (!outcome) {
            return outcome.error();
        }
        *plan = *outcome;
        return std::nullopt;
    };
    const auto finished = [parent, succeeded, plan](const Trouble& trouble) {
        if (trouble) {
            tell(parent, Importing::tr("Nothing was imported."), trouble->message);
        } else {
            succeeded(*plan);
        }
    };
    startJob({caption, work, finished}, player.journal(), parent);
}

QString detailsOf(const Player& player, const ImportPlan& plan)
{
    constexpr int mostWarnings = 6;
    auto lines = describeImport(plan.counts);
    if (!plan.warnings.isEmpty()) {
        lines += QStringList{QString()} + plan.warnings.mid(0, mostWarnings);
    }
    if (const auto more = static_cast<int>(plan.warnings.size()) - mostWarnings; more > 0) {
        lines.append(Importing::tr("And %n more warning(s).", nullptr, more));
    }
    if (!player.spoilers().showsChapter(plan.chapter)) {
        lines += {
            QString(),
            Importing::tr("Some games come from campaign chapters that you have not opened. An archive "
                          "opens what its owner had opened; other games stay nameless until you open them.")};
    }
    return lines.join('\n');
}

void applyPlan(Player& player, Navigator& navigator, QWidget* parent, const ImportPlan& plan)
{
    runImportStep(
        player, parent, Importing::tr("Importing…"),
        [plan](Journal& journal, JobProgress& progress) { return applyImport(journal, plan, &progress); },
        [&navigator](const ImportPlan& added) {
            navigator.showInJournal(added.gameIds.size() == 1 ? added.gameIds.constFirst() : QString());
            navigator.announce(Importing::tr("The import is done."));
        });
}

} // namespace

void importFiles(Player& player, Navigator& navigator, QWidget* parent, const QStringList& paths)
{
    runImportStep(
        player, parent, Importing::tr("Reading the files…"),
        [paths](Journal& journal, JobProgress& progress) { return planImport(journal, paths, &progress); },
        [&player, &navigator, parent](const ImportPlan& plan) {
            if (plan.counts.addsNothing()) {
                applyImport(player.journal(),
                            plan); // The journal may still learn which edits the other has seen.
                tell(parent, detailsOf(player, plan));
            } else {
                confirm(parent, Importing::tr("The import will add:"), detailsOf(player, plan),
                        Importing::tr("Import"),
                        [&player, &navigator, parent, plan] { applyPlan(player, navigator, parent, plan); });
            }
        });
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
