#include "actors/io/audio_mixer/ambient_loops.hpp"

#include <algorithm>

#include "actors/io/audio_mixer/set_pieces.hpp"

namespace zombs {
namespace {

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

Cue air_of(Fill fill) {
  switch (fill) {
    case Fill::tiled: return Cue::theatre_air;
    case Fill::service: return Cue::plant_air;
    case Fill::office: return Cue::atrium_air;
    case Fill::arena: return Cue::arena_hum;
    case Fill::nursery: return Cue::nursery_air;
    case Fill::morgue: return Cue::morgue_air;
    case Fill::burnt: return Cue::burnt_air;
    case Fill::roof:
    case Fill::sky: return Cue::roof_air;
    case Fill::ward:
    case Fill::solid: break;
  }
  return Cue::ward_air;
}

/// The first objective that plays `cue`, or the number of objectives, which is never passed.
std::uint32_t objective_playing(const LevelPlan& plan, Cue cue) {
  const auto first =
      std::find_if(plan.objectives.begin(), plan.objectives.end(),
                   [&](const ObjectivePlan& each) { return set_piece_cue(each.sound) == cue; });
  return static_cast<std::uint32_t>(first - plan.objectives.begin());
}

}  // namespace

AmbientLoops::AmbientLoops(const Acoustics& acoustics) {
  const LevelPlan& plan = acoustics.level().plan();
  for (const LampPlan& lamp : plan.lamps) {
    if (lamp.kind != LampKind::cold && lamp.kind != LampKind::flickering) continue;
    fixtures_.push_back({Cue::lamp, acoustics.ceiling_above(lamp.position),
                         lamp.kind == LampKind::flickering ? 1 : 0.4F});
  }
  for (const FurniturePlan& furniture : plan.furniture) {
    for (const auto& [kind, cue, start] : furniture_sounds) {
      if (kind != furniture.kind) continue;
      Fixture& fixture = fixtures_.emplace_back(Fixture{cue, at_hand_height(furniture.position)});
      if (start) fixture.started_by = objective_playing(plan, *start);
    }
  }
}

void AmbientLoops::add_cues(const WorldSnapshot& world, const Acoustics& acoustics,
                            std::vector<Emission>& cues) const {
  if (is_arena(world.contest.mode)) return cues.push_back({Cue::arena_hum});
  cues.push_back({air_of(acoustics.surroundings())});
  if (!is_open_air(acoustics.surroundings())) cues.push_back({Cue::building});

  for (std::uint32_t index = 0; index < fixtures_.size(); ++index) {
    const auto& [cue, position, volume, started_by] = fixtures_[index];
    if (started_by && world.objective.value_or(0) <= *started_by) continue;
    if (glm::distance(position, acoustics.ears().position) >= spec_of(cue).range_metres) continue;
    cues.push_back({.cue = cue, .position = position, .volume = volume, .loop = index});
  }
}

}  // namespace zombs
