#pragma once

#include "core/ask/text_index.h"
#include "core/teach/reference.h"

#include <memory>
#include <vector>

namespace skylog {

class Journal;

/// An entry, and the sentence of it that best answers a question.
struct FoundAnswer {
    const teach::Entry* entry = nullptr;
    teach::Answer answer;
};

/// Those of the game on the journal's table; none once it is decided.
std::vector<Ability> abilitiesInPlay(const Journal& journal);

/// Answers questions in everyday English or Polish. It knows only what its reference holds.
class RulesSearch {
public:
    static constexpr int longestQuestion = 300;

    /// The reference must outlive it.
    explicit RulesSearch(const teach::Reference& reference, std::vector<Ability> inPlay = {});

    /// The best first; none for a question about nothing that the reference knows.
    std::vector<FoundAnswer> ask(const QString& question) const;

private:
    struct Candidate {
        qsizetype entry = 0;
        teach::Answer answer;
        qsizetype firstPhrasing = 0;
        qsizetype phrasings = 0;
    };

    SearchTerms learn(const QString& text);
    SearchTerms understand(const QString& question) const;
    double prominenceOf(qsizetype entry, const SearchTerms& asked) const;
    bool isInPlay(const teach::Entry& entry) const;

    const teach::Reference* reference_;
    std::vector<Ability> inPlay_;
    std::vector<Candidate> candidates_;
    QHash<QString, int> wordCounts_;
    QHash<QString, qsizetype> abilityByOwnName_; ///< Such words as "York", to their entries.
    // A question is held against three sizes of text: each phrasing, each answer with all its phrasings, and
    // each entry with all its answers, paragraphs and lessons.
    std::unique_ptr<TextIndex> phrasings_;
    std::unique_ptr<TextIndex> answers_;
    std::unique_ptr<TextIndex> entries_;
};

} // namespace skylog
