#pragma once

#include "core/coach/reasons/reason.h"
#include "core/coach/review/review.h"
#include "core/play/gate.h"

#include <QFutureWatcher>

namespace skylog {

/// Holds each step while the coach weighs it on another thread, and speaks up only if it loses too much.
class Tutor : public Gate {
    Q_OBJECT

public:
    explicit Tutor(Play& play);

    /// How much of the chance of winning, from 0 to 1, a move must lose. Empty, as at first, switches it off.
    void setThreshold(std::optional<double> loss) { threshold_ = loss; }
    /// Moves are weighed by the chance of a player of this rating.
    void setRating(Rating rating) { rating_ = rating; }

    bool holds(const PlayStep& step) override;
    void released() override;
    void narrow(ViewOptions& options) const override;
    std::optional<GateCard> card() override;
    void answer(int number) override;

signals:
    void hintRequested();

private:
    struct Weighing {
        Decision worst{};
        std::optional<Reason> cause{};
        bool calibrated = false;
    };

    static Weighing weigh(const Setup& setup, Rating rating, const PlayStep& step);
    void decide(const Weighing& weighing);

    std::optional<double> threshold_;
    Rating rating_;
    std::optional<Weighing> objection_;
    QFutureWatcher<Weighing> weighing_;
};

} // namespace skylog
