#include "ui/journal/exchange/background_job.h"

#include "core/journal/journal.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <memory>

namespace skylog {
namespace {

MaybeError workOnFile(const BackgroundJob& job, const QString& path, JobProgress& progress)
{
    auto opened = Journal::open(path);
    if (!opened) {
        return opened.error();
    }
    // It would go on with a copy in memory, which may lack any part of the journal.
    const MaybeError trouble = (*opened)->savingError();
    return trouble ? trouble : job.work(**opened, progress);
}

QProgressDialog* newProgressDialog(const BackgroundJob& job, QWidget* parent)
{
    auto* dialog = new QProgressDialog(parent);
    dialog->setWindowTitle("Skylog");
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setLabelText(job.caption);
    if (!job.canBeCancelled) {
        dialog->setCancelButton(nullptr);
    }
    dialog->setAutoReset(false);
    dialog->setRange(0, 0);
    dialog->setMinimumDuration(250); // A quick job never flashes it.
    dialog->setValue(0);
    return dialog;
}

} // namespace

void startJob(const BackgroundJob& job, Journal& journal, QWidget* parent)
{
    journal.lookForChanges();
    if (journal.path().isEmpty() || journal.savingError()) {
        JobProgress unseen;
        job.finished(job.work(journal, unseen));
        return;
    }
    auto* dialog = newProgressDialog(job, parent);
    auto* watcher = new QFutureWatcher<void>(dialog);
    // Not the future's result, which is dropped once it is cancelled: the job may have succeeded by then.
    const auto trouble = std::make_shared<MaybeError>(JournalError{});
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, dialog, &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, dialog, &QProgressDialog::setValue);
    QObject::connect(dialog, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(dialog, &QObject::destroyed, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(watcher, &QFutureWatcherBase::finished, &journal, [=, &journal] {
        dialog->reset();
        dialog->deleteLater();
        journal.lookForChanges();
        if (!*trouble || !watcher->isCanceled() || !job.canBeCancelled) {
            job.finished(*trouble);
        }
    });
    // A pool of its own never queues behind the coach, and waits for the job if the window closes.
    watcher->setFuture(QtConcurrent::run(new QThreadPool(dialog),
                                         [job, trouble, path = journal.path()](JobProgress& progress) {
                                             *trouble = workOnFile(job, path, progress);
                                         }));
}

} // namespace skylog
