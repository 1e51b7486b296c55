#pragma once

#include "core/content/pack.h"

#include <exception>
#include <utility>

namespace skylog {

/// Unwinds the reading or checking of a pack. It never leaves `core/content`.
struct PackFailure : std::exception {
    explicit PackFailure(PackError cause) : error(std::move(cause)) {}

    PackError error;
};

/// One more step of a `PackError`'s place.
inline std::string inside(const std::string& place, std::string_view key)
{
    return place.empty() ? std::string{key} : place + '/' + std::string{key};
}

inline std::string inside(const std::string& place, std::size_t index)
{
    return inside(place, std::to_string(index + 1));
}

} // namespace skylog
