#include "core/exchange/files/output_file.h"
#include "core/journal/store/database.h"
#include <QSaveFile>

namespace skylog {

Trouble writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return fileError(JournalFault::ReadOnly, path);
    }
    // Flushed first, so that a failure to write the last buffer is seen before the old file is replaced.
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        return fileError(JournalFault::DiskFull, path);
    }
    return std::nullopt;
}

} // namespace skylog
