#pragma once

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace skylog {

/// A stack of cards that come and go, which scrolls when they do not fit.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    explicit SideColumn(QWidget* parent = nullptr);

    void addOnTop(QWidget* card);
    /// It takes the height that is left.
    void addFiller(QWidget* card);
    /// Moves a card to the top, and scrolls there.
    void putFirst(QWidget* card);
    /// The most that one card can show without scrolling.
    QSize room() const;
    bool showsACard() const;

signals:
    /// A card was added, shown or hidden.
    void cardsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch(QWidget* card);

    QWidget* cards_;
    QScrollArea* area_;
    QVBoxLayout* stack_;
};

} // namespace skylog
