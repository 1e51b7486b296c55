#include "ui/tiles/box_dialog.h"

#include "ui/board/board_split.h"
#include "ui/common/chooser.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/tiles/box.h"
#include "ui/tiles/pack_files.h"
#include "ui/tiles/tile_editor.h"
#include "ui/tiles/tile_models.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QListView>

#include <memory>

namespace skylog {

BoxDialog::BoxDialog(Player& player, QWidget* parent) : QDialog(parent), box_(new Box(player, this))
{
    QWidget* list = newList();
    QScrollArea* editor = newScrollArea(new TileEditor(*box_));
    auto* note = new Label(Type::Caption, Colour::Muted);
    auto* grid = new QGridLayout(this);
    grid->addWidget(list, 0, 0);
    grid->addWidget(editor, 0, 1);
    grid->addWidget(note, 1, 0, 1, 2);
    grid->addWidget(newButtons(player), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    theme::follow(this, [list] { list->setFixedWidth(theme::scaled(290)); });
    retranslate(this, [this, note] {
        setWindowTitle(tr("Check against my box"));
        note->setText(tr("Changes are kept at once, for new games. Games that you have started or finished "
                         "keep their tiles."));
    });
    sizeToParent(*this, 1.55);
}

QWidget* BoxDialog::newList()
{
    auto* list = new QListView;
    auto* model = new TileListModel(list);
    list->setObjectName(QStringLiteral("tileList"));
    list->setModel(model);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    const auto present = [this, list, model] {
        model->present(box_->tiles());
        list->setCurrentIndex(model->indexOfTile(box_->current()));
        list->setAccessibleName(tr("Tiles"));
    };
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, model](const QModelIndex& index) {
                if (index.isValid() && !model->tileAt(index.row()).standsFor(box_->current())) {
                    box_->select(model->tileAt(index.row()));
                }
            });
    connect(box_, &Box::changed, list, present);
    retranslate(list, present);
    return list;
}

QWidget* BoxDialog::newButtons(Player& player)
{
    auto* files = new PackFiles(player, *box_, *this);
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    const auto add = [this, grid](const char* name, const std::function<void()>& action) {
        constexpr int perLine = 3;
        QPushButton* button = newButton();
        button->setObjectName(QLatin1String{name});
        grid->addWidget(button, grid->count() / perLine, grid->count() % perLine);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    QPushButton* create = add("newTile", [this] { askForNewTile(); });
    QPushButton* shareOne =
        add("shareTile", [this, files] { files->askToShare(box_->ownWithCompanions(box_->current())); });
    QPushButton* reset = add("resetTile", [this] { askToReset(); });
    QPushButton* importPack = add("importPack", [files] { files->askToImport(); });
    QPushButton* shareAll = add("shareAll", [this, files] { files->askToShare(box_->own()); });
    QPushButton* close = add("closeBox", [this] { reject(); });
    // Enter in a field takes the number typed, and must press no button.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    const auto present = [=, this] {
        const auto builtIn = builtInVersionOf(box_->current());
        create->setText(tr("New tile or city…"));
        shareOne->setText(tr("Share this one…"));
        shareOne->setEnabled(builtIn != box_->current() && !box_->fault());
        reset->setText(builtIn ? tr("Remove my corrections") : tr("Delete this one"));
        reset->setEnabled(builtIn != box_->current());
        importPack->setText(tr("Import a pack…"));
        shareAll->setText(tr("Share all of mine…"));
        shareAll->setEnabled(!box_->own().empty());
        close->setText(tr("Close"));
    };
    connect(box_, &Box::changed, buttons, present);
    retranslate(buttons, present);
    return buttons;
}

void BoxDialog::askForNewTile()
{
    auto* dialog = new QDialog(this);
    dialog->setObjectName(QStringLiteral("newTileDialog"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New tile or city"));
    const auto model = std::make_shared<Tile>(box_->tiles().front());
    std::vector<ChooserItem> models;
    for (const Tile& tile : box_->tiles()) {
        // No game could choose a second tile for the place above the sky.
        if (const auto* sky = std::get_if<SkyTile>(&tile.face); sky == nullptr || sky->slot > 0) {
            *model = tile.standsFor(box_->current()) ? tile : *model;
            models.push_back(
                {titleOf(tile), tile.standsFor(box_->current()), [model, tile] { *model = tile; }});
        }
    }
    models.front().current = model->standsFor(box_->tiles().front());
    auto* chooser = new Chooser(QStringLiteral("model"));
    chooser->offer(models);
    auto* name = new QLineEdit;
    name->setMaxLength(26);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("Name"), name);
    form->addRow(tr("Start from a copy of"), chooser);
    form->addRow(buttons);
    dialog->setMinimumWidth(theme::scaled(480));
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, model, name] { box_->addCopy(*model, name->text()); });
    dialog->open();
}

void BoxDialog::askToReset()
{
    const bool corrected = builtInVersionOf(box_->current()).has_value();
    confirm(
        this, corrected ? tr("Go back to the built-in version?") : tr("Delete this for good?"),
        titleOf(box_->current()), corrected ? tr("Remove my corrections") : tr("Delete this one"),
        [this] {
            if (!box_->reset()) {
                tell(this, tr("A city stands on this base"), tr("Give that city another base first."));
            }
        },
        Risk::Loss);
}

void BoxDialog::reject()
{
    if (box_->unfinished().empty()) {
        QDialog::reject();
        return;
    }
    box_->select(box_->unfinished().front());
    confirm(this, tr("A tile is unfinished"),
            tr("If you close now, it goes back to how it last passed the checks: %1")
                .arg(titleOf(box_->current())),
            tr("Close anyway"), [this] { QDialog::reject(); });
}

} // namespace skylog
