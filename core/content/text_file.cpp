#include "core/content/text_file.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace skylog {

std::string lowerCase(std::string_view text)
{
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    std::size_t found = text.find(from);
    if (found == std::string::npos) {
        return;
    }
    std::string result;
    std::size_t done = 0;
    for (; found != std::string::npos; found = text.find(from, done)) {
        result.append(text, done, found - done).append(to);
        done = found + from.size();
    }
    text = result.append(text, done);
}

std::vector<std::string> splitWords(std::string_view line)
{
    std::string text = lowerCase(line);
    if (std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; })) {
        for (const std::string_view space : {"\u00A0", "\u202F", "\u2009", "\u200B", "\uFEFF"}) {
            replaceAll(text, space, " ");
        }
        for (const std::string_view dash : {"\u2212", "\u2013", "\u2011"}) {
            replaceAll(text, dash, "-");
        }
    }
    constexpr std::string_view gaps = " \t\n\r\f\v,;\x1A";
    std::vector<std::string> words;
    for (std::size_t start = text.find_first_not_of(gaps); start != std::string::npos;) {
        const std::size_t end = text.find_first_of(gaps, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return words;
}

std::optional<int> readInteger(std::string_view word)
{
    constexpr int huge = 1'000'000;
    const bool negative = word.starts_with('-');
    word.remove_prefix(negative || word.starts_with('+') ? 1 : 0);
    if (word.empty() || word.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    int value = 0;
    for (const char digit : word) {
        value = std::min((value * 10) + (digit - '0'), huge);
    }
    return negative ? -value : value;
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t longest = 40;
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) {
        --end;
    }
    std::string shown{text.substr(0, end)};
    std::ranges::replace_if(shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, '?');
    return end < text.size() ? shown + "…" : shown;
}

bool isId(std::string_view word, std::size_t longest)
{
    return !word.empty() && word.size() <= longest &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

} // namespace skylog
