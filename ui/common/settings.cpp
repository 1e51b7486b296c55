#include "ui/common/settings.h"

#include "core/journal/people.h"

#include <QSettings>

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr std::array switchKeys{"previews", "proposals", "animation",   "reminders", "speech",
                                "tutor",    "farView",   "wholeRounds", "terse",     "abilityAdvice"};
constexpr std::array themeKeys{"system", "light", "dark"};

QString keyOf(Switch name)
{
    return switchKeys.at(static_cast<std::size_t>(name));
}

QSettings settingsFile()
{
    if (const QString folder = People::chosenFolder(); !folder.isEmpty()) {
        return {folder + "/skylog.ini", QSettings::IniFormat};
    }
    return {QSettings::IniFormat, QSettings::UserScope, "skylog", "skylog"};
}

} // namespace

Settings& preferences()
{
    static Settings shared;
    return shared;
}

bool Settings::isOn(Switch name) const
{
    return recall(keyOf(name), name <= Switch::Reminders).toBool();
}

void Settings::set(Switch name, bool on)
{
    if (on != isOn(name)) {
        store(keyOf(name), on);
    }
}

Language Settings::language() const
{
    return languageFromCode(recall("language").toString()).value_or(systemLanguage());
}

void Settings::chooseLanguage(Language language)
{
    setLanguage(language);
    store("language", languageCode(language));
}

ThemeChoice Settings::theme() const
{
    const auto found = std::ranges::find(themeKeys, recall("theme").toString());
    return found == themeKeys.end() ? ThemeChoice::Dark : static_cast<ThemeChoice>(found - themeKeys.begin());
}

void Settings::chooseTheme(ThemeChoice choice)
{
    theme::apply(choice);
    store("theme", themeKeys.at(static_cast<std::size_t>(choice)));
}

int Settings::tutorThreshold() const
{
    return std::clamp(recall("tutorThreshold", 10).toInt(), 1, 100);
}

void Settings::setTutorThreshold(int points)
{
    if (points != tutorThreshold()) {
        store("tutorThreshold", points);
    }
}

QVariant Settings::recall(const QString& key, const QVariant& fallback) const
{
    if (!known_.contains(key)) {
        known_.insert(key, settingsFile().value(key));
    }
    const auto value = known_.value(key);
    return value.isValid() ? value : fallback;
}

void Settings::remember(const QString& key, const QVariant& value)
{
    known_.insert(key, value);
    settingsFile().setValue(key, value);
}

void Settings::store(const QString& key, const QVariant& value)
{
    remember(key, value);
    emit changed();
}

} // namespace skylog
