#pragma once

#include "app/cli/command.h"
#include "core/journal/journal.h"

namespace skylog {

enum class JournalUse : std::uint8_t {
    Read, ///< A journal that does not exist reads as an empty one, and is not created.
    Copy, ///< It must exist: an empty copy could replace a good one.
    Write,
};

/// The journal that --journal names, or the current player's. Null once it has reported why not: return
/// BadInput then.
std::unique_ptr<Journal> openJournal(const Invocation& invocation, JournalUse use);
/// Why --campaign names nothing, if it is given.
MaybeError checkCampaignId(const Invocation& invocation, const Journal& journal);
/// Reports the error with its code.
ExitCode report(const Invocation& invocation, const JournalError& error);

} // namespace skylog
