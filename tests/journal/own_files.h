#pragma once

#include "tests/journal/scratch.h"

namespace skylog {

/// A journal into which a player imports one file after another.
class OwnFiles {
public:
    /// Gives the refusal, or else the warnings, a line each and without the file's name.
    QString import(const QByteArray& bytes, const ImportChoices& choices = {});
    /// Oldest first, with "; " between games: "2026-01-05 roswell* t2 won r9 45m storm moss+ 'a note'".
    QString games() const;
    Journal& journal() const { return *journal_; }

private:
    Scratch scratch_;
    std::unique_ptr<Journal> journal_ = Journal::inMemory();
};

} // namespace skylog
