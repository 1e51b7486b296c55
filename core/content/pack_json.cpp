#include "core/content/pack_json.h"

#include "core/content/pack_failure.h"
#include "core/content/text_file.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <vector>

namespace skylog {
namespace {

constexpr int deepestNesting = 16;
constexpr std::size_t mostKeys = 10'000;

/// The last letter of the comment that starts at `at`, if one does.
std::optional<std::size_t> endOfComment(std::string_view text, std::size_t at)
{
    if (text.substr(at, 2) == "//") {
        return std::min(text.find('\n', at), text.size());
    }
    if (text.substr(at, 2) == "/*") {
        return std::min(text.find("*/", at + 2), text.size()) + 1;
    }
    return std::nullopt;
}

/// People leave a comma after the last item, and JSON forbids it.
void blankTrailingCommas(std::string& text)
{
    bool inString = false;
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (inString) {
            at += letter == '\\' ? 1 : 0;
            inString = letter != '"';
        } else if (const auto end = endOfComment(text, at)) {
            at = *end;
        } else if (letter != ' ' && letter != '\n' && letter != '\t') {
            if ((letter == ']' || letter == '}') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            comma = letter == ',' ? at : std::string::npos;
            inString = letter == '"';
        }
    }
}

/// Stops the parser at what it would take in silence, or very slowly.
class ShapeGuard {
public:
    bool operator()(int depth, nlohmann::ordered_json::parse_event_t event,
                    const nlohmann::ordered_json& value)
    {
        using Parsed = decltype(event);
        if (depth > deepestNesting) {
            throw PackFailure{{PackFault::TooDeep}};
        }
        if (event == Parsed::object_start) {
            openObjects_.emplace_back();
        } else if (event == Parsed::object_end) {
            openObjects_.pop_back();
        } else if (event == Parsed::key) {
            addKey(value.get<std::string>());
        }
        return true;
    }

private:
    void addKey(const std::string& key)
    {
        // An ordered object finds its keys one by one, so a huge one would take very long to read.
        if (++keys_ > mostKeys) {
            throw PackFailure{{PackFault::TooLarge}};
        }
        if (!openObjects_.back().insert(lowerCase(key)).second) {
            throw PackFailure{{PackFault::RepeatedKey, {}, excerpt(key)}};
        }
    }

    std::vector<std::set<std::string>> openObjects_;
    std::size_t keys_ = 0;
};

} // namespace

nlohmann::ordered_json parsePackJson(std::string text)
{
    using Json = nlohmann::ordered_json;
    blankTrailingCommas(text);
    // The parser copies its callback, so the guard's memory is kept out here.
    ShapeGuard guard;
    try {
        return Json::parse(text, std::ref(guard), true, true);
    } catch (const Json::parse_error& error) {
        const auto line = std::ranges::count(std::string_view{text}.substr(0, error.byte - 1), '\n') + 1;
        throw PackFailure{{PackFault::NotJson, std::to_string(line)}};
    } catch (const Json::exception&) {
        throw PackFailure{{PackFault::NotJson, "1"}};
    }
}

} // namespace skylog
