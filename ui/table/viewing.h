#pragma once

namespace skylog {

/// How the surface is shown, which its cards follow.
struct Viewing {
    bool previewsOn = true;
    bool previewsHeldBack = false; ///< The player is asked to work a result out.
    bool farView = false;

    bool previews() const { return previewsOn && !previewsHeldBack; }
};

} // namespace skylog
