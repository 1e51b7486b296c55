#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

namespace skylog {

/// What an import has to say about one file. Each sentence is said once, with all the lines that it is about.
class Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)

public:
    /// Line 0 is the file as a whole.
    void add(const QString& sentence, qint64 line = 0);
    /// For a sentence whose "%1" is the number of times that it was counted.
    void count(const QString& sentence);
    /// For how something is read, with nothing lost. These come last, so that they bury no warning.
    void explain(const QString& sentence) { explanations_ << sentence; }
    QStringList sentences() const;

private:
    struct Remark {
        QString sentence;
        QList<qint64> lines{};
        int count = 0;
    };

    Remark* remarkFor(const QString& sentence);

    QList<Remark> remarks_;
    QHash<QString, qsizetype> places_;
    QStringList explanations_;
    int unsaid_ = 0;
};

} // namespace skylog
