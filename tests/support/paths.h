#pragma once

#include <QString>

namespace skylog {

/// A file or folder of the source tree, as sourcePath("tests/cases").
QString sourcePath(const QString& relative);
/// A built program, as programPath("skylog-cli"). The test must name it under RUNS.
QString programPath(const QString& name);

} // namespace skylog
