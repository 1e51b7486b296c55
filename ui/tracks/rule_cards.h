#pragma once

#include <QWidget>

#include <cstdint>
#include <functional>
#include <vector>

class QBoxLayout;

namespace skylog {

class Card;
class TrackPlay;

/// What bends the rules in this game: the city, the team and the scenario, with a tick for what gets used up.
class RuleCards : public QWidget {
    Q_OBJECT

public:
    explicit RuleCards(TrackPlay& play, QWidget* parent = nullptr);

    enum class Arrangement : std::uint8_t { Stacked, SideBySide, AbilitiesAlone };

    void arrange(Arrangement arrangement);
    void present();

private:
    Card* newAbilityCard();
    Card* newWayAheadCard();
    Card* newScenarioCard();

    TrackPlay& play_;
    QBoxLayout* cards_;
    Card* second_ = nullptr;
    std::vector<std::function<void()>> presenters_;
};

} // namespace skylog
