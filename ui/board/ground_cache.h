#pragma once

#include "ui/board/picture/layers.h"

#include <QImage>

#include <optional>

namespace skylog {

/// The two lowest layers as one image. A dig paints only the base's earth again.
class GroundCache {
public:
    /// Paints with the scene's painter, whose device is `size` large.
    void paint(const Scene& scene, const QSize& size);

private:
    QImage image_;
    QImage bareBase_; ///< The base's part of the image, with no earth on it.
    std::optional<Space> excavator_;
};

} // namespace skylog
