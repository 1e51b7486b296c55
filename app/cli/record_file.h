#pragma once

#include "app/cli/command.h"
#include "core/tracks/track_log.h"

#include <optional>
#include <vector>

namespace skylog {

struct RecordFile {
    Game game;
    std::vector<int> eventLines; ///< The file's line for each event.
    QString path;
    TrackLog tracks{};
};

/// Reads and replays a record; "-" is standard input. Otherwise reports why not: return BadInput then.
std::optional<RecordFile> readRecordFile(const Invocation& invocation, const QString& path);
/// Reports the event that breaks a rule, with the state before it. The game must have a conflict.
[[nodiscard]] ExitCode reportConflict(const Invocation& invocation, const RecordFile& file);

} // namespace skylog
