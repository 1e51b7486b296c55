#include "ui/fixes/rebuild_dialog.h"

#include "ui/board/board_split.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/setup/table_guide.h"

#include <utility>

namespace skylog {

RebuildDialog::RebuildDialog(std::shared_ptr<const Rules> rules, const State& state, QWidget* parent)
    : QDialog(parent)
{
    auto* guide = new TableGuide;
    guide->present(std::move(rules), state);
    QPushButton* ready = newButton(ButtonLook::Primary);
    ready->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(guide, 1);
    column->addWidget(ready, 0, Qt::AlignRight);
    connect(ready, &QPushButton::clicked, this, &QDialog::accept);
    retranslate(this, [this, ready] {
        setWindowTitle(tr("Rebuild my table"));
        ready->setText(tr("My table is ready"));
    });
    sizeToParent(*this, 1.5);
}

} // namespace skylog
