#include "core/content/text_file.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace skylog {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

/// Bytes 0x80 to 0xFF of Windows-1250.
constexpr std::u16string_view windows1250 = u"€\uFFFD‚\uFFFD„…†‡\uFFFD‰Š‹ŚŤŽŹ\uFFFD‘’“”•–—\uFFFD™š›śťžź"
                                            u"\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00AD®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
                                            u"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß"
                                            u"ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
static_assert(windows1250.size() == 128);

unsigned byteAt(std::string_view bytes, std::size_t index)
{
    return static_cast<unsigned char>(bytes[index]);
}

void appendUtf8(std::string& text, char32_t code)
{
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned trailing = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned left = trailing; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
    }
}

bool isSurrogate(char32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

bool isUtf8(std::string_view bytes)
{
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const unsigned lead = byteAt(bytes, at);
        if (lead < 0x80) {
            continue;
        }
        const unsigned trailing = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
        if (lead < 0xC2 || lead > 0xF4 || at + trailing >= bytes.size()) {
            return false;
        }
        char32_t code = lead & (0x3FU >> trailing);
        for (unsigned count = 0; count < trailing; ++count) {
            const unsigned next = byteAt(bytes, ++at);
            if ((next & 0xC0U) != 0x80) {
                return false;
            }
            code = (code << 6U) | (next & 0x3FU);
        }
        const bool overlong = (trailing == 2 && code < 0x800) || (trailing == 3 && code < 0x10000);
        if (overlong || isSurrogate(code) || code > 0x10FFFF) {
            return false;
        }
    }
    return true;
}

/// Which byte of each pair is the high one, if the bytes are UTF-16. With no mark, the first letter's zero
/// tells.
std::optional<std::size_t> utf16HighByte(std::string_view bytes)
{
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0')) {
        return 1;
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0')) {
        return 0;
    }
    return std::nullopt;
}

std::string fromUtf16(std::string_view bytes, std::size_t high)
{
    const auto unit = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? (byteAt(bytes, at + high) << 8U) | byteAt(bytes, at + 1 - high) : 0;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00U) == 0xD800 && (unit(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        appendUtf8(text, isSurrogate(code) ? replacementCharacter : code);
    }
    return text;
}

std::string toUtf8(std::string_view bytes)
{
    if (const auto high = utf16HighByte(bytes)) {
        return fromUtf16(bytes, *high);
    }
    if (isUtf8(bytes)) {
        return std::string{bytes};
    }
    std::string text;
    for (std::size_t at = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < bytes.size(); ++at) {
        const unsigned byte = byteAt(bytes, at);
        appendUtf8(text, byte < 0x80 ? byte : windows1250[byte - 0x80]);
    }
    return text;
}

} // namespace

std::string decodeText(std::string_view bytes)
{
    std::string text = toUtf8(bytes);
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    replaceAll(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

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
    while (end > 0 && end < text.size() && (byteAt(text, end) & 0xC0U) == 0x80) {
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
