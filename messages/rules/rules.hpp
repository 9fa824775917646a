#pragma once

// The shape of the files in assets/rules/, which hold the values and say what each one means.

#include <optional>
#include <string_view>
#include <vector>

#include "messages/rules/bodies.hpp"
#include "messages/rules/modes.hpp"
#include "messages/rules/sounds.hpp"
#include "messages/rules/things.hpp"
#include "messages/rules/weapons.hpp"
#include "messages/rules/zombies.hpp"
#include "messages/values/values.hpp"

namespace zombs {

class Writer;

/// The rules that belong to no one kind.
struct GeneralRules {
  BodyRules body;
  PlayerRules player;
  ThrowRules throwing;
  HoldRules holds;
  SharedZombieRules zombies;
  FallRules falls;
  AttractionRules attraction;
  NoiseRules noise;
  AwarenessRules awareness;
  SurvivorRules survivor;
  DoorRules door;
  PathRules paths;
  PileRules piles;
  DirectorRules director;
  SceneRules scene;
  MatchRules match;
  WaveRules waves;
  BotRules bot;
  std::vector<Recipe> recipes;
  RosterRules company;
  DifficultyRules easy;
  DifficultyRules hard;
  /// The difficulty that all values are scaled for.
  Difficulty difficulty = Difficulty::normal;
  SoundTable sounds;
  ZOMBS_FIELDS(body, player, throwing, holds, zombies, falls, attraction, noise, awareness,
               survivor, door, paths, piles, director, scene, match, waves, bot, recipes, company,
               easy, hard, difficulty, sounds)
  ZOMBS_OPTIONAL(difficulty, sounds)
};

struct Rules : GeneralRules {
  /// In msgpack, as they are stored and sent.
  static constexpr std::size_t most_bytes = std::size_t{4} << 20U;

  KindNames names;
  // Each of these is indexed by its kind.
  std::vector<ZombieRules> zombie_kinds;
  std::vector<WeaponRules> weapon_kinds;
  std::vector<SurvivorKindRules> survivor_kinds;
  std::vector<ItemRules> items;
  std::vector<FurnitureRules> furniture;

  std::vector<TierRules> tiers;

  const ZombieRules& of(ZombieKind kind) const { return row_of(kind, zombie_kinds); }
  const WeaponRules& of(WeaponKind kind) const { return row_of(kind, weapon_kinds); }
  const SurvivorKindRules& of(SurvivorKind kind) const { return row_of(kind, survivor_kinds); }
  const ItemRules& of(Item kind) const { return row_of(kind, items); }
  const FurnitureRules& of(FurnitureKind kind) const { return row_of(kind, furniture); }

  BodyRules body_of(ZombieKind kind) const { return body.of(of(kind).posture); }
  bool is_key(Item item) const { return of(item).role == ItemRole::key; }

  /// A weapon's values for a behaviour. A script can send a message that names no weapon, or one
  /// with another behaviour: the first weapon that has this one then stands in.
  template <class Behaviour>
  const Behaviour& behaviour_of(std::optional<WeaponKind> kind) const {
    if (const Behaviour* own = kind ? of(*kind).template as<Behaviour>() : nullptr) return *own;
    for (const WeaponRules& weapon : weapon_kinds) {
      if (const Behaviour* first = weapon.template as<Behaviour>()) return *first;
    }
    static constexpr Behaviour none{};
    return none;
  }

  /// The highest tier of a weapon that is not above `tier`. Every weapon has a first.
  const TierRules& tier_of(WeaponKind kind, std::int32_t tier = 1) const;

  /// The kind itself, then the one that it is like, and so on.
  template <KindIndex Kind>
  std::vector<Kind> lineage_of(Kind kind) const {
    std::vector<Kind> lineage{kind};
    while (const std::optional<Kind> parent = of(lineage.back()).like) lineage.push_back(*parent);
    return lineage;
  }

  /// The names of the models that can show a kind. The first that has a file is the one to use.
  template <KindIndex Kind>
  std::vector<std::string_view> models_of(Kind kind) const {
    std::vector<std::string_view> models;
    for (const Kind each : lineage_of(kind))
      models.push_back(of(each).model.empty() ? names.of(each) : of(each).model);
    return models;
  }
  /// The same for one of a zombie's variants, which are numbered from 0 up to `variant_count`.
  std::vector<std::string_view> models_of(ZombieKind kind, std::size_t variant = 0) const;
  std::size_t variant_count(ZombieKind kind) const;

  /// The sound that a kind has under one key of its `sounds`, and then the others that stand in for
  /// it, from the kinds that it is like. Empty if the kind is silent.
  template <KindIndex Kind, class Sounds>
  std::vector<std::string_view> sounds_of(Kind kind, std::string Sounds::* key) const {
    std::vector<std::string_view> found;
    for (const Kind each : lineage_of(kind)) {
      const std::string& sound = of(each).sounds.*key;
      if (sound.empty()) break;
      if (found.empty() || found.back() != sound) found.emplace_back(sound);
    }
    return found;
  }

  /// Returns these rules, which must be the normal ones, scaled for a difficulty. The game knows
  /// its difficulty only through the rules, so recordings, saves and clients need nothing more.
  Rules at(Difficulty wanted) const;

  /// As one complete file of rules, from which `read_rules` gives each kind the index it has here.
  void write_to(Writer& out) const;

private:
  template <class Row>
  static const Row& row_of(KindIndex auto kind, const std::vector<Row>& rows) {
    return rows[static_cast<std::size_t>(kind)];
  }
};

}  // namespace zombs
