#include "core/ask/rules_search.h"

#include "core/journal/journal.h"
#include "core/teach/lesson.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace skylog {
namespace {

QString bothLanguagesOf(const teach::Text& text)
{
    return QString::fromStdString(text.en + " . " + text.pl + " . ");
}

void append(SearchTerms& whole, const SearchTerms& part)
{
    whole.stems += part.stems;
    whole.meanings += part.meanings;
}

/// A ruling on the campaign has no questions written for it, and answers in its own words.
std::vector<teach::Answer> answersOf(const teach::Entry& entry)
{
    std::vector<teach::Answer> answers = entry.answers;
    for (const teach::Paragraph& paragraph : entry.paragraphs) {
        if (entry.rule == Rule::None && paragraph.source == teach::Source::Ruling) {
            answers.push_back({paragraph.text,
                               {entry.title.en + ' ' + paragraph.text.en},
                               {entry.title.pl + ' ' + paragraph.text.pl}});
        }
    }
    return answers;
}

QStringList phrasingsOf(const teach::Answer& answer)
{
    QStringList phrasings{QString::fromStdString(answer.text.en), QString::fromStdString(answer.text.pl)};
    for (const auto* questions : {&answer.askedInEnglish, &answer.askedInPolish}) {
        for (const std::string& question : *questions) {
            phrasings.append(QString::fromStdString(question));
        }
    }
    return phrasings;
}

/// Its title, and the glossary's words for it.
QStringList namesOf(const teach::Entry& entry, const teach::Reference& reference)
{
    QStringList names{QString::fromStdString(entry.title.en), QString::fromStdString(entry.title.pl)};
    for (const teach::Term& term : reference.glossary) {
        if (term.entry == entry.id) {
            for (const std::string& words :
                 {term.name.en, term.name.pl, term.synonyms.en, term.synonyms.pl}) {
                names += QString::fromStdString(words).split(", ", Qt::SkipEmptyParts);
            }
        }
    }
    return names;
}

/// What a player calls the thing that they are playing with.
QStringList namesInPlayOf(const teach::Entry& entry)
{
    static const std::map<teach::Section, QStringList> names{
        {teach::Section::Cities, {"What is my city's ability?", "Jaką zdolność ma moje miasto?"}},
        {teach::Section::Characters, {"What does my character do?", "Co robi moja postać?"}},
        {teach::Section::Scenarios, {"How does this scenario work?", "Jak działa ten scenariusz?"}}};
    const auto found = names.find(entry.section);
    return found == names.end() ? QStringList{} : found->second;
}

QString proseOf(const teach::Entry& entry)
{
    QString prose;
    for (const teach::Paragraph& paragraph : entry.paragraphs) {
        prose += bothLanguagesOf(paragraph.text);
    }
    for (const teach::Lesson& lesson : teach::lessons()) {
        // A lesson of the campaign belongs to an entry of its own chapter, so none that is sealed gets in.
        if (lesson.entry == entry.id && (lesson.chapter == 0 || entry.section == teach::Section::Campaign)) {
            prose += bothLanguagesOf(lesson.title);
            for (const teach::Task& task : lesson.tasks) {
                prose += bothLanguagesOf(task.teaching);
            }
        }
    }
    return prose;
}

/// The best counts in full, and each of the next two for less.
double closenessOf(QList<double> scores)
{
    std::ranges::sort(scores, std::greater{});
    scores.resize(3);
    constexpr double fading = 0.7;
    return scores[0] + (fading * (scores[1] + (fading * scores[2])));
}

/// The words of abilities' names that few other entries use: "York", but not "New".
QHash<QString, qsizetype> ownNamesIn(const teach::Reference& reference, const QList<SearchTerms>& entries)
{
    constexpr int mostEntries = 4;
    QHash<QString, qsizetype> names;
    qsizetype index = 0;
    for (const teach::Entry& entry : reference.entries) {
        const QString title = entry.ability == Ability::None ? QString{} : bothLanguagesOf(entry.title);
        for (const QString& word : Vocabulary::builtIn().termsOf(plainWordsOf(title)).meanings) {
            const auto uses = [&word](const SearchTerms& terms) { return terms.meanings.contains(word); };
            if (std::ranges::count_if(entries, uses) <= mostEntries) {
                names.insert(word, index);
            }
        }
        ++index;
    }
    return names;
}

} // namespace

std::vector<Ability> abilitiesInPlay(const Journal& journal)
{
    std::vector<Ability> abilities;
    const auto open = journal.openGame(journal.lastOpenGame());
    if (open && !open->game.state().isOver()) {
        for (const ActiveAbility& active : open->game.rules().abilities()) {
            abilities.push_back(active.ability);
        }
    }
    return abilities;
}

RulesSearch::RulesSearch(const teach::Reference& reference, std::vector<Ability> inPlay)
    : reference_(&reference), inPlay_(std::move(inPlay))
{
    QList<SearchTerms> phrasings;
    QList<SearchTerms> answers;
    QList<SearchTerms> entries;
    for (const teach::Entry& entry : reference.entries) {
        SearchTerms ofEntry = learn(proseOf(entry));
        QStringList names =
            namesOf(entry, reference) + (isInPlay(entry) ? namesInPlayOf(entry) : QStringList{});
        for (const teach::Answer& answer : answersOf(entry)) {
            // The names lead to the answer that the entry opens with.
            const QStringList texts = phrasingsOf(answer) + std::exchange(names, {});
            candidates_.push_back({entries.size(), answer, phrasings.size(), texts.size()});
            SearchTerms& ofAnswer = answers.emplace_back();
            for (const QString& text : texts) {
                append(ofAnswer, phrasings.emplace_back(learn(text)));
            }
            append(ofEntry, ofAnswer);
        }
        entries.append(ofEntry);
    }
    abilityByOwnName_ = ownNamesIn(reference, entries);
    phrasings_ = std::make_unique<TextIndex>(phrasings);
    answers_ = std::make_unique<TextIndex>(answers);
    entries_ = std::make_unique<TextIndex>(entries);
}

SearchTerms RulesSearch::learn(const QString& text)
{
    const QStringList words = plainWordsOf(text);
    for (const QString& word : words) {
        ++wordCounts_[word];
    }
    return Vocabulary::builtIn().termsOf(words);
}

/// Words that nothing here could match are left out.
SearchTerms RulesSearch::understand(const QString& question) const
{
    const Vocabulary& vocabulary = Vocabulary::builtIn();
    const auto isKnown = [&](const QString& word) { return vocabulary.knows(word) || entries_->holds(word); };
    QStringList words;
    for (const QString& typed : plainWordsOf(question.left(longestQuestion))) {
        const QString word = isKnown(typed) ? typed : Vocabulary::respelt(typed, wordCounts_);
        if (isKnown(word)) {
            words.append(word);
        }
    }
    return vocabulary.termsOf(words);
}

bool RulesSearch::isInPlay(const teach::Entry& entry) const
{
    return std::ranges::count(inPlay_, entry.ability) > 0;
}

double RulesSearch::prominenceOf(qsizetype entry, const SearchTerms& asked) const
{
    // Ranking favours short texts, but an entry with many answers is asked about more often.
    constexpr double breadthExponent = 0.05;
    constexpr double named = 2;
    constexpr double inPlay = 1.5;
    // A question is seldom about an ability that it does not name, and that is not on the table.
    constexpr double aside = 0.85;

    const teach::Entry& ranked = reference_->entries[static_cast<std::size_t>(entry)];
    if (ranked.ability == Ability::None) {
        return std::pow(static_cast<double>(ranked.answers.size()), breadthExponent);
    }
    const auto namesIt = [&](const QString& word) { return abilityByOwnName_.value(word, -1) == entry; };
    if (std::ranges::any_of(asked.meanings, namesIt)) {
        return named;
    }
    return isInPlay(ranked) ? inPlay : aside;
}

std::vector<FoundAnswer> RulesSearch::ask(const QString& question) const
{
    constexpr double longTextWeight = 1.5;
    constexpr double leastShareOfBest = 0.35;
    constexpr std::size_t mostFound = 8;

    const SearchTerms asked = understand(question);
    if (!asked.hasSubject()) {
        return {};
    }
    const QList<double> byPhrasing = phrasings_->scores(asked);
    const QList<double> byAnswer = answers_->scores(asked);
    const QList<double> byEntry = entries_->scores(asked);

    std::vector<std::pair<double, const Candidate*>> ranked;
    for (const Candidate& candidate : candidates_) {
        const double score = closenessOf(byPhrasing.mid(candidate.firstPhrasing, candidate.phrasings)) +
                             (longTextWeight * (byAnswer[std::ssize(ranked)] + byEntry[candidate.entry]));
        ranked.emplace_back(score * prominenceOf(candidate.entry, asked), &candidate);
    }
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.first; });

    std::vector<FoundAnswer> found;
    for (const auto& [score, candidate] : ranked) {
        const teach::Entry* entry = &reference_->entries[static_cast<std::size_t>(candidate->entry)];
        if (score > ranked.front().first * leastShareOfBest && found.size() < mostFound &&
            std::ranges::count(found, entry, &FoundAnswer::entry) == 0) {
            found.push_back({entry, candidate->answer});
        }
    }
    return found;
}

} // namespace skylog
