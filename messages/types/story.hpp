#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "messages/types/declare.hpp"
#include "messages/values/mode.hpp"

namespace zombs {

struct StartGame {
  static constexpr std::uint32_t max_bots = 64;
  static constexpr std::uint32_t max_zombies = 200'000;

  Mode mode = Mode::sandbox;
  std::uint32_t people = 0;
  std::uint32_t bots = 0;
  std::uint32_t zombies = 0;
  Skill skill = Skill::normal;
  bool teams = false;
  std::int32_t score_limit = 0;  ///< If 0, the limit in the rules applies.
  bool is_open = false;          ///< Whether people may `Join`.
  ZOMBS_MESSAGE(StartGame,
                "Populate the level: add players for people, then players for bots, then a horde.",
                mode, people, bots, zombies, skill, teams, score_limit, is_open)
  ZOMBS_OPTIONAL(is_open)
};

struct GameStarted {
  Mode mode = Mode::sandbox;
  bool teams = false;
  std::int32_t score_limit = 0;
  ZOMBS_EVENT(GameStarted, story, "A game started with these settings.", mode, teams, score_limit)
};

struct SpawnPlayer {
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  Axis up = Axis::plus_y;
  std::vector<WeaponKind> weapons;
  Team team = Team::none;
  std::vector<Item> items;
  ZOMBS_MESSAGE(SpawnPlayer, "Add a player. The first of the weapons is in hand.", position,
                forward, up, weapons, team, items)
  ZOMBS_OPTIONAL(forward, up, weapons, team, items)
};

struct SpawnZombie {
  Vec3 position{};
  ZombieKind kind = usual_zombie;
  Vec3 forward{1, 0, 0};
  bool passive = false;
  bool hunting = false;
  Axis up = Axis::plus_y;
  bool roams = false;
  std::string id;  ///< What triggers call it.
  ZOMBS_MESSAGE(SpawnZombie,
                "Add a zombie. A passive one stands still, and a hunting one never loses its "
                "prey. One that roams wanders about, and hunts only while a peak lasts.",
                position, kind, forward, passive, hunting, up, roams, id)
  ZOMBS_OPTIONAL(kind, forward, passive, hunting, up, roams, id)
};

struct SpawnPickup {
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  std::string text;  ///< A note's text, or the thought that the item prompts.
  std::string id;    ///< What triggers call it.
  ZOMBS_MESSAGE(SpawnPickup, "Place an item on a floor, a wall or a ceiling.", item, position, up,
                text, id)
  ZOMBS_OPTIONAL(up, text, id)
};

struct StartBot {
  PlayerId player;
  Skill skill = Skill::normal;
  ZOMBS_MESSAGE(StartBot, "Start a bot that controls this player.", player, skill)
};

struct RespawnPlayer {
  PlayerId player;
  ZOMBS_MESSAGE(RespawnPlayer, "Bring a dead player back, beside an ally or far from enemies.",
                player)
};

struct KillScored {
  PlayerId killer;
  PlayerId victim;
  Axis up{};
  ZOMBS_EVENT(KillScored, story, "A player killed another in a match. The up axis is the killer's.",
              killer, victim, up)
};

struct TallyChanged {
  PlayerId player;
  Tally tally;
  ZOMBS_EVENT(TallyChanged, story, "A player's score, kills or deaths changed.", player, tally)
};

struct WaveBegan {
  std::uint32_t wave = 0;
  std::uint32_t zombies = 0;
  Ticks next_wave_at = 0;
  ZOMBS_EVENT(WaveBegan, story, "A wave of this many zombies began.", wave, zombies, next_wave_at)
};

struct WaveEnded {
  std::uint32_t wave = 0;
  Ticks next_wave_at = 0;
  ZOMBS_EVENT(WaveEnded, story,
              "A wave ended, so a rest begins and the pickups are placed. Wave 0 ends when the "
              "game starts.",
              wave, next_wave_at)
};

struct ObjectiveSet {
  std::uint32_t index = 0;
  std::string text;
  std::string thought;
  std::string hint;
  ZOMBS_EVENT(ObjectiveSet, story, "A new objective became the current one.", index, text, thought,
              hint)
};

struct Operate {
  Vec3 position{};
  ZOMBS_MESSAGE(Operate, "Use the switch of the objective at this position.", position)
};

struct ObjectiveMet {
  std::uint32_t index = 0;
  std::string text;
  ZOMBS_EVENT(ObjectiveMet, story, "An objective was completed.", index, text)
};

struct SetAwareness {
  Awareness level{};
  ZOMBS_MESSAGE(SetAwareness, "Set the zombies' awareness to the top of this level.", level)
};

struct RaiseAwareness {
  Awareness level{};
  ZOMBS_MESSAGE(RaiseAwareness, "Raise the zombies' awareness to this level, unless it is higher.",
                level)
};

struct AwarenessChanged {
  Awareness level{};
  ZOMBS_EVENT(AwarenessChanged, story,
              "The zombies' awareness of the players reached another level.", level)
};

struct PhaseChanged {
  Phase phase{};
  ZOMBS_EVENT(PhaseChanged, story, "The director moved to the next phase of its pacing cycle.",
              phase)
};

struct Ambush {
  std::vector<SpawnZombie> zombies;
  ZOMBS_MESSAGE(Ambush, "Add these zombies, each at the nearest place that no player can see.",
                zombies)
};

struct CheckpointReached {
  std::uint32_t objective = 0;
  ZOMBS_EVENT(CheckpointReached, story,
              "A checkpoint was reached. After a death the story continues from here.", objective)
};

struct Retry {
  ZOMBS_MESSAGE(Retry, "If the story is lost, continue from the last checkpoint.")
};

struct FloorEntered {
  std::uint32_t floor = 0;
  std::string name;
  bool is_retry = false;
  std::uint32_t survivors_found = 0;
  bool is_power_cut = false;
  ZOMBS_EVENT(FloorEntered, story,
              "The players are now on this floor, and the old floor's actors are gone.", floor,
              name, is_retry, survivors_found, is_power_cut)
  ZOMBS_OPTIONAL(is_power_cut)
};

struct Furnish {
  ZOMBS_MESSAGE(Furnish, "The director's timer: populate the floor that was just entered.")
};

struct GameEnded {
  Outcome outcome = Outcome::running;
  PlayerId winner;
  ZOMBS_EVENT(GameEnded, story, "The first player won or lost. A match also has a winner.", outcome,
              winner)
};

}  // namespace zombs
