#pragma once

#include "core/campaign/spoilers.h"

namespace skylog {

class Journal;

/// How much of the box the journal's owner has opened.
Spoilers openedContent(const Journal& journal);
/// Adds to it.
void openContent(Journal& journal, const Spoilers& more);

} // namespace skylog
