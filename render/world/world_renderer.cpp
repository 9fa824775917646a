#include "render/world/world_renderer.hpp"

#include <utility>

#include "levels/physics/queries.hpp"
#include "render/effects/haloes.hpp"
#include "render/effects/volumes.hpp"

namespace zombs::render::world {
namespace {

scene::Camera camera_for(const levels::Level& level, const Rules& rules) {
  return scene::Camera(rules.body, traits_of(level.plan().mode).viewpoint);
}

/// The colour in which X-ray shows a character or a pickup; black if it does not.
Vec3 aura_of(Address subject, const scene::Timeline& timeline) {
  if (subject.kind() == Kind::pickup) return {1.6F, 1.2F, 0.1F};
  const Character* character = levels::find_character(timeline.world(), subject);
  if (character == nullptr || !character->is_alive() || character->id == timeline.viewer())
    return {};
  return character->is_zombie() ? Vec3(1.5F, 0.12F, 0.03F) : Vec3(0.08F, 1.2F, 0.2F);
}

PowerUps power_ups_after(PowerUps power_ups, const scene::Timeline& timeline, float seconds) {
  constexpr float onset_seconds = 0.9F;
  const WorldSnapshot& world = timeline.world();
  const PlayerStatus* player = levels::find_player(world, timeline.viewer());
  const auto ease = [&](float& strength, Ticks PlayerStatus::* until) {
    const bool works = player != nullptr && world.tick < player->*until;
    strength = std::clamp(strength + (works ? seconds : -seconds) / onset_seconds, 0.0F, 1.0F);
  };
  ease(power_ups.adrenaline, &PlayerStatus::adrenaline_until);
  ease(power_ups.xray, &PlayerStatus::xray_until);
  return power_ups;
}

}  // namespace

WorldRenderer::WorldRenderer(const assets::AssetFolders& assets, const levels::Level& level,
                             const Rules& rules, canvas::Font& font, gl::Quality quality)
    : shaders_(assets.shipped() / "shaders"),
      rules_(rules),
      building_(level),
      camera_(camera_for(level, rules)),
      visibility_(level),
      scenery_(assets.within("textures"), building_, rules_, font, quality),
      models_(assets.within("models"), quality),
      characters_(models_, impostors_, rules, level.plan().mode),
      props_(models_, level, rules_),
      effects_(building_, rules, models_, characters_, quality),
      passes_(shaders_, quality) {
  if (traits_of(level.plan().mode).viewpoint == Viewpoint::eyes) weapon_.emplace(models_, rules_);
}

WorldRenderer::WorldRenderer(const assets::AssetFolders& assets, const levels::Level& level,
                             canvas::Font& font, WorldRenderer&& earlier)
    : shaders_(earlier.shaders_),
      rules_(earlier.rules_),
      building_(level),
      camera_(camera_for(level, rules_)),
      visibility_(level),
      scenery_(assets.within("textures"), building_, rules_, font, earlier.passes_.quality(),
               &earlier.scenery_),
      models_(std::move(earlier.models_)),
      characters_(models_, impostors_, rules_, level.plan().mode),
      props_(models_, level, rules_),
      effects_(building_, rules_, models_, characters_, earlier.passes_.quality()),
      passes_(std::move(earlier.passes_)) {
  if (traits_of(level.plan().mode).viewpoint == Viewpoint::eyes) weapon_.emplace(models_, rules_);
}

void WorldRenderer::on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer) {
  effects_.on_event(event, world, viewer);
  characters_.on_event(event);
  if (event.from == viewer && event.body.as<Slammed>() != nullptr) slammed_at_ = event.tick;
  if (event.body.as<DoorRattled>() != nullptr || event.body.as<DoorBattered>() != nullptr) {
    props_.shake(DoorId::from(event.from));
  }
}

void WorldRenderer::advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze,
                            float game_seconds, float real_seconds) {
  const WorldSnapshot& world = timeline.world();
  building_.update(world.scenery);
  const Character* player = levels::find_character(world, timeline.viewer());
  const std::array spaces{building_.level().space(world), building_.fabric(world.doors)};
  if (std::exchange(viewer_, timeline.viewer()) != timeline.viewer()) cut_camera();
  viewer_gaze_ = viewer_gaze;
  power_ups_ = power_ups_after(power_ups_, timeline, game_seconds);
  scene::Framing framing = scene::framing_of(world, viewer_gaze, rules_);
  framing.rush = glm::smoothstep(0.0F, 1.0F, power_ups_.adrenaline);
  framing.tremor = effects_.tremor_at(viewer_gaze.feet);
  framing.is_held = player != nullptr && player->activity == Activity::held;
  const float slam = slammed_at_ ? timeline.seconds_since(*slammed_at_) : 1;
  framing.jolt = glm::smoothstep(0.0F, 0.08F, slam) - glm::smoothstep(0.12F, 0.6F, slam);
  framing.comfort = comfort_;
  camera_.follow(viewer_gaze, player == nullptr || player->is_alive(), spaces, real_seconds,
                 framing);
  scene_camera_.advance(timeline, camera_.view(1, 1), spaces, rules_.body);
  characters_.advance(timeline, viewer_gaze, game_seconds);
  if (weapon_) weapon_->advance(timeline, viewer_gaze, comfort_, real_seconds);
  props_.advance(world, game_seconds);
  effects_.advance(timeline, viewer_gaze, game_seconds);
}

void WorldRenderer::cut_camera() {
  camera_ = camera_for(building_.level(), rules_);
  scene_camera_ = {};
  if (weapon_) weapon_.emplace(models_, rules_);
  power_ups_ = {};
  slammed_at_.reset();
}

void WorldRenderer::forget() {
  cut_camera();
  characters_.forget();
  props_.forget();
  effects_.forget();
}

void WorldRenderer::use_comfort(const scene::Comfort& comfort) {
  comfort_ = comfort;
  scenery_.show_gore(comfort.gore);
  characters_.show_gore(comfort.gore);
  effects_.show_gore(comfort.gore);
}

void WorldRenderer::use_quality(gl::Quality quality) {
  if (quality == passes_.quality()) return;
  passes_ = Passes(shaders_, quality);
  models_.use_quality(quality);
  effects_.use_quality(quality);
}

// With no walls to cull by, the fog closes in to where X-ray ends.
scene::CameraView WorldRenderer::view(float aspect) const {
  const float far_metres =
      glm::mix(building_.atmosphere().view_metres, PowerUps::xray_range_metres, power_ups_.xray);
  if (!held_view_) {
    const scene::CameraView staged = scene_camera_.over(camera_.view(aspect, far_metres));
    return comfort_.shake ? scene_camera_.shaken(staged) : staged;
  }
  scene::CameraView held = *held_view_;
  held.aspect = aspect;
  held.far_metres = far_metres;
  return held;
}

scene::CameraView WorldRenderer::torch() const {
  scene::CameraView torch = camera_.torch();
  if (!held_view_) return scene_camera_.key_light(camera_.view(1, 1), torch);
  torch.position = held_view_->position - held_view_->right() * 0.2F;
  torch.ahead = held_view_->ahead;
  torch.above = held_view_->above;
  return torch;
}

scene::OwnBody WorldRenderer::own_body() const {
  if (is_detached()) return held_view_ ? scene::OwnBody::bears_torch : scene::OwnBody::lit;
  return camera_.is_too_close() ? scene::OwnBody::hidden : scene::OwnBody::bears_torch;
}

int WorldRenderer::draw(const scene::Timeline& timeline, const ColourGrade& colour_grade,
                        const gl::Viewport& output) {
  const scene::CameraView eye = view(output.aspect());
  constexpr float steady_lamps = 0.8F;
  const float flicker =
      comfort_.flicker ? effects::flicker_at(std::max(timeline.seconds(), 0.0F)) : steady_lamps;
  const std::size_t most_lights = comfort_.flicker ? FrameUniforms::most_lights : 0;
  if (models_.optimisations().culling) {
    visibility_.update(eye, props_.shut_doors(), power_ups_.xray_metres());
  } else {
    visibility_.skip_culling(eye);
  }
  scenery_.prepare(visibility_, timeline.world().doors, timeline.seconds());
  if (passes_.quality() == gl::Quality::low) scenery_.cull_patches(visibility_);

  models_.clear();
  impostors_.begin(eye.position);
  sprites_.begin(eye);
  characters_.show(timeline, visibility_, own_body(), sprites_);
  props_.show(timeline, visibility_, sprites_);
  const bool is_in_hand = weapon_ && !held_view_ && scene_camera_.share() == 0;
  if (is_in_hand) weapon_->show(eye, sprites_);
  effects_.show(timeline, visibility_, torch(),
                is_in_hand ? std::optional(weapon_->muzzle(eye)) : std::nullopt, sprites_);
  effects::show_haloes(building_, visibility_, flicker, sprites_);
  const auto status_look_of = [&](Address subject) {
    scene::StatusLook look = effects_.status_look_of(subject);
    if (power_ups_.xray > 0) look.aura = aura_of(subject, timeline);
    return look;
  };
  const int portrait_calls = impostors_.upload(status_look_of);
  models_.upload(status_look_of);
  lines_.clear();
  if (shows_volumes_) {
    effects::outline_volumes(building_.level(), timeline.world(), rules_, visibility_, lines_);
    lines_.upload();
  }

  const levels::Space fabric = building_.fabric(timeline.world().doors);
  const FramePacket packet{.building = building_,
                           .scenery = scenery_,
                           .models = models_,
                           .decals = effects_.decals(visibility_),
                           .sprites = sprites_,
                           .lines = lines_,
                           .view = eye,
                           .torch = torch(),
                           .torch_strength = held_view_ ? 1 : scene_camera_.key_light_strength(),
                           .impostors = &impostors_,
                           .lights = effects_.lights().strongest(most_lights, eye.position, fabric),
                           .flicker = flicker,
                           .bearer_opacity = is_detached() ? 1 : camera_.player_opacity(),
                           .bearer_metres = visibility_.distance_to(
                               levels::centre_at(viewer_gaze_.feet, viewer_gaze_.up, rules_.body)),
                           .colour_grade = colour_grade.dimmed(camera_.darkness()),
                           .power_ups = power_ups_,
                           .is_cel_shaded = is_cel_shaded_,
                           .has_gore = comfort_.gore};
  return portrait_calls + passes_.draw(packet, output);
}

}  // namespace zombs::render::world
