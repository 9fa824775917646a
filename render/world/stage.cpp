#include "render/world/stage.hpp"

#include <utility>

#include "levels/physics/queries.hpp"
#include "render/effects/haloes.hpp"
#include "render/effects/volumes.hpp"

namespace zombs {
namespace {

Camera camera_for(const Level& level, const Rules& rules) {
  return Camera(rules.body, is_arena(level.plan().mode) ? Viewpoint::eyes : Viewpoint::shoulder);
}

/// The colour in which X-ray shows a character or a pickup; black if it does not.
Vec3 aura_of(Address subject, const Timeline& timeline) {
  if (subject.kind() == Kind::pickup) return {1.6F, 1.2F, 0.1F};
  const Character* character = find_character(timeline.world(), subject);
  if (character == nullptr || !character->is_alive() || character->id == timeline.viewer())
    return {};
  return character->is_zombie() ? Vec3(1.5F, 0.12F, 0.03F) : Vec3(0.08F, 1.2F, 0.2F);
}

Doses doses_after(Doses doses, const Timeline& timeline, float seconds) {
  constexpr float onset_seconds = 0.9F;
  const WorldSnapshot& world = timeline.world();
  const PlayerStatus* player = find_player(world, timeline.viewer());
  const auto ease = [&](float& dose, Ticks PlayerStatus::* until) {
    const bool works = player != nullptr && world.tick < player->*until;
    dose = std::clamp(dose + (works ? seconds : -seconds) / onset_seconds, 0.0F, 1.0F);
  };
  ease(doses.adrenaline, &PlayerStatus::adrenaline_until);
  ease(doses.xray, &PlayerStatus::xray_until);
  return doses;
}

}  // namespace

Stage::Stage(const AssetFolders& assets, const Level& level, const Rules& rules, Font& font,
             Quality quality)
    : shaders_(assets.shipped() / "shaders"),
      rules_(rules),
      building_(level),
      camera_(camera_for(level, rules)),
      sight_(level),
      scenery_(assets.within("textures"), building_, font, quality),
      models_(assets.within("models"), quality),
      cast_(models_, impostors_, rules, level.plan().mode),
      props_(models_, level),
      effects_(building_, rules, models_, quality),
      passes_(shaders_, quality) {
  if (is_arena(level.plan().mode)) weapon_.emplace(models_);
}

Stage::Stage(const AssetFolders& assets, const Level& level, Font& font, Stage&& earlier)
    : shaders_(earlier.shaders_),
      rules_(earlier.rules_),
      building_(level),
      camera_(camera_for(level, rules_)),
      sight_(level),
      scenery_(assets.within("textures"), building_, font, earlier.passes_.quality(),
               &earlier.scenery_),
      models_(std::move(earlier.models_)),
      cast_(models_, impostors_, rules_, level.plan().mode),
      props_(models_, level),
      effects_(building_, rules_, models_, earlier.passes_.quality()),
      passes_(std::move(earlier.passes_)) {
  if (is_arena(level.plan().mode)) weapon_.emplace(models_);
}

void Stage::notice(const Envelope& event, const WorldSnapshot& world, PlayerId viewer) {
  effects_.notice(event, world, viewer);
  cast_.notice(event);
  if (event.body.as<DoorRattled>() != nullptr || event.body.as<DoorBattered>() != nullptr) {
    props_.shake(DoorId::from(event.from));
  }
}

void Stage::advance(const Timeline& timeline, const Gaze& viewer_gaze, float game_seconds,
                    float real_seconds) {
  const WorldSnapshot& world = timeline.world();
  const Character* player = find_character(world, timeline.viewer());
  const std::array spaces{building_.level().space(world), building_.fabric(world.doors)};
  if (std::exchange(viewer_, timeline.viewer()) != timeline.viewer()) cut_camera();
  viewer_gaze_ = viewer_gaze;
  doses_ = doses_after(doses_, timeline, game_seconds);
  Framing framing = framing_of(world, viewer_gaze, rules_);
  framing.rush = glm::smoothstep(0.0F, 1.0F, doses_.adrenaline);
  framing.tremor = effects_.tremor_at(viewer_gaze.feet);
  framing.comfort = comfort_;
  camera_.follow(viewer_gaze, player == nullptr || player->is_alive(), spaces, real_seconds,
                 framing);
  cast_.advance(timeline, viewer_gaze, game_seconds);
  if (weapon_) weapon_->advance(timeline, viewer_gaze, comfort_, real_seconds);
  props_.advance(world, game_seconds);
  effects_.advance(timeline, viewer_gaze, game_seconds);
}

void Stage::cut_camera() {
  camera_ = camera_for(building_.level(), rules_);
  if (weapon_) weapon_.emplace(models_);
  doses_ = {};
}

void Stage::forget() {
  cut_camera();
  cast_.forget();
  props_.forget();
  effects_.forget();
}

void Stage::use_quality(Quality quality) {
  if (quality == passes_.quality()) return;
  passes_ = Passes(shaders_, quality);
  models_.use_quality(quality);
  effects_.use_quality(quality);
}

// With no walls to cull by, the fog closes in to where X-ray ends.
Lens Stage::lens(float aspect) const {
  const float far_metres =
      glm::mix(building_.atmosphere().view_metres, Doses::xray_range_metres, doses_.xray);
  if (!held_lens_) return camera_.lens(aspect, far_metres);
  Lens held = *held_lens_;
  held.aspect = aspect;
  held.far_metres = far_metres;
  return held;
}

Lens Stage::torch() const {
  if (!held_lens_) return camera_.torch();
  Lens torch = camera_.torch();
  torch.position = held_lens_->position - held_lens_->right() * 0.2F;
  torch.ahead = held_lens_->ahead;
  torch.above = held_lens_->above;
  return torch;
}

int Stage::draw(const Timeline& timeline, const Mood& mood, const Viewport& output) {
  const Lens view = lens(output.aspect());
  constexpr float steady_lamps = 0.8F;
  const float flicker =
      comfort_.flicker ? flicker_at(std::max(timeline.seconds(), 0.0F)) : steady_lamps;
  const std::size_t most_flares = comfort_.flicker ? FrameUniforms::most_flares : 0;
  if (models_.savings().culling) {
    sight_.look(view, props_.shut_doors(), doses_.xray_metres());
  } else {
    sight_.look_everywhere(view);
  }
  scenery_.prepare(sight_, timeline.world().doors, timeline.seconds());
  if (passes_.quality() == Quality::low) scenery_.cull_patches(sight_);

  models_.clear();
  impostors_.begin(view.position);
  sprites_.begin(view);
  cast_.show(timeline, sight_, held_lens_ || !camera_.is_too_close(), sprites_);
  props_.show(timeline, sight_, sprites_);
  const bool is_in_hand = weapon_ && !held_lens_;
  if (is_in_hand) weapon_->show(view, sprites_);
  effects_.show(timeline, sight_, torch(),
                is_in_hand ? std::optional(weapon_->muzzle(view)) : std::nullopt, sprites_);
  show_haloes(building_, sight_, flicker, sprites_);
  const auto coat_of = [&](Address subject) {
    Coat coat = effects_.coat_of(subject);
    if (doses_.xray > 0) coat.aura = aura_of(subject, timeline);
    return coat;
  };
  const int portrait_calls = impostors_.upload(coat_of);
  models_.upload(coat_of);
  wires_.clear();
  if (shows_volumes_) {
    outline_volumes(building_.level(), timeline.world(), rules_, sight_, wires_);
    wires_.upload();
  }

  const Space fabric = building_.fabric(timeline.world().doors);
  const Shot shot{.building = building_,
                  .scenery = scenery_,
                  .models = models_,
                  .marks = effects_.marks(sight_),
                  .sprites = sprites_,
                  .wires = wires_,
                  .lens = view,
                  .torch = torch(),
                  .impostors = &impostors_,
                  .flares = effects_.flares().strongest(most_flares, view.position, fabric),
                  .flicker = flicker,
                  .bearer_opacity = held_lens_ ? 1 : camera_.player_opacity(),
                  .bearer_metres = sight_.distance_to(
                      centre_at(viewer_gaze_.feet, viewer_gaze_.up, rules_.body)),
                  .mood = mood.dimmed(camera_.darkness()),
                  .doses = doses_,
                  .is_cel_shaded = is_cel_shaded_};
  return portrait_calls + passes_.draw(shot, output);
}

}  // namespace zombs
