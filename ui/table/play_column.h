#pragma once

#include "ui/table/briefing.h"
#include "ui/table/prompt_card.h"

#include <QWidget>

namespace skylog {

class LinesView;
class Rules;
class TableInput;
class TrackCard;

/// The tracks, the prompt, the preview and "On your table".
class PlayColumn : public QWidget {
    Q_OBJECT

public:
    explicit PlayColumn(TableInput& input, QWidget* parent = nullptr);

    PromptCard& prompt() const { return *prompt_; }
    void restyle(const Viewing& viewing, bool landscape);
    void showPosition(const Rules& rules, const State& state, const Briefing& behind);
    void showAhead(const Briefing& ahead, const State& state, const Viewing& viewing);
    /// Of the first warning under "On your table", or else of its last line.
    Cause latestCause() const;

signals:
    void whyRequested(const skylog::Cause& cause);

private:
    TrackCard* energy_;
    TrackCard* research_;
    TrackCard* damage_;
    PromptCard* prompt_;
    Card* previewCard_;
    LinesView* preview_;
    Card* movesCard_;
    LinesView* moves_;
    QBoxLayout* cards_;
};

} // namespace skylog
