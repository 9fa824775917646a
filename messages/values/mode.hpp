#pragma once

// What each mode is. The rest of the game asks for a mode's traits and never compares modes, so a
// new mode is a name in `Mode` and a row in `traits_of`.

#include <cstdint>

#include "messages/codec/fields.hpp"

namespace zombs {

ZOMBS_ENUM(Mode, sandbox, story, hook, practice, horde)

/// What the players try to do. It decides what scores, and how a game is won.
enum class ModeGoal : std::uint8_t {
  none,
  objectives,  ///< Meet the level's objectives, floor by floor.
  kills,       ///< Reach a score limit by killing each other, alone or in teams.
  waves,       ///< Outlast growing waves of zombies, and score for each kill and wave.
};

/// What the players are to each other. Those of one team are allies in every mode.
enum class Sides : std::uint8_t {
  neutral,  ///< They can hurt each other, but bots do not try to.
  allies,   ///< They cannot hurt each other, come back beside each other, and share the hook.
  rivals,   ///< Bots hunt the other players.
};

/// What a player's death does. In a game that people may join he always comes back, and allies lose
/// only when all are down.
enum class OnDeath : std::uint8_t {
  lose,     ///< The death of the first player ends the game.
  retry,    ///< The game is lost, and goes back to the last checkpoint.
  respawn,  ///< He comes back after a wait, which he cannot skip by leaving.
};

/// Which of the player's two tables of speeds in the rules applies.
enum class PlayerPace : std::uint8_t { normal, arena };

enum class BotTactics : std::uint8_t {
  brawl,  ///< They stand and fight, dodge with the hook, and gather supplies.
  flee,   ///< They run from crowds, and do not dodge with the hook.
  kite,   ///< They keep their distance from the zombies that they fight.
  duel,   ///< They gather nothing but medkits.
};

enum class Viewpoint : std::uint8_t { shoulder, eyes };

/// Which of the user's two sets of bindings applies.
enum class ControlScheme : std::uint8_t { story, arena };

enum class HudLayout : std::uint8_t {
  survival,  ///< Weapons, supplies, vitals and allies.
  arena,     ///< Gauges, and a crosshair of the player's choice.
};

/// How the world looks and sounds.
enum class Theme : std::uint8_t {
  gloom,  ///< A dark building, with ordinary people in it.
  dusk,   ///< The same with more light, and zombies that glow so that a crowd can be read.
  arena,  ///< A bright, padded hall, with troopers in armour and large pickups.
};

struct ModeTraits {
  ModeGoal goal = ModeGoal::none;
  Sides sides = Sides::neutral;
  OnDeath on_death = OnDeath::lose;
  /// The zombies' awareness rises and falls, and the director sends more of them in cycles.
  bool has_pacing = false;
  PlayerPace pace = PlayerPace::normal;
  bool takes_pickups_by_touch = false;
  bool pickups_come_back = false;
  BotTactics bot_tactics = BotTactics::brawl;

  Viewpoint viewpoint = Viewpoint::shoulder;
  ControlScheme controls = ControlScheme::story;
  HudLayout hud = HudLayout::survival;
  bool has_minimap = false;
  Theme theme = Theme::gloom;
  /// It fades in, has a score that follows the danger, and plays no chimes for hits or respawns.
  bool is_cinematic = false;

  constexpr bool has_objectives() const { return goal == ModeGoal::objectives; }
  constexpr bool is_match() const { return goal == ModeGoal::kills; }
  constexpr bool has_waves() const { return goal == ModeGoal::waves; }
  constexpr bool is_cooperative() const { return sides == Sides::allies; }
  constexpr bool has_checkpoints() const { return on_death == OnDeath::retry; }
};

/// A row names only what differs from the defaults above.
constexpr ModeTraits traits_of(Mode mode) {
  switch (mode) {
    case Mode::sandbox: return {};
    case Mode::story:
      return {
          .goal = ModeGoal::objectives,
          .sides = Sides::allies,
          .on_death = OnDeath::retry,
          .has_pacing = true,
          .bot_tactics = BotTactics::flee,
          .has_minimap = true,
          .is_cinematic = true,
      };
    case Mode::hook:
      return {
          .goal = ModeGoal::kills,
          .sides = Sides::rivals,
          .on_death = OnDeath::respawn,
          .pace = PlayerPace::arena,
          .takes_pickups_by_touch = true,
          .pickups_come_back = true,
          .bot_tactics = BotTactics::duel,
          .viewpoint = Viewpoint::eyes,
          .controls = ControlScheme::arena,
          .hud = HudLayout::arena,
          .theme = Theme::arena,
      };
    case Mode::practice:
      return {
          .goal = ModeGoal::objectives,
          .pace = PlayerPace::arena,
          .takes_pickups_by_touch = true,
          .bot_tactics = BotTactics::duel,
          .viewpoint = Viewpoint::eyes,
          .controls = ControlScheme::arena,
          .hud = HudLayout::arena,
          .theme = Theme::arena,
      };
    case Mode::horde:
      return {
          .goal = ModeGoal::waves,
          .sides = Sides::allies,
          .takes_pickups_by_touch = true,
          .bot_tactics = BotTactics::kite,
          .theme = Theme::dusk,
      };
  }
  return {};
}

}  // namespace zombs
