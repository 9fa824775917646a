#pragma once

// The shape of assets/rules.toml, which holds the values and says what each one means.

#include <array>
#include <vector>

#include "messages/rules/bodies.hpp"
#include "messages/rules/modes.hpp"
#include "messages/rules/things.hpp"
#include "messages/rules/zombies.hpp"
#include "messages/values/values.hpp"

namespace zombs {

struct Rules {
  BodyRules body;
  PlayerRules player;
  MeleeRules melee;
  LaserRules laser;
  SprayRules flamethrower;
  SprayRules extinguisher;
  ThrowRules throwing;
  BombRules bomb;
  LureRules lure;
  AdrenalineRules adrenaline;
  XrayRules xray;
  ZombieRules walker;
  ZombieRules crawler;
  ZombieRules screamer;
  ZombieRules brute;
  SharedZombieRules zombies;
  AttractionRules attraction;
  NoiseRules noise;
  AwarenessRules awareness;
  SurvivorRules survivor;
  DoorRules door;
  PathRules paths;
  DirectorRules director;
  MatchRules match;
  WaveRules waves;
  BotRules bot;
  std::vector<WeaponRules> weapons;
  std::vector<ItemRules> items;
  std::vector<Recipe> recipes;
  std::vector<FurnitureRules> furniture;
  RosterRules company;
  DifficultyRules easy;
  DifficultyRules hard;
  /// The difficulty that the values above are scaled for.
  Difficulty difficulty = Difficulty::normal;
  ZOMBS_FIELDS(body, player, melee, laser, flamethrower, extinguisher, throwing, bomb, lure,
               adrenaline, xray, walker, crawler, screamer, brute, zombies, attraction, noise,
               awareness, survivor, door, paths, director, match, waves, bot, weapons, items,
               recipes, furniture, company, easy, hard, difficulty)
  ZOMBS_OPTIONAL(difficulty)

  const ZombieRules& zombie(ZombieKind kind) const {
    return *std::array{&walker, &crawler, &screamer, &brute}[static_cast<std::size_t>(kind)];
  }

  /// The highest tier of a weapon that is not above `tier`. Every weapon has a first.
  const WeaponRules& weapon(WeaponKind kind, std::int32_t tier = 1) const;
  const ItemRules& item(Item item) const;

  /// Returns these rules, which must be the normal ones, scaled for a difficulty. The game knows
  /// its difficulty only through the rules, so recordings, saves and clients need nothing more.
  Rules at(Difficulty wanted) const;
};

}  // namespace zombs
