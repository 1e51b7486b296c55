#include "core/exchange/plays/play_words.h"

#include "core/content/catalogue.h"
#include "core/journal/store/rows.h"

#include <QRegularExpression>

namespace skylog {
namespace {

/// Plain words to city ids.
const QHash<QString, QString>& cityNames()
{
    static const QHash<QString, QString> names = [] {
        QHash<QString, QString> all{{"nowym jorku", "new-york"},
                                    {"nyc", "new-york"},
                                    {"new york city", "new-york"},
                                    {"waszyngtonie", "washington"},
                                    {"washington dc", "washington"}};
        for (const City& city : builtInCatalogue().cities) {
            for (const std::string& name : {city.id, city.nameEn, city.namePl}) {
                all.insert(plainWords(QString::fromStdString(name)), QString::fromStdString(city.id));
            }
        }
        return all;
    }();
    return names;
}

QSet<QString> citiesIn(const QString& words)
{
    const QString padded = ' ' + words + ' ';
    QSet<QString> cities;
    for (const auto& [name, id] : cityNames().asKeyValueRange()) {
        if (padded.contains(' ' + name + ' ')) {
            cities << id;
        }
    }
    return cities;
}

QSet<int> threatsIn(const QString& words)
{
    static const QRegularExpression threat(
        R"(\b(?:threat(?: level| lvl)?|zagrozeni[eau]|poziom(?:ie)?|level|lvl|tl) ?(\d{1,3})\b)");
    QSet<int> threats;
    for (const auto& found : threat.globalMatch(words)) {
        threats << found.captured(1).toInt();
    }
    return threats;
}

/// Fills in what is still unknown, if the words leave no doubt about it.
void takeSetupFrom(const QString& text, bool isBoard, GameSummary& game)
{
    const QString words = plainWords(text);
    const QSet<int> threats = threatsIn(words);
    if (!game.threat && threats.size() == 1 && *threats.begin() <= maxThreat) {
        game.threat = *threats.begin();
    }
    const QSet<QString> cities = citiesIn(words);
    if (!game.city.isEmpty() || cities.size() != 1) {
        return;
    }
    // A comment may well name the town where it was played; taking that for a tile would also be a spoiler.
    const City* city = builtInCatalogue().city(cities.begin()->toStdString());
    if (isBoard || !threats.isEmpty() || (city != nullptr && city->chapter == 0)) {
        static const QRegularExpression onBoard(R"(\b(?:damaged|uszkodzon\w+))");
        static const QRegularExpression inProse(R"(\(damaged\)|damaged side|\(uszkodzon|uszkodzon\w+ stron)");
        game.city = *cities.begin();
        game.damaged = foldForSearch(text).contains(isBoard ? onBoard : inProse);
    }
}

} // namespace

QString plainWords(const QString& text)
{
    QString words = foldForSearch(text);
    for (QChar& letter : words) {
        if (!letter.isLetterOrNumber()) {
            letter = ' ';
        }
    }
    return words.simplified();
}

QString cityNamed(const QString& name)
{
    return cityNames().value(plainWords(name));
}

QString cityNameOf(const GameSummary& game, Language language)
{
    return language == Language::Polish ? game.cityPl : game.cityEn;
}

QString boardLineOf(const GameSummary& game, Language language)
{
    // Not translated as other texts are: these words are read back, and so belong to the format.
    const bool polish = language == Language::Polish;
    QStringList parts;
    if (!game.city.isEmpty()) {
        const QString side = polish ? " (uszkodzone miasto)" : " (damaged)";
        parts << cityNameOf(game, language).left(40) + (game.damaged ? side : QString());
    }
    if (game.threat) {
        parts << QString(polish ? "zagrożenie %1" : "threat %1").arg(*game.threat);
    }
    return parts.join(", ");
}

QString returnMarkOf(const GameSummary& game)
{
    return "skylog:" + game.id;
}

GameSummary OutsidePlays::summarise(const QString& sourceId, const QString& board, const QString& comments)
{
    static const QRegularExpression mark(R"((?:^|\s)skylog:([a-z0-9-]{1,64})(?=\s|$))");
    GameSummary game{.id = sourceId, .note = comments};
    if (const auto found = mark.match(comments); found.hasMatch()) {
        game.note.remove(found.capturedStart(), found.capturedLength());
        // A play that was duplicated in the other program carries the same mark, and is another game.
        if (!marksSeen_.contains(found.captured(1))) {
            game.id = found.captured(1);
            marksSeen_ << game.id;
        }
    }
    game.note = game.note.replace("\r\n", "\n").trimmed();
    takeSetupFrom(board, true, game);
    takeSetupFrom(game.note, false, game);
    return game;
}

QString OutsidePlays::idFor(const QString& content)
{
    return derivedEntryId(content + '#' + QString::number(++contentsSeen_[content]));
}

} // namespace skylog
