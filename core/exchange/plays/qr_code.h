#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace skylog {

/// Paint it dark on light, with a light margin of four modules.
struct QrCode {
    int size = 0;
    std::vector<bool> modules; ///< Row by row.

    bool isDark(int x, int y) const
    {
        return modules[(static_cast<std::size_t>(y) * static_cast<std::size_t>(size)) +
                       static_cast<std::size_t>(x)];
    }
};

/// Its size is 0 if the text does not fit, which a play link always does.
QrCode qrCodeOf(const QString& text);

} // namespace skylog
