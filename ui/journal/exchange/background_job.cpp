#include "ui/journal/exchange/background_job.h"

#include "core/exchange/job_progress.h"
#include "core/journal/journal.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPointer>
#include <QProgressBar>
#include <QThread>
#include <QTimer>

namespace skylog {
namespace {

using namespace std::chrono_literals;

Trouble workOnFile(const BackgroundJob& job, const QString& path, JobProgress& progress)
{
    auto opened = Journal::open(path);
    if (!opened) {
        return opened.error();
    }
    // It would go on with a copy in memory, which may lack any part of the journal.
    const Trouble trouble = (*opened)->trouble();
    return trouble ? trouble : job.work(**opened, progress);
}

/// Owns the job's thread, and stays until that has ended.
class JobDialog : public QDialog {
public:
    JobDialog(BackgroundJob job, Journal& journal, QWidget* parent)
        : QDialog(parent),
          job_(std::move(job)),
          journal_(&journal),
          bar_(new QProgressBar),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)),
          thread_(QThread::create(
              [this, path = journal.path()] { trouble_ = workOnFile(job_, path, progress_); }))
    {
        setWindowTitle("Skylog");
        bar_->setTextVisible(false);
        bar_->setAccessibleName(job_.caption);
        bar_->setMinimumWidth(theme::scaled(360));
        auto* column = new QVBoxLayout(this);
        column->addWidget(new Label(job_.caption));
        column->addWidget(bar_);
        column->addWidget(buttons_);
        buttons_->setVisible(job_.canBeCancelled);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

        // The first tick shows the dialog, so a quick job never flashes one.
        connect(&ticks_, &QTimer::timeout, this, &JobDialog::showProgress);
        ticks_.start(250ms);
        connect(thread_.get(), &QThread::finished, this, &JobDialog::finish);
        thread_->start();
    }

    ~JobDialog() override
    {
        progress_.cancel();
        thread_->wait();
    }
    Q_DISABLE_COPY_MOVE(JobDialog)

    void reject() override
    {
        if (job_.canBeCancelled) {
            progress_.cancel();
            buttons_->setEnabled(false);
        }
    }

private:
    void showProgress()
    {
        const auto percent = progress_.percent();
        bar_->setMaximum(percent ? 100 : 0);
        bar_->setValue(percent.value_or(0));
        if (!isVisible()) {
            open();
        }
    }

    void finish()
    {
        ticks_.stop();
        hide();
        deleteLater();
        if (journal_ == nullptr) {
            return;
        }
        journal_->lookForChanges();
        if (!trouble_ || !progress_.isCancelled()) {
            job_.finished(trouble_);
        }
    }

    BackgroundJob job_;
    QPointer<Journal> journal_;
    JobProgress progress_;
    Trouble trouble_;
    QProgressBar* bar_;
    QDialogButtonBox* buttons_;
    QTimer ticks_;
    std::unique_ptr<QThread> thread_;
};

} // namespace

void startJob(BackgroundJob job, Journal& journal, QWidget* parent)
{
    journal.lookForChanges();
    if (journal.path().isEmpty() || journal.trouble()) {
        JobProgress unseen;
        job.finished(job.work(journal, unseen));
        return;
    }
    new JobDialog(std::move(job), journal, parent);
}

} // namespace skylog
