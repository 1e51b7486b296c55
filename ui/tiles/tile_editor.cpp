#include "ui/tiles/tile_editor.h"

#include "core/wording/errors.h"
#include "core/wording/rule_texts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/tiles/box.h"
#include "ui/tiles/doubts.h"
#include "ui/tiles/tile_fields.h"
#include "ui/tiles/tile_grid.h"
#include "ui/tiles/tile_models.h"

#include <QRegularExpression>

namespace skylog {
namespace {

void showIfAny(Label* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

TileEditor::TileEditor(Box& box, QWidget* parent)
    : QWidget(parent),
      box_(&box),
      model_(new TileGridModel(this)),
      title_(new Label(Type::Title)),
      legend_(new Label(Type::Caption, Colour::Muted)),
      grid_(new TileGrid(*model_)),
      fault_(new Label(Type::Strong, Colour::Warning)),
      placeCard_(new Card),
      doubt_(new Label(Type::Body, Colour::Warning)),
      placeForm_(new TileForm(QStringLiteral("place"))),
      tileCard_(new Card),
      tileForm_(new TileForm(QStringLiteral("tile"))),
      ability_(new Label(Type::Caption, Colour::Muted))
{
    fault_->setObjectName(QStringLiteral("fault"));
    doubt_->setObjectName(QStringLiteral("doubt"));
    placeCard_->body()->addWidget(placeForm_);
    placeCard_->body()->addWidget(doubt_);
    tileCard_->body()->addWidget(tileForm_);
    tileCard_->body()->addWidget(ability_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part :
         std::initializer_list<QWidget*>{title_, legend_, grid_, fault_, placeCard_, tileCard_}) {
        column->addWidget(part);
    }
    column->addStretch();
    connect(&box, &Box::changed, this, &TileEditor::present);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TileEditor::presentPlace);
    retranslate(this, [this] { present(); });
}

QString TileEditor::explainOnTile(PackError fault)
{
    static const QRegularExpression path{QStringLiteral(R"(/rows/(\d)(?:(?:/cells)?/(\d))?)")};
    const auto place = path.match(QString::fromStdString(fault.place));
    fault.place.clear();
    QString cause = wording::explain(fault);
    if (place.hasCaptured(2)) {
        const QChar column{u'a' + place.captured(2).toInt() - 1};
        return tr("Row %1, column %2: %3").arg(place.captured(1), column, cause);
    }
    return place.hasMatch() ? tr("Row %1: %2").arg(place.captured(1), cause) : cause;
}

QModelIndex TileEditor::firstDoubt() const
{
    for (int row = 0; row < model_->rowCount(); ++row) {
        for (int column = 0; column < model_->columnCount(); ++column) {
            if (Doubts::at(model_->tile(), row, column).standing != Standing::Confirmed) {
                return model_->index(row, column);
            }
        }
    }
    return model_->index(0, 0);
}

void TileEditor::present()
{
    const Tile& tile = box_->current();
    const auto* city = std::get_if<City>(&tile.face);
    model_->present(tile);
    if (!grid_->currentIndex().isValid()) {
        grid_->setCurrentIndex(firstDoubt());
    }
    title_->setText(titleOf(tile));
    grid_->setAccessibleName(title_->text());
    grid_->setVisible(city == nullptr);
    showIfAny(legend_, city != nullptr ? QString{}
                                       : tr("Click whatever differs from your tile. Marks: ! disputed, ? "
                                            "unconfirmed, ✓ corrected, + your own."));
    const auto fault = box_->fault();
    showIfAny(fault_,
              fault ? tr("Not in use until this is put right. %1").arg(explainOnTile(*fault)) : QString{});
    tileCard_->setCaption(tr("The whole tile"));
    tileForm_->present(TileFields{*box_}.ofTile());
    const bool acts = city != nullptr && city->ability != Ability::None;
    showIfAny(ability_,
              acts ? tr("Normal side: %1\nDamaged side: %2")
                         .arg(wording::ruleText(city->ability, false), wording::ruleText(city->ability, true))
                   : QString{});
    presentPlace();
}

void TileEditor::presentPlace()
{
    const QModelIndex place = grid_->currentIndex();
    placeCard_->setVisible(place.isValid());
    placeCard_->setCaption(place.data(Qt::AccessibleTextRole).toString());
    showIfAny(doubt_, place.data(Qt::AccessibleDescriptionRole).toString());
    placeForm_->present(place.isValid() ? TileFields{*box_}.ofPlace(place.row(), place.column()) : Fields{});
}

} // namespace skylog
