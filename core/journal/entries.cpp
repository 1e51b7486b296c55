#include "core/journal/entries.h"

#include "core/campaign/spoilers.h"
#include "core/content/catalogue.h"
#include "core/journal/game_query.h"
#include "core/journal/summary.h"
#include "core/record/game.h"
#include "core/record/notation.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr std::array resultKeys{"in-progress", "won", "lost-damage", "lost-mothership", "lost", "unknown"};
constexpr std::array kindKeys{"moves", "tracks", "result"};
constexpr std::array statedKeys{"", "won", "lost", "given-up"};

template <typename Value, std::size_t Count>
std::optional<Value> valueOfKey(const std::array<const char*, Count>& keys, const QString& key)
{
    const auto found =
        std::ranges::find_if(keys, [&key](const char* each) { return key == QLatin1String(each); });
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Value>(found - keys.begin()));
}

PlayResult playResultOf(Result result)
{
    switch (result) {
    case Result::Won: return PlayResult::Won;
    case Result::LostDamage: return PlayResult::LostDamage;
    case Result::LostMothership: return PlayResult::LostMothership;
    case Result::None: break;
    }
    return PlayResult::InProgress;
}

void takeCity(GameSummary& summary, const City& city)
{
    summary.city = QString::fromStdString(city.id);
    summary.cityEn = QString::fromStdString(city.nameEn);
    summary.cityPl = QString::fromStdString(city.namePl);
    summary.chapter = std::max(summary.chapter, city.chapter);
}

void takeChapterOfAbilities(GameSummary& summary)
{
    for (QString id : summary.team + QStringList{summary.scenario}) {
        if (id.endsWith('+')) {
            summary.chapter = std::max(summary.chapter, chapterOf(Mechanic::Promotion));
        }
        if (const auto ability = abilityById(id.remove('+').toStdString());
            ability && *ability != Ability::None) {
            summary.chapter = std::max(summary.chapter, infoOf(*ability).chapter);
        }
    }
}

} // namespace

QString resultKey(PlayResult result)
{
    return resultKeys.at(static_cast<std::size_t>(result));
}

std::optional<PlayResult> resultOfKey(const QString& key)
{
    return valueOfKey<PlayResult>(resultKeys, key);
}

QString kindKey(GameKind kind)
{
    return kindKeys.at(static_cast<std::size_t>(kind));
}

std::optional<GameKind> kindOfKey(const QString& key)
{
    return valueOfKey<GameKind>(kindKeys, key);
}

QString statedKey(StatedResult stated)
{
    return statedKeys.at(static_cast<std::size_t>(stated));
}

std::optional<StatedResult> statedOfKey(const QString& key)
{
    return valueOfKey<StatedResult>(statedKeys, key);
}

void GameSummary::state(StatedResult word)
{
    const PlayResult logged = loggedResult();
    stated = word;
    unstated = word == StatedResult::None ? PlayResult::Unknown : logged;
    result = resultWith(logged, word);
}

GameSummary summarise(const Record& record, const Rules& rules, const State& state)
{
    const Setup& setup = record.setup;
    GameSummary summary{.id = QString::fromStdString(record.id),
                        .date = QDate::fromString(QString::fromStdString(record.date), Qt::ISODate),
                        .damaged = setup.damaged,
                        .threat = setup.threat(),
                        .result = playResultOf(state.result),
                        .rounds = state.round,
                        .hitsLeft = rules.damageLimit(state) - state.damage,
                        .rowsLeft = rules.board().skullRow() - state.mothership,
                        .kind = GameKind::Moves,
                        .chapter = Spoilers::neededFor(setup).chapter()};
    takeCity(summary, setup.city);
    if (setup.scenario != Ability::None) {
        summary.scenario = QString::fromStdString(spell(setup.scenario));
    }
    for (const TeamMember member : setup.team) {
        summary.team << QString::fromStdString(spell(member));
    }
    return summary;
}

GameSummary summarise(const Game& game)
{
    return summarise(game.record(), game.rules(), game.state());
}

GameSummary completedResult(GameSummary summary)
{
    summary.kind = GameKind::ResultOnly;
    summary.chapter = 0;
    if (summary.result == PlayResult::InProgress) {
        summary.result = PlayResult::Unknown;
    }
    if (const City* city = builtInCatalogue().city(summary.city.toStdString())) {
        takeCity(summary, *city);
    } else if (summary.city.isEmpty() || summary.cityEn.isEmpty() || summary.cityPl.isEmpty()) {
        summary.cityEn = summary.cityPl = summary.city;
    }
    takeChapterOfAbilities(summary);
    return summary;
}

QString foldForSearch(const QString& text)
{
    // These letters have a stroke, which Unicode does not treat as a diacritic.
    constexpr QStringView stroked = u"łøđ’";
    constexpr QStringView plain = u"lod'";
    QString folded;
    folded.reserve(text.size());
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (letter.category() != QChar::Mark_NonSpacing) {
            const qsizetype index = letter.unicode() < 0x80 ? -1 : stroked.indexOf(letter);
            folded += index < 0 ? letter : plain[index];
        }
    }
    return folded;
}

} // namespace skylog
