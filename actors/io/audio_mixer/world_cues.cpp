#include "actors/io/audio_mixer/world_cues.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "levels/geometry/props.hpp"
#include "levels/physics/player_movement.hpp"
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

float range_of(const Cue& cue, const Rules& rules) {
  const SoundRules* sound = rules.sounds.find(cue.sound);
  return sound != nullptr ? sound->range : 0;
}

struct Pace {
  float stride_metres;
  float volume;
};

Pace pace_of(const Character& character, Mode mode, PlayerId listener, const Rules& rules) {
  if (character.is_zombie()) {
    const ZombieSounds& sounds = rules.of(character.zombie_kind).sounds;
    return {character.mind == Mind::hunting ? sounds.hunting_stride : sounds.stride, 1};
  }
  if (traits_of(mode).theme == Theme::arena) {
    // One's own boots must not drown those of others.
    const float volume = character.id == listener ? 0.25F : 1;
    if (character.activity == Activity::walking) return {1.5F, 0.3F * volume};
    return {2.4F, volume};
  }
  switch (character.activity) {
    case Activity::sprinting: return {1.45F, 1.4F};
    case Activity::running: return {1.15F, 1};
    default: return {0.75F, 0.45F};
  }
}

bool is_on_its_feet(const Character& character) {
  return character.is_alive() && character.activity != Activity::jumping &&
         character.activity != Activity::falling && character.activity != Activity::tumbling &&
         character.activity != Activity::downed;
}

/// The snapshot does not say which weapon gave an effect, so it is the first of the kit that could
/// have.
Cue loop_of_effect(Effect effect, const Kit& kit, const Rules& rules) {
  for (const WeaponKind kind : kit.weapons) {
    const auto* dose = rules.of(kind).as<EffectRules>();
    if (dose != nullptr && dose->effect == effect) return cue_of(rules, kind, &WeaponSounds::loop);
  }
  return {};
}

Cue room_tone_of(levels::Fill fill) {
  switch (fill) {
    case levels::Fill::tiled: return "theatre_air";
    case levels::Fill::service: return "plant_room";
    case levels::Fill::office: return "atrium_rain";
    case levels::Fill::arena: return "arena_hum";
    case levels::Fill::nursery: return "nursery_box";
    case levels::Fill::morgue: return "morgue_cold";
    case levels::Fill::burnt: return "burnt_ruin";
    case levels::Fill::roof:
    case levels::Fill::sky: return "roof_wind";
    case levels::Fill::ward:
    case levels::Fill::solid: break;
  }
  return "ventilation";
}

/// The first objective that plays a sound, or the number of objectives, which is never passed.
std::uint32_t objective_playing(const levels::LevelPlan& plan, std::string_view sound,
                                const SoundTable& sounds) {
  const auto first = std::ranges::find_if(plan.objectives, [&](const levels::ObjectivePlan& each) {
    return sounds.find(each.sound) == sounds.find(sound);
  });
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
    cues.push_back({.cue = "prop_scrape",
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
    return cues.push_back(loop_of("music_respite"));
  }
  if (is_peak || chapter.phase == Phase::build_up) cues.push_back(loop_of("music_dread"));
  if (awareness > Awareness::calm) {
    const float volume = static_cast<float>(awareness) / static_cast<float>(Awareness::alert);
    cues.push_back(loop_of("music_unease", std::min(volume, 1.0F)));
  }
  if (awareness >= (is_peak ? Awareness::wary : Awareness::hunted)) {
    cues.push_back(loop_of("music_chase"));
  } else if (is_peak || awareness == Awareness::alert) {
    cues.push_back(loop_of("music_stalk"));
  }
}

void add_horde_music(const WorldSnapshot& world, const WaveRules& waves,
                     std::vector<CueRequest>& cues) {
  constexpr std::uint32_t first_wave_to_run_from = 3;
  const Contest& contest = world.contest;
  cues.push_back(loop_of("music_dread"));
  if (contest.wave == 0 || contest.next_wave_at - world.tick <= waves.rest_ticks) return;
  cues.push_back(loop_of("music_unease"));
  const bool have_arrived = world.tick - contest.wave_since > waves.arrival_ticks / 2;
  const bool is_rout = have_arrived && contest.wave >= first_wave_to_run_from;
  cues.push_back(loop_of(is_rout ? "music_chase" : "music_stalk"));
}

}  // namespace

BodyCues::BodyCues(const Rules& rules) : rules_(&rules) {
  const auto footstep = [&](const Cue& cue) { return Footstep{cue, range_of(cue, rules)}; };
  shoe_ = footstep("player_step");
  boot_ = footstep("boot_step");
  for (const ZombieRules& zombie : rules.zombie_kinds)
    zombie_steps_.push_back(footstep(cue_of(rules, zombie.kind, &ZombieSounds::step)));
}

void BodyCues::add_cues(const WorldSnapshot& world, const Listener& listener,
                        std::vector<CueRequest>& cues) {
  add_steps(world, listener, cues);
  add_struggles(world, listener, cues);
  const Character* character = levels::find_character(world, listener.player);
  const PlayerStatus* status = levels::find_player(world, listener.player);
  if (character == nullptr || status == nullptr || !character->is_alive()) return;
  if (traits_of(world.contest.mode).theme != Theme::arena)
    add_vital_signs(*character, *status, world.tick, cues);
  add_kit(*status, world.tick, cues);
}

const BodyCues::Footstep& BodyCues::footstep_of(const Character& character, Mode mode) const {
  if (character.is_zombie()) return zombie_steps_[static_cast<std::size_t>(character.zombie_kind)];
  return traits_of(mode).theme == Theme::arena ? boot_ : shoe_;
}

std::vector<const Character*> BodyCues::nearest_walkers(const WorldSnapshot& world,
                                                        const Listener& listener) const {
  const auto distance_squared = [&](const Character* character) {
    return character->id == listener.player
               ? 0
               : levels::length_squared(character->position - listener.position);
  };
  std::vector<const Character*> walkers;
  for (const Character& character : world.characters) {
    const float range = footstep_of(character, world.contest.mode).range_metres;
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

void BodyCues::add_steps(const WorldSnapshot& world, const Listener& listener,
                         std::vector<CueRequest>& cues) {
  std::map<Address, Stride> strides;
  for (const Character* character : nearest_walkers(world, listener)) {
    // Each starts at its own point of the stride, so that a crowd does not march in time.
    Stride stride{character->position, static_cast<float>(character->id.number() * 5 % 8) / 8};
    if (const auto known = strides_.find(character->id); known != strides_.end()) {
      stride = known->second;
    }
    const Pace pace = pace_of(*character, world.contest.mode, listener.player, *rules_);
    const float travel =
        glm::length(levels::flattened(character->position - stride.feet, character->up));
    const float progress = stride.progress + travel / pace.stride_metres;
    strides[character->id] = {character->position, glm::fract(progress),
                              stride.is_left != (progress >= 1)};
    if (progress < 1) continue;
    CueRequest& step = cues.emplace_back(
        CueRequest{.cue = footstep_of(*character, world.contest.mode).cue, .volume = pace.volume});
    if (stride.is_left && character->is_player() && levels::limps(*character, world, *rules_))
      step.cue = "player_limp";
    if (character->id != listener.player) step.position = character->position;
  }
  strides_ = std::move(strides);
}

void BodyCues::add_struggles(const WorldSnapshot& world, const Listener& listener,
                             std::vector<CueRequest>& cues) {
  constexpr float progress_for_a_grunt = 0.3F;
  for (const PlayerStatus& status : world.players) {
    const Character* character = levels::find_character(world, status.id);
    if (character == nullptr || character->activity != Activity::held || status.struggle <= 0) {
      struggles_.erase(status.id);
      continue;
    }
    const auto [heard, is_first] = struggles_.try_emplace(status.id);
    if (!is_first && status.struggle < heard->second + progress_for_a_grunt) continue;
    heard->second = status.struggle;
    CueRequest& grunt = cues.emplace_back(
        CueRequest{.cue = "player_struggle", .mouth = character->id, .cry = Cry::struggle});
    if (status.id != listener.player) grunt.position = character->position;
  }
}

void BodyCues::add_vital_signs(const Character& character, const PlayerStatus& status, Ticks now,
                               std::vector<CueRequest>& cues) {
  const float alarm =
      now < status.adrenaline_until ? 1 : 1 - character.health / racing_heart_health;
  if (alarm > 0 && now >= next_heartbeat_) {
    cues.push_back({.cue = "heartbeat", .volume = glm::mix(0.5F, 1.0F, alarm)});
    next_heartbeat_ =
        now + static_cast<Ticks>(glm::mix(slowest_beat_ticks, fastest_beat_ticks, alarm));
  }
  if (status.stamina < winded_stamina && now >= next_breath_) {
    cues.push_back({.cue = "player_pant", .mouth = character.id, .cry = Cry::pant});
    next_breath_ = now + breath_ticks;
  }
}

void BodyCues::add_kit(const PlayerStatus& status, Ticks now, std::vector<CueRequest>& cues) {
  if (in_hand_ && in_hand_ != status.kit.in_hand) cues.push_back({"weapon_draw"});
  in_hand_ = status.kit.in_hand;
  for (const auto& [effect, until] : {std::pair(Effect::boost, status.adrenaline_until),
                                      std::pair(Effect::xray, status.xray_until)}) {
    if (now < until) cues.push_back(loop_of(loop_of_effect(effect, status.kit, *rules_)));
  }
}

AmbientLoops::AmbientLoops(const Acoustics& acoustics, const Rules& rules) {
  const levels::LevelPlan& plan = acoustics.level().plan();
  const Cue buzz("lamp_buzz");
  for (std::uint32_t index = 0; index < plan.lamps.size(); ++index) {
    const levels::LampPlan& lamp = plan.lamps[index];
    if (lamp.kind != levels::LampKind::cold && lamp.kind != levels::LampKind::flickering) continue;
    fixtures_.push_back({.cue = buzz,
                         .range_metres = range_of(buzz, rules),
                         .position = acoustics.ceiling_above(lamp.position),
                         .lamp = index});
  }
  for (std::uint32_t index = 0; index < plan.furniture.size(); ++index) {
    const levels::FurniturePlan& furniture = plan.furniture[index];
    const Cue hum = cue_of(rules, furniture.kind, &FurnitureSounds::hum);
    if (hum.is_silent()) continue;
    Fixture& fixture =
        fixtures_.emplace_back(Fixture{.cue = hum,
                                       .range_metres = range_of(hum, rules),
                                       .position = at_hand_height(furniture.position),
                                       .furniture = index});
    const std::string& start = rules.of(furniture.kind).sounds.started_by;
    if (!start.empty()) fixture.started_by = objective_playing(plan, start, rules.sounds);
  }
}

void AmbientLoops::add_cues(const WorldSnapshot& world, const Acoustics& acoustics,
                            std::vector<CueRequest>& cues) const {
  add_scraping_props(world, cues);
  if (traits_of(world.contest.mode).theme == Theme::arena)
    return cues.push_back(loop_of("arena_hum"));
  cues.push_back(loop_of(room_tone_of(acoustics.surroundings())));
  if (!is_open_air(acoustics.surroundings())) cues.push_back(loop_of("building"));

  for (std::uint32_t index = 0; index < fixtures_.size(); ++index) {
    const Fixture& fixture = fixtures_[index];
    if (fixture.started_by && world.objective.value_or(0) <= *fixture.started_by) continue;
    const PropStatus* prop =
        fixture.furniture ? levels::find_prop(world.scenery, *fixture.furniture) : nullptr;
    const Vec3 position = prop != nullptr ? place_of(*prop, world.tick) : fixture.position;
    if (glm::distance(position, acoustics.listener().position) >= fixture.range_metres) continue;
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
  if (mode.is_cinematic && world.outcome == Outcome::won) cues.push_back(loop_of("music_ending"));
  if (world.outcome != Outcome::running) return;
  if (mode.is_cinematic) add_story_music(world.chapter, cues);
  if (mode.has_waves()) add_horde_music(world, rules.waves, cues);
}

}  // namespace zombs::audio_mixer
