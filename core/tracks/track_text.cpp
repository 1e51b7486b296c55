#include "core/record/line_reader.h"
#include "core/tracks/track_log.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr auto markerWords =
    std::to_array<std::string_view>({"round", "energy", "research", "damage", "mothership", "tokens"});

void readChange(LineReader& line, const Rules& rules, Tracks& tracks)
{
    const std::string& word = line.word();
    if (const auto* named = std::ranges::find(markerWords, word); named != markerWords.end()) {
        const auto marker = static_cast<Marker>(named - markerWords.begin());
        const MarkerRange range = rangeOf(rules, marker);
        tracks.at(marker) = line.integerWithin(range.least, range.most);
    } else if (word == "used" || word == "unused") {
        const auto ability = line.take<Ability>(SyntaxFault::UnknownWord);
        if (std::ranges::count(limitedAbilities(rules), ability) == 0) {
            line.fail(SyntaxFault::UnknownWord, spell(ability));
        }
        tracks.used =
            word == "used" ? tracks.used | BitSet<Ability>{ability} : tracks.used - BitSet<Ability>{ability};
    } else if (word == "won" || word == "lost") {
        tracks.declared = word == "won" ? TracksEnding::Won : TracksEnding::Lost;
    } else {
        line.fail(SyntaxFault::UnknownWord, word);
    }
}

void readTracksLine(LineReader& line, const Rules& rules, TrackLog& log)
{
    if (log.isOpen() && line.accept("end")) {
        log.stretches.back().ended = true;
        line.finish();
        return;
    }
    if (log.isOpen()) {
        log.stretches.back().steps.push_back(log.now());
    } else {
        const int moves = line.accept("from") ? line.integerWithin(0, static_cast<int>(maxRecordEvents)) : 0;
        log.stretches.push_back({indexOf(moves), {tracksOf(rules, rules.start())}});
    }
    while (!line.atEnd()) {
        readChange(line, rules, log.stretches.back().steps.back());
    }
}

/// With nothing `before`, every marker is named.
std::string changeWords(const Tracks* before, const Tracks& after)
{
    std::string words;
    for (std::size_t index = 0; index < markerWords.size(); ++index) {
        const auto marker = static_cast<Marker>(index);
        const bool isNews = before != nullptr ? before->at(marker) != after.at(marker)
                                              : marker != Marker::TrackTokens || after.trackTokens > 0;
        if (isNews) {
            words += ' ' + std::string{markerWords[index]} + ' ' + std::to_string(after.at(marker));
        }
    }
    const BitSet<Ability> usedBefore = before != nullptr ? before->used : BitSet<Ability>{};
    for (const Ability ability : after.used - usedBefore) {
        words += " used " + spell(ability);
    }
    for (const Ability ability : usedBefore - after.used) {
        words += " unused " + spell(ability);
    }
    if (after.declared != TracksEnding::None) {
        words += after.declared == TracksEnding::Won ? " won" : " lost";
    }
    return words;
}

} // namespace

std::variant<TrackLog, SyntaxError> readTracks(std::string_view text, const Rules& rules)
{
    TrackLog log;
    std::size_t steps = 0;
    try {
        for (int number = 1; !text.empty(); ++number) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            LineReader line{text.substr(0, end), number};
            text.remove_prefix(std::min(end + 1, text.size()));
            if (line.isBlank() || line.keyword() != "tracks") {
                continue;
            }
            if (++steps > maxRecordEvents) {
                line.fail(SyntaxFault::TooManyEvents);
            }
            readTracksLine(line, rules, log);
        }
    } catch (const SyntaxFailure& failure) {
        return failure.error;
    }
    return log;
}

std::string writeTracks(const TrackLog& log)
{
    std::string text;
    for (const TrackStretch& stretch : log.stretches) {
        const Tracks* before = nullptr;
        for (const Tracks& step : stretch.steps) {
            text += before != nullptr ? "tracks" : "tracks from " + std::to_string(stretch.movesBefore);
            text += changeWords(before, step) + '\n';
            before = &step;
        }
        text += stretch.ended ? "tracks end\n" : "";
    }
    return text;
}

} // namespace skylog
