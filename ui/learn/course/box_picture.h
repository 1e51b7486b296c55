#pragma once

#include <QWidget>

#include <cstdint>

class QPainter;

namespace skylog {

enum class BoxScene : std::uint8_t { SealedPacks, Pieces };

/// Pictures of the things in the box that are not on the board.
class BoxPicture : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setScene(BoxScene scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static void paintSealedPacks(QPainter& painter);
    static void paintPieces(QPainter& painter);

    BoxScene scene_ = BoxScene::SealedPacks;
};

} // namespace skylog
