#pragma once

// Every sound that the mixer can play, and how it plays it.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "levels/geometry/plan.hpp"
#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs::audio_mixer {

// clang-format off
/// A character has one mouth. Of two cries, the later in this list silences the earlier.
enum class Cue : std::uint8_t {
  zombie_groans, zombie_notices, zombie_attacks, zombie_hurt, zombie_dies, zombie_steps,
  zombie_strikes, body_falls,
  crawler_hisses, crawler_screeches, crawler_hurt, crawler_dies, crawler_steps,
  screamer_sobs, screamer_attacks, screamer_inhales, screamer_hurt, screamer_screams, screamer_dies,
  brute_growls, brute_roars, brute_hurt, brute_attacks, brute_dies, brute_steps,
  woman_whimpers, man_whimpers, woman_gasps, man_gasps,
  player_sprints, player_winded, player_jumps, player_heals, player_hurt, player_dies, player_steps,
  player_lands, heart_beats,
  boots_step, boots_jump, boots_land, player_hooks, player_respawns,
  pipe_swung, pipe_hits, laser_fired, bolt_hits_level, bolt_hits_character, weapon_overheats,
  weapon_drawn,
  flame_lit, flame_roars, flesh_burns, foam_released, foam_hisses, bomb_thrown, bomb_explodes,
  lure_beeps, adrenaline_begins, adrenaline_ends, xray_begins, xray_hums, xray_ends,
  door_opens, door_closes, door_rattles, door_unlocks, door_battered, key_taken, item_taken,
  coolant_taken, note_taken, keepsake_taken, items_combined,
  alarm_rings, phone_rings, lift_arrives, generator_starts, something_crashes, glass_breaks,
  power_returns, helicopter_starts,
  lamp_switches, lamp_blows, power_fails, prop_scrapes, prop_topples, wall_breaks,
  body_hit_confirmed, head_hit_confirmed, kill_confirmed,
  objective_met, checkpoint_reached, floor_entered, survivor_found, awareness_rises, frenzy_begins,
  game_won, game_lost, wave_begins, wave_ends,
  lamp, flies, monitor, boiler, generator, helicopter,
  arena_hum, building, ward_air, theatre_air, plant_air, atrium_air, morgue_air, nursery_air,
  burnt_air, roof_air,
  dread_music, unease_music, stalk_music, chase_music, respite_music, ending_music,
};
// clang-format on

/// How a sound fades with distance.
struct Falloff {
  float gain;          ///< From close by.
  float range_metres;  ///< Where it has faded to nothing. 0 for what never has a place.
  float echo;          ///< How much of it goes to the room's reverb.
};

struct CueSpec {
  Cue cue;
  std::string_view sound;  ///< Its takes are sounds/SOUND_1.wav, SOUND_2.wav and so on.
  float seconds;  ///< The mean length of the shipped takes, for a mixer that reads no files.
  float gain;
  float range_metres;
  float pitch_spread;  ///< Each playing is up to this share higher or lower.
  float echo;
  float fade_seconds = 0;  ///< From silence to full, or back. Only a loop has this.

  constexpr Falloff falloff() const { return {gain, range_metres, echo}; }
  constexpr bool is_loop() const { return fade_seconds > 0; }
};

// clang-format off
inline constexpr auto cue_table = std::to_array<CueSpec>({
  // cue                     sound                seconds  gain  range  pitch   echo  fade
  {Cue::zombie_groans,       "zombie_groan",        2.90F, 0.60F,   26, 0.12F,  1.0F},
  {Cue::zombie_notices,      "zombie_shriek",       1.35F, 0.80F,   40, 0.12F,  1.0F},
  {Cue::zombie_attacks,      "zombie_snarl",        0.70F, 0.65F,   20, 0.10F,  0.8F},
  {Cue::zombie_hurt,         "zombie_pain",         0.42F, 0.60F,   24, 0.12F,  0.8F},
  {Cue::zombie_dies,         "zombie_death",        1.77F, 0.75F,   26, 0.10F,  0.8F},
  {Cue::zombie_steps,        "zombie_step",         0.54F, 0.50F,   14, 0.14F,  0.8F},
  {Cue::zombie_strikes,      "zombie_claw",         0.29F, 0.90F,   16, 0.10F,  0.5F},
  {Cue::body_falls,          "body_fall",           1.16F, 0.70F,   22, 0.10F,  0.8F},

  {Cue::crawler_hisses,      "crawler_hiss",        1.30F, 0.50F,   20, 0.10F,  0.8F},
  {Cue::crawler_screeches,   "crawler_screech",     0.65F, 0.60F,   32, 0.10F,  0.9F},
  {Cue::crawler_hurt,        "crawler_pain",        0.22F, 0.45F,   24, 0.12F,  0.8F},
  {Cue::crawler_dies,        "crawler_death",       1.41F, 0.60F,   26, 0.10F,  0.8F},
  {Cue::crawler_steps,       "crawler_step",        0.24F, 0.55F,   16, 0.12F,  0.6F},

  {Cue::screamer_sobs,       "screamer_sob",        2.14F, 0.35F,   26, 0.08F,  1.0F},
  {Cue::screamer_attacks,    "screamer_yelp",       0.36F, 0.50F,   20, 0.10F,  0.8F},
  {Cue::screamer_inhales,    "screamer_breath",     1.15F, 0.65F,   44, 0.00F,  0.8F},
  {Cue::screamer_hurt,       "screamer_yelp",       0.36F, 0.55F,   24, 0.12F,  0.8F},
  {Cue::screamer_screams,    "screamer_scream",     2.60F, 0.70F,   80, 0.05F,  1.2F},
  {Cue::screamer_dies,       "screamer_death",      1.70F, 0.60F,   26, 0.08F,  0.8F},

  {Cue::brute_growls,        "brute_growl",         2.59F, 0.70F,   34, 0.06F,  1.0F},
  {Cue::brute_roars,         "brute_roar",          2.05F, 0.85F,   60, 0.06F,  1.0F},
  {Cue::brute_hurt,          "brute_grunt",         0.44F, 0.65F,   28, 0.08F,  0.8F},
  {Cue::brute_attacks,       "brute_heave",         1.00F, 0.80F,   28, 0.05F,  0.8F},
  {Cue::brute_dies,          "brute_death",         2.60F, 0.85F,   40, 0.03F,  1.0F},
  {Cue::brute_steps,         "brute_step",          0.50F, 0.85F,   32, 0.07F,  0.9F},

  {Cue::woman_whimpers,      "woman_whimper",       1.90F, 0.30F,   20, 0.04F,  1.0F},
  {Cue::man_whimpers,        "man_whimper",         2.07F, 0.32F,   20, 0.04F,  1.0F},
  {Cue::woman_gasps,         "woman_gasp",          0.60F, 0.35F,   12, 0.02F,  0.6F},
  {Cue::man_gasps,           "man_gasp",            0.60F, 0.35F,   12, 0.02F,  0.6F},

  {Cue::player_sprints,      "player_sprint",       0.35F, 0.22F,    8, 0.05F,  0.3F},
  {Cue::player_winded,       "player_pant",         0.74F, 0.20F,    8, 0.04F,  0.2F},
  {Cue::player_jumps,        "player_jump",         0.30F, 0.25F,    8, 0.05F,  0.4F},
  {Cue::player_heals,        "player_heal",         1.75F, 0.40F,    8, 0.00F,  0.3F},
  {Cue::player_hurt,         "player_pain",         0.54F, 0.55F,   20, 0.04F,  0.6F},
  {Cue::player_dies,         "player_death",        2.59F, 0.70F,   30, 0.00F,  1.0F},
  {Cue::player_steps,        "player_step",         0.26F, 0.38F,   16, 0.08F,  0.9F},
  {Cue::player_lands,        "player_land",         0.35F, 0.60F,   18, 0.06F,  0.9F},
  {Cue::heart_beats,         "heartbeat",           0.47F, 0.75F,    0, 0.02F,  0.0F},

  {Cue::boots_step,          "boot_step",           0.13F, 0.85F,   36, 0.07F,  0.3F},
  {Cue::boots_jump,          "boot_jump",           0.24F, 0.45F,   28, 0.05F,  0.3F},
  {Cue::boots_land,          "boot_land",           0.30F, 0.65F,   36, 0.06F,  0.5F},
  {Cue::player_hooks,        "hook",                0.58F, 0.65F,   40, 0.04F,  0.5F},
  {Cue::player_respawns,     "respawn",             1.02F, 0.55F,   30, 0.00F,  0.6F},

  {Cue::pipe_swung,          "pipe_swing",          0.32F, 0.45F,   10, 0.10F,  0.3F},
  {Cue::pipe_hits,           "pipe_flesh",          0.31F, 1.00F,   20, 0.08F,  0.7F},
  {Cue::laser_fired,         "laser_shot",          0.26F, 0.55F,   40, 0.05F,  0.9F},
  {Cue::bolt_hits_level,     "bolt_wall",           0.36F, 0.60F,   32, 0.15F,  1.0F},
  {Cue::bolt_hits_character, "bolt_flesh",          0.50F, 0.85F,   32, 0.12F,  0.6F},
  {Cue::weapon_overheats,    "overheat",            1.65F, 0.40F,   14, 0.03F,  0.5F},
  {Cue::weapon_drawn,        "weapon_draw",         0.25F, 0.30F,    0, 0.06F,  0.3F},

  {Cue::flame_lit,           "flame_ignite",        0.45F, 0.55F,   24, 0.06F,  0.7F},
  {Cue::flame_roars,         "flame_roar",          3.00F, 0.50F,   28, 0.04F,  0.7F, 0.12F},
  {Cue::flesh_burns,         "flesh_burns",         0.50F, 0.30F,   14, 0.20F,  0.4F},
  {Cue::foam_released,       "foam_valve",          0.26F, 0.45F,   20, 0.06F,  0.7F},
  {Cue::foam_hisses,         "foam_hiss",           3.00F, 0.45F,   24, 0.04F,  0.7F,  0.1F},
  {Cue::bomb_thrown,         "bomb_throw",          1.00F, 0.50F,   14, 0.06F,  0.5F},
  {Cue::bomb_explodes,       "explosion",           2.99F, 1.00F,  100, 0.08F,  1.0F},
  {Cue::lure_beeps,          "pager_beep",          0.22F, 0.30F,   36, 0.00F,  1.0F},
  {Cue::adrenaline_begins,   "adrenaline_shot",     2.37F, 0.60F,    8, 0.00F,  0.2F},
  {Cue::adrenaline_ends,     "adrenaline_fade",     1.40F, 0.25F,    8, 0.00F,  0.2F},
  {Cue::xray_begins,         "xray_on",             1.30F, 0.40F,    8, 0.00F,  0.3F},
  {Cue::xray_hums,           "xray_hum",            3.00F, 0.05F,    0, 0.00F,  0.2F,  0.8F},
  {Cue::xray_ends,           "xray_off",            1.10F, 0.30F,    8, 0.00F,  0.3F},

  {Cue::door_opens,          "door_open",           1.15F, 0.55F,   22, 0.08F,  1.0F},
  {Cue::door_closes,         "door_close",          0.44F, 0.70F,   28, 0.06F,  1.0F},
  {Cue::door_rattles,        "door_rattle",         0.67F, 0.60F,   16, 0.04F,  0.8F},
  {Cue::door_unlocks,        "door_unlock",         0.69F, 0.70F,   14, 0.02F,  0.8F},
  {Cue::door_battered,       "door_batter",         0.40F, 1.00F,   40, 0.08F,  1.0F},
  {Cue::key_taken,           "key_pickup",          0.68F, 0.50F,   10, 0.03F,  0.5F},
  {Cue::item_taken,          "item_pickup",         0.39F, 0.45F,   10, 0.05F,  0.5F},
  {Cue::coolant_taken,       "coolant",             1.03F, 0.60F,   16, 0.02F,  0.4F},
  {Cue::note_taken,          "note_pickup",         0.59F, 0.35F,    8, 0.05F,  0.4F},
  {Cue::keepsake_taken,      "keepsake_tune",       5.61F, 0.35F,    0, 0.00F,  0.0F},
  {Cue::items_combined,      "combine",             1.42F, 0.55F,   10, 0.02F,  0.4F},

  {Cue::alarm_rings,         "alarm_bell",          9.83F, 0.45F,   90, 0.00F,  1.0F},
  {Cue::phone_rings,         "telephone",           7.58F, 0.45F,   50, 0.00F,  1.0F},
  {Cue::lift_arrives,        "lift_bell",           2.84F, 0.60F,   70, 0.00F,  1.0F},
  {Cue::generator_starts,    "generator_start",     6.99F, 0.75F,   70, 0.00F,  1.0F},
  {Cue::something_crashes,   "crash",               3.53F, 1.00F,  120, 0.04F,  1.0F},
  {Cue::glass_breaks,        "window_breaks",       1.73F, 0.90F,   70, 0.04F,  1.0F},
  {Cue::power_returns,       "power_on",            4.09F, 0.90F,  100, 0.00F,  1.0F},
  {Cue::helicopter_starts,   "helicopter_start",   13.99F, 0.70F,  140, 0.00F,  0.6F},

  {Cue::lamp_switches,       "lamp_tick",           0.30F, 0.35F,   14, 0.06F,  0.8F},
  {Cue::lamp_blows,          "lamp_pop",            1.00F, 0.85F,   40, 0.08F,  1.0F},
  {Cue::power_fails,         "power_off",           3.00F, 0.80F,  100, 0.00F,  1.0F},
  {Cue::prop_scrapes,        "prop_scrape",         2.00F, 0.40F,   26, 0.15F,  1.0F,  0.1F},
  {Cue::prop_topples,        "prop_topple",         1.00F, 1.00F,   50, 0.10F,  1.0F},
  {Cue::wall_breaks,         "wall_bursts",         2.60F, 1.00F,  100, 0.06F,  1.0F},

  {Cue::body_hit_confirmed,  "body_hit",            0.19F, 0.50F,    0, 0.00F,  0.0F},
  {Cue::head_hit_confirmed,  "head_hit",            0.42F, 0.55F,    0, 0.00F,  0.0F},
  {Cue::kill_confirmed,      "kill_chime",          1.01F, 0.55F,    0, 0.00F,  0.0F},

  {Cue::objective_met,       "objective_sting",     3.00F, 0.40F,    0, 0.00F,  0.0F},
  {Cue::checkpoint_reached,  "checkpoint_sting",    4.30F, 0.25F,    0, 0.00F,  0.0F},
  {Cue::floor_entered,       "floor_sting",         6.15F, 0.55F,    0, 0.00F,  0.0F},
  {Cue::survivor_found,      "survivor_sting",      4.27F, 0.25F,    0, 0.00F,  0.0F},
  {Cue::awareness_rises,     "awareness_sting",     2.61F, 0.50F,    0, 0.00F,  0.0F},
  {Cue::frenzy_begins,       "frenzy_sting",        4.82F, 0.75F,    0, 0.00F,  0.0F},
  {Cue::game_won,            "win_sting",           6.37F, 0.65F,    0, 0.00F,  0.0F},
  {Cue::game_lost,           "lose_sting",          4.40F, 0.75F,    0, 0.00F,  0.0F},
  {Cue::wave_begins,         "wave_siren",          6.67F, 0.65F,    0, 0.00F,  0.0F},
  {Cue::wave_ends,           "wave_sting",          3.69F, 0.45F,    0, 0.00F,  0.0F},

  {Cue::lamp,                "lamp_buzz",           4.00F, 0.12F,    7, 0.003F, 0.2F,  0.2F},
  {Cue::flies,               "flies",               7.00F, 0.10F,    5, 0.10F,  0.1F,  0.2F},
  {Cue::monitor,             "monitor_alarm",       5.00F, 0.05F,    9, 0.01F,  0.9F,  0.2F},
  {Cue::boiler,              "boiler_burner",       5.00F, 0.25F,   12, 0.10F,  0.5F,  0.2F},
  {Cue::generator,           "generator_running",   4.00F, 0.30F,   36, 0.00F,  0.8F,  6.0F},
  {Cue::helicopter,          "helicopter_running",  4.00F, 0.40F,  140, 0.00F,  0.6F, 13.0F},

  {Cue::arena_hum,           "arena_hum",           4.00F, 0.02F,    0, 0.00F,  0.0F,  0.5F},
  {Cue::building,            "building",           37.00F, 0.10F,    0, 0.00F,  0.6F,  3.0F},
  {Cue::ward_air,            "ventilation",        10.00F, 0.09F,    0, 0.00F,  0.3F,  2.5F},
  {Cue::theatre_air,         "theatre_air",        18.00F, 0.10F,    0, 0.00F,  0.6F,  2.5F},
  {Cue::plant_air,           "plant_room",         16.00F, 0.12F,    0, 0.00F,  0.6F,  2.5F},
  {Cue::atrium_air,          "atrium_rain",        21.00F, 0.12F,    0, 0.00F,  0.6F,  2.5F},
  {Cue::morgue_air,          "morgue_cold",        23.00F, 0.12F,    0, 0.00F,  0.6F,  2.5F},
  {Cue::nursery_air,         "nursery_box",        29.00F, 0.12F,    0, 0.00F,  0.6F,  2.5F},
  {Cue::burnt_air,           "burnt_ruin",         19.00F, 0.14F,    0, 0.00F,  0.6F,  2.5F},
  {Cue::roof_air,            "roof_wind",          24.00F, 0.22F,    0, 0.00F,  0.6F,  2.5F},

  {Cue::dread_music,         "music_dread",        34.00F, 0.14F,    0, 0.00F,  0.3F,  8.0F},
  {Cue::unease_music,        "music_unease",       20.00F, 0.14F,    0, 0.00F,  0.3F,  4.0F},
  {Cue::stalk_music,         "music_stalk",        12.00F, 0.28F,    0, 0.00F,  0.2F,  3.0F},
  {Cue::chase_music,         "music_chase",        12.80F, 0.36F,    0, 0.00F,  0.2F,  2.0F},
  {Cue::respite_music,       "music_respite",      31.00F, 0.18F,    0, 0.00F,  0.3F,  3.0F},
  {Cue::ending_music,        "music_ending",       39.60F, 0.45F,    0, 0.00F,  0.3F,  1.0F},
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
      return cue_table.back().cue == Cue::ending_music;
    }(),
    "the table has one row for each cue, in order");

constexpr bool is_music(Cue cue) {
  return cue >= Cue::dread_music;
}

constexpr bool is_ambience(Cue cue) {
  return cue >= Cue::lamp && !is_music(cue);
}

/// The cue that a level's objective names with its `sound`.
std::optional<Cue> objective_cue(std::string_view name);
/// A warning for each objective whose `sound` names no cue.
std::vector<std::string> unknown_sounds(const levels::LevelPlan& plan);
/// The first cue that plays the files of this name, or else the objective's cue of this name.
std::optional<Cue> cue_named(std::string_view name);

/// A cue that should sound now.
struct CueRequest {
  Cue cue{};
  std::optional<Vec3> position;  ///< None for what is in the listener's own head or hands.
  float volume = 1;
  CharacterId mouth;           ///< Whose cry it is. It moves with them.
  std::uint32_t loop = 0;      ///< Tells a loop from others of the same cue.
  bool plays_once = false;     ///< Even if the cue is a loop.
  MessageId cause = no_cause;  ///< The message that called for it.

  bool is_loop() const { return spec_of(cue).is_loop() && !plays_once; }
};

/// What a kind of zombie sounds like.
struct ZombieCues {
  Cue groans;
  Cue notices;
  Cue attacks;
  Cue hurt;
  Cue dies;
  Cue steps;
  float stride_metres;
  float hunting_stride_metres;
};

constexpr ZombieCues cues_of(ZombieKind kind) {
  using enum Cue;
  switch (kind) {
    case ZombieKind::crawler:
      return {crawler_hisses,
              crawler_screeches,
              crawler_screeches,
              crawler_hurt,
              crawler_dies,
              crawler_steps,
              0.9F,
              0.9F};
    case ZombieKind::screamer:
      return {screamer_sobs,
              screamer_attacks,
              screamer_attacks,
              screamer_hurt,
              screamer_dies,
              zombie_steps,
              0.8F,
              1.1F};
    case ZombieKind::brute:
      return {brute_growls, brute_roars, brute_attacks, brute_hurt, brute_dies,
              brute_steps,  1,           1.4F};
    case ZombieKind::walker: break;
  }
  return {zombie_groans, zombie_notices, zombie_attacks, zombie_hurt,
          zombie_dies,   zombie_steps,   0.85F,          1.1F};
}

}  // namespace zombs::audio_mixer
