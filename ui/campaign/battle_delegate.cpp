#include "ui/campaign/battle_delegate.h"

#include "ui/campaign/battle_model.h"
#include "ui/campaign/campaign_words.h"
#include "ui/common/theme.h"

#include <QAbstractScrollArea>
#include <QPainter>

namespace skylog {
namespace {

using theme::scaled;

void paintLine(QPainter& painter, const QRect& rect, const QString& text, Type type, Colour ink)
{
    painter.setFont(theme::font(type));
    painter.setPen(theme::colour(ink));
    painter.drawText(rect, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

/// A tick, a cross or a ring, so that the fate does not rest on colour alone.
void paintNode(QPainter& painter, const QPointF& centre, CityFate fate, bool isNext)
{
    const double radius = scaled(11);
    if (fate == CityFate::Undecided) {
        painter.setPen(QPen(theme::colour(isNext ? Colour::Accent : Colour::Border), scaled(isNext ? 3 : 2)));
        painter.setBrush(theme::colour(Colour::Card));
        painter.drawEllipse(centre, radius * (isNext ? 0.85 : 0.5), radius * (isNext ? 0.85 : 0.5));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(fate == CityFate::Saved ? Colour::Research : Colour::Damage));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme::colour(Colour::Card), radius / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto at = [&](double x, double y) { return centre + (QPointF(x, y) * radius); };
    if (fate == CityFate::Saved) {
        painter.drawPolyline(QPolygonF{{at(-0.45, 0.05), at(-0.12, 0.38), at(0.45, -0.32)}});
    } else {
        painter.drawLine(at(-0.35, -0.35), at(0.35, 0.35));
        painter.drawLine(at(-0.35, 0.35), at(0.35, -0.35));
    }
}

/// From the right; gives the room that is left of the line.
QRect paintResults(QPainter& painter, QRect line, const std::vector<BattleResult>& results)
{
    painter.setFont(theme::font(Type::Caption));
    for (auto index = results.size(); index-- > 0;) {
        const BattleResult& result = results[index];
        const QString text = result.won
                                 ? BattleDelegate::tr("Won +%1").arg(result.score())
                                 : BattleDelegate::tr("Lost %1").arg(CampaignWords::score(result.score()));
        QRect chip = line.adjusted(0, 1, 0, -1);
        chip.setLeft(line.right() - painter.fontMetrics().horizontalAdvance(text) - scaled(16));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(Colour::Raised));
        painter.drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
        painter.setPen(theme::colour(result.won ? Colour::Research : Colour::Damage));
        painter.drawText(chip, Qt::AlignCenter, text);
        line.setRight(chip.left() - scaled(6));
    }
    return line;
}

} // namespace

void BattleDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    const auto* model = qobject_cast<const BattleModel*>(index.model());
    const int row = index.row();
    const Battle* battle = model->battleAt(row);
    const QRect rect = option.rect;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme::colour(Colour::Accent), 2)
                                                                      : QPen(Qt::NoPen));
        painter->setBrush(theme::colour(Colour::Selection));
        painter->drawRoundedRect(rect.adjusted(1, 1, -1, -1), scaled(8), scaled(8));
    }
    const QRect top(rect.left() + scaled(120), rect.top() + scaled(6), rect.width() - scaled(128),
                    scaled(24));
    if (row == 0 || BattleModel::chapterAt(row) != BattleModel::chapterAt(row - 1)) {
        paintLine(*painter, QRect(rect.left() + scaled(6), top.top(), scaled(78), top.height()),
                  tr("Chapter %1").arg(BattleModel::chapterAt(row)), Type::Caption, Colour::Muted);
    }
    const QPoint node(rect.left() + scaled(98), top.center().y() + 1);
    painter->setPen(QPen(theme::colour(Colour::Divider), scaled(2), Qt::SolidLine, Qt::FlatCap));
    painter->drawLine(node.x(), row == 0 ? node.y() : rect.top(), node.x(),
                      row == model->rowCount() - 1 ? node.y() : rect.bottom() + 1);
    paintNode(*painter, node, battle == nullptr ? CityFate::Undecided : battle->fate(), model->isNext(row));

    const bool reached = battle != nullptr || model->isNext(row);
    paintLine(*painter, battle == nullptr ? top : paintResults(*painter, top, battle->results),
              index.data().toString(), reached ? Type::Strong : Type::Body,
              reached ? Colour::Text : Colour::Muted);
    painter->setFont(theme::font(Type::Caption));
    painter->setPen(theme::colour(Colour::Muted));
    painter->drawText(QRect(top.bottomLeft(), QPoint(top.right(), rect.bottom())), Qt::TextWordWrap,
                      index.data(BattleModel::detailRole).toString());
    painter->restore();
}

QSize BattleDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* view = qobject_cast<const QAbstractScrollArea*>(option.widget);
    const int width = view == nullptr ? scaled(480) : view->viewport()->width();
    const QRect detail = QFontMetrics(theme::font(Type::Caption))
                             .boundingRect(0, 0, width - scaled(128), 0, Qt::TextWordWrap,
                                           index.data(BattleModel::detailRole).toString());
    return {width, scaled(36) + detail.height()};
}

} // namespace skylog
