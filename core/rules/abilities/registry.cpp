#include "core/rules/abilities/abilities.h"

#include <stdexcept>

namespace skylog {

const Hooks& hooksOf(Ability ability)
{
    switch (ability) {
    case Ability::Command: return abilities::command;
    case Ability::Roswell: return abilities::roswell;
    case Ability::NewYork: return abilities::newYork;
    case Ability::Washington: return abilities::washington;
    case Ability::Montreal: return abilities::montreal;
    case Ability::Rio: return abilities::rio;
    case Ability::Havana: return abilities::havana;
    case Ability::MexicoCity: return abilities::mexicoCity;
    case Ability::Paris: return abilities::paris;
    case Ability::Johannesburg: return abilities::johannesburg;
    case Ability::London: return abilities::london;
    case Ability::Moscow: return abilities::moscow;
    case Ability::Cairo: return abilities::cairo;
    case Ability::Seoul: return abilities::seoul;
    case Ability::Tokyo: return abilities::tokyo;
    case Ability::Sydney: return abilities::sydney;
    case Ability::Beijing: return abilities::beijing;
    case Ability::Singapore: return abilities::singapore;
    case Ability::Moss: return abilities::moss;
    case Ability::Harper: return abilities::harper;
    case Ability::Legrand: return abilities::legrand;
    case Ability::Ortego: return abilities::ortego;
    case Ability::Aumann: return abilities::aumann;
    case Ability::Almasi: return abilities::almasi;
    case Ability::Ruzicka: return abilities::ruzicka;
    case Ability::Bernstein: return abilities::bernstein;
    case Ability::Wang: return abilities::wang;
    case Ability::Izox: return abilities::izox;
    case Ability::Jang: return abilities::jang;
    case Ability::Bell: return abilities::bell;
    case Ability::Reinforcements: return abilities::reinforcements;
    case Ability::Satellites: return abilities::satellites;
    case Ability::Evacuation: return abilities::evacuation;
    case Ability::BattleForTheSky: return abilities::battleForTheSky;
    case Ability::DangerousResearch: return abilities::dangerousResearch;
    case Ability::ReactorLeak: return abilities::reactorLeak;
    case Ability::RepairingTheBase: return abilities::repairingTheBase;
    case Ability::CommandShip: return abilities::commandShip;
    case Ability::Contamination: return abilities::contamination;
    case Ability::Storm: return abilities::storm;
    case Ability::KamikazeShips: return abilities::kamikazeShips;
    case Ability::Saboteur: return abilities::saboteur;
    case Ability::FinalBattle: return abilities::finalBattle;
    case Ability::None: break;
    }
    throw std::invalid_argument("Ability::None has no hooks");
}

} // namespace skylog
