#pragma once

// The rules for sounds, and the names by which each kind calls for them. An empty name is silence.
// docs/players/sounds.md says what each value means.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/fields.hpp"

namespace zombs {

class Writer;

/// Which of the player's volumes a sound follows.
ZOMBS_ENUM(SoundGroup, effects, ambience, music)

/// How a sound is played. One that has no row has these values.
struct SoundRules {
  std::string files;  ///< Its takes are sounds/FILES_1.wav and so on. Its name, unless given.
  std::string alias;
  float seconds = 1;  ///< The mean length of its takes, for a mixer that reads no files.
  float gain = 0.6F;
  float range = 30;  ///< 0 for what never has a place.
  float pitch_spread = 0.05F;
  float echo = 0.8F;
  float fade_seconds = 0.2F;       ///< From silence to full, or back, when it is played as a loop.
  std::uint32_t most_at_once = 0;  ///< The limit on the voices that play it, or 0 for none.
  SoundGroup group = SoundGroup::effects;
  std::string caption;
  ZOMBS_FIELDS(files, alias, seconds, gain, range, pitch_spread, echo, fade_seconds, most_at_once,
               group, caption)
  ZOMBS_OPTIONAL(files, alias, seconds, gain, range, pitch_spread, echo, fade_seconds, most_at_once,
                 group, caption)
};

struct NamedSound : SoundRules {
  std::string name;
};

/// The table `sounds`, whose keys are the sounds' names.
class SoundTable {
public:
  static constexpr std::size_t most_sounds = 2000;

  /// It does nothing if there is a sound of that name.
  void add(std::string_view name, SoundRules sound);

  /// By name or else by alias. Null if there is none.
  const NamedSound* find(std::string_view name) const;
  /// In the order of their names.
  const std::vector<NamedSound>& entries() const { return entries_; }

  void write_to(Writer& out) const;

private:
  std::vector<NamedSound> entries_;
};

// Each string that stands directly in one of the following is the name of a sound.

struct ZombieSounds {
  std::string groan;
  std::string notice;
  std::string attack;
  std::string strike;
  std::string inhale;
  std::string scream;
  std::string hurt;
  std::string death;
  std::string fall;
  std::string step;
  std::string blast;
  std::string lunge;
  std::string grab;
  std::string bite;
  std::string charge;
  std::string crash;
  std::string sever;
  std::string quiet_death;
  std::string crowd;  ///< A loop, for many that hunt together.
  float stride = 1;
  float hunting_stride = 1;
  bool hurt_ends_attack = true;
  float pitch = 1;
  ZOMBS_FIELDS(groan, notice, attack, strike, inhale, scream, hurt, death, fall, step, blast, lunge,
               grab, bite, charge, crash, sever, quiet_death, crowd, stride, hunting_stride,
               hurt_ends_attack, pitch)
  ZOMBS_OPTIONAL(groan, notice, attack, strike, inhale, scream, hurt, death, fall, step, blast,
                 lunge, grab, bite, charge, crash, sever, quiet_death, crowd, stride,
                 hunting_stride, hurt_ends_attack, pitch)
};

struct WeaponSounds {
  std::string use;
  std::string hit;
  std::string hit_level;
  std::string begin;  ///< Of a burst of fire, or of an effect.
  std::string loop;   ///< While that lasts.
  std::string end;    ///< Of an effect.
  std::string blast;
  std::string beep;
  float pitch = 1;
  ZOMBS_FIELDS(use, hit, hit_level, begin, loop, end, blast, beep, pitch)
  ZOMBS_OPTIONAL(use, hit, hit_level, begin, loop, end, blast, beep, pitch)
};

struct ItemSounds {
  std::string take = "item_pickup";
  float pitch = 1;
  ZOMBS_FIELDS(take, pitch)
  ZOMBS_OPTIONAL(take, pitch)
};

/// The voices that flite has: two men's and a woman's.
ZOMBS_ENUM(FliteVoice, rms, awb, slt)

/// How one of flite's voices is made into a character's. The defaults are the hero's.
struct VoiceRules {
  FliteVoice flite = FliteVoice::rms;
  float pitch_hz = 96;
  float pitch_spread_hz = 11;  ///< The less, the flatter and wearier.
  float slowness = 1;
  /// Playing it this much faster shortens the throat, so that one voice serves two people.
  float playback = 1;
  ZOMBS_FIELDS(flite, pitch_hz, pitch_spread_hz, slowness, playback)
  ZOMBS_OPTIONAL(flite, pitch_hz, pitch_spread_hz, slowness, playback)
};

struct SurvivorSounds {
  std::string whimper;
  std::string gasp;
  float pitch = 1;
  VoiceRules voice;
  ZOMBS_FIELDS(whimper, gasp, pitch, voice)
  ZOMBS_OPTIONAL(whimper, gasp, pitch, voice)
};

struct FurnitureSounds {
  std::string hum;
  std::string started_by;  ///< It is silent until an objective with this sound has been met.
  float pitch = 1;
  ZOMBS_FIELDS(hum, started_by, pitch)
  ZOMBS_OPTIONAL(hum, started_by, pitch)
};

}  // namespace zombs
