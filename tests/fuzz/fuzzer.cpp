#include "tests/fuzz/readers.h"

#include <cstdlib>

/// libFuzzer's entry point, whose name is not ours to choose.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const char* const reader = std::getenv("SKYLOG_READER");
    if (reader == nullptr || !skylog::readerCopes(reader, {data, size})) {
        std::abort();
    }
    return 0;
}
