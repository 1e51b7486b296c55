#include "core/ask/vocabulary.h"

#include "core/journal/game_query.h"
#include "embedded/everydayWordsJson.h"
#include "embedded/polishForms.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>
#include <vector>

namespace skylog {
namespace {

QSet<QString> setOfWords(const QJsonValue& spaced)
{
    const QStringList words = spaced.toString().split(' ');
    return {words.begin(), words.end()};
}

bool fitsPattern(const QString& word, const QString& pattern)
{
    return pattern.endsWith('*') ? word.startsWith(QStringView{pattern}.chopped(1)) : word == pattern;
}

/// Letters added, dropped, changed or swapped with a neighbour.
int slipsBetween(const QString& typed, const QString& meant)
{
    const qsizetype width = meant.size() + 1;
    QList<int> slips((typed.size() + 1) * width);
    const auto at = [&](qsizetype row, qsizetype column) -> int& { return slips[(row * width) + column]; };
    for (qsizetype row = 0; row <= typed.size(); ++row) {
        for (qsizetype column = 0; column < width; ++column) {
            if (row == 0 || column == 0) {
                at(row, column) = static_cast<int>(row + column);
                continue;
            }
            const int changed = typed[row - 1] == meant[column - 1] ? 0 : 1;
            int fewest = std::min(
                {at(row - 1, column) + 1, at(row, column - 1) + 1, at(row - 1, column - 1) + changed});
            if (row > 1 && column > 1 && typed[row - 1] == meant[column - 2] &&
                typed[row - 2] == meant[column - 1]) {
                fewest = std::min(fewest, at(row - 2, column - 2) + 1);
            }
            at(row, column) = fewest;
        }
    }
    return slips.last();
}

} // namespace

QStringList plainWordsOf(const QString& text)
{
    static const QRegularExpression betweenWords("[^a-z0-9]+");
    static const QRegularExpression minusSign(R"((?<!\w)[-−](?=\d))");
    return foldForSearch(text).replace(minusSign, "minus ").split(betweenWords, Qt::SkipEmptyParts);
}

const Vocabulary& Vocabulary::builtIn()
{
    static const Vocabulary vocabulary;
    return vocabulary;
}

Vocabulary::Vocabulary()
{
    for (const QString& line : QString::fromUtf8(embedded::polishForms()).split('\n', Qt::SkipEmptyParts)) {
        const QStringList forms = line.split(' ');
        for (const QString& form : forms) {
            lemmas_.insert(form, forms.first());
        }
    }
    const QJsonDocument everyday =
        QJsonDocument::fromJson(QByteArrayView{embedded::everydayWordsJson()}.toByteArray());
    ignored_ = setOfWords(everyday["ignored"]);
    framing_ = setOfWords(everyday["framing"]);
    const QJsonObject meanings = everyday["meanings"].toObject();
    for (auto meaning = meanings.begin(); meaning != meanings.end(); ++meaning) {
        for (const QString& phrase : meaning.value().toString().split(", ")) {
            const QStringList words = phrase.split(' ');
            phrasesByFirstWord_[words.first()].append({words, meaning.key().split(' ')});
        }
    }
}

QString Vocabulary::stemOf(const QString& word) const
{
    // The dictionary keeps a verb's two aspects and its noun apart, and their first letters join them.
    constexpr qsizetype stemLetters = 6;
    const auto lemma = lemmas_.constFind(word);
    return lemma == lemmas_.cend() ? word : lemma->left(stemLetters);
}

/// The longest phrase wins; of two as long, the one that spells more of the word out.
const Vocabulary::Phrase* Vocabulary::phraseAt(const QStringList& words, qsizetype index) const
{
    const Phrase* longest = nullptr;
    const auto consider = [&](const QString& firstWord) {
        const auto phrases = phrasesByFirstWord_.constFind(firstWord);
        if (phrases == phrasesByFirstWord_.cend()) {
            return;
        }
        for (const Phrase& phrase : *phrases) {
            if ((longest == nullptr || phrase.words.size() > longest->words.size()) &&
                phrase.words.size() <= words.size() - index &&
                std::equal(words.begin() + index + 1, words.begin() + index + phrase.words.size(),
                           phrase.words.begin() + 1, fitsPattern)) {
                longest = &phrase;
            }
        }
    };
    const QString& word = words[index];
    consider(word);
    for (qsizetype letters = word.size(); letters > 2; --letters) {
        consider(word.left(letters) + '*');
    }
    consider(lemmas_.value(word));
    return longest;
}

SearchTerms Vocabulary::termsOf(const QStringList& plainWords) const
{
    SearchTerms terms;
    for (qsizetype index = 0; index < plainWords.size();) {
        const Phrase* phrase = phraseAt(plainWords, index);
        const QStringList words = plainWords.mid(index, phrase != nullptr ? phrase->words.size() : 1);
        index += words.size();
        if (words.size() == 1 && ignored_.contains(words.first())) {
            continue;
        }
        const QStringList meanings =
            phrase != nullptr ? phrase->meanings : QStringList{stemOf(words.first())};
        terms.meanings += meanings;
        if (framing_.contains(meanings.first())) {
            terms.framing += meanings;
            continue;
        }
        for (const QString& word : words) {
            if (!ignored_.contains(word)) {
                terms.stems.append(stemOf(word));
            }
        }
    }
    return terms;
}

bool Vocabulary::knows(const QString& plainWord) const
{
    return ignored_.contains(plainWord) || lemmas_.contains(plainWord) || phraseAt({plainWord}, 0) != nullptr;
}

QString Vocabulary::respelt(const QString& plainWord, const QHash<QString, int>& candidatesWithCounts)
{
    constexpr qsizetype lettersPerSlip = 4;
    const auto allowed = static_cast<int>(std::min<qsizetype>(plainWord.size() / lettersPerSlip, 2));
    std::tuple best{allowed + 1, 0, plainWord};
    for (auto word = candidatesWithCounts.begin(); word != candidatesWithCounts.end(); ++word) {
        // A short word with another first letter is another word.
        const bool mayBeMeant =
            word.key().front() == plainWord.front() || plainWord.size() > lettersPerSlip + 1;
        if (mayBeMeant && std::abs(word.key().size() - plainWord.size()) <= allowed) {
            if (const int slips = slipsBetween(plainWord, word.key()); slips <= allowed) {
                best = std::min(best, std::tuple{slips, -word.value(), word.key()});
            }
        }
    }
    return std::get<QString>(best);
}

} // namespace skylog
