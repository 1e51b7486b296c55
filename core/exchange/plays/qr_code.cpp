#include "core/exchange/plays/qr_code.h"

#include "core/exchange/format.h"

#include <qrcodegen.hpp>

namespace skylog {
namespace {

QByteArray qrCodeSvg(const QrCode& code)
{
    constexpr int margin = 4;
    constexpr int pixelsPerModule = 6;
    QString path;
    for (int y = 0; y < code.size; ++y) {
        for (int x = 0; x < code.size; ++x) {
            if (code.isDark(x, y)) {
                path += QString("M%1 %2h1v1h-1z").arg(x + margin).arg(y + margin);
            }
        }
    }
    const int side = code.size + (2 * margin);
    return QString(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="%2" height="%2" viewBox="0 0 %1 %1" )"
               R"(shape-rendering="crispEdges"><rect width="%1" height="%1" fill="#fff"/><path d="%3"/></svg>)"
               "\n")
        .arg(QString::number(side), QString::number(side * pixelsPerModule), path)
        .toUtf8();
}

} // namespace

QrCode qrCodeOf(const QString& text)
{
    try {
        const auto made =
            qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
        QrCode code{made.getSize(), {}};
        for (int y = 0; y < code.size; ++y) {
            for (int x = 0; x < code.size; ++x) {
                code.modules.push_back(made.getModule(x, y));
            }
        }
        return code;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

Format qrFormat()
{
    Format format = playLinkFormat();
    format.id = "qr";
    format.suffix = "svg";
    format.write = [](const Journal& journal, const ExportRequest& request) -> Expected<QByteArray> {
        return qrCodeSvg(qrCodeOf(playLinkFormat().write(journal, request)->trimmed()));
    };
    return format;
}

} // namespace skylog
