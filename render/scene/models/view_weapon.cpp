#include "render/scene/models/view_weapon.hpp"

#include <cmath>
#include <utility>

#include <glm/ext/matrix_transform.hpp>

#include "levels/physics/queries.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs::render::scene {
namespace {

constexpr float view_weapon_scale = 0.17F;
constexpr glm::vec4 model_muzzle{0.75F, -0.16F, 0.17F, 1};
constexpr levels::Box view_stand_in{{0.3F, -0.22F, 0.13F}, {0.75F, -0.13F, 0.21F}};

std::optional<ModelId> load_view_model(WeaponKind kind, const Rules& rules, ModelBatches& batches) {
  if (rules.of(kind).look.view_model.empty()) return std::nullopt;
  std::vector<ModelChoice> choices;
  for (const WeaponKind each : rules.lineage_of(kind)) {
    const std::string& name = rules.of(each).look.view_model;
    if (!name.empty()) choices.push_back({name});
  }
  return batches.load(choices, view_stand_in);
}

}  // namespace

ViewWeapon::ViewWeapon(ModelBatches& batches, const Rules& rules)
    : batches_(batches), rules_(rules) {
  for (const WeaponRules& weapon : rules.weapon_kinds)
    models_.push_back(load_view_model(weapon.kind, rules, batches));
}

void ViewWeapon::advance(const Timeline& timeline, const Gaze& viewer_gaze, const Comfort& comfort,
                         float seconds) {
  const WorldSnapshot& world = timeline.world();
  const Character* holder = levels::find_character(world, timeline.viewer());
  const PlayerStatus* status = levels::find_player(world, timeline.viewer());
  if (holder == nullptr || status == nullptr || !holder->is_alive() ||
      !models_[static_cast<std::size_t>(status->kit.in_hand)]) {
    drawn_ = 0;
    return;
  }
  if (kind_ != status->kit.in_hand) {
    kind_ = status->kit.in_hand;
    drawn_ = 0;
    playhead_ = {};  // Its frames are those of another model.
  }
  model_ = *models_[static_cast<std::size_t>(kind_)];
  drawn_ = glm::mix(drawn_, 1.0F, easing(12, seconds));
  colour_ = colour_of(*status);
  sway(*holder, viewer_gaze, seconds);
  if (!comfort.head_bob) offset_ = {};
  brace(*holder, status->shoved_at > 0 ? timeline.seconds_since(status->shoved_at) : 1,
        timeline.seconds(), seconds);
  widening_ = comfort.widening();

  const WeaponStatus* weapon = levels::find_weapon(world, timeline.viewer(), kind_);
  heat_ = weapon != nullptr ? weapon->heat : 0;
  is_chilled_ = weapon != nullptr && weapon->chilled_until > world.tick;
  const float since_shot =
      status->fired_at > 0 ? std::max(timeline.seconds_since(status->fired_at), 0.0F) : 1;
  flare_ = comfort.flicker ? std::max(1 - since_shot / 0.07F, 0.0F) : 0;

  const assets::Model& model = batches_.model(model_);
  const assets::Clip& fire = clip_or_first(model, "fire");
  if (weapon != nullptr && weapon->overheated) {
    // It is level again just as it can fire.
    playhead_.hold(clip_or_first(model, "overheat"), 1 - heat_, seconds);
  } else if (since_shot < fire.seconds()) {
    playhead_.cut_to(fire, since_shot / fire.seconds());
  } else {
    playhead_.loop(clip_or_first(model, "idle"), seconds, 0);
  }
}

// It swings with each step, and trails behind turns and falls.
void ViewWeapon::sway(const Character& holder, const Gaze& viewer_gaze, float seconds) {
  const Gaze last = std::exchange(last_gaze_, viewer_gaze);
  if (seconds <= 0) return;
  const bool is_afoot =
      holder.activity != Activity::jumping && holder.activity != Activity::falling;
  const float speed = is_afoot ? glm::length(levels::flattened(holder.velocity, holder.up)) : 0;
  stride_ = std::fmod(stride_ + 1.35F * speed * seconds, 2 * levels::pi);
  Vec3 goal = Vec3(-0.002F, 0.0012F * std::cos(2 * stride_), 0.002F * std::sin(stride_)) * speed;
  goal.y -= 0.002F * glm::dot(holder.velocity, levels::direction_of(holder.up));
  if (last.up == viewer_gaze.up) {
    goal.y -= 0.004F * (viewer_gaze.pitch - last.pitch) / seconds;
    goal.z +=
        0.004F * levels::angle_between(last.forward, viewer_gaze.forward, viewer_gaze.up) / seconds;
  }
  offset_ = glm::mix(offset_, glm::clamp(goal, -0.025F, 0.025F), easing(14, seconds));
}

// It is thrust out in a shove, and wrenched about across the chest in a grab.
void ViewWeapon::brace(const Character& holder, float shove_seconds, float clock_seconds,
                       float seconds) {
  const float thrust =
      glm::smoothstep(0.0F, 0.07F, shove_seconds) - glm::smoothstep(0.14F, 0.45F, shove_seconds);
  const float held = holder.activity == Activity::held ? 1 : 0;
  const Vec3 wrench(0.04F * std::sin(9 * clock_seconds) - 0.03F,
                    0.03F * std::sin(13 * clock_seconds), 0.12F);
  bracing_ =
      glm::mix(bracing_, Vec3(0.16F, 0.04F, 0.08F) * thrust + wrench * held, easing(30, seconds));
  crossing_ =
      glm::mix(crossing_, 0.55F * thrust + held * (0.6F + 0.1F * std::sin(7 * clock_seconds)),
               easing(22, seconds));
}

glm::mat4 ViewWeapon::placement(const CameraView& view, float scale) const {
  // The model is framed for a wider view than the camera's usual one.
  const float narrowing = 0.88F * widening_;
  glm::mat4 place =
      placement_at(view.position, view.ahead, view.above, Vec3(1, narrowing, narrowing) * scale);
  place[3] =
      place * glm::vec4(offset_ + bracing_ + Vec3(0.03F, -0.035F - 0.3F * (1 - drawn_), 0.035F), 1);
  return glm::rotate(place, crossing_, Vec3(0, 1, 0));
}

Vec3 ViewWeapon::muzzle(const CameraView& view) const {
  return {placement(view, 1) * model_muzzle};
}

void ViewWeapon::show(const CameraView& view, Sprites& sprites) const {
  if (drawn_ == 0) return;
  const WeaponLook& look = rules_.of(kind_).look;
  const PosedLayer layer{placement(view, view_weapon_scale), playhead_.pose()};
  const Accent fins =
      is_chilled_
          ? Accent{"heat_sink", {0.1F, 0.7F, 1}, 3}
          : Accent{"heat_sink", glm::mix(Vec3(1), {1, 0.1F, 0.002F}, std::min(1.6F * heat_, 1.0F)),
                   14 * heat_ * heat_};
  const std::array accents{fins, Accent{"arms", glm::mix(colour_ * colour_, Vec3(1), 0.1F)}};
  batches_.add(model_, {&layer, 1}, {.tint = look.tint, .bears_torch = true, .accents = accents});

  if (flare_ == 0) return;
  const Vec3 tip(layer.placement * model_muzzle);
  const float radius = view_weapon_scale * (0.04F + 0.05F * flare_);
  sprites.add_facing({.centre = tip,
                      .tint = {recoloured({1.5F, 0.01F, 0.005F}, look.effect_colour), 1},
                      .hardness = 0.25F},
                     radius);
  sprites.add_glow(tip, radius * 0.7F, recoloured({6, 2.5F, 1}, look.effect_colour));
}

}  // namespace zombs::render::scene
