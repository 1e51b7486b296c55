#include "core/exchange/files/decoded_text.h"
#include <QStringDecoder>
#include <cstdint>
#include <iconv.h>

namespace skylog {
namespace {

/// Qt knows the code pages only where it was built with ICU, which on Windows it is not.
std::optional<QString> fromCodePage(QByteArray bytes, const QByteArray& name)
{
    iconv_t converter = iconv_open("UTF-8", name.constData());
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): this is how iconv reports a failure.
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    QByteArray utf8(bytes.size() * 4, Qt::Uninitialized);
    char* in = bytes.data();
    char* out = utf8.data();
    auto inLeft = static_cast<std::size_t>(bytes.size());
    auto outLeft = static_cast<std::size_t>(utf8.size());
    while (iconv(converter, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) && outLeft > 0) {
        *out++ = '\xFF'; // No UTF-8, and so U+FFFD below.
        --outLeft;
        ++in;
        --inLeft;
    }
    iconv_close(converter);
    return QString::fromUtf8(utf8.constData(), out - utf8.constData());
}

} // namespace

std::optional<DecodedText> decodeTextAs(QByteArrayView bytes, const QString& encoding)
{
    const QByteArray name = encoding.toLatin1();
    const auto unicode = QStringConverter::encodingForName(name.constData());
    if (bytes.startsWith("\xEF\xBB\xBF")) {
        bytes = bytes.sliced(3);
    }
    auto text =
        unicode ? QString(QStringDecoder(*unicode).decode(bytes)) : fromCodePage(bytes.toByteArray(), name);
    if (!text) {
        return std::nullopt;
    }
    return DecodedText{text->replace("\r\n", "\n").replace('\r', '\n'), encoding};
}

DecodedText decodeText(QByteArrayView bytes)
{
    // UTF-16 with no byte-order mark shows in its first letter, one of whose two bytes is zero.
    const auto first = static_cast<uchar>(bytes.size() < 2 ? 0 : bytes[0] | bytes[1]);
    const auto unicode = QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8);
    const bool isUnicode = unicode != QStringConverter::Utf8 || bytes.isValidUtf8();
    return decodeTextAs(bytes, isUnicode ? QStringConverter::nameForEncoding(unicode) : "Windows-1250")
        .value_or(DecodedText{});
}

} // namespace skylog
