#include "core/journal/opened_content.h"

#include "core/journal/journal.h"

namespace skylog {
namespace {

// Each opening is a fact of its own, so that importing an archive merges them.
constexpr auto openedFacts = "opened/";

} // namespace

Spoilers openedContent(const Journal& journal)
{
    Spoilers opened;
    for (const QString& text : journal.facts(openedFacts).keys()) {
        opened.merge(Spoilers::fromText(text.toStdString()));
    }
    return opened;
}

void openContent(Journal& journal, const Spoilers& more)
{
    const Spoilers before = openedContent(journal);
    Spoilers merged = before;
    merged.merge(more);
    if (merged != before) {
        journal.setFact(openedFacts + QString::fromStdString(merged.text()), "1");
    }
}

} // namespace skylog
