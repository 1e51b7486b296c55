#pragma once

#include "core/exchange/import.h"

#include <functional>

class QWidget;

namespace skylog {

class Journal;

/// Long work on a journal, such as an import, during which the window stays alive.
struct BackgroundJob {
    QString caption;
    /// Runs on another thread, with its own connection to the journal: it must own all else that it uses.
    std::function<MaybeError(Journal&, JobProgress&)> work;
    /// Back on this thread. It is not called for a job that was cancelled before it could succeed.
    std::function<void(const MaybeError&)> finished;
    bool canBeCancelled = true;
};

/// Shows the job's progress over `parent` unless it is quick. A journal that is in memory belongs to this
/// thread, so for such a one the job is done before this returns.
void startJob(const BackgroundJob& job, Journal& journal, QWidget* parent);

} // namespace skylog
