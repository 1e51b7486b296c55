#pragma once

#include <QStringList>

#include <optional>

namespace skylog {

/// What some words say of how a game was set up. Anything empty was not said.
struct WrittenSetUp {
    QString city{}; ///< Its id.
    std::optional<bool> damaged{};
    std::optional<int> threat{};
    QString scenario{}; ///< As a record spells it, as the team is.
    QStringList team{};
    QStringList rest{}; ///< The parts that say something else, as they were written.
};

/// Reads "Nowy Jork (uszkodzony), zagrożenie 2" or "Roswell／Storm／Moss+", in either language. A part
/// between punctuation counts only if all of it is understood, and does not gainsay an earlier one.
WrittenSetUp readSetUp(const QString& text);

/// The id of the built-in city with this name or id, in either language; or empty.
QString cityNamed(const QString& name);
/// Whether the city is in the base game, and so is no secret of the campaign.
bool isBaseCity(const QString& id);
// These two look anywhere in a text, and give each once.
QStringList citiesIn(const QString& text);
QList<int> threatsIn(const QString& text);

/// Whether a title is this game's, in either language. The nine-card print-and-play is another game.
bool isOurTitle(const QString& title);
/// What a title says besides: "Roswell" for "Under Falling Skies: Roswell".
QString besideOurTitle(const QString& title);

} // namespace skylog
