#pragma once

#include <QtGlobal>

#include <memory>

namespace skylog {

/// Asks the system to keep the screen on for as long as it lives. Where the system cannot, it does nothing.
class ScreenInhibitor {
public:
    ScreenInhibitor();
    ~ScreenInhibitor();
    Q_DISABLE_COPY_MOVE(ScreenInhibitor)

private:
    class Request;
    std::unique_ptr<Request> request_;
};

} // namespace skylog
