#pragma once

#include <QWidget>

namespace skylog {

class Box;
class Card;
class Label;
class TileForm;
class TileGrid;
class TileGridModel;
struct PackError;

/// The box's current tile, with the fields that change it.
class TileEditor : public QWidget {
    Q_OBJECT

public:
    explicit TileEditor(Box& box, QWidget* parent = nullptr);

private:
    void present();
    void presentPlace();
    QModelIndex firstDoubt() const;
    /// With a row and a column in place of a path into a pack's file.
    static QString explainOnTile(PackError fault);

    Box* box_;
    TileGridModel* model_;
    Label* title_;
    Label* legend_;
    TileGrid* grid_;
    Label* fault_;
    Card* placeCard_;
    Label* doubt_;
    TileForm* placeForm_;
    Card* tileCard_;
    TileForm* tileForm_;
    Label* ability_;
};

} // namespace skylog
