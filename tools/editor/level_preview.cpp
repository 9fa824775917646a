#include "tools/editor/level_preview.hpp"

namespace zombs::editor {
namespace {

/// A snapshot of all that the level places, except players and whatever has no room where it is.
Shared<WorldSnapshot> world_at_rest(const levels::Level& level, const Rules& rules) {
  const levels::LevelPlan& plan = level.plan();
  WorldSnapshot world{.tick = 1,
                      .doors = level.initial_doors(),
                      .contest = {plan.mode},
                      .scenery = level.initial_scenery()};
  const auto stand = [&](Character character) {
    const auto place =
        level.standing_place(character.position, character.up, rules.body.of(character.posture));
    character.position = place.value_or(character.position);
    character.forward = levels::level_direction(character.forward, character.up);
    if (place) world.characters.push_back(character);
  };
  for (std::uint32_t i = 0; i < plan.survivors.size(); ++i) {
    const levels::SurvivorPlan& survivor = plan.survivors[i];
    world.survivors.push_back({SurvivorId(i + 1), i, survivor.person, survivor.plight});
    stand({.id = SurvivorId(i + 1), .position = survivor.position, .forward = survivor.forward});
  }
  for (std::uint32_t i = 0; i < plan.zombies.size(); ++i) {
    const SpawnZombie& zombie = plan.zombies[i];
    stand({.id = ZombieId(i + 1),
           .position = zombie.position,
           .forward = zombie.forward,
           .up = zombie.up,
           .zombie_kind = zombie.kind,
           .posture = rules.of(zombie.kind).posture});
  }
  std::ranges::sort(world.characters, std::less(), &Character::id);
  for (std::uint32_t i = 0; i < plan.pickups.size(); ++i) {
    const SpawnPickup& pickup = plan.pickups[i];
    world.pickups.push_back({PickupId(i + 1), pickup.item, pickup.position, pickup.up});
  }
  return std::make_shared<const WorldSnapshot>(std::move(world));
}

}  // namespace

LevelPreview::LevelPreview(render::window::Display& display, const Rules& rules,
                           std::optional<render::gl::Quality> quality)
    : display_(display),
      rules_(rules),
      quality_(
          quality.value_or(std::min(display.governor().quality(), render::gl::Quality::medium))) {}

void LevelPreview::load_renderer(const Shared<levels::Level>& level) {
  renderer_ = renderer_ ? std::make_unique<render::world::WorldRenderer>(
                              display_.assets(), *level, display_.font(), std::move(*renderer_))
                        : std::make_unique<render::world::WorldRenderer>(
                              display_.assets(), *level, rules_, display_.font(), quality_);
  level_ = level;
  timeline_ = {};
  timeline_.take({world_at_rest(*level, rules_)});
  timeline_.catch_up();
  renderer_->advance(timeline_, {}, 1, 1);
}

render::gl::Texture& LevelPreview::picture(const Shared<levels::Level>& level,
                                           const render::scene::CameraView& view, glm::ivec2 size) {
  // The hospital is too dark to work in.
  constexpr render::world::ColourGrade work_light{.brightness = 2.2F};
  const bool fits = target_ && target_->viewport().size == size;
  if (!fits || level != level_ || view.position != view_.position || view.ahead != view_.ahead) {
    if (!fits) target_.emplace(size, render::gl::TexelFormat::colour);
    if (level != level_) load_renderer(level);
    view_ = view;
    renderer_->hold_camera(view);
    renderer_->draw(timeline_, work_light, target_->viewport());
  }
  return target_->resolve();
}

}  // namespace zombs::editor
