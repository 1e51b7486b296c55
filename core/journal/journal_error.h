#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <utility>
#include <variant>

namespace skylog {

enum class JournalFault : std::uint8_t {
    DiskFull,
    ReadOnly, ///< The file or its folder cannot be written.
    Busy,     ///< Another program holds the journal.
    Damaged,
    Newer,       ///< Written by a later Skylog.
    NotAJournal, ///< Some other program's database, or a folder.
    NotFound,    ///< No such game, campaign or file.
    BadInput,    ///< Unreadable, or past a limit.
    Other,
};

struct JournalError {
    JournalFault fault = JournalFault::Other;
    QString message; ///< Whole sentences in the current language. Plain text: it may quote what was typed.
};

/// Empty when all went well.
using MaybeError = std::optional<JournalError>;

/// A value, or the reason why there is none.
template <typename Value>
class Expected {
public:
    Expected(Value value) : held_(std::move(value)) {}
    Expected(JournalError error) : held_(std::move(error)) {}

    explicit operator bool() const { return held_.index() == 0; }
    Value& operator*() { return std::get<0>(held_); }
    const Value& operator*() const { return std::get<0>(held_); }
    Value* operator->() { return &std::get<0>(held_); }
    const Value* operator->() const { return &std::get<0>(held_); }
    const JournalError& error() const { return std::get<1>(held_); }

private:
    std::variant<Value, JournalError> held_;
};

} // namespace skylog
