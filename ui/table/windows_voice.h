#pragma once

#include <memory>
#include <string>

namespace skylog {

/// Speech through Windows's own SAPI. Make it, use it and destroy it on one thread.
class WindowsVoice {
public:
    WindowsVoice();
    ~WindowsVoice();
    WindowsVoice(const WindowsVoice&) = delete;
    WindowsVoice& operator=(const WindowsVoice&) = delete;
    WindowsVoice(WindowsVoice&&) = delete;
    WindowsVoice& operator=(WindowsVoice&&) = delete;

    /// Takes a two-letter code, such as "pl". False if no installed voice speaks that language.
    bool choose(const std::wstring& language);
    /// Cuts short what this voice was saying, and no other program's speech.
    void say(const std::wstring& text);

private:
    struct Engine;

    bool startedCom_;
    std::unique_ptr<Engine> engine_;
};

} // namespace skylog
