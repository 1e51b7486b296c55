#include "core/content/catalogue.h"
#include "core/language/language.h"
#include "core/wording/names.h"
#include "core/wording/text.h"

namespace skylog::wording {
namespace {

/// Polish declines a city's name, so each phrase that holds one is translated whole.
struct CityPhrases {
    QString in;
    QString over;
    QString battle;
};

CityPhrases phrasesOf(const City& city)
{
    const City* boxed = builtInCatalogue().city(city.id);
    const bool hasBoxedName =
        boxed != nullptr && boxed->nameEn == city.nameEn && boxed->namePl == city.namePl;
    switch (hasBoxedName ? boxed->ability : Ability::None) {
    case Ability::Roswell:
        return {Text::tr("in Roswell"), Text::tr("over Roswell"), Text::tr("The battle for Roswell")};
    case Ability::NewYork:
        return {Text::tr("in New York"), Text::tr("over New York"), Text::tr("The battle for New York")};
    case Ability::Washington:
        return {Text::tr("in Washington"), Text::tr("over Washington"),
                Text::tr("The battle for Washington")};
    case Ability::Montreal:
        return {Text::tr("in Montreal"), Text::tr("over Montreal"), Text::tr("The battle for Montreal")};
    case Ability::Rio:
        return {Text::tr("in Rio de Janeiro"), Text::tr("over Rio de Janeiro"),
                Text::tr("The battle for Rio de Janeiro")};
    case Ability::Havana:
        return {Text::tr("in Havana"), Text::tr("over Havana"), Text::tr("The battle for Havana")};
    case Ability::MexicoCity:
        return {Text::tr("in Mexico City"), Text::tr("over Mexico City"),
                Text::tr("The battle for Mexico City")};
    case Ability::Paris:
        return {Text::tr("in Paris"), Text::tr("over Paris"), Text::tr("The battle for Paris")};
    case Ability::Johannesburg:
        return {Text::tr("in Johannesburg"), Text::tr("over Johannesburg"),
                Text::tr("The battle for Johannesburg")};
    case Ability::London:
        return {Text::tr("in London"), Text::tr("over London"), Text::tr("The battle for London")};
    case Ability::Moscow:
        return {Text::tr("in Moscow"), Text::tr("over Moscow"), Text::tr("The battle for Moscow")};
    case Ability::Cairo:
        return {Text::tr("in Cairo"), Text::tr("over Cairo"), Text::tr("The battle for Cairo")};
    case Ability::Seoul:
        return {Text::tr("in Seoul"), Text::tr("over Seoul"), Text::tr("The battle for Seoul")};
    case Ability::Tokyo:
        return {Text::tr("in Tokyo"), Text::tr("over Tokyo"), Text::tr("The battle for Tokyo")};
    case Ability::Sydney:
        return {Text::tr("in Sydney"), Text::tr("over Sydney"), Text::tr("The battle for Sydney")};
    case Ability::Beijing:
        return {Text::tr("in Beijing"), Text::tr("over Beijing"), Text::tr("The battle for Beijing")};
    case Ability::Singapore:
        return {Text::tr("in Singapore"), Text::tr("over Singapore"), Text::tr("The battle for Singapore")};
    default: break;
    }
    const QString name = nameOf(city);
    return {filled(Text::tr("in %1"), name), filled(Text::tr("over %1"), name),
            filled(Text::tr("The battle for %1"), name)};
}

} // namespace

QString nameOf(const City& city)
{
    const bool polish = currentLanguage() == Language::Polish;
    return asText(polish && !city.namePl.empty() ? city.namePl : city.nameEn);
}

QString nameOf(const City& city, bool damaged)
{
    return damaged ? filled(Text::tr("%1 (damaged)"), nameOf(city)) : nameOf(city);
}

QString inCity(const City& city)
{
    return phrasesOf(city).in;
}

QString overCity(const City& city)
{
    return phrasesOf(city).over;
}

QString battleFor(const City& city)
{
    return phrasesOf(city).battle;
}

} // namespace skylog::wording
