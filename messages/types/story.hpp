#pragma once

#include "messages/types/declare.hpp"

namespace zombs {

struct StartSpatialIndex {
  ZOMBS_MESSAGE(StartSpatialIndex, "Begin to keep the snapshot.")
};

struct StartGame {
  Mode mode = Mode::sandbox;
  std::uint32_t people = 0;
  std::uint32_t bots = 0;
  std::uint32_t zombies = 0;
  ZOMBS_MESSAGE(StartGame,
                "Fill the level, and add players for people, then for bots, then a horde.", mode,
                people, bots, zombies)
};

struct SpawnPlayer {
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  Axis up = Axis::plus_y;
  std::vector<WeaponKind> weapons;
  static constexpr std::size_t required_fields = 1;
  ZOMBS_MESSAGE(SpawnPlayer, "Add a player. The first of the weapons is in hand.", position,
                forward, up, weapons)
};

struct SpawnZombie {
  Vec3 position{};
  ZombieKind kind = ZombieKind::walker;
  Vec3 forward{1, 0, 0};
  bool passive = false;
  bool hunting = false;
  static constexpr std::size_t required_fields = 1;
  ZOMBS_MESSAGE(SpawnZombie,
                "Add a zombie. A passive one stands still; a hunting one never loses the scent.",
                position, kind, forward, passive, hunting)
};

struct StartBot {
  PlayerId player;
  Mode mode = Mode::sandbox;
  ZOMBS_MESSAGE(StartBot, "Begin to play as this player.", player, mode)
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
  ZOMBS_EVENT(GameEnded, story, "The first player won or lost.", outcome)
};

}  // namespace zombs
