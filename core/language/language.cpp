#include "core/language/language.h"

#include "core/language/say_in.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTranslator>

namespace skylog {
namespace {

/// Set while `sayIn` runs.
std::optional<Language>& borrowedLanguage()
{
    thread_local std::optional<Language> borrowed;
    return borrowed;
}

/// Skylog's own texts, in every language.
class OwnTranslator : public QTranslator {
public:
    OwnTranslator(Language spoken, QObject* parent) : QTranslator(parent), spoken_(spoken)
    {
        for (const Language language : allLanguages) {
            std::ignore = catalogues_.at(static_cast<std::size_t>(language))
                              .load("skylog_" + languageCode(language), ":/translations");
        }
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override
    {
        return catalogues_.at(static_cast<std::size_t>(borrowedLanguage().value_or(spoken_)))
            .translate(context, source, disambiguation, n);
    }

private:
    Language spoken_;
    std::array<QTranslator, allLanguages.size()> catalogues_;
};

/// The translators of one language. They belong to the application object, and uninstall themselves.
class InstalledLanguage : public QObject {
public:
    explicit InstalledLanguage(Language spoken) : QObject(QCoreApplication::instance()), language(spoken)
    {
        setObjectName(name);
        auto* qt = new QTranslator(this);
        if (qt->load("qtbase_" + languageCode(language),
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(qt);
        }
        QCoreApplication::installTranslator(new OwnTranslator(language, this));
    }

    static InstalledLanguage* find()
    {
        const auto* application = QCoreApplication::instance();
        return application == nullptr ? nullptr
                                      : dynamic_cast<InstalledLanguage*>(application->findChild<QObject*>(
                                            name, Qt::FindDirectChildrenOnly));
    }

    const Language language;

private:
    static constexpr auto name = "skylog-language";
};

/// Keeps the system's way of writing dates where it fits the language.
QLocale localeFor(Language language)
{
    if (language == Language::Polish) {
        return {QLocale::Polish, QLocale::Poland};
    }
    const auto system = QLocale::system();
    return system.language() == QLocale::English ? system : QLocale(QLocale::English, QLocale::UnitedKingdom);
}

} // namespace

QString languageCode(Language language)
{
    return language == Language::Polish ? QStringLiteral("pl") : QStringLiteral("en");
}

std::optional<Language> languageFromCode(const QString& code)
{
    static const QRegularExpression separator("[-_.]");
    const auto base = code.trimmed().section(separator, 0, 0).toLower();
    for (const auto language : allLanguages) {
        if (base == languageCode(language)) {
            return language;
        }
    }
    return std::nullopt;
}

Language firstSpokenLanguage(const QStringList& preferences)
{
    for (const auto& code : preferences) {
        if (const auto language = languageFromCode(code)) {
            return *language;
        }
    }
    return Language::English;
}

Language systemLanguage()
{
    return firstSpokenLanguage(QLocale::system().uiLanguages());
}

Language currentLanguage()
{
    const auto* installed = InstalledLanguage::find();
    return borrowedLanguage().value_or(installed == nullptr ? Language::English : installed->language);
}

QString sayIn(Language language, const std::function<QString()>& words)
{
    const QScopedValueRollback<std::optional<Language>> borrowing(borrowedLanguage(), language);
    return words();
}

void setLanguage(Language language)
{
    const auto* installed = InstalledLanguage::find();
    if (installed != nullptr && installed->language == language) {
        return;
    }
    delete installed;
    QLocale::setDefault(localeFor(language));
    new InstalledLanguage(language);
}

} // namespace skylog
