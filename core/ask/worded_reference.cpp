#include "core/ask/worded_reference.h"

#include "core/language/say_in.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"

#include <QCoreApplication>

namespace skylog {
namespace {

teach::Text inBothLanguages(const std::function<QString()>& words)
{
    return {sayIn(Language::English, words).toStdString(), sayIn(Language::Polish, words).toStdString()};
}

class AbilityEntry {
    Q_DECLARE_TR_FUNCTIONS(AbilityEntry)

public:
    static void word(teach::Entry& entry, const Spoilers& spoilers)
    {
        const auto name = [&] { return wording::nameOf(entry.ability); };
        const auto normal = [&] { return wording::ruleText(entry.ability); };
        const auto strong = [&] { return wording::ruleText(entry.ability, true); };
        std::vector<teach::Paragraph> rules;
        const auto add = [&](const std::function<QString()>& words) {
            rules.push_back({teach::Source::Addition, inBothLanguages(words)});
        };

        entry.title = inBothLanguages(name);
        if (entry.section == teach::Section::Cities) {
            add([&] { return tr("**Normal side:** %1").arg(normal()); });
            add([&] { return tr("**Damaged side:** %1").arg(strong()); });
        } else {
            add(normal);
        }
        if (entry.section == teach::Section::Characters && spoilers.shows(Mechanic::Promotion)) {
            add([&] { return tr("**Promoted:** %1").arg(strong()); });
            const teach::Text asked =
                inBothLanguages([&] { return tr("What does promoted %1 do?").arg(name()); });
            const teach::Text promoted =
                inBothLanguages([&] { return wording::nameOf(TeamMember{entry.ability, true}); });
            entry.answers.push_back({rules.back().text, {asked.en, promoted.en}, {asked.pl, promoted.pl}});
        }
        entry.paragraphs.insert(entry.paragraphs.begin(), rules.begin(), rules.end());
    }
};

} // namespace

teach::Reference wordedReference(const Spoilers& spoilers)
{
    teach::Reference reference = teach::referenceFor(spoilers);
    for (teach::Entry& entry : reference.entries) {
        if (entry.title.empty()) {
            AbilityEntry::word(entry, spoilers);
        }
    }
    return reference;
}

QString inLanguage(const teach::Text& text)
{
    return QString::fromStdString(currentLanguage() == Language::Polish ? text.pl : text.en);
}

} // namespace skylog
