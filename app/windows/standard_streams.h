#pragma once

#include <memory>
#include <vector>

namespace skylog {

/// While it lives, the standard streams behave on Windows as they do elsewhere: a pipe or a file carries
/// exactly the bytes written, and a console shows UTF-8 as letters. A program with no console borrows the one
/// it was started from.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;
    StandardStreams(StandardStreams&&) = delete;
    StandardStreams& operator=(StandardStreams&&) = delete;

private:
    class ConsoleText;

    bool borrowsConsole_;
    std::vector<std::unique_ptr<ConsoleText>> consoles_;
};

} // namespace skylog
