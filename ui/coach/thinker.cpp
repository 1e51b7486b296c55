#include "ui/coach/thinker.h"

#include <utility>

namespace skylog {

Thinker::Thinker()
{
    pool_.setMaxThreadCount(1);
}

Thinker::~Thinker()
{
    cancel();
    pool_.waitForDone();
}

void Thinker::start(Job job)
{
    cancel();
    busy_ = true;
    pool_.start([this, number = currentJob_.load(), work = std::move(job)] {
        if (number != currentJob_) {
            return;
        }
        const Finish finish = work([this, number](std::size_t done, std::size_t total) {
            post(number,
                 [this, done, total] { emit progressed(static_cast<int>(done), static_cast<int>(total)); });
            return number == currentJob_;
        });
        post(number, [this, finish] {
            busy_ = false;
            finish();
        });
    });
}

void Thinker::cancel()
{
    ++currentJob_;
    busy_ = false;
}

void Thinker::post(int job, Finish finish)
{
    const auto ifStillWanted = [this, job, action = std::move(finish)] {
        if (job == currentJob_) {
            action();
        }
    };
    QMetaObject::invokeMethod(this, ifStillWanted, Qt::QueuedConnection);
}

} // namespace skylog
