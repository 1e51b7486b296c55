#pragma once

#include <string_view>

namespace skylog {

/// Gives `bytes` to the reader "record", "pack", "campaign", "csv", "bgstats" or "bgg", and puts whatever it
/// accepts to use. False if that does not survive being written and read again, or the reader is unknown.
bool readerCopes(std::string_view reader, std::string_view bytes);

} // namespace skylog
