#pragma once

#include "core/rules/hooks.h"

/// Each ability is one `Hooks` value, defined in this folder and listed in `registry.cpp`.
namespace skylog::abilities {

extern const Hooks command;

extern const Hooks roswell, newYork, washington;
extern const Hooks montreal, rio, havana, mexicoCity;
extern const Hooks paris, johannesburg, london, moscow, cairo;
extern const Hooks seoul, tokyo, sydney, beijing, singapore;

extern const Hooks moss, harper, legrand, ortego;
extern const Hooks aumann, almasi, ruzicka, bernstein;
extern const Hooks wang, izox, jang, bell;

extern const Hooks reinforcements, satellites, evacuation, battleForTheSky;
extern const Hooks dangerousResearch, reactorLeak, repairingTheBase, commandShip;
extern const Hooks contamination, storm, kamikazeShips, saboteur;
extern const Hooks finalBattle;

} // namespace skylog::abilities
