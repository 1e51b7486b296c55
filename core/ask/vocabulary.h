#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace skylog {

/// A text as the search compares it.
struct SearchTerms {
    /// Polish words by their dictionary form. English ones are stemmed by the index.
    QStringList stems;
    /// In order, and the same in both languages: "kosmici" and "aliens" both mean a ship. A word with no
    /// known meaning stands for itself.
    QStringList meanings;
    /// Those of the meanings that only frame a question, as "when" and "can" do.
    QStringList framing;

    bool hasSubject() const { return meanings.size() > framing.size(); }
};

/// The words of a text, in lower case and without diacritics.
QStringList plainWordsOf(const QString& text);

/// What the search knows of both languages: the forms of Polish words, and what everyday words mean here.
class Vocabulary {
public:
    static const Vocabulary& builtIn();

    SearchTerms termsOf(const QStringList& plainWords) const;
    bool knows(const QString& plainWord) const;
    /// The word of `candidates` that is a slip of the finger away, or else the word itself.
    static QString respelt(const QString& plainWord, const QHash<QString, int>& candidatesWithCounts);

private:
    /// Words in a row, each whole or, with a final star, a beginning.
    struct Phrase {
        QStringList words;
        QStringList meanings;
    };

    Vocabulary();
    QString stemOf(const QString& word) const;
    const Phrase* phraseAt(const QStringList& words, qsizetype index) const;

    QHash<QString, QString> lemmas_;
    QHash<QString, QList<Phrase>> phrasesByFirstWord_;
    QSet<QString> ignored_;
    QSet<QString> framing_;
};

} // namespace skylog
