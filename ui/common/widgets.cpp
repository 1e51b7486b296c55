#include "ui/common/widgets.h"

#include "ui/common/retranslate.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScrollBar>
#include <QTextDocument>

namespace skylog {
namespace {

constexpr auto lookProperty = "skylogLook";

} // namespace

Label::Label(Type type, Colour ink, QWidget* parent) : Label(QString(), type, ink, parent) {}

Label::Label(const QString& text, Type type, Colour ink, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
    theme::setType(this, type);
    theme::setInk(this, ink);
}

Card::Card(QWidget* parent)
    : QWidget(parent), body_(new QVBoxLayout(this)), caption_(new Label(Type::Caption, Colour::Muted))
{
    body_->addWidget(caption_);
    caption_->hide();
    caption_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    theme::follow(this, [this] {
        body_->setContentsMargins(theme::scaled(14), theme::scaled(10), theme::scaled(14), theme::scaled(12));
        body_->setSpacing(theme::scaled(6));
        update();
    });
}

void Card::setCaption(const QString& caption)
{
    caption_->setText(caption);
    caption_->setVisible(!caption.isEmpty());
    setAccessibleName(caption);
}

void Card::setOutline(Colour outline)
{
    if (outline != outline_) {
        outline_ = outline;
        update();
    }
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::colour(outline_));
    painter.setBrush(theme::colour(Colour::Card));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::scaled(9),
                            theme::scaled(9));
}

void setLook(QAbstractButton* button, ButtonLook look)
{
    button->setProperty(lookProperty, static_cast<int>(look));
    button->updateGeometry();
    button->update();
}

ButtonLook lookOf(const QWidget* button)
{
    return button == nullptr ? ButtonLook::Plain
                             : static_cast<ButtonLook>(button->property(lookProperty).toInt());
}

QPushButton* newButton(ButtonLook look, QWidget* parent)
{
    auto* button = new QPushButton(parent);
    button->setFocusPolicy(Qt::TabFocus);
    setLook(button, look);
    if (look == ButtonLook::Link) {
        button->setCursor(Qt::PointingHandCursor);
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }
    return button;
}

QScrollArea* newScrollArea(QWidget* content, QWidget* parent)
{
    auto* area = new QScrollArea(parent);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    // Tab stops here only if the arrow keys would then have something to do.
    area->setFocusPolicy(Qt::NoFocus);
    QObject::connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area, [area](int least, int most) {
        if (area->focusProxy() == nullptr) {
            area->setFocusPolicy(most > least ? Qt::TabFocus : Qt::NoFocus);
        }
    });
    retranslate(area, [area] {
        area->setAccessibleName(QCoreApplication::translate("ScrollArea", "Scrolling panel"));
    });
    return area;
}

void clearLayout(QLayout* layout)
{
    while (auto* item = layout->takeAt(0)) {
        if (auto* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (auto* inner = item->layout()) {
            clearLayout(inner);
        }
        delete item;
    }
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

} // namespace skylog
