#pragma once

#include <QCoreApplication>

namespace skylog {

/// The translation context of this library.
class ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
};

} // namespace skylog
