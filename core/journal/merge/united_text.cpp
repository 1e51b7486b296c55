#include "core/journal/merge/united_text.h"

#include <QStringList>

#include <algorithm>
#include <ranges>

namespace skylog {
namespace {

bool holdsEveryPiece(const QString& text, const QStringList& pieces)
{
    return std::ranges::all_of(pieces, [&text](const QString& piece) { return text.contains(piece); });
}

} // namespace

QString unitedText(const QString& one, const QString& other, const QString& separator)
{
    const auto [second, first] = std::minmax(one, other);
    QStringList pieces = first.split(separator);
    const QStringList more = second.split(separator, Qt::SkipEmptyParts);
    if (holdsEveryPiece(first, more)) {
        return first;
    }
    if (holdsEveryPiece(second, pieces)) {
        return second;
    }
    // From the end, so that a new piece goes before the one that followed it.
    qsizetype next = pieces.size();
    for (const QString& piece : more | std::views::reverse) {
        const auto holder =
            std::ranges::find_if(pieces, [&piece](const QString& each) { return each.contains(piece); });
        const auto shorter = std::ranges::find_if(
            pieces, [&piece](const QString& each) { return !each.isEmpty() && piece.startsWith(each); });
        if (holder != pieces.end()) {
            next = holder - pieces.begin();
        } else if (shorter != pieces.end()) {
            *shorter = piece;
            next = shorter - pieces.begin();
        } else {
            pieces.insert(next, piece);
        }
    }
    return pieces.join(separator);
}

} // namespace skylog
