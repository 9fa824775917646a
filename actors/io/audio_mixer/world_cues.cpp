#include "actors/io/audio_mixer/world_cues.hpp"

#include <algorithm>
#include <array>

#include "levels/geometry/props.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/scenery.hpp"

namespace zombs::audio_mixer {
namespace {

/// In a horde, more footsteps than this could not be told apart.
constexpr std::size_t most_walkers_heard = 16;
constexpr float racing_heart_health = 45;
constexpr float slowest_beat_ticks = 56;
constexpr float fastest_beat_ticks = 30;
constexpr float winded_stamina = 0.35F;
constexpr Ticks breath_ticks = 54;

struct StepSound {
  Cue cue;
  float stride_metres;
  float volume;
};

StepSound step_sound_of(const Character& character, Mode mode, PlayerId listener) {
  if (character.is_zombie()) {
    const ZombieCues zombie_cues = cues_of(character.zombie_kind);
    return {zombie_cues.steps,
            character.mind == Mind::hunting ? zombie_cues.hunting_stride_metres
                                            : zombie_cues.stride_metres,
            1};
  }
  if (traits_of(mode).theme == Theme::arena) {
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

std::vector<const Character*> nearest_walkers(const WorldSnapshot& world,
                                              const Listener& listener) {
  const auto distance_squared = [&](const Character* character) {
    return character->id == listener.player
               ? 0
               : levels::length_squared(character->position - listener.position);
  };
  std::vector<const Character*> walkers;
  for (const Character& character : world.characters) {
    const float range =
        spec_of(step_sound_of(character, world.contest.mode, listener.player).cue).range_metres;
    if (distance_squared(&character) < range * range && is_on_its_feet(character))
      walkers.push_back(&character);
  }
  if (walkers.size() > most_walkers_heard) {
    std::nth_element(
        walkers.begin(), walkers.begin() + most_walkers_heard, walkers.end(),
        [&](auto* one, auto* other) { return distance_squared(one) < distance_squared(other); });
    walkers.resize(most_walkers_heard);
  }
  return walkers;
}

struct FurnitureSound {
  std::string_view kind;
  Cue cue;
  std::optional<Cue> start;  ///< The sound of the objective that sets it going, if it needs one.
};

constexpr auto furniture_sounds = std::to_array<FurnitureSound>({
    {"corpse", Cue::flies},
    {"body_pile", Cue::flies},
    {"monitor", Cue::monitor},
    {"boiler", Cue::boiler},
    {"generator", Cue::generator, Cue::generator_starts},
    {"helicopter", Cue::helicopter, Cue::helicopter_starts},
});

Cue room_tone_of(levels::Fill fill) {
  switch (fill) {
    case levels::Fill::tiled: return Cue::theatre_air;
    case levels::Fill::service: return Cue::plant_air;
    case levels::Fill::office: return Cue::atrium_air;
    case levels::Fill::arena: return Cue::arena_hum;
    case levels::Fill::nursery: return Cue::nursery_air;
    case levels::Fill::morgue: return Cue::morgue_air;
    case levels::Fill::burnt: return Cue::burnt_air;
    case levels::Fill::roof:
    case levels::Fill::sky: return Cue::roof_air;
    case levels::Fill::ward:
    case levels::Fill::solid: break;
  }
  return Cue::ward_air;
}

/// The first objective that plays `cue`, or the number of objectives, which is never passed.
std::uint32_t objective_playing(const levels::LevelPlan& plan, Cue cue) {
  const auto first = std::find_if(
      plan.objectives.begin(), plan.objectives.end(),
      [&](const levels::ObjectivePlan& each) { return objective_cue(each.sound) == cue; });
  return static_cast<std::uint32_t>(first - plan.objectives.begin());
}

float buzz_of(LampState light) {
  return light == LampState::flickering ? 1 : light == LampState::on ? 0.4F : 0;
}

Vec3 place_of(const PropStatus& prop, Ticks tick) {
  return at_hand_height(levels::pose_at(prop.move, tick).position);
}

/// A prop that slides or turns on the level is heard, and the faster the louder.
void add_scraping_props(const WorldSnapshot& world, std::vector<CueRequest>& cues) {
  constexpr float loudest_speed = 1;
  for (const PropStatus& prop : world.scenery.props) {
    if (world.tick >= prop.move.until || prop.move.from.position.y != prop.move.to.position.y)
      continue;
    const PropPose now = levels::pose_at(prop.move, world.tick);
    const PropPose next = levels::pose_at(prop.move, world.tick + 1.0);
    const float metres = glm::distance(now.position, next.position) +
                         glm::distance(now.forward, next.forward) * prop.size.x / 2;
    if (metres < 1e-4F) continue;
    cues.push_back({.cue = Cue::prop_scrapes,
                    .position = place_of(prop, world.tick),
                    .volume = std::clamp(metres / tick_seconds / loudest_speed, 0.3F, 1.0F),
                    .loop = prop.index});
  }
}

/// The phase chooses the lowest layer, and the awareness those above it. A calm lull has no music.
void add_story_music(const Chapter& chapter, std::vector<CueRequest>& cues) {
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
                     std::vector<CueRequest>& cues) {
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

void BodyCues::add_cues(const WorldSnapshot& world, const Listener& listener,
                        std::vector<CueRequest>& cues) {
  add_steps(world, listener, cues);
  const Character* character = levels::find_character(world, listener.player);
  const PlayerStatus* status = levels::find_player(world, listener.player);
  if (character == nullptr || status == nullptr || !character->is_alive()) return;
  if (traits_of(world.contest.mode).theme != Theme::arena)
    add_vital_signs(*character, *status, world.tick, cues);
  add_kit(*status, world.tick, cues);
}

void BodyCues::add_steps(const WorldSnapshot& world, const Listener& listener,
                         std::vector<CueRequest>& cues) {
  std::map<Address, Stride> strides;
  for (const Character* character : nearest_walkers(world, listener)) {
    // Each starts at its own point of the stride, so that a crowd does not march in time.
    Stride stride{character->position, static_cast<float>(character->id.number() * 5 % 8) / 8};
    if (const auto known = strides_.find(character->id); known != strides_.end()) {
      stride = known->second;
    }
    const StepSound sound = step_sound_of(*character, world.contest.mode, listener.player);
    const float travel =
        glm::length(levels::flattened(character->position - stride.feet, character->up));
    const float progress = stride.progress + travel / sound.stride_metres;
    strides[character->id] = {character->position, glm::fract(progress)};
    if (progress < 1) continue;
    CueRequest& step = cues.emplace_back(CueRequest{.cue = sound.cue, .volume = sound.volume});
    if (character->id != listener.player) step.position = character->position;
  }
  strides_ = std::move(strides);
}

void BodyCues::add_vital_signs(const Character& character, const PlayerStatus& status, Ticks now,
                               std::vector<CueRequest>& cues) {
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

void BodyCues::add_kit(const PlayerStatus& status, Ticks now, std::vector<CueRequest>& cues) {
  if (in_hand_ && in_hand_ != status.kit.in_hand) cues.push_back({Cue::weapon_drawn});
  in_hand_ = status.kit.in_hand;
  if (now < status.xray_until) cues.push_back({Cue::xray_hums});
}

AmbientLoops::AmbientLoops(const Acoustics& acoustics) {
  const levels::LevelPlan& plan = acoustics.level().plan();
  for (std::uint32_t index = 0; index < plan.lamps.size(); ++index) {
    const levels::LampPlan& lamp = plan.lamps[index];
    if (lamp.kind != levels::LampKind::cold && lamp.kind != levels::LampKind::flickering) continue;
    fixtures_.push_back(
        {.cue = Cue::lamp, .position = acoustics.ceiling_above(lamp.position), .lamp = index});
  }
  for (std::uint32_t index = 0; index < plan.furniture.size(); ++index) {
    const levels::FurniturePlan& furniture = plan.furniture[index];
    for (const auto& [kind, cue, start] : furniture_sounds) {
      if (kind != acoustics.level().names.of(furniture.kind)) continue;
      Fixture& fixture = fixtures_.emplace_back(
          Fixture{.cue = cue, .position = at_hand_height(furniture.position), .furniture = index});
      if (start) fixture.started_by = objective_playing(plan, *start);
    }
  }
}

void AmbientLoops::add_cues(const WorldSnapshot& world, const Acoustics& acoustics,
                            std::vector<CueRequest>& cues) const {
  add_scraping_props(world, cues);
  if (traits_of(world.contest.mode).theme == Theme::arena) return cues.push_back({Cue::arena_hum});
  cues.push_back({room_tone_of(acoustics.surroundings())});
  if (!is_open_air(acoustics.surroundings())) cues.push_back({Cue::building});

  for (std::uint32_t index = 0; index < fixtures_.size(); ++index) {
    const Fixture& fixture = fixtures_[index];
    if (fixture.started_by && world.objective.value_or(0) <= *fixture.started_by) continue;
    const PropStatus* prop =
        fixture.furniture ? levels::find_prop(world.scenery, *fixture.furniture) : nullptr;
    const Vec3 position = prop != nullptr ? place_of(*prop, world.tick) : fixture.position;
    if (glm::distance(position, acoustics.listener().position) >= spec_of(fixture.cue).range_metres)
      continue;
    const float volume =
        fixture.lamp
            ? buzz_of(levels::light_of(acoustics.level().plan(), *fixture.lamp, world.scenery))
            : 1;
    if (volume > 0)
      cues.push_back({.cue = fixture.cue, .position = position, .volume = volume, .loop = index});
  }
}

void add_music(const WorldSnapshot& world, const Rules& rules, std::vector<CueRequest>& cues) {
  const ModeTraits mode = traits_of(world.contest.mode);
  if (mode.is_cinematic && world.outcome == Outcome::won) cues.push_back({Cue::ending_music});
  if (world.outcome != Outcome::running) return;
  if (mode.is_cinematic) add_story_music(world.chapter, cues);
  if (mode.has_waves()) add_horde_music(world, rules.waves, cues);
}

}  // namespace zombs::audio_mixer
