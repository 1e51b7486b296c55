#pragma once

#include <QBuffer>
#include <QFont>
#include <QPainter>
#include <QPdfWriter>

namespace skylog::report {

struct TextStyle {
    int pixels = 13;
    QColor colour;
    bool bold = false;
    bool serif = false;
    double leading = 1.4;

    QFont font() const;
    double lineHeight() const { return pixels * leading; }
};

/// A4 pages that fill from the top, measured in pixels at 96 dpi.
class PdfPages {
public:
    explicit PdfPages(const QString& title);

    QPainter& painter() { return painter_; }
    QRectF page() const;
    static double left();
    double width() const;
    double top() const { return top_; }
    void advance(double height) { top_ += height; }
    /// Turns the page unless so much fits on this one. True if it did.
    bool makeRoom(double height);

    static double heightOf(const QString& text, const TextStyle& style, double width);
    /// Wrapped text at a fixed place, cut off at the foot of the page.
    void write(const QString& text, const TextStyle& style, QPointF at, double width);
    /// Wrapped text at the top of the free space, running on to further pages. A valid `rule` is drawn down
    /// its side.
    void flow(const QString& text, const TextStyle& style, const QColor& rule = {});

    QByteArray finish();

private:
    double bottom() const;
    void writeFooter();

    QBuffer buffer_;
    QPdfWriter pdf_;
    QPainter painter_;
    double top_ = 0;
    int pageNumber_ = 1;
};

} // namespace skylog::report
