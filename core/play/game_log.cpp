#include "core/play/game_log.h"

#include "core/plan/lapses.h"
#include "core/record/record_text.h"
#include "core/round/catch_up.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

bool isLeftToChance(const Event& event)
{
    return std::holds_alternative<Roll>(event) || std::holds_alternative<Token>(event);
}

std::size_t sharedBy(std::span<const Event> one, std::span<const Event> other)
{
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// After `count` events from `index` have given way to `added` others.
EventIndexes shifted(const EventIndexes& indexes, std::size_t index, std::size_t count, std::size_t added)
{
    EventIndexes moved;
    for (const std::size_t each : indexes) {
        if (each < index || each >= index + count) {
            moved.insert(each < index ? each : each - count + added);
        }
    }
    return moved;
}

/// Makes one step of the `added` events that replace `count` from `index`. A hint passes on to them.
template <typename Marked>
void markStep(Marked& marks, std::size_t index, std::size_t count, std::size_t added)
{
    const bool hinted = count > 0 && marks.hinted.contains(index);
    marks.joined = shifted(marks.joined, index, count, added);
    marks.hinted = shifted(marks.hinted, index, count, added);
    marks.joined.erase(index + added);
    for (std::size_t each = index; each < index + added; ++each) {
        if (each > index) {
            marks.joined.insert(each);
        }
        if (hinted) {
            marks.hinted.insert(each);
        }
    }
}

} // namespace

GameLog::GameLog(Game game, Margins margins, std::size_t floor)
    : game_(std::move(game)), margins_(std::move(margins)), floor_(floor)
{
    seed_ = game_.record().id.empty() ? Random::unpredictable().next() : 0;
    for (const char letter : game_.record().id) {
        seed_ = Random{seed_ + static_cast<unsigned char>(letter)}.next();
    }
}

bool GameLog::continuesStep(std::size_t index) const
{
    // A record from elsewhere has no margins, but still tells where a round was logged whole.
    const bool isLaid = index < game_.reach() && game_.stateAt(index).thisRound.asTheyLie &&
                        game_.stateAt(index).step < Step::Rooms;
    return isLaid || margins_.joined.contains(index) ||
           (game_.rules().setup().rolls == Rolls::ByApp && isLeftToChance(events()[index]));
}

std::size_t GameLog::stepStart(std::size_t count) const
{
    while (count > 0 && continuesStep(count - 1)) {
        --count;
    }
    return count > 0 ? count - 1 : 0;
}

std::size_t GameLog::stepEnd(std::size_t index) const
{
    std::size_t end = index + 1;
    while (end < game_.reach() && continuesStep(end)) {
        ++end;
    }
    return end;
}

std::span<const Event> GameLog::lineAt(std::size_t index) const
{
    if (index < game_.reach()) {
        const std::size_t first = stepStart(index + 1);
        const auto step = std::span{events()}.subspan(first, stepEnd(index) - first);
        if (std::ranges::count(step, Event{WholeRound{}}) > 0 || isCatchUp(step)) {
            return step;
        }
    }
    return std::span{events()}.subspan(index, index < events().size() ? 1 : 0);
}

std::size_t GameLog::lineStart(std::size_t index) const
{
    return static_cast<std::size_t>(lineAt(index).data() - events().data());
}

void GameLog::add(const PlayStep& step)
{
    const std::size_t at = game_.cursor();
    const std::size_t added = step.events().size();
    beforeEdit_.reset();
    if (sharedBy(step.events(), std::span{events()}.subspan(at)) == added) {
        markStep(margins_, at, added, added);
        game_.seek(stepEnd(at));
    } else {
        CutLines old{events(), margins_.joined, margins_.hinted};
        markStep(margins_, at, events().size() + 1 - at, added);
        for (const Event& event : step.events()) {
            game_.play(event);
        }
        keepAsCut(std::move(old));
    }
    drawWhatIsDue();
}

void GameLog::keepAsCut(CutLines lines)
{
    std::vector<CutLines>& cuts = margins_.cuts;
    std::erase_if(cuts, [&](const CutLines& cut) { return cut.events == lines.events; });
    cuts.push_back(std::move(lines));
    const auto length = [this](const CutLines& cut) {
        return cut.events.size() - sharedBy(cut.events, events());
    };
    std::erase_if(cuts, [&](const CutLines& cut) { return length(cut) == 0; });
    if (cuts.size() > mostCuts) {
        cuts.erase(std::ranges::min_element(cuts, {}, length));
    }
}

bool GameLog::mendConflict(const Events& added)
{
    const std::size_t at = game_.cursor();
    // A fix tells how the table lies now, so what was logged after it cannot follow.
    if (!game_.conflict() || at != game_.reach() || std::holds_alternative<Fix>(added.front())) {
        return false;
    }
    const auto leftOverAfter = [&](std::size_t count) {
        Game trial = game_;
        trial.edit(at, count, added);
        return trial.record().events.size() - trial.reach();
    };
    const std::size_t stuck = events().size() - at;
    const std::size_t ifInserted = leftOverAfter(0);
    const std::size_t ifReplaced = added.front().index() == events()[at].index() ? leftOverAfter(1) : stuck;
    if (ifReplaced <= ifInserted && (ifReplaced == 0 || ifReplaced + 1 < stuck)) {
        return !edit(at, 1, added);
    }
    return ifInserted < stuck && !edit(at, 0, added);
}

Verdict GameLog::edit(std::size_t index, std::size_t count, const Events& added)
{
    std::pair unedited{game_, margins_};
    if (const Verdict verdict = game_.edit(index, count, added)) {
        return verdict;
    }
    markStep(margins_, index, count, added.size());
    // What was wrong before a fork was wrong on its other side too.
    for (CutLines& cut : margins_.cuts) {
        if (sharedBy(cut.events, unedited.first.record().events) >= index + std::max<std::size_t>(count, 1)) {
            const auto first = cut.events.begin() + static_cast<std::ptrdiff_t>(index);
            cut.events.insert(cut.events.erase(first, first + static_cast<std::ptrdiff_t>(count)),
                              added.begin(), added.end());
            markStep(cut, index, count, added.size());
        }
    }
    drawWhatIsDue();
    beforeEdit_ = std::move(unedited);
    return {};
}

bool GameLog::canUndo() const
{
    const std::size_t start = stepStart(game_.cursor());
    return beforeEdit_ || (game_.cursor() > floor_ && start >= floor_ && !continuesStep(start));
}

void GameLog::undo()
{
    if (beforeEdit_) {
        std::tie(game_, margins_) = *std::exchange(beforeEdit_, std::nullopt);
        return;
    }
    const std::size_t start = stepStart(game_.cursor());
    if (const std::optional<std::size_t> cut = cutBehindUndo()) {
        bringBack(*cut);
    }
    seek(start);
}

void GameLog::redo()
{
    seek(stepEnd(game_.cursor()));
}

void GameLog::seek(std::size_t count)
{
    beforeEdit_.reset();
    game_.seek(std::max(count, floor_));
}

std::vector<Fork> GameLog::forks() const
{
    std::vector<Fork> forks;
    for (const CutLines& cut : margins_.cuts) {
        const std::size_t at = lineStart(sharedBy(cut.events, events()));
        Record record = game_.record();
        record.events = cut.events;
        const GameLog other{Game{std::move(record)}, {.joined = cut.joined}};
        Fork& fork = forks.emplace_back(Fork{.at = at});
        for (std::size_t index = at; index < cut.events.size(); ++fork.lines) {
            index = other.lineStart(index) + other.lineAt(index).size();
        }
    }
    return forks;
}

std::optional<std::size_t> GameLog::cutBehindUndo() const
{
    std::optional<std::size_t> found;
    std::size_t longest = events().size();
    for (std::size_t cut = 0; cut < margins_.cuts.size() && !beforeEdit_; ++cut) {
        const Events& lines = margins_.cuts[cut].events;
        const std::size_t at = sharedBy(lines, events());
        if (at >= stepStart(game_.cursor()) && at < game_.cursor() && lines.size() > longest) {
            found = cut;
            longest = lines.size();
        }
    }
    return found;
}

void GameLog::bringBack(std::size_t cut)
{
    const CutLines wanted = margins_.cuts.at(cut);
    CutLines displaced{events(), std::exchange(margins_.joined, wanted.joined),
                       std::exchange(margins_.hinted, wanted.hinted)};
    Record record = game_.record();
    record.events = wanted.events;
    game_ = Game{std::move(record)};
    beforeEdit_.reset();
    keepAsCut(std::move(displaced));
}

void GameLog::forget(std::size_t cut)
{
    beforeEdit_ = {game_, margins_};
    margins_.cuts.erase(margins_.cuts.begin() + static_cast<std::ptrdiff_t>(cut));
}

Event GameLog::draw() const
{
    const auto drawn = std::ranges::count_if(std::span{events()}.first(game_.cursor()), isLeftToChance);
    Random random{seed_ ^ Random{static_cast<std::uint64_t>(drawn)}.next()};
    return drawChance(game_.rules(), game_.state(), random);
}

bool GameLog::drawWhatIsDue()
{
    const std::size_t before = game_.cursor();
    // A draw must not cut off stored events, nor roll past an ability that comes before the roll.
    const auto isDue = [this] {
        return game_.rules().setup().rolls == Rolls::ByApp && game_.cursor() == events().size() &&
               events().size() < maxRecordEvents && awaitsChance(game_.state()) &&
               lapsingAbilities(game_.rules(), game_.state()).empty();
    };
    while (isDue() && !game_.play(draw())) {
    }
    return game_.cursor() != before;
}

} // namespace skylog
