#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace skylog {

/// Parses JSON as people type it, with comments and trailing commas. Throws `PackFailure`.
nlohmann::ordered_json parsePackJson(std::string text);

} // namespace skylog
