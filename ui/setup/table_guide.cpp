#include "ui/setup/table_guide.h"

#include "core/wording/table_moves.h"
#include "ui/board/board_split.h"
#include "ui/board/board_view.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QEvent>
#include <QGridLayout>

#include <utility>

namespace skylog {

TableGuide::TableGuide(QWidget* parent) : QWidget(parent), card_(new Card), steps_(new QWidget)
{
    auto* column = new QVBoxLayout(steps_);
    column->setContentsMargins({});
    area_ = newScrollArea(steps_);
    area_->installEventFilter(this);
    card_->body()->addWidget(area_);
    split_ = new BoardSplit(card_);
    split_->board().setReadOnly(true);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(split_);
    retranslate(this, [this] { listSteps(); });
}

void TableGuide::present(std::shared_ptr<const Rules> rules, const State& state)
{
    split_->board().setPosition(std::move(rules), state);
    listSteps();
}

void TableGuide::listSteps()
{
    const BoardView& board = split_->board();
    if (board.rules() == nullptr) {
        return;
    }
    card_->setCaption(tr("Lay out your table like this"));
    clearLayout(steps_->layout());
    sentences_.clear();
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    int number = 0;
    for (const wording::Line& line : wording::rebuildList(*board.rules(), board.state())) {
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        sentences_.push_back(new Label(line.text));
        words->addWidget(sentences_.back());
        if (!line.detail.isEmpty()) {
            words->addWidget(new Label(line.detail, Type::Caption, Colour::Muted));
        }
        grid->addLayout(words, number, 1);
        grid->addWidget(new Label(QString::number(number + 1), Type::Strong, Colour::Accent), number, 0,
                        Qt::AlignTop);
        ++number;
    }
    grid->setRowStretch(number, 1);
    steps_->layout()->addWidget(list);
    list->show();
    fitSteps();
}

/// Someone with their hands full of pieces would rather read small type than scroll.
void TableGuide::fitSteps()
{
    if (sentences_.empty()) {
        return;
    }
    QLayout* list = sentences_.front()->parentWidget()->layout();
    for (const Type type : {Type::Body, Type::Caption}) {
        for (Label* sentence : sentences_) {
            sentence->setFont(theme::font(type));
        }
        list->invalidate();
        list->activate();
        if (list->totalHeightForWidth(area_->width()) <= area_->height()) {
            return;
        }
    }
}

bool TableGuide::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        fitSteps();
    }
    return false;
}

} // namespace skylog
