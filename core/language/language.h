#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

namespace skylog {

enum class Language : std::uint8_t { English, Polish };

inline constexpr std::array allLanguages{Language::English, Language::Polish};

/// "en" or "pl".
QString languageCode(Language language);
/// Reads "pl", "PL", "pl_PL.UTF-8", "en-GB" and the like.
std::optional<Language> languageFromCode(const QString& code);

/// The first of `preferences` that Skylog speaks, or else English.
Language firstSpokenLanguage(const QStringList& preferences);
Language systemLanguage();

Language currentLanguage();
/// Switches tr(), Qt's own texts and the default QLocale, and sends widgets a LanguageChange.
/// Needs an application object, and must be called on its thread.
void setLanguage(Language language);

/// Speaks another language until the end of the scope.
class ScopedLanguage {
public:
    explicit ScopedLanguage(Language language) { setLanguage(language); }
    ~ScopedLanguage() { setLanguage(previous_); }
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    Language previous_ = currentLanguage();
};

} // namespace skylog
