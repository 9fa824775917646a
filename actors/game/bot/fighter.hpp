#pragma once

#include "actors/game/bot/tactics.hpp"

namespace zombs::game::bot {

/// How a bot fights. It considers only enemies in its line of sight, takes a moment to react to a
/// new one, and does not aim perfectly.
struct Fighter {
  CharacterId foe;
  Ticks reacts_at = 0;
  Vec3 aim_error{};
  bool aims_at_head = false;
  bool cooling = false;
  float sidestep = 1;            ///< To the right, or -1 to the left.
  std::optional<Axis> dodge_to;  ///< The up that it is hooking for.
  ZOMBS_FIELDS(foe, reacts_at, aim_error, aims_at_head, cooling, sidestep, dodge_to)

  /// Nothing if there is no fight.
  std::optional<Intent> fight(const Threats& threats, const OwnPlayer& self, Hands& hands,
                              const bus::Context& context);

private:
  void look_round(const Threats& threats, const OwnPlayer& self, const bus::Context& context);
  bool is_armed(WeaponKind gun, const OwnPlayer& self, const bus::Context& context);
  Vec3 aim_at(const Character& target, const OwnPlayer& self, const bus::Context& context) const;
  Vec3 duel(const Character& rival, const OwnPlayer& self, const bus::Context& context) const;
  void dodge(const OwnPlayer& self, Hands& hands, const bus::Context& context);
};

}  // namespace zombs::game::bot
