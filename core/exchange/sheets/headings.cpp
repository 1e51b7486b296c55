#include "core/exchange/sheets/headings.h"

#include "core/exchange/words/plain_words.h"

namespace skylog {
namespace {

/// A heading suggests a meaning if it has a `core` word, and none but those, the `others` and common ones.
/// So "Difficulty level" may be the threat, and "Energy level" is not.
struct HeadingWords {
    CsvColumn meaning;
    QRegularExpression sure;
    QRegularExpression core;
    QRegularExpression known;

    HeadingWords(CsvColumn column, const QString& sureWords, const QString& coreWords,
                 const QString& others = "of")
        : meaning(column),
          sure(wholly(sureWords)),
          core(anyWordOf(coreWords)),
          known(anyWordOf(
              coreWords + '|' + others +
              R"(|of|the|my|i|a|in|w|na|we|or|czy|games?|plays?|played|session|gry|gra|partii|rozgrywki|moj[ae]?|used|\d+)"))
    {
    }
};

const QList<HeadingWords>& headingWords()
{
    using enum CsvColumn;
    static const QList<HeadingWords> all{
        {Date, "date|data|play ?date|date played|played on|data (?:gry|partii|rozgrywki)",
         "date|data|day|dzien|when|kiedy|played|timestamp|datetime|sygnatura",
         "time|czasowa|godzina|and|on|at|start"},
        {City, "city|miasto",
         "city|miasto|miasta|map|mapa|board|plansza|base|baza|location|lokacja|lokalizacja|miejsce|place|"
         "where|gdzie|town|setup|set up",
         "tile|kafelek|name|nazwa|defended|bronione|variant|wariant"},
        {Side, "side|strona|city side|strona miasta|damaged|city damaged|damaged city|damaged side",
         R"(side|strona|damaged|uszkodzon\w+)", "city|miasto|miasta|tile|kafelka|normal"},
        {Threat, "threat|threat level|zagrozenie|poziom zagrozenia|zagro enie",
         "threat|zagrozeni[ea]|zagr|difficulty|diff|trudnosci?|level|lvl|poziom|tl", "stopien|setting"},
        {Result, "result|wynik|outcome|rezultat",
         R"(result|results|wynik|outcome|rezultat|won|wins?|winner|victory|success|lost|loss|losses|lose|defeat|wygr\w*|przegr\w*|zwyci\w*|porazka|sukces|w l|wl|w p|z p|status|score)",
         "did|who|player|gracz|kto|final|end|koncowy|y|n|t|yes|no|tak|nie|is"},
        {Rounds, "rounds|rundy|liczba rund|number of rounds|rounds played",
         "rounds?|rnds?|rund[ay]?|turns?|tur[ay]?",
         "number|no|nr|num|count|total|last|final|end|ended|how "
         "many|liczba|ilosc|ile|ostatnia|koncowa|reached|survived|taken|lasted|rozegrane|rozegranych"},
        {Time, "start time|time of day|godzina|godzina rozpoczecia",
         "time|czas|start|started|godzina|godz|hour|poczatek", "at|rozpoczecia|startu"},
        {Minutes,
         "minutes|minuty|duration|time played|play ?time|czas gry|czas trwania|(?:time|czas|duration|length) "
         "min",
         "minutes|mins?|minuty?|minutach|duration|length|time|playtime|czas|dlugosc|how long|jak "
         "dlugo|hours|hrs|godziny|seconds|sekundy",
         "playing|total|spent|taken|trwania|ile|h|hh|mm?|ss?|godz|godzinach"},
        {Scenario, "scenario|scenariusz", "scenario|scenariusz|mission|misja",
         "name|nazwa|tile|campaign|kampanii"},
        {Team, "team|druzyna|characters|postacie|zespol",
         "team|druzyna|zespol|characters?|chars?|postac|postacie|postaci|hero|heroes|bohater|bohaterowie|"
         "crew|zaloga"},
        {Campaign, "campaign|kampania", "campaign|kampania", "name|nazwa"},
        {Hints, "hints|podpowiedzi|hints used", "hints?|podpowiedzi?", "uzyte"},
        {Notes, "notes?|notatk[ai]|comments?|komentarze?|uwagi",
         "notes?|notatk[ai]|comments?|komentarze?|uwag[ai]|thoughts|remarks?|description|opis|impressions?|"
         "wrazenia|przemyslenia|spostrzezenia|refleksje|wnioski|memo|story|report|relacja|details|szczegoly|"
         "summary|podsumowanie|observations|lessons|what happened|how it went|przebieg",
         "other|extra|additional|dodatkowe|inne|and|z|po|grze|learned|on"},
        {Id, "id|identyfikator|game id", "id|identyfikator"},
        {Game, "game (?:name|title)|(?:nazwa|tytul) gry|board ?game", "game|gra|title|tytul|planszowka",
         "name|nazwa|board|planszowa"},
    };
    return all;
}

} // namespace

HeadingSense senseOfHeading(const QString& heading)
{
    static const QRegularExpression aside(R"(\(.*\)|\[.*\])");
    const QString words = plainWords(heading.left(100).remove(aside));
    HeadingSense sense;
    for (const HeadingWords& entry : headingWords()) {
        if (words.contains(entry.sure)) {
            return {{entry.meaning}, true};
        }
        if (words.contains(entry.core) && QString(words).remove(entry.known).trimmed().isEmpty()) {
            sense.meanings << entry.meaning;
        }
    }
    return sense;
}

QString columnLetter(qsizetype index)
{
    constexpr int letters = 26;
    return (index < letters ? QString() : columnLetter((index / letters) - 1)) +
           QChar(static_cast<char16_t>(u'A' + (index % letters)));
}

} // namespace skylog
