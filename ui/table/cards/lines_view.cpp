#include "ui/table/cards/lines_view.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace skylog {

LinesView::LinesView(QWidget* parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(0);
    viewport()->setAutoFillBackground(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const std::size_t index = link.path().toUInt(); index < text_.lines.size()) {
            emit whyRequested(text_.lines[index].cause);
        }
    });
}

void LinesView::setCardText(CardText text)
{
    if (text != text_) {
        text_ = std::move(text);
        fitSoon();
    }
}

void LinesView::setTypeRange(int largest, int smallest, bool bold)
{
    largest_ = largest;
    smallest_ = smallest;
    bold_ = bold;
    fitSoon();
}

/// One move changes the text and then the card's size, perhaps twice, and fitting is the dearest part of it.
void LinesView::fitSoon()
{
    if (!std::exchange(fitIsDue_, true)) {
        QMetaObject::invokeMethod(this, &LinesView::fitText, Qt::QueuedConnection);
    }
}

void LinesView::fitText()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    fitIsDue_ = false;
    fittedTo_ = size();
    // Left to itself, a scroll bar could narrow the text into needing it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const std::vector<TypeFit> fits = fitsToTry();
    for (const TypeFit& fit : fits) {
        const TypesetLines set{text_, fit};
        if (&fit == &fits.back() || set.roughHeight(font(), width()) <= height()) {
            set.writeTo(*document());
            if (document()->size().height() <= height()) {
                return;
            }
        }
    }
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

std::vector<TypeFit> LinesView::fitsToTry() const
{
    const int middle = (largest_ + smallest_) / 2;
    const int low = (middle + smallest_) / 2;
    const int footnote = std::max(theme::scaled(13), smallest_ * 3 / 5);
    if (text_.lines.empty()) {
        return {{smallest_, footnote}};
    }
    std::vector<TypeFit> fits{{largest_, footnote, bold_},
                              {middle, footnote, bold_},
                              {low, 0, bold_},
                              {low, 0, bold_, keepsDetails_},
                              {smallest_, 0, bold_, keepsDetails_},
                              {smallest_, 0, bold_, keepsDetails_, keepsDetails_}};
    fits.erase(std::unique(fits.begin(), fits.end()), fits.end());
    return fits;
}

QSize LinesView::sizeHint() const
{
    return {0, smallest_ * 4};
}

QSize LinesView::minimumSizeHint() const
{
    return {0, smallest_ * 2};
}

void LinesView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (size() != fittedTo_) {
        fitSoon();
    }
}

/// A link is half as high as a fingertip, so a tap beside one counts.
void LinesView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool taps = event->deviceType() == QInputDevice::DeviceType::TouchScreen &&
                      (event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance();
    if (taps && anchorAt(event->pos()).isEmpty()) {
        const int reach = theme::scaled(11);
        for (const QPoint step : {QPoint{0, -reach}, QPoint{0, reach}, QPoint{-reach, 0}, QPoint{reach, 0}}) {
            if (const QString link = anchorAt(event->pos() + step); !link.isEmpty()) {
                emit anchorClicked(QUrl{link});
                return;
            }
        }
    }
    QTextBrowser::mouseReleaseEvent(event);
}

void LinesView::mousePressEvent(QMouseEvent* event)
{
    pressedAt_ = event->pos();
    QTextBrowser::mousePressEvent(event);
}

void LinesView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Backspace) {
        event->ignore();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

} // namespace skylog
