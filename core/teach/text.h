#pragma once

#include <string>

namespace skylog::teach {

/// Teaching text, in both languages. `**Two stars**` mark bold words; nothing else is markup.
struct Text {
    std::string en;
    std::string pl;

    bool empty() const { return en.empty(); }
    bool operator==(const Text&) const = default;
};

} // namespace skylog::teach
