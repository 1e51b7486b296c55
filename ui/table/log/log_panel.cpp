#include "ui/table/log/log_panel.h"

#include "core/play/play.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/table/log/log_model.h"
#include "ui/table/surface/key_strokes.h"

#include <QApplication>
#include <QGridLayout>
#include <QHash>
#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace skylog {
namespace {

class LogDelegate : public QStyledItemDelegate {
public:
    explicit LogDelegate(QListView* view) : QStyledItemDelegate(view), view_(view) {}

    /// The view measures every line after each move, so the heights are remembered.
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const QSize measure{view_->viewport()->width(), theme::scaled(100)};
        if (measure != measuredFor_) {
            measuredFor_ = measure;
            heights_.clear();
        }
        const QString text = index.data().toString();
        int& height = heights_[text];
        if (height == 0) {
            const QFontMetrics metrics{index.data(Qt::FontRole).value<QFont>()};
            height = metrics.boundingRect(textRect({0, 0, measure.width(), 0}, index), Qt::TextWordWrap, text)
                         .height() +
                     theme::scaled(8);
        }
        // A finger needs this much, however tight the system's font is.
        return {measure.width(), std::max(height, theme::scaled(24))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        if (focused || option.state.testFlag(QStyle::State_Selected)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(focused ? QPen{theme::colour(Colour::Accent), 2} : QPen{Qt::NoPen});
            painter->setBrush(theme::colour(Colour::Selection));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), theme::scaled(4), theme::scaled(4));
        }
        painter->setFont(index.data(Qt::FontRole).value<QFont>());
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(textRect(option.rect, index), Qt::AlignVCenter | Qt::TextWordWrap,
                          index.data().toString());
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        QRect place = option.rect;
        place.setHeight(editor->sizeHint().height());
        place.moveCenter(option.rect.center());
        editor->setGeometry(place);
    }

private:
    static QRect textRect(const QRect& row, const QModelIndex& index)
    {
        return row.adjusted(theme::scaled(index.data(LogModel::isHeadingRole).toBool() ? 3 : 10), 0, -2, 0);
    }

    const QListView* view_;
    mutable QSize measuredFor_;
    mutable QHash<QString, int> heights_;
};

/// It leaves the game's keys to the game, and keeps its line in sight when a card above takes its room.
class LogView : public QListView {
protected:
    void showEvent(QShowEvent* event) override
    {
        QListView::showEvent(event);
        scrollTo(currentIndex());
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QListView::resizeEvent(event);
        if (event->size().height() < event->oldSize().height()) {
            scrollTo(currentIndex());
        }
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (state() == EditingState) {
            event->accept();
        } else if (strokeOf(*event)) {
            event->ignore();
        } else {
            QListView::keyPressEvent(event);
        }
    }
};

} // namespace

LogPanel::LogPanel(Play& play, QWidget* parent)
    : QWidget(parent),
      play_(play),
      model_(new LogModel(play, this)),
      view_(new LogView),
      error_(new Label(Type::Caption, Colour::Warning)),
      lineButtons_(new QWidget),
      correct_(newButton()),
      retype_(newButton()),
      insert_(newButton()),
      remove_(newButton()),
      resume_(newButton()),
      cutButtons_(new QWidget),
      bringBack_(newButton()),
      forget_(newButton())
{
    view_->setObjectName("log");
    view_->setModel(model_);
    view_->setItemDelegate(new LogDelegate(view_));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setResizeMode(QListView::Adjust);
    view_->setWordWrap(true);
    view_->setEditTriggers(QListView::DoubleClicked);
    view_->setVerticalScrollMode(QListView::ScrollPerPixel);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view_->viewport()->setAutoFillBackground(false);
    error_->setObjectName("logError");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_, 1);
    layout->addWidget(error_);
    layout->addWidget(lineButtons_);
    layout->addWidget(cutButtons_);
    addLineButtons();
    addCutButtons();

    connect(&play, &Play::positionChanged, this, &LogPanel::followGame);
    connect(&play, &Play::edited, this, &LogPanel::finished, Qt::QueuedConnection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LogPanel::lookAtPicked);
    connect(model_, &LogModel::editRefused, this, [this](const QString& reason) {
        error_->setText(reason);
        error_->show();
    });
    theme::follow(this, [this] { view_->setMinimumHeight(theme::scaled(90)); });
    retranslate(this, [this] {
        view_->setAccessibleName(tr("Log of the game"));
        correct_->setText(tr("Correct"));
        retype_->setText(tr("Retype"));
        insert_->setText(tr("Insert"));
        insert_->setToolTip(tr("Enter a forgotten move before this line."));
        bringBack_->setText(tr("Bring them back"));
        bringBack_->setToolTip(tr("The lines that they replace are kept in the same way."));
        forget_->setText(tr("Forget them"));
        remove_->setText(tr("Delete"));
        resume_->setText(tr("Go here"));
        correct_->setToolTip(tr("Enter this move again; the later ones replay."));
        retype_->setToolTip(tr("Edit the line as text (F2)."));
        resume_->setToolTip(tr("Undo or redo up to this line."));
        model_->retranslate();
        followGame();
    });
}

void LogPanel::addLineButtons()
{
    auto* grid = new QGridLayout(lineButtons_);
    grid->setContentsMargins({});
    const auto add = [&](QPushButton* button, const char* name,
                         const std::function<void(std::size_t)>& action) {
        button->setObjectName(name);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2, 1, button == resume_ ? 2 : 1);
        connect(button, &QPushButton::clicked, this, [this, action] {
            if (const std::optional<std::size_t> event = model_->eventAt(view_->currentIndex())) {
                action(*event);
            }
        });
    };
    add(correct_, "correctLine", [this](std::size_t event) {
        play_.beginMending(event, Mending::Replace);
        emit finished();
    });
    add(retype_, "retypeLine", [this](std::size_t) { retypeLine(); });
    add(insert_, "insertLine", [this](std::size_t event) {
        play_.beginMending(event, Mending::InsertBefore);
        emit finished();
    });
    add(remove_, "deleteLine", [this](std::size_t event) { play_.edit(event, {}); });
    add(resume_, "goToLine", [this](std::size_t event) {
        play_.seek(event + play_.log().lineAt(event).size());
        emit finished();
    });
}

void LogPanel::addCutButtons()
{
    auto* column = new QVBoxLayout(cutButtons_);
    column->setContentsMargins({});
    const auto add = [&](QPushButton* button, const char* name, void (Play::*action)(std::size_t)) {
        button->setObjectName(name);
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, action] {
            if (const std::optional<std::size_t> cut = model_->cutAt(view_->currentIndex())) {
                (play_.*action)(*cut);
                emit finished();
            }
        });
    };
    add(bringBack_, "bringBack", &Play::bringBack);
    add(forget_, "forgetCut", &Play::forgetCut);
}

void LogPanel::retypeLine()
{
    if (!play_.hasGame()) {
        return;
    }
    if (!view_->selectionModel()->hasSelection()) {
        view_->setCurrentIndex(model_->indexOfEvent(play_.game().cursor() - 1));
    }
    if (model_->flags(view_->currentIndex()).testFlag(Qt::ItemIsEditable)) {
        view_->edit(view_->currentIndex());
    } else {
        correct_->click();
    }
}

void LogPanel::lookAtPicked()
{
    const QModelIndexList picked = view_->selectionModel()->selectedIndexes();
    // Rows that leave the model move the selection too, which is no wish to look.
    if (!looking_ && !model_->isChanging() && !picked.isEmpty()) {
        const QScopedValueRollback guard{looking_, true};
        play_.lookAt(model_->countAt(picked.first()));
    }
    showLineButtons();
}

void LogPanel::followGame()
{
    error_->hide();
    if (!looking_ && play_.hasGame() && !play_.looksBack()) {
        const QScopedValueRollback guard{looking_, true};
        const Game& game = play_.game();
        const bool atConflict = game.conflict() && game.cursor() == game.reach();
        const QModelIndex latest = model_->indexOfEvent(atConflict ? game.cursor() : game.cursor() - 1);
        // Told of a new current line, a screen reader would leave the instructions for it.
        const bool inLog = view_->isAncestorOf(QApplication::focusWidget());
        const QSignalBlocker quiet{inLog ? nullptr : view_->selectionModel()};
        view_->viewport()->update();
        view_->selectionModel()->setCurrentIndex(latest, atConflict ? QItemSelectionModel::ClearAndSelect
                                                                    : QItemSelectionModel::Clear);
        view_->scrollTo(latest, QListView::PositionAtCenter);
    }
    showLineButtons();
}

void LogPanel::showLineButtons()
{
    const std::optional<std::size_t> event = model_->eventAt(view_->currentIndex());
    const bool mendable = view_->selectionModel()->hasSelection() && event && play_.hasGame() &&
                          *event <= play_.game().reach() && play_.mending() == Mending::None;
    lineButtons_->setVisible(mendable);
    cutButtons_->setVisible(view_->selectionModel()->hasSelection() && model_->cutAt(view_->currentIndex()));
    resume_->setEnabled(mendable && play_.looksBack());
}

} // namespace skylog
