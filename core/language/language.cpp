#include "core/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace skylog {
namespace {

/// The translators of one language. They belong to the application object, and uninstall themselves.
class InstalledLanguage : public QObject {
public:
    explicit InstalledLanguage(Language spoken) : QObject(QCoreApplication::instance()), language(spoken)
    {
        setObjectName(name);
        install("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("skylog_", ":/translations");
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

    void install(const QString& prefix, const QString& folder)
    {
        auto* translator = new QTranslator(this);
        if (translator->load(prefix + languageCode(language), folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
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
    return installed == nullptr ? Language::English : installed->language;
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
