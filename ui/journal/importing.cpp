#include "ui/journal/importing.h"

#include "core/journal/import.h"
#include "core/journal/journal.h"
#include "ui/common/prompts.h"
#include "ui/common/session.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace skylog {
namespace {

class Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)

public:
    static void propose(Session& session, QWidget* parent, const QStringList& paths)
    {
        const auto plan = whileBusy([&] { return planImport(session.journal(), paths); });
        if (!plan) {
            tell(parent, tr("Nothing was imported."), plan.error().message);
        } else if (plan->counts.addsNothing()) {
            tell(parent, tr("There is nothing new in this."), detailsOf(session, *plan));
        } else {
            confirm(parent, tr("The import will add:"), detailsOf(session, *plan), tr("Import"),
                    [&session, parent, agreed = *plan] { apply(session, parent, agreed); });
        }
    }

    static void choose(Session& session, QWidget* parent)
    {
        constexpr auto folderKey = "folders/import";
        auto* dialog =
            new QFileDialog(parent, tr("Import records, archives, CSV, BG Stats or BoardGameGeek plays"),
                            session.settings().recall(folderKey, QDir::homePath()).toString());
        dialog->setFileMode(QFileDialog::ExistingFiles);
        QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                         [&session, parent](const QStringList& paths) {
                             session.settings().remember(folderKey, QFileInfo(paths.value(0)).path());
                             propose(session, parent, paths);
                         });
        openOnce(dialog);
    }

private:
    static Expected<ImportPlan> whileBusy(const std::function<Expected<ImportPlan>()>& work)
    {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        auto plan = work();
        QGuiApplication::restoreOverrideCursor();
        return plan;
    }

    static QString detailsOf(const Session& session, const ImportPlan& plan)
    {
        constexpr int mostWarnings = 6;
        auto lines = describeImport(plan.counts);
        if (!plan.warnings.isEmpty()) {
            lines += QStringList{QString()} + plan.warnings.mid(0, mostWarnings);
        }
        if (const auto more = static_cast<int>(plan.warnings.size()) - mostWarnings; more > 0) {
            lines.append(tr("And %n more warning(s).", nullptr, more));
        }
        if (!session.spoilers().showsChapter(plan.chapter)) {
            lines += {QString(),
                      tr("Some games come from campaign chapters that you have not opened. An archive "
                         "opens what its owner had opened; other games stay nameless until you open them.")};
        }
        return lines.join('\n');
    }

    static void apply(Session& session, QWidget* parent, const ImportPlan& plan)
    {
        const auto added = whileBusy([&] { return applyImport(session.journal(), plan); });
        if (!added) {
            tell(parent, tr("Nothing was imported."), added.error().message);
            return;
        }
        session.showInJournal(added->gameIds.size() == 1 ? added->gameIds.constFirst() : QString());
        session.announce(tr("The import is done."));
    }
};

} // namespace

void importFiles(Session& session, QWidget* parent, const QStringList& paths)
{
    Importing::propose(session, parent, paths);
}

void chooseFilesToImport(Session& session, QWidget* parent)
{
    Importing::choose(session, parent);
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
