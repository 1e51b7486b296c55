#pragma once

#include <QWidget>

#include <cstdint>
#include <string_view>

namespace skylog {

enum class Scenery : std::uint8_t { Besieged, Damaged, Saved };

/// A banner: a city under the night sky, with a title. Each `seed` has buildings of its own.
class Skyline : public QWidget {
public:
    Skyline(const QString& title, std::string_view seed, Scenery scenery, int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintShips(QPainter& painter) const;
    void paintBuildings(QPainter& painter, double tallest, const QColor& wall, bool lit) const;

    std::uint64_t seed_ = 0;
    Scenery scenery_;
};

} // namespace skylog
