#include "actors/io/audio_mixer/soundscape.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs {
namespace {

/// In a horde, more feet than this would add only mud.
constexpr std::size_t most_walkers_heard = 16;
constexpr float racing_heart_health = 45;
constexpr float slowest_beat_ticks = 56;
constexpr float fastest_beat_ticks = 30;
constexpr float winded_stamina = 0.35F;
constexpr Ticks breath_ticks = 54;

struct Footwork {
  Cue cue;
  float stride_metres;
  float volume;
};

Footwork footwork_of(const Character& character, Mode mode, PlayerId listener) {
  if (character.is_zombie()) {
    const BreedCues breed = cues_of(character.zombie_kind);
    return {breed.steps,
            character.mind == Mind::hunting ? breed.hunting_stride_metres : breed.stride_metres, 1};
  }
  if (is_arena(mode)) {
    // One's own boots must not drown those of others.
    const float volume = character.id == listener ? 0.25F : 1;
    if (character.activity == Activity::walking) return {Cue::boots_step, 1.5F, 0.3F * volume};
    return {Cue::boots_step, 2.4F, volume};
  }
  switch (character.activity) {
    case Activity::sprinting: return {Cue::player_steps, 1.45F, 1.4F};
    case Activity::running: return {Cue::player_steps, 1.15F, 1};
    default: return {Cue::player_steps, 0.75F, 0.45F};
  }
}

bool is_on_its_feet(const Character& character) {
  return character.is_alive() && character.activity != Activity::jumping &&
         character.activity != Activity::falling;
}

std::vector<const Character*> nearest_walkers(const WorldSnapshot& world, const Ears& ears) {
  const auto remoteness = [&](const Character* character) {
    return character->id == ears.listener ? 0 : length_squared(character->position - ears.position);
  };
  std::vector<const Character*> walkers;
  for (const Character& character : world.characters) {
    const float range =
        spec_of(footwork_of(character, world.contest.mode, ears.listener).cue).range_metres;
    if (remoteness(&character) < range * range && is_on_its_feet(character))
      walkers.push_back(&character);
  }
  if (walkers.size() > most_walkers_heard) {
    std::nth_element(walkers.begin(), walkers.begin() + most_walkers_heard, walkers.end(),
                     [&](auto* one, auto* other) { return remoteness(one) < remoteness(other); });
    walkers.resize(most_walkers_heard);
  }
  return walkers;
}

}  // namespace

void Soundscape::add_cues(const WorldSnapshot& world, const Ears& ears,
                          std::vector<Emission>& cues) {
  add_steps(world, ears, cues);
  const Character* character = find_character(world, ears.listener);
  const PlayerStatus* status = find_player(world, ears.listener);
  if (character == nullptr || status == nullptr || !character->is_alive()) return;
  if (!is_arena(world.contest.mode)) add_vital_signs(*character, *status, world.tick, cues);
  add_kit(*status, world.tick, cues);
}

void Soundscape::add_steps(const WorldSnapshot& world, const Ears& ears,
                           std::vector<Emission>& cues) {
  std::map<Address, Stride> strides;
  for (const Character* character : nearest_walkers(world, ears)) {
    // Each starts at its own point of the stride, so that a crowd does not march in time.
    Stride stride{character->position, static_cast<float>(character->id.number() * 5 % 8) / 8};
    if (const auto known = strides_.find(character->id); known != strides_.end()) {
      stride = known->second;
    }
    const Footwork footwork = footwork_of(*character, world.contest.mode, ears.listener);
    const float travel = glm::length(flattened(character->position - stride.feet, character->up));
    const float progress = stride.progress + travel / footwork.stride_metres;
    strides[character->id] = {character->position, glm::fract(progress)};
    if (progress < 1) continue;
    Emission& step = cues.emplace_back(Emission{.cue = footwork.cue, .volume = footwork.volume});
    if (character->id != ears.listener) step.position = character->position;
  }
  strides_ = std::move(strides);
}

void Soundscape::add_vital_signs(const Character& character, const PlayerStatus& status, Ticks now,
                                 std::vector<Emission>& cues) {
  const float alarm =
      now < status.adrenaline_until ? 1 : 1 - character.health / racing_heart_health;
  if (alarm > 0 && now >= next_heartbeat_) {
    cues.push_back({.cue = Cue::heart_beats, .volume = glm::mix(0.5F, 1.0F, alarm)});
    next_heartbeat_ =
        now + static_cast<Ticks>(glm::mix(slowest_beat_ticks, fastest_beat_ticks, alarm));
  }
  if (status.stamina < winded_stamina && now >= next_breath_) {
    cues.push_back({.cue = Cue::player_winded, .mouth = character.id});
    next_breath_ = now + breath_ticks;
  }
}

void Soundscape::add_kit(const PlayerStatus& status, Ticks now, std::vector<Emission>& cues) {
  if (in_hand_ && in_hand_ != status.kit.in_hand) cues.push_back({Cue::weapon_drawn});
  in_hand_ = status.kit.in_hand;
  if (now < status.xray_until) cues.push_back({Cue::xray_hums});
}

}  // namespace zombs
