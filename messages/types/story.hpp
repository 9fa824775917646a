#pragma once

#include "messages/snapshot.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

struct StartSpatialIndex {
  ZOMBS_MESSAGE(StartSpatialIndex, "Begin to keep the snapshot.")
};

struct StartGame {
  static constexpr std::uint32_t max_bots = 64;
  static constexpr std::uint32_t max_zombies = 200'000;

  Mode mode = Mode::sandbox;
  std::uint32_t people = 0;
  std::uint32_t bots = 0;
  std::uint32_t zombies = 0;
  Skill skill = Skill::normal;
  bool teams = false;
  std::int32_t score_limit = 0;  ///< 0 for that of the rules.
  ZOMBS_MESSAGE(StartGame,
                "Fill the level, and add players for people, then for bots, then a horde.", mode,
                people, bots, zombies, skill, teams, score_limit)
};

struct GameStarted {
  Mode mode = Mode::sandbox;
  bool teams = false;
  std::int32_t score_limit = 0;
  ZOMBS_EVENT(GameStarted, story, "The game's rules are these.", mode, teams, score_limit)
};

struct SpawnPlayer {
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  Axis up = Axis::plus_y;
  std::vector<WeaponKind> weapons;
  Team team = Team::none;
  static constexpr std::size_t required_fields = 1;
  ZOMBS_MESSAGE(SpawnPlayer, "Add a player. The first of the weapons is in hand.", position,
                forward, up, weapons, team)
};

struct SpawnZombie {
  Vec3 position{};
  ZombieKind kind = ZombieKind::walker;
  Vec3 forward{1, 0, 0};
  bool passive = false;
  bool hunting = false;
  Axis up = Axis::plus_y;
  static constexpr std::size_t required_fields = 1;
  ZOMBS_MESSAGE(SpawnZombie,
                "Add a zombie. A passive one stands still; a hunting one never loses the scent.",
                position, kind, forward, passive, hunting, up)
};

struct SpawnPickup {
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  static constexpr std::size_t required_fields = 2;
  ZOMBS_MESSAGE(SpawnPickup, "Lay an item on a floor, a wall or a ceiling.", item, position, up)
};

struct StartBot {
  PlayerId player;
  Skill skill = Skill::normal;
  ZOMBS_MESSAGE(StartBot, "Begin to play as this player.", player, skill)
};

struct RespawnPlayer {
  PlayerId player;
  ZOMBS_MESSAGE(RespawnPlayer, "Bring a dead player back, at a start that is far from the others.",
                player)
};

struct KillScored {
  PlayerId killer;
  PlayerId victim;
  Axis up{};
  ZOMBS_EVENT(KillScored, story, "A player, who had this up, killed another in a match.", killer,
              victim, up)
};

struct TallyChanged {
  PlayerId player;
  Tally tally;
  ZOMBS_EVENT(TallyChanged, story, "A player's score, kills or deaths went up.", player, tally)
};

struct WaveBegan {
  std::uint32_t wave = 0;
  std::uint32_t zombies = 0;
  Ticks next_wave_at = 0;
  ZOMBS_EVENT(WaveBegan, story, "So many zombies are on their way.", wave, zombies, next_wave_at)
};

struct WaveEnded {
  std::uint32_t wave = 0;
  Ticks next_wave_at = 0;
  ZOMBS_EVENT(WaveEnded, story,
              "A rest begins, and the pickups are laid out. Wave 0 ends at the start.", wave,
              next_wave_at)
};

struct ObjectiveSet {
  std::uint32_t index = 0;
  std::string text;
  ZOMBS_EVENT(ObjectiveSet, story, "There is a new thing to do.", index, text)
};

struct ObjectiveMet {
  std::uint32_t index = 0;
  std::string text;
  ZOMBS_EVENT(ObjectiveMet, story, "The thing to do was done.", index, text)
};

struct GameEnded {
  Outcome outcome = Outcome::running;
  PlayerId winner;
  ZOMBS_EVENT(GameEnded, story, "The first player won or lost. A match also has a winner.", outcome,
              winner)
};

}  // namespace zombs
