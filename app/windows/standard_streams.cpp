#include "app/windows/standard_streams.h"

#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace skylog {
namespace {

bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

/// Hands a stream's text to the console as UTF-16. Changing the console's code page instead would leave it
/// changed for the shell after Ctrl+C.
class StandardStreams::ConsoleText : public std::stringbuf {
public:
    ConsoleText(std::ostream& stream, HANDLE console)
        : stream_(stream), usual_(stream.rdbuf(this)), console_(console)
    {
        stream.setf(std::ios::unitbuf);
    }

    ~ConsoleText() override { stream_.rdbuf(usual_); }

protected:
    int sync() override
    {
        const std::string bytes = str();
        str({});
        std::wstring text(bytes.size(), L'\0');
        const auto room = static_cast<int>(bytes.size());
        const auto length =
            static_cast<DWORD>(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), room, text.data(), room));
        DWORD written = 0;
        return length == 0 || WriteConsoleW(console_, text.data(), length, &written, nullptr) != 0 ? 0 : -1;
    }

private:
    std::ostream& stream_;
    std::streambuf* usual_;
    HANDLE console_;
};

StandardStreams::StandardStreams() : borrowsConsole_(AttachConsole(ATTACH_PARENT_PROCESS) != 0)
{
    // At a console, text mode is what lets Ctrl+Z end the input.
    if (!isConsole(STD_INPUT_HANDLE)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    const auto prepare = [this](DWORD id, std::FILE* file, std::ostream& stream) {
        if (isConsole(id)) {
            consoles_.push_back(std::make_unique<ConsoleText>(stream, GetStdHandle(id)));
        } else {
            _setmode(_fileno(file), _O_BINARY);
        }
    };
    prepare(STD_OUTPUT_HANDLE, stdout, std::cout);
    prepare(STD_ERROR_HANDLE, stderr, std::cerr);
}

StandardStreams::~StandardStreams()
{
    // Closing a console ends every program that is still attached to it.
    if (borrowsConsole_) {
        FreeConsole();
    }
}

} // namespace skylog
