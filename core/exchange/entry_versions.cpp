#include "core/exchange/entry_versions.h"

#include <algorithm>

namespace skylog {

QList<WrittenEntry> entriesToShow(const QList<WrittenEntry>& entries)
{
    QList<WrittenEntry> shown = entries;
    shown.removeIf([&entries](const WrittenEntry& entry) {
        const auto suits = [](const WrittenEntry& other) {
            return other.language.value_or(currentLanguage()) == currentLanguage();
        };
        return !suits(entry) && std::ranges::any_of(entries, [&](const WrittenEntry& other) {
            return other.part == entry.part && other.language == currentLanguage();
        });
    });
    return shown;
}

} // namespace skylog
