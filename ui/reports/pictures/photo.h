#pragma once

#include <QImage>

namespace skylog {

inline constexpr QSize printedPhotoSize(1400, 1400);

/// Upright, and no larger than `bounds`. Null if it is no picture, or past Qt's limit on memory.
QImage readPicture(QIODevice& device, QSize bounds);
/// A stored photo, turned clockwise.
QImage photoImage(QByteArray bytes, int quarterTurns, QSize bounds);
/// Drawing it anew also leaves out the camera's data, such as where the photo was taken.
QByteArray jpegOf(const QImage& picture);

} // namespace skylog
