#include "core/exchange/words/set_up_words.h"

#include "core/content/catalogue.h"
#include "core/exchange/words/plain_words.h"
#include "core/journal/game_query.h"
#include "core/language/say_in.h"
#include "core/record/notation.h"
#include "core/wording/names.h"

#include <QHash>

#include <algorithm>

namespace skylog {
namespace {

constexpr qsizetype longestSetUpPart = 200;
constexpr auto threatWords =
    R"(threat(?: level| lvl)?|difficulty(?: level)?|zagrozeni[eau]|trudnos\w+|poziom(?:ie)?(?: zagrozenia| trudnosci)?|level|lvl|tl)";

/// Plain words to city ids.
const QHash<QString, QString>& cityNames()
{
    static const QHash<QString, QString> names = [] {
        QHash<QString, QString> all{{"nowym jorku", "new-york"},
                                    {"nyc", "new-york"},
                                    {"ny", "new-york"},
                                    {"new york city", "new-york"},
                                    {"newyork", "new-york"},
                                    {"nowy york", "new-york"},
                                    {"waszyngtonie", "washington"},
                                    {"washington dc", "washington"},
                                    {"waszyngton dc", "washington"},
                                    {"waszyngton d c", "washington"},
                                    {"dc", "washington"},
                                    {"d c", "washington"},
                                    {"rosewell", "roswell"},
                                    {"roswel", "roswell"},
                                    {"mexico", "mexico-city"},
                                    {"peking", "beijing"}};
        for (const City& city : builtInCatalogue().cities) {
            for (const std::string& name : {city.id, city.nameEn, city.namePl}) {
                all.insert(plainWords(QString::fromStdString(name)), QString::fromStdString(city.id));
            }
        }
        return all;
    }();
    return names;
}

/// Plain words to scenarios and characters. Either part of a person's name will do.
const QHash<QString, Ability>& abilityNames()
{
    static const QHash<QString, Ability> names = [] {
        QHash<QString, Ability> all{{"ortega", Ability::Ortego},
                                    {"lucia ortega", Ability::Ortego},
                                    {"kamikaze", Ability::KamikazeShips}};
        for (const AbilityInfo& info : allAbilities()) {
            if (info.kind != AbilityKind::Scenario && info.kind != AbilityKind::Character) {
                continue;
            }
            QStringList spellings{QString::fromStdString(std::string(info.id))};
            for (const Language language : allLanguages) {
                spellings << sayIn(language, [&info] { return wording::nameOf(info.ability); });
            }
            spellings << (info.kind == AbilityKind::Character ? spellings.last().split(' ') : QStringList());
            for (const QString& spelling : std::as_const(spellings)) {
                all.insert(plainWords(spelling), info.ability);
            }
        }
        return all;
    }();
    return names;
}

template <typename Value>
bool settle(Value& known, const Value& said)
{
    known = known == Value{} ? said : known;
    return known == said;
}

bool takeAbility(Ability ability, WrittenSetUp& setUp)
{
    const QString id = QString::fromStdString(spell(ability));
    if (infoOf(ability).kind == AbilityKind::Scenario) {
        return settle(setUp.scenario, id);
    }
    if (!setUp.team.contains(id) && !setUp.team.contains(id + '+')) {
        setUp.team << id;
    }
    return setUp.team.size() <= maxTeamSize;
}

/// Empty if the phrase means nothing; false if it gainsays what is known.
std::optional<bool> takePhrase(const QString& phrase, WrittenSetUp& setUp)
{
    static const auto normal = wholly(
        R"(not damaged|non damaged|undamaged|intact|normal (?:side|city)|nie ?uszkodzon\w+|(?:zwykl|normaln)\w+ (?:strona|miasto)|strona (?:zwykla|normalna)|zwykl[aey])");
    static const auto damaged = wholly(R"(damaged|dmg|uszkodzon\w+|uszk)");
    static const auto threat = wholly(QString("(?:%1|t|poz|zagr) ?(\\d)").arg(threatWords));
    static const auto promoted = wholly("promoted|upgraded|po awansie|awans(?:owan\\w+)?");
    static const auto filler =
        wholly("solo|the|and|i|oraz|with|in|w|side|strona|city|miasto|map|mapa|scenario|scenariusz");

    if (const QString city = cityNames().value(phrase); !city.isEmpty()) {
        return settle(setUp.city, city);
    }
    if (const auto ability = abilityNames().constFind(phrase); ability != abilityNames().constEnd()) {
        return takeAbility(*ability, setUp);
    }
    // "Normal" on its own could be a difficulty, but hardly right after the city.
    if (phrase.contains(normal) || phrase.contains(damaged) ||
        (phrase == "normal" && !setUp.city.isEmpty())) {
        return settle(setUp.damaged, std::optional(phrase.contains(damaged)));
    }
    if (const auto found = threat.match(phrase); found.hasMatch()) {
        return found.captured(1).toInt() <= maxThreat &&
               settle(setUp.threat, std::optional(found.captured(1).toInt()));
    }
    if (phrase.contains(promoted) && !setUp.team.isEmpty()) {
        setUp.team.last().remove('+').append('+');
        return true;
    }
    return phrase.contains(filler) ? std::optional(true) : std::nullopt;
}

/// The longest phrase first, so that "not damaged" is never "damaged".
bool takePart(const QString& part, WrittenSetUp& setUp)
{
    constexpr qsizetype longestPhrase = 4;
    static const QRegularExpression plus(R"((?<=\w)\+(?!\w))");
    const QStringList words =
        plainWords(foldForSearch(part).replace(plus, " promoted ")).split(' ', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < words.size();) {
        std::optional<bool> taken;
        qsizetype length = std::min(longestPhrase, words.size() - at) + 1;
        while (!taken && --length > 0) {
            taken = takePhrase(words.sliced(at, length).join(' '), setUp);
        }
        if (!taken.value_or(false)) {
            return false;
        }
        at += length;
    }
    return !words.isEmpty();
}

const QRegularExpression& ourTitles()
{
    static const QRegularExpression titles(
        R"(\b(?:(?:under )?(?:the )?falling sk(?:ies|y)|pod wrogim niebem|ufs|pwn)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return titles;
}

} // namespace

WrittenSetUp readSetUp(const QString& text)
{
    static const QRegularExpression between(R"([,;/／|·•()\[\]\n]|\s[-–—]\s)");
    if (text.size() > 10 * longestSetUpPart) {
        return {.rest = {text}};
    }
    WrittenSetUp setUp{.city = cityNamed(text)};
    for (const QString& part : setUp.city.isEmpty() ? text.split(between) : QStringList()) {
        if (WrittenSetUp with = setUp; part.size() <= longestSetUpPart && takePart(part, with)) {
            setUp = std::move(with);
        } else if (!saysNothing(part)) {
            setUp.rest << part.trimmed();
        }
    }
    return setUp;
}

QString cityNamed(const QString& name)
{
    return cityNames().value(plainWords(name.left(longestSetUpPart)));
}

bool isBaseCity(const QString& id)
{
    const City* city = builtInCatalogue().city(id.toStdString());
    return city != nullptr && city->chapter == 0;
}

QStringList citiesIn(const QString& text)
{
    const QString padded = ' ' + plainWords(text) + ' ';
    QStringList cities;
    for (const auto& [name, id] : cityNames().asKeyValueRange()) {
        // Initials mean too many other things in a sentence.
        if (name.size() > 2 && name != "d c" && padded.contains(' ' + name + ' ') && !cities.contains(id)) {
            cities << id;
        }
    }
    return cities;
}

QList<int> threatsIn(const QString& text)
{
    static const QRegularExpression threat(
        QString(R"(\b(?<!research |energy |damage )(?:%1) ?(\d{1,3})\b)").arg(threatWords));
    QList<int> threats;
    for (const auto& found : threat.globalMatch(plainWords(text))) {
        if (!threats.contains(found.captured(1).toInt())) {
            threats << found.captured(1).toInt();
        }
    }
    return threats;
}

bool isOurTitle(const QString& title)
{
    static const auto printAndPlay = anyWordOf("(?:9|nine) cards?|9 kart\\w*|pnp|print (?:and |n )?play");
    const QString words = plainWords(title.left(longestSetUpPart));
    return words.contains(ourTitles()) && !words.contains(printAndPlay);
}

QString besideOurTitle(const QString& title)
{
    static const QRegularExpression edges(R"(^[-–—:/\s]+|\(20\d\d\))");
    return QString(title).remove(ourTitles()).remove(edges).trimmed();
}

} // namespace skylog
