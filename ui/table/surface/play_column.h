#pragma once

#include "ui/table/prompt/prompt_card.h"

#include <QWidget>

namespace skylog {

class LinesView;
class TrackCard;

/// The tracks, the prompt, the preview and "On your table".
class PlayColumn : public QWidget {
    Q_OBJECT

public:
    explicit PlayColumn(Play& play, QWidget* parent = nullptr);

    PromptCard& prompt() const { return *prompt_; }
    /// Above the prompt. "On your table" goes, since an exercise moves no real pieces.
    void setTaskCard(QWidget* card);
    void restyle(bool farView, const QSize& surface);
    void showMoment(const Moment& moment);
    void showAhead(const EffectsCard& ahead, const Moment& moment);

signals:
    void whyRequested(const skylog::Cause& cause);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Squeeze;

    /// Gives up as little as lets the whole prompt show.
    void fit();
    void apply(const Squeeze& squeeze);
    bool promptFits();
    bool showsAccounts() const;

    TrackCard* energy_;
    TrackCard* research_;
    TrackCard* damage_;
    Label* watch_;
    PromptCard* prompt_;
    Card* previewCard_;
    LinesView* preview_;
    Card* movesCard_;
    LinesView* moves_;
    QBoxLayout* cards_;
    QVBoxLayout* accounts_; ///< The preview and "On your table", which the far view puts beside the prompt.
    double zoom_ = 1;
    bool farView_ = false;
    bool roomy_ = false;
    bool sideBySide_ = false;
    bool hasTask_ = false;
    bool hasMoves_ = false;
    bool fitIsDue_ = false;
};

} // namespace skylog
