#include "ui/shell/shortcut_sheet.h"

#include "ui/common/widgets.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace skylog {
namespace {

Card* newKeyCard(const KeyGroup& group)
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, theme::scaled(170));
    for (const auto& key : group.keys) {
        const int row = grid->rowCount();
        grid->addWidget(new Label(key.keys, Type::Strong), row, 0, Qt::AlignTop);
        grid->addWidget(new Label(key.meaning), row, 1);
    }
    auto* card = new Card;
    card->setCaption(group.title);
    card->body()->addLayout(grid);
    return card;
}

} // namespace

QList<KeyHelp> shortcutsOf(const QList<QAction*>& actions)
{
    QList<KeyHelp> keys;
    for (const auto* action : actions) {
        if (!action->shortcut().isEmpty()) {
            keys.append(
                {action->shortcut().toString(QKeySequence::NativeText), action->iconText().remove(u'…')});
        }
    }
    return keys;
}

ShortcutSheet::ShortcutSheet(const QList<KeyGroup>& groups, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Keys and shortcuts"));
    auto* cards = new QWidget;
    auto* list = new QVBoxLayout(cards);
    list->setContentsMargins({});
    for (const auto& group : groups) {
        if (!group.keys.isEmpty()) {
            list->addWidget(newKeyCard(group));
        }
    }
    list->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    QScrollArea* area = newScrollArea(cards);
    area->setFocus();
    column->addWidget(area);
    column->addWidget(buttons);
    const QSize roomy(theme::scaled(720), theme::scaled(660));
    resize(roomy.boundedTo(parent->window()->size() * 0.95));
}

} // namespace skylog
