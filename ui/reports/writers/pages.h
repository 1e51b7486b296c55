#pragma once

#include "ui/reports/pictures/lettering.h"

#include <QRectF>

#include <functional>

namespace skylog::report {

/// A4, in pixels at 96 dpi.
inline constexpr QSizeF pageSize(794, 1123);
inline constexpr QRectF typeArea(88, 80, 618, 955);

/// Pages that fill from the top.
class Pages {
public:
    /// `nextSheet` moves the painter on to a blank page.
    Pages(QPainter& painter, std::function<void()> nextSheet, QString footer);

    QPainter& painter() const { return painter_; }
    double top() const { return top_; }
    void advance(double height) { top_ += height; }
    /// From the top of the free space to the foot of the page, as wide as it is beside any figure.
    QRectF room() const;
    /// Turns the page unless so much fits on this one. True if it did.
    bool makeRoom(double height);
    /// Turns the page unless it is blank.
    void startPage();
    /// Takes a whole page, which gets no footer.
    void takeWholePage();

    /// Keeps the top right of the free space for a figure, and gives its place.
    QRectF setAside(QSizeF size);
    /// Moves on to below that figure.
    void passFigure();

    struct Margin {
        double indent = 0;
        QString marker{}; ///< Hangs before the first line.
        QColor rule{};    ///< If it is valid, a line runs down the side.
    };
    /// Wraps text into the free space, running on to further pages.
    void flow(const ProseBlock& block, const TextStyle& style, const Margin& margin);
    void flow(const QString& text, const TextStyle& style) { flow(ProseBlock{{{text}}}, style, {0, {}, {}}); }

    void finish();

private:
    void turn();

    QPainter& painter_;
    std::function<void()> nextSheet_;
    QString footer_;
    double top_ = typeArea.top();
    QRectF figure_;
    int number_ = 1;
    bool isWhole_ = false;
};

} // namespace skylog::report
