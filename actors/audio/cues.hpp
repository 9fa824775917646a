#pragma once

// Which sound answers what, and how. soundscape.cpp says when each cue is due.

#include <array>
#include <cstdint>
#include <string_view>

namespace zombs {

// clang-format off
/// A figure has one mouth. Of two cries, the later in this list silences the earlier.
enum class Cue : std::uint8_t {
  zombie_groans, zombie_notices, zombie_attacks, zombie_hurt, zombie_dies,
  zombie_steps, zombie_strikes,
  crawler_hisses, crawler_screeches, crawler_hurt, crawler_dies, crawler_steps,
  player_winded, player_jumps, player_heals, player_hurt, player_dies,
  player_steps, player_lands, heart_beats,
  boots_step, boots_jump, boots_land, player_hooks, player_respawns,
  pipe_swung, pipe_hits, laser_fired, bolt_hits_level, bolt_hits_figure, laser_overheats,
  door_opens, door_closes, door_rattles, door_unlocks, door_battered, key_taken, item_taken,
  coolant_taken,
  body_hit_confirmed, head_hit_confirmed, kill_confirmed,
  objective_met, game_won, game_lost, wave_begins, wave_ends,
  arena_hum, ventilation, building, lamp,
};
// clang-format on

struct CueSpec {
  Cue cue;
  std::string_view sound;  ///< Its takes are sounds/SOUND_1.wav, SOUND_2.wav and so on.
  float gain;              ///< From close by.
  float range_metres;      ///< Where it has faded to nothing. 0 for a cue that never has a place.
  float pitch_spread;      ///< Each playing is up to this share higher or lower.
  float echo;              ///< How much of it goes to the room's reverb.
};

// clang-format off
inline constexpr auto cue_table = std::to_array<CueSpec>({
  // cue                    sound              gain   range  pitch   echo
  {Cue::zombie_groans,      "zombie_groan",    0.60F,    26, 0.12F,  1.0F},
  {Cue::zombie_notices,     "zombie_shriek",   0.80F,    40, 0.12F,  1.0F},
  {Cue::zombie_attacks,     "zombie_snarl",    0.65F,    20, 0.10F,  0.8F},
  {Cue::zombie_hurt,        "zombie_pain",     0.60F,    24, 0.12F,  0.8F},
  {Cue::zombie_dies,        "zombie_death",    0.75F,    26, 0.10F,  0.8F},
  {Cue::zombie_steps,       "zombie_step",     0.50F,    14, 0.14F,  0.8F},
  {Cue::zombie_strikes,     "zombie_claw",     0.90F,    16, 0.10F,  0.5F},

  {Cue::crawler_hisses,     "crawler_hiss",    0.50F,    20, 0.10F,  0.8F},
  {Cue::crawler_screeches,  "crawler_screech", 0.60F,    32, 0.10F,  0.9F},
  {Cue::crawler_hurt,       "crawler_pain",    0.45F,    24, 0.12F,  0.8F},
  {Cue::crawler_dies,       "crawler_death",   0.60F,    26, 0.10F,  0.8F},
  {Cue::crawler_steps,      "crawler_step",    0.55F,    16, 0.12F,  0.6F},

  {Cue::player_winded,      "player_pant",     0.20F,     8, 0.04F,  0.2F},
  {Cue::player_jumps,       "player_jump",     0.25F,     8, 0.05F,  0.4F},
  {Cue::player_heals,       "player_heal",     0.40F,     8, 0.00F,  0.3F},
  {Cue::player_hurt,        "player_pain",     0.55F,    20, 0.04F,  0.6F},
  {Cue::player_dies,        "player_death",    0.70F,    30, 0.00F,  1.0F},
  {Cue::player_steps,       "player_step",     0.38F,    16, 0.08F,  0.9F},
  {Cue::player_lands,       "player_land",     0.60F,    18, 0.06F,  0.9F},
  {Cue::heart_beats,        "heartbeat",       0.75F,     0, 0.02F,  0.0F},

  {Cue::boots_step,         "boot_step",       0.85F,    36, 0.07F,  0.3F},
  {Cue::boots_jump,         "boot_jump",       0.45F,    28, 0.05F,  0.3F},
  {Cue::boots_land,         "boot_land",       0.65F,    36, 0.06F,  0.5F},
  {Cue::player_hooks,       "hook",            0.65F,    40, 0.04F,  0.5F},
  {Cue::player_respawns,    "respawn",         0.55F,    30, 0.00F,  0.6F},

  {Cue::pipe_swung,         "pipe_swing",      0.45F,    10, 0.10F,  0.3F},
  {Cue::pipe_hits,          "pipe_flesh",      1.00F,    20, 0.08F,  0.7F},
  {Cue::laser_fired,        "laser_shot",      0.55F,    40, 0.05F,  0.9F},
  {Cue::bolt_hits_level,    "bolt_wall",       0.60F,    32, 0.15F,  1.0F},
  {Cue::bolt_hits_figure,   "bolt_flesh",      0.85F,    32, 0.12F,  0.6F},
  {Cue::laser_overheats,    "overheat",        0.40F,    14, 0.03F,  0.5F},

  {Cue::door_opens,         "door_open",       0.55F,    22, 0.08F,  1.0F},
  {Cue::door_closes,        "door_close",      0.70F,    28, 0.06F,  1.0F},
  {Cue::door_rattles,       "door_rattle",     0.60F,    16, 0.04F,  0.8F},
  {Cue::door_unlocks,       "door_unlock",     0.70F,    14, 0.02F,  0.8F},
  {Cue::door_battered,      "door_batter",     1.00F,    40, 0.08F,  1.0F},
  {Cue::key_taken,          "key_pickup",      0.50F,    10, 0.03F,  0.5F},
  {Cue::item_taken,         "item_pickup",     0.45F,    10, 0.05F,  0.5F},
  {Cue::coolant_taken,      "coolant",         0.60F,    16, 0.02F,  0.4F},

  {Cue::body_hit_confirmed, "body_hit",        0.50F,     0, 0.00F,  0.0F},
  {Cue::head_hit_confirmed, "head_hit",        0.55F,     0, 0.00F,  0.0F},
  {Cue::kill_confirmed,     "kill_chime",      0.55F,     0, 0.00F,  0.0F},

  {Cue::objective_met,      "objective_sting", 0.40F,     0, 0.00F,  0.0F},
  {Cue::game_won,           "win_sting",       0.65F,     0, 0.00F,  0.0F},
  {Cue::game_lost,          "lose_sting",      0.75F,     0, 0.00F,  0.0F},
  {Cue::wave_begins,        "wave_siren",      0.65F,     0, 0.00F,  0.0F},
  {Cue::wave_ends,          "wave_sting",      0.45F,     0, 0.00F,  0.0F},

  {Cue::arena_hum,          "arena_hum",       0.02F,     0, 0.00F,  0.0F},
  {Cue::ventilation,        "ventilation",     0.09F,     0, 0.00F,  0.0F},
  {Cue::building,           "building",        0.10F,     0, 0.00F,  0.6F},
  {Cue::lamp,               "lamp_buzz",       0.05F,     7, 0.003F, 0.2F},
});
// clang-format on

constexpr const CueSpec& spec_of(Cue cue) {
  return cue_table.at(static_cast<std::size_t>(cue));
}

static_assert(
    [] {
      for (const CueSpec& spec : cue_table) {
        if (&spec_of(spec.cue) != &spec) return false;
      }
      return cue_table.back().cue == Cue::lamp;
    }(),
    "the table has one row for each cue, in order");

}  // namespace zombs
