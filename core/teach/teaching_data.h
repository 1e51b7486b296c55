#pragma once

#include "core/record/record.h"
#include "core/teach/marks.h"
#include "core/teach/text.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// Readers for the files in resources/teach. Those are built in, and tests read every one, so a fault in them
/// is the programmer's: it throws, naming the line.
namespace skylog::teach::data {

using Json = nlohmann::json;

/// Empty if `object` lacks `key`.
Text textAt(const Json& object, const char* key);
std::vector<std::string> wordsAt(const Json& object, const char* key);
/// A record's lines, without the first that names the format.
Record recordAt(const Json& object, const char* key);
Events eventsAt(const Json& object, const char* key);
/// From the keys "mark", "markSky", "markActions" and "markResearch".
Marks marksOf(const Json& object);

/// `thing`, which was read from `text`.
template <typename Thing>
Thing understood(std::optional<Thing> thing, const std::string& text)
{
    if (!thing) {
        throw std::logic_error("Unreadable teaching data: " + text);
    }
    return *std::move(thing);
}

} // namespace skylog::teach::data
