#include "ui/learn/why.h"

#include "ui/board/board_view.h"
#include "ui/board/spot_text.h"
#include "ui/common/retranslate.h"
#include "ui/common/session.h"
#include "ui/common/widgets.h"
#include "ui/learn/reference_view.h"
#include "ui/table/play_surface.h"

#include <QCoreApplication>
#include <QDialog>

#include <algorithm>

namespace skylog {
namespace {

ReferenceView& openReferenceWindow(Session& session, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("why");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* reference = new ReferenceView(session);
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
    QObject::connect(&session, &QObject::destroyed, dialog, &QDialog::reject);
    dialog->resize(QSize(theme::scaled(1000), theme::scaled(680)).boundedTo(parent->window()->size() * 0.95));
    dialog->open();
    reference->setFocus();
    return *reference;
}

/// It is asked after the surface has acted on the click, so a spot that now holds a piece was a move's
/// target.
bool isPrintedSymbol(const BoardView& board, const Spot& spot)
{
    const auto isSpace = [](const Spot& each) { return std::holds_alternative<Space>(each); };
    if (!std::ranges::all_of(board.overlay().marked, isSpace)) {
        return false;
    }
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

} // namespace

void showWhy(Session& session, const Cause& cause, QWidget* parent)
{
    openReferenceWindow(session, parent).open(cause);
}

void showReferenceEntry(Session& session, const QString& id, QWidget* parent)
{
    openReferenceWindow(session, parent).open(id);
}

void explainSymbolsOnClick(Session& session, PlaySurface& surface)
{
    const BoardView* board = &surface.board();
    QObject::connect(board, &BoardView::activated, &session, [&session, board](const Spot& spot) {
        if (isPrintedSymbol(*board, spot)) {
            session.explain(causeOfSpot(*board->rules(), board->state(), spot));
        }
    });
}

} // namespace skylog
