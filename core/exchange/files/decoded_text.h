#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace skylog {

struct DecodedText {
    QString text;     ///< With "\n" line ends.
    QString encoding; ///< The one that it was read in.
};

/// A text file's bytes: UTF-16 or UTF-8, or else Windows-1250, which is what Polish Windows saves.
DecodedText decodeText(QByteArrayView bytes);
/// Empty if there is no encoding of that name.
std::optional<DecodedText> decodeTextAs(QByteArrayView bytes, const QString& encoding);

} // namespace skylog
