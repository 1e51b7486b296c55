#pragma once

#include "core/coach/review/review.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace skylog {

/// Runs the coach off the GUI thread, one job at a time. Nothing is heard of a job once it is cancelled.
class Thinker : public QObject {
    Q_OBJECT

public:
    /// What to do with a job's result, back on the GUI thread.
    using Finish = std::function<void()>;
    /// It must work on copies, and touch no widget.
    using Job = std::function<Finish(const Progress&)>;

    Thinker();
    ~Thinker() override;
    Q_DISABLE_COPY_MOVE(Thinker)

    /// Cancels the job before it.
    void start(Job job);
    void cancel();
    [[nodiscard]] bool isBusy() const { return busy_; }

signals:
    void progressed(int done, int total);

private:
    void post(int job, Finish finish);

    QThreadPool pool_;
    std::atomic<int> currentJob_ = 0;
    bool busy_ = false;
};

} // namespace skylog
