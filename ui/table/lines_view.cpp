#include "ui/table/lines_view.h"

#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScroller>

#include <algorithm>
#include <array>
#include <utility>

namespace skylog {
namespace {

QString styled(const QString& html, Colour ink, int pixels, bool bold = false)
{
    return QStringLiteral("<span style='color:%1; font-size:%2px; font-weight:%3'>%4</span>")
        .arg(theme::colour(ink).name(), QString::number(pixels),
             QString::number(bold ? QFont::Bold : QFont::Normal), html);
}

Colour inkOfLine(const wording::Line& line, bool muted)
{
    if (muted) {
        return Colour::Muted;
    }
    if (line.isHouseRule()) {
        return Colour::Damage;
    }
    return line.warning ? Colour::Warning : Colour::Text;
}

int smallPixelsFor(int pixels)
{
    return std::max(theme::scaled(13), pixels * 3 / 5);
}

} // namespace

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
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const std::size_t index = link.path().toUInt(); index < passage_.lines.size()) {
            emit whyRequested(passage_.lines[index].cause);
        }
    });
}

void LinesView::setPassage(Passage passage)
{
    if (passage != passage_) {
        passage_ = std::move(passage);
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

QString LinesView::htmlOfLine(std::size_t index, const Fit& fit) const
{
    const wording::Line& line = passage_.lines[index];
    const int small = smallPixelsFor(fit.pixels);
    const QString text = (line.warning ? QStringLiteral("⚠&nbsp;") : QString{}) + line.text.toHtmlEscaped();
    QString html = styled(text, inkOfLine(line, passage_.muted), fit.pixels, bold_);
    if (line.isHouseRule()) {
        html += u' ' + styled(tr("House rule").toHtmlEscaped(), Colour::Damage, small);
    }
    if ((fit.details || keepsDetails_) && !line.detail.isEmpty()) {
        html += (bold_ ? QStringLiteral("<br>") : QStringLiteral(" ")) +
                styled(line.detail.toHtmlEscaped(), Colour::Muted, small);
    }
    if (fit.links && line.cause != Cause{}) {
        html += QStringLiteral(" <a href='why:%1' style='text-decoration:none'>%2</a>")
                    .arg(QString::number(index), styled(tr("Why?").toHtmlEscaped(), Colour::Link, small));
    }
    return html;
}

QString LinesView::html(const Fit& fit) const
{
    const bool numbered = passage_.numbered && passage_.lines.size() > 1;
    const QString paragraph = QStringLiteral("<p style='margin:0 0 %1px 0'>").arg(fit.pixels / 5);
    QString html;
    for (std::size_t index = 0; index < passage_.lines.size(); ++index) {
        html += paragraph;
        if (numbered) {
            html += styled(QStringLiteral("%1.&nbsp;").arg(index + 1), Colour::Muted, fit.pixels);
        }
        html += htmlOfLine(index, fit) + QStringLiteral("</p>");
    }
    if (!passage_.footnote.isEmpty() && (fit.footnote || passage_.lines.empty())) {
        html += paragraph +
                styled(passage_.footnote.toHtmlEscaped(), Colour::Muted, smallPixelsFor(smallest_)) +
                QStringLiteral("</p>");
    }
    return html;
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
    const int middle = (largest_ + smallest_) / 2;
    const int low = (middle + smallest_) / 2;
    const std::array fits{Fit{largest_, true, true},    Fit{middle, true, true},
                          Fit{low, true, false},        Fit{low, false, false},
                          Fit{smallest_, false, false}, Fit{smallest_, false, false, bold_}};
    QTextDocument trial;
    trial.setDefaultFont(font());
    trial.setDocumentMargin(0);
    trial.setTextWidth(width());
    QString text;
    for (const Fit& fit : fits) {
        if (QString next = html(fit); next != text) {
            text = std::move(next);
            trial.setHtml(text);
            if (trial.size().height() <= height()) {
                break;
            }
        }
    }
    // Left to itself, a scroll bar could narrow the text into needing it.
    setVerticalScrollBarPolicy(trial.size().height() <= height() ? Qt::ScrollBarAlwaysOff
                                                                 : Qt::ScrollBarAlwaysOn);
    setHtml(text);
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

void LinesView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Backspace) {
        event->ignore();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

} // namespace skylog
