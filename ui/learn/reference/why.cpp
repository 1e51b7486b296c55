#include "ui/learn/reference/why.h"

#include "core/player/player.h"
#include "ui/board/board_view.h"
#include "ui/board/spot_text.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/learn/reference/reference_view.h"
#include "ui/table/surface/play_surface.h"

#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>

#include <algorithm>
#include <optional>

namespace skylog {
namespace {

ReferenceView& openReferenceWindow(Player& player, Navigator& navigator, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("why");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* reference = new ReferenceView(player, navigator);
    QPushButton* close = newButton(ButtonLook::Primary);
    close->setDefault(true);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(reference, 1);
    layout->addWidget(close, 0, Qt::AlignRight);
    retranslate(dialog, [dialog, close] {
        dialog->setWindowTitle(QCoreApplication::translate("Why", "Rules"));
        close->setText(QCoreApplication::translate("Why", "Close"));
    });

    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(reference, &ReferenceView::leavingForLesson, dialog, &QDialog::accept);
    QObject::connect(&player, &QObject::destroyed, dialog, &QDialog::reject);
    const QWidget* outermost = parent->window();
    while (outermost->parentWidget() != nullptr) {
        outermost = outermost->parentWidget()->window();
    }
    dialog->resize(QSize(theme::scaled(1000), theme::scaled(680)).boundedTo(outermost->size() * 0.95));
    dialog->open();
    reference->setFocus();
    return *reference;
}

bool isPrintedSymbol(const BoardView& board, const Spot& spot)
{
    if (const auto* cell = std::get_if<Cell>(&spot)) {
        return !board.state().ships.occupies(*cell) &&
               board.rules()->markAt(board.state(), *cell).symbol != SkySymbol::None;
    }
    if (const auto* research = std::get_if<ResearchSpot>(&spot)) {
        return research->advanced != board.state().research;
    }
    return std::holds_alternative<ActionSpot>(spot) || std::holds_alternative<TrackSpot>(spot) ||
           std::holds_alternative<Fixture>(spot);
}

/// The surface acts on a click first. So this notes how things stood before it, to tell a move or an answer
/// from a question.
class SymbolClicks : public QObject {
public:
    SymbolClicks(Navigator& navigator, BoardView& board) : QObject(&board), board_(&board)
    {
        board.installEventFilter(this);
        connect(&board, &BoardView::activated, this, [this, &navigator](const Spot& spot) {
            if (idlePosition_ == board_->state() && !asksBeyondTheBase() && isPrintedSymbol(*board_, spot)) {
                navigator.explain(causeOfSpot(*board_->rules(), board_->state(), spot));
            }
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick ||
            event->type() == QEvent::KeyPress) {
            idlePosition_ = asksBeyondTheBase() ? std::nullopt : std::optional{board_->state()};
        }
        return false;
    }

private:
    bool asksBeyondTheBase() const
    {
        return !std::ranges::all_of(board_->overlay().marked,
                                    [](const Spot& each) { return std::holds_alternative<Space>(each); });
    }

    const BoardView* board_;
    std::optional<State> idlePosition_; ///< Empty if a question was open.
};

/// A key that a dialog leaves unused never reaches the window under it.
class DialogQuestions : public QObject {
public:
    DialogQuestions(Player& player, Navigator& navigator, QWidget* window)
        : QObject(window), player_(&player), navigator_(&navigator)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F1) {
            return false;
        }
        auto* dialog = qobject_cast<QDialog*>(watched);
        if (dialog != nullptr && dialog->objectName() != "why") {
            openReferenceWindow(*player_, *navigator_, dialog);
        }
        return dialog != nullptr;
    }

private:
    Player* player_;
    Navigator* navigator_;
};

} // namespace

void showWhy(Player& player, Navigator& navigator, const Cause& cause, QWidget* parent)
{
    openReferenceWindow(player, navigator, parent).open(cause);
}

void showReferenceEntry(Player& player, Navigator& navigator, const QString& id, QWidget* parent)
{
    openReferenceWindow(player, navigator, parent).open(id);
}

void answerOverDialogs(Player& player, Navigator& navigator, QWidget* window)
{
    new DialogQuestions(player, navigator, window);
}

void explainSymbolsOnClick(Navigator& navigator, PlaySurface& surface)
{
    new SymbolClicks(navigator, surface.board());
}

} // namespace skylog
