#include "actors/io/audio_mixer/music.hpp"

#include <algorithm>

namespace zombs {
namespace {

/// The phase sets the ground, and the awareness what moves over it. A calm lull has no music.
void add_story_music(const Chapter& chapter, std::vector<Emission>& cues) {
  const Awareness awareness = chapter.awareness.value_or(Awareness::calm);
  const bool is_peak = chapter.phase == Phase::peak;
  if (chapter.phase == Phase::relief && awareness <= Awareness::uneasy) {
    return cues.push_back({Cue::respite_music});
  }
  if (is_peak || chapter.phase == Phase::build_up) cues.push_back({Cue::dread_music});
  if (awareness > Awareness::calm) {
    const float volume = static_cast<float>(awareness) / static_cast<float>(Awareness::alert);
    cues.push_back({.cue = Cue::unease_music, .volume = std::min(volume, 1.0F)});
  }
  if (awareness >= (is_peak ? Awareness::wary : Awareness::hunted)) {
    cues.push_back({Cue::chase_music});
  } else if (is_peak || awareness == Awareness::alert) {
    cues.push_back({Cue::stalk_music});
  }
}

void add_horde_music(const WorldSnapshot& world, const WaveRules& waves,
                     std::vector<Emission>& cues) {
  constexpr std::uint32_t first_wave_to_run_from = 3;
  const Contest& contest = world.contest;
  cues.push_back({Cue::dread_music});
  if (contest.wave == 0 || contest.next_wave_at - world.tick <= waves.rest_ticks) return;
  cues.push_back({Cue::unease_music});
  const bool have_arrived = world.tick - contest.wave_since > waves.arrival_ticks / 2;
  const bool is_rout = have_arrived && contest.wave >= first_wave_to_run_from;
  cues.push_back({is_rout ? Cue::chase_music : Cue::stalk_music});
}

}  // namespace

void add_music(const WorldSnapshot& world, const Rules& rules, std::vector<Emission>& cues) {
  const Mode mode = world.contest.mode;
  if (mode == Mode::story && world.outcome == Outcome::won) cues.push_back({Cue::ending_music});
  if (world.outcome != Outcome::running) return;
  if (mode == Mode::story) add_story_music(world.chapter, cues);
  if (mode == Mode::horde) add_horde_music(world, rules.waves, cues);
}

}  // namespace zombs
