#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace skylog {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestFactory factory) noexcept;

/// Call it before the application is made.
void isolateFromDesktop();

/// Runs every registered class, or only the one that the first argument names. The other arguments go to Qt
/// Test. Each class starts in English, with empty settings and data folders, after `startAfresh`.
int runTests(const std::function<void()>& startAfresh = [] {});

} // namespace skylog

/// Adds a QObject with test slots to the program that its file is built into.
#define SKYLOG_TEST(Class)                                                                                   \
    [[maybe_unused]] static const bool registered##Class = skylog::registerTest(                             \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
