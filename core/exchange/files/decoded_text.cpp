#include "core/exchange/files/decoded_text.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace skylog {
namespace {

std::optional<QString> textIn(QByteArrayView bytes, const QString& encoding)
{
    if (QStringDecoder decoder(encoding.toLatin1().constData()); decoder.isValid()) {
        return QString(decoder.decode(bytes));
    }
#ifdef Q_OS_WIN
    // Qt has the code pages from ICU, which it lacks here. Windows numbers ISO-8859-2 as 28592.
    const UINT page =
        encoding.section('-', -1).toUInt() + (encoding.startsWith("ISO", Qt::CaseInsensitive) ? 28590 : 0);
    if (page > 0 && IsValidCodePage(page)) {
        std::wstring text(bytes.size(), L'\0');
        const int size = static_cast<int>(bytes.size());
        return QString::fromWCharArray(text.data(),
                                       MultiByteToWideChar(page, 0, bytes.data(), size, text.data(), size));
    }
#endif
    return std::nullopt;
}

} // namespace

std::optional<DecodedText> decodeTextAs(QByteArrayView bytes, const QString& encoding)
{
    auto text = textIn(bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes, encoding);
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
