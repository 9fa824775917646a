#include "render/stage.hpp"

#include "levels/queries.hpp"

namespace zombs {
namespace {

Camera camera_for(const Level& level, const Rules& rules) {
  return Camera(rules.body, is_arena(level.plan().mode) ? Viewpoint::eyes : Viewpoint::shoulder);
}

}  // namespace

Stage::Stage(const AssetFolders& assets, const Level& level, const Rules& rules, Font& font,
             Quality quality)
    : rules_(rules),
      building_(level),
      camera_(camera_for(level, rules)),
      sight_(level),
      scenery_(assets.within("textures"), building_, font, quality),
      models_(assets.within("models"), quality),
      cast_(models_, rules, level.plan().mode),
      props_(models_, level),
      effects_(building_),
      passes_(assets.shipped() / "shaders", quality, building_.atmosphere()) {
  if (is_arena(level.plan().mode)) weapon_.emplace(models_);
}

void Stage::notice(const Envelope& event, const WorldSnapshot& world) {
  effects_.notice(event, world);
  if (event.body.as<DoorRattled>() != nullptr || event.body.as<DoorBattered>() != nullptr) {
    props_.shake(DoorId::from(event.from));
  }
}

void Stage::advance(const Timeline& timeline, const Gaze& viewer, float game_seconds,
                    float real_seconds) {
  const WorldSnapshot& world = timeline.world();
  const Figure* player = find_figure(world, first_player);
  const std::array spaces{building_.level().space(world), building_.fabric(world.doors)};
  camera_.follow(viewer, player == nullptr || player->is_alive(), spaces, real_seconds);
  cast_.advance(timeline, viewer, game_seconds);
  if (weapon_) weapon_->advance(timeline, viewer, real_seconds);
  props_.advance(world, game_seconds);
  effects_.advance(game_seconds);
}

void Stage::forget() {
  camera_ = camera_for(building_.level(), rules_);
  if (weapon_) weapon_.emplace(models_);
  cast_.forget();
  props_.forget();
  effects_.forget();
}

void Stage::draw(const Timeline& timeline, const Mood& mood, const Viewport& output) {
  const Lens view = lens(output.aspect());
  const float flicker = flicker_at(std::max(timeline.seconds(), 0.0F));
  sight_.look(view, props_.shut_doors());
  scenery_.prepare(sight_, timeline.world().doors, timeline.seconds());

  models_.clear();
  sprites_.begin(view);
  cast_.show(timeline, sight_, !camera_.is_too_close(), sprites_);
  props_.show(timeline, sight_, sprites_);
  if (weapon_) weapon_->show(view, sprites_);
  effects_.show(timeline, sight_, rules_,
                weapon_ ? std::optional(weapon_->muzzle(view)) : std::nullopt, sprites_);
  show_haloes(building_, sight_, flicker, sprites_);
  models_.upload();

  passes_.draw(
      {building_, scenery_, models_, effects_, sprites_, view, camera_.torch(), flicker, mood},
      output);
}

}  // namespace zombs
