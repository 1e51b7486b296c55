#pragma once

#include <QObject>

class QKeyEvent;

namespace skylog {

class PlaySurface;
class TableInput;

/// Sends each key that reaches the surface or its board to where it belongs: the move, undo, or the cursor.
class SurfaceKeys : public QObject {
public:
    /// The surface owns it.
    SurfaceKeys(PlaySurface& surface, TableInput& input);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeStroke(const QKeyEvent& event);
    bool takeCommand(const QKeyEvent& event);

    PlaySurface& surface_;
    TableInput& input_;
};

} // namespace skylog
