// Speech through Windows's own SAPI.
#include "ui/table/speech/system_voice.h"

#include <array>
#include <cwchar>
#include <vector>

#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

namespace skylog {
namespace {

using Microsoft::WRL::ComPtr;
using VoiceToken = ComPtr<ISpObjectToken>;

/// Voices that a player adds in Settings may be listed only under the second.
constexpr std::array voiceLists{LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)",
                                LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)"};

std::vector<VoiceToken> installedVoices()
{
    std::vector<VoiceToken> voices;
    for (const wchar_t* list : voiceLists) {
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> tokens;
        if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL,
                                    IID_PPV_ARGS(&category))) ||
            FAILED(category->SetId(list, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &tokens))) {
            continue;
        }
        for (VoiceToken token; tokens->Next(1, &token, nullptr) == S_OK;) {
            voices.push_back(token);
        }
    }
    return voices;
}

std::wstring languageOf(const VoiceToken& voice)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t* locales = nullptr;
    if (FAILED(voice->OpenKey(L"Attributes", &attributes)) ||
        FAILED(attributes->GetStringValue(L"Language", &locales))) {
        return {};
    }
    // Hexadecimal, with the main one first: "409;9".
    const LCID locale = std::wcstoul(locales, nullptr, 16);
    CoTaskMemFree(locales);
    std::array<wchar_t, 9> code{};
    GetLocaleInfoW(locale, LOCALE_SISO639LANGNAME, code.data(), code.size());
    return code.data();
}

} // namespace

struct SystemVoice::Engine {
    bool startedCom = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
    ComPtr<ISpVoice> voice;
};

SystemVoice::SystemVoice() : engine_(std::make_unique<Engine>()) {}

SystemVoice::~SystemVoice()
{
    engine_->voice.Reset();
    if (engine_->startedCom) {
        CoUninitialize();
    }
}

bool SystemVoice::choose(const QString& language)
{
    engine_->voice.Reset();
    ComPtr<ISpVoice> voice;
    if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&voice)))) {
        return false;
    }
    auto candidates = installedVoices();
    // The voice that the player has set for the system comes first.
    if (VoiceToken usual; voice->GetVoice(&usual) == S_OK) {
        candidates.insert(candidates.begin(), usual);
    }
    for (const auto& candidate : candidates) {
        if (languageOf(candidate) == language.toStdWString() && SUCCEEDED(voice->SetVoice(candidate.Get()))) {
            engine_->voice = voice;
            return true;
        }
    }
    return false;
}

void SystemVoice::say(const QString& text)
{
    if (engine_->voice) {
        engine_->voice->Speak(text.toStdWString().c_str(), SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML,
                              nullptr);
    }
}

} // namespace skylog
