#pragma once

#include "core/coach/evaluation/facts.h"

namespace skylog {

/// The blocks of the network's inputs. Stored weights follow this order, so new kinds go at the end.
enum class InputKind : std::uint8_t {
    Bias,
    City,
    CityThreat,
    SkyTile,
    BaseTile,
    Scenario,
    House,
    Character,
    RoundsLeft,
    MothershipRow,
    ComingAction,
    ComingTotal,
    CityRoundsLeft,
    ResearchSpaces,
    ResearchCost,
    ResearchCostRough,
    ResearchNextCost,
    ResearchRow,
    ExcavatorPlace,
    ExcavatorToLab,
    CityExcavator,
    ColumnDepth,
    ColumnRooms,
    BaseColumns,
    Drop,
    ShipCell,
    ShipHeight,
    ShipMark,
    ShipColour,
    ShipColumn,
    WorkerPlace,
    WorkerValue,
    RobotPlace,
    RobotValue,
    RobotState,
    UnfinishedPlace,
    TokenNumber,
    SkyTokenHeight,
    BaseTokenUse,
    // Facts that mean the same in every set-up.
    Step,
    DamageLeft,
    Energy,
    EnergyLeft,
    EnergyRoom,
    ResearchGain,
    Digging,
    HandShape,
    HandDie,
    OpenColumns,
    ColumnHit,
    ColumnToken,
    Waiting,
    WhitesLeft,
    RoomPower,
    UnfinishedNeed,
    Memory,
    // What a scenario or a city makes of a fact.
    ScenarioRoundsLeft,
    ScenarioDamageLeft,
    ScenarioResearch,
    ScenarioResearchGain,
    ScenarioEnergy,
    ScenarioWorker,
    ScenarioShip,
    CityWorker,
    CityRobot,
    CityUnfinished,
    Count,
};

inline constexpr int knownCities = 18;
inline constexpr int knownSkyTiles = 18;
inline constexpr int knownBaseTiles = 8;
inline constexpr int skyTileRows = 4;
inline constexpr int knownSkyRows = knownSkyTiles * skyTileRows;
inline constexpr int knownSpaces = 2 * knownBaseTiles * baseTileRows * columnCount;
inline constexpr int scenarioChoices = 14;
/// Now, after the rooms, and after the mothership's next action.
inline constexpr int moments = 3;
/// A gun, a tunnel, and each room type with one space or more.
inline constexpr int spaceUses = 12;

constexpr BlockShape inputShape(InputKind kind)
{
    using enum InputKind;
    switch (kind) {
    case Bias:
    case Count: return {};
    case City: return {knownCities, 2};
    case CityThreat: return {knownCities, maxThreat + 1};
    case SkyTile: return {knownSkyTiles};
    case BaseTile: return {2, knownBaseTiles};
    case Scenario: return {scenarioChoices};
    case House: return {2};
    case Character: return {12, 3};
    case RoundsLeft: return {15};
    case MothershipRow: return {knownSkyRows};
    case ComingAction: return {2, 7, 4};
    case ComingTotal: return {7, 10};
    case CityRoundsLeft: return {knownCities, 5};
    case ResearchSpaces: return {moments, 21};
    case ResearchCost: return {2, 48};
    case ResearchCostRough: return {moments, 20};
    case ResearchNextCost: return {moments, 2, 13};
    case ResearchRow: return {moments, knownSkyRows};
    case ExcavatorPlace: return {moments, knownSpaces};
    case ExcavatorToLab: return {moments, 24};
    case CityExcavator: return {knownCities, 8};
    case ColumnDepth: return {2 * knownBaseTiles, columnCount, baseTileRows};
    case ColumnRooms: return {columnCount, 16};
    case BaseColumns: return {knownBaseTiles, 32};
    case Drop: return {2, columnCount, maxPips};
    case ShipCell: return {knownSkyRows, columnCount, 2};
    case ShipHeight: return {4, maxSkyRows + 1};
    case ShipMark: return {2, 8};
    case ShipColour: return {2, 4, 5};
    case ShipColumn: return {4, columnCount, 5};
    case WorkerPlace:
    case RobotPlace:
    case UnfinishedPlace: return {knownSpaces};
    case WorkerValue:
    case RobotValue: return {spaceUses, maxPips + 1};
    case RobotState: return {spaceUses, 2};
    case TokenNumber: return {scenarioChoices, 2, tokenCount};
    case SkyTokenHeight: return {2, columnCount, 16};
    case BaseTokenUse: return {2, spaceUses, columnCount};
    case Step: return factShape(FactKind::Step);
    case DamageLeft: return factShape(FactKind::DamageLeft);
    case Energy: return factShape(FactKind::Energy);
    case EnergyLeft: return factShape(FactKind::EnergyLeft);
    case EnergyRoom: return {4};
    case ResearchGain: return factShape(FactKind::ResearchGain);
    case Digging: return factShape(FactKind::Digging);
    case HandShape: return factShape(FactKind::HandShape);
    case HandDie: return factShape(FactKind::HandDie);
    case OpenColumns: return factShape(FactKind::OpenColumns);
    case ColumnHit: return factShape(FactKind::ColumnHit);
    case ColumnToken: return factShape(FactKind::ColumnToken);
    case Waiting: return factShape(FactKind::Waiting);
    case WhitesLeft: return factShape(FactKind::WhitesLeft);
    case RoomPower: return factShape(FactKind::RoomPower);
    case UnfinishedNeed: return factShape(FactKind::UnfinishedNeed);
    case Memory: return factShape(FactKind::Memory);
    case ScenarioRoundsLeft: return {scenarioChoices, 15};
    case ScenarioDamageLeft: return {scenarioChoices, 8};
    case ScenarioResearch: return {scenarioChoices, 21};
    case ScenarioResearchGain: return {scenarioChoices, 5};
    case ScenarioEnergy: return {scenarioChoices, 9};
    case ScenarioWorker: return {scenarioChoices, spaceUses};
    case ScenarioShip: return {scenarioChoices, 2, 5};
    case CityWorker: return {knownCities, spaceUses};
    case CityRobot: return {knownCities, 2, maxPips + 1};
    case CityUnfinished: return {knownCities, spaceUses / 2};
    }
    return {};
}

inline constexpr IndexBlocks<InputKind> inputBlocks{inputShape};

} // namespace skylog
