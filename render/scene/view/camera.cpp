#include "render/scene/view/camera.hpp"

#include <algorithm>
#include <utility>

#include <glm/gtc/quaternion.hpp>

#include "levels/physics/queries.hpp"

namespace zombs::render::scene {
namespace {

constexpr float hip_metres = 0.6F;
constexpr float shoulder_metres = 0.72F;
constexpr float fighting_shoulder_metres = 1.1F;
constexpr float boom_metres = 2.15F;
// Over the neck, with room at his side and with none. Either way it passes under a lintel.
constexpr float rise_metres = 0.22F;
constexpr float overhead_rise_metres = 0.4F;
// In a crowd it rises over the raised hands, draws back, and looks down.
constexpr float crowd_rise_metres = 0.85F;
constexpr float crowd_boom_metres = 0.1F;
constexpr float crowd_dip_metres = 3;
constexpr float jolt_metres = 0.45F;
constexpr float death_boom_metres = 2.6F;
constexpr float most_lift_metres = 0.6F;  // Keeps it under signs and lamps when looking down.
constexpr float focus_metres = 10;        // Where its line passes under the player's,
constexpr float dip_metres = 0.75F;       // and by how much: enough to show the floor before him.
constexpr float closest_metres = 0.7F;    // At which the player is drawn.
constexpr Vec3 struggle_focus{0.9F, -0.75F, 0.1F};  // From the neck, so that both bodies show.
constexpr Vec3 model_ahead{1, 0, 0};
constexpr Vec3 model_above{0, 1, 0};

float free_part(std::span<const levels::Space> spaces, Vec3 from, Vec3 travel) {
  constexpr float margin_metres = 0.01F;  // So that the next joint does not start in contact.
  const levels::Box box = levels::Box::around(from, Vec3(Camera::clearance));
  float part = 1;
  for (const levels::Space& space : spaces) part = std::min(part, space.free_fraction(box, travel));
  return part < 1 ? std::max(part - margin_metres / glm::length(travel), 0.0F) : 1;
}

/// As near to `to` as the camera gets from `from`, sliding along what is in the way.
Vec3 slide_towards(std::span<const levels::Space> spaces, Vec3 from, Vec3 to) {
  if (free_part(spaces, from, to - from) == 1) return to;
  for (int dimension = 0; dimension < 3; ++dimension) {
    Vec3 travel{};
    travel[dimension] = to[dimension] - from[dimension];
    if (travel != Vec3(0)) from += travel * free_part(spaces, from, travel);
  }
  return from;
}

/// How much of `side` can be added to the clear line `back`, and leave it clear.
float free_swing(std::span<const levels::Space> spaces, Vec3 from, Vec3 back, Vec3 side) {
  const auto is_clear = [&](float part) {
    return free_part(spaces, from, back + side * part) == 1;
  };
  if (is_clear(1)) return 1;
  float clear = 0;
  float step = 1;
  for (int halving = 0; halving < 8; ++halving) {
    step /= 2;
    if (is_clear(clear + step)) clear += step;
  }
  return clear;
}

}  // namespace

void Camera::follow(const Gaze& gaze, bool is_alive, std::span<const levels::Space> spaces,
                    float seconds, const Framing& framing) {
  if (is_alive && !was_alive_) *this = Camera(body_, viewpoint_);
  was_alive_ = is_alive;
  const bool is_inside = viewpoint_ == Viewpoint::eyes;
  fallen_ = glm::mix(fallen_, is_alive ? 0.0F : 1.0F, easing(is_inside ? 4 : 1.5F, seconds));
  const Stance stance = tumble_.follow(gaze, body_.height, seconds, framing.comfort.gravity_turn);
  const bool struggles = framing.is_held && !is_inside;
  held_ = glm::mix(held_, struggles ? 1.0F : 0.0F, easing(struggles ? 5 : 7, seconds));
  look(stance, glm::mix(gaze.pitch * (1 - held_), levels::radians(-38), fallen_), seconds);

  // The arm starts from where the body truly is, which is clear even in the middle of a turn.
  const Vec3 hip = gaze.feet + levels::direction_of(gaze.up) * hip_metres;
  const float neck_metres = body_.eye_height + (is_inside ? -0.5F * fallen_ : 0.06F) -
                            (framing.comfort.shake ? jolt_metres * framing.jolt : 0);
  const Vec3 upright = stance.feet + stance.up * neck_metres;
  stoop_ *= 1 - easing(is_inside ? 15 : 3, seconds);
  neck_ = slide_towards(spaces, hip, upright + stoop_);
  stoop_ = neck_ - upright;

  const bool fights = framing.is_beset || framing.is_held;
  beset_ = glm::mix(beset_, fights ? 1.0F : 0.0F, easing(fights ? 3 : 0.8F, seconds));
  const float crowding = is_alive && !is_inside ? framing.crowding : 0;
  crowded_ = glm::mix(crowded_, crowding, easing(crowding > crowded_ ? 3 : 1, seconds));
  swing_arm(stance, spaces, seconds);

  // In a grab or a crowd it is he who matters.
  const bool is_in_the_way =
      is_alive && !framing.is_held && crowded_ < 0.5F &&
      std::ranges::any_of(
          framing.concerns, [&](Vec3 point) { return is_behind_player(point, stance); });
  veil_ = is_in_the_way ? std::min(veil_ + 6 * seconds, 1.0F) : std::max(veil_ - 2 * seconds, 0.0F);
  widening_ = framing.comfort.widening() * (framing.comfort.shake ? 1 + 0.14F * framing.rush : 1);
  tremor_ = framing.comfort.shake ? std::max(framing.tremor, framing.is_held ? 0.2F : 0) : 0;
  tremor_seconds_ = tremor_ > 0 ? tremor_seconds_ + seconds : 0;
}

void Camera::swing_arm(const Stance& stance, std::span<const levels::Space> spaces, float seconds) {
  const auto extend = [&](float& in_use, float free) {
    return in_use = std::min(glm::mix(in_use, 1.0F, easing(3, seconds)), free);
  };
  const bool is_inside = viewpoint_ == Viewpoint::eyes;
  const Vec3 up = stance.up;
  // With no room beside him, it looks over his head instead.
  overhead_metres_ = glm::mix(overhead_metres_, (overhead_rise_metres - rise_metres) * (1 - side_),
                              easing(4, seconds));
  const Vec3 ahead = orientation_ * model_ahead;
  const float lift = -glm::dot(ahead, up) * boom_metres + rise_metres + overhead_metres_;
  const Vec3 level =
      (ahead - up * glm::dot(ahead, up)) * (boom_metres + crowd_boom_metres * crowded_);
  const Vec3 boom = is_inside
                        ? -ahead * (death_boom_metres * fallen_)
                        : up * glm::mix(std::clamp(lift, -body_.eye_height / 2, most_lift_metres),
                                        rise_metres + crowd_rise_metres, crowded_) -
                              level;
  const Vec3 back = boom * extend(boom_, free_part(spaces, neck_, boom));

  const Vec3 right = glm::cross(ahead, orientation_ * model_above);
  const float side_metres = glm::mix(shoulder_metres, fighting_shoulder_metres, beset_);
  const Vec3 side = right * (is_inside ? 0 : side_metres * glm::mix(0.5F, 1.0F, boom_));
  const float swing = extend(side_, free_swing(spaces, neck_, back, side));
  // Something thin may stand between straight back and the widest swing.
  const Vec3 arm = back + side * swing;
  position_ = neck_ + arm * free_part(spaces, neck_, arm);

  const Vec3 to_torch = -right * 0.2F - up * 0.22F - stance.forward * 0.9F;
  torch_position_ = neck_ + to_torch * free_part(spaces, neck_, to_torch);
}

// The player is approximated by a stack of spheres, from the knees to the head.
bool Camera::is_behind_player(Vec3 point, const Stance& stance) const {
  constexpr std::array<glm::vec2, 4> heights_and_radii{
      {{0.3F, 0.2F}, {0.5F, 0.24F}, {0.72F, 0.26F}, {0.92F, 0.14F}}};
  return std::ranges::any_of(heights_and_radii, [&](glm::vec2 ball) {
    const levels::Sphere part{stance.feet + stance.up * (ball.x * body_.height), ball.y};
    return levels::first_contact({position_, point}, part).has_value();
  });
}

void Camera::look(const Stance& stance, float pitch, float seconds) {
  orientation_ =
      glm::normalize(glm::quat_cast(glm::mat3(stance.forward, stance.up, stance.right())) *
                     glm::angleAxis(pitch, Vec3(0, 0, 1)));
  const float catching_up = std::exchange(has_begun_, true) ? easing(16, seconds) : 1;
  torch_orientation_ = glm::normalize(glm::slerp(torch_orientation_, orientation_, catching_up));
}

CameraView Camera::view(float aspect, float far_metres) const {
  // A tall window shows more above and below, rather than less to the sides.
  const bool is_inside = viewpoint_ == Viewpoint::eyes;
  const float half_height = (is_inside ? 0.67F : 0.56F) * widening_ * std::max(1.0F, 1.2F / aspect);
  // A tremor only turns it, so that it stays within its box.
  const Vec3 shake =
      Vec3(0, std::sin(53 * tremor_seconds_), std::sin(41 * tremor_seconds_)) * (0.22F * tremor_);
  const Vec3 aim(focus_metres, is_inside ? 0 : -dip_metres - crowd_dip_metres * crowded_, 0);
  const Vec3 focus = glm::mix(aim + shake, struggle_focus + 0.3F * shake, held_);
  const Vec3 ahead = glm::normalize(neck_ + orientation_ * focus - position_);
  const Vec3 right = glm::normalize(glm::cross(ahead, orientation_ * model_above));
  const float to_corner = glm::length(Vec3(1, half_height, half_height * aspect));
  // The weapon in hand lies within the box too.
  const float near_metres = (is_inside ? 0.25F : 0.9F) * clearance / to_corner;
  return {position_, ahead, glm::cross(right, ahead), half_height, aspect, near_metres, far_metres};
}

CameraView Camera::torch() const {
  // It points a little down, and in towards the middle of the picture.
  const glm::quat aim =
      torch_orientation_ * glm::quat(Vec3(0, levels::radians(-6), levels::radians(-5)));
  return {torch_position_, aim * model_ahead, aim * model_above, 1, 1, 0.1F, 30};
}

bool Camera::is_too_close() const {
  return glm::distance(position_, neck_) < closest_metres;
}

float Camera::player_opacity() const {
  if (viewpoint_ == Viewpoint::eyes) return 1;
  const float room =
      glm::smoothstep(closest_metres, 1.6F * closest_metres, glm::distance(position_, neck_));
  return room * (1 - 0.42F * veil_);
}

Framing framing_of(const WorldSnapshot& world, const Gaze& viewer_gaze, const Rules& rules) {
  constexpr float floating_metres = 0.55F;  // Of a pickup over its floor.
  const Vec3 centre = levels::centre_at(viewer_gaze.feet, viewer_gaze.up, rules.body);
  const auto is_ahead = [&](Vec3 point, float metres) {
    return levels::length_squared(point - centre) < metres * metres &&
           glm::dot(point - centre, viewer_gaze.forward) > 0;
  };
  const auto is_behind = [&](const Character& zombie) {
    const Vec3 middle = viewer_gaze.feet - viewer_gaze.forward * (boom_metres / 2);
    return levels::length_squared(zombie.position - middle) < 1.5F * 1.5F &&
           zombie.up == viewer_gaze.up && !zombie.is_prone() &&
           glm::dot(zombie.position - centre, viewer_gaze.forward) < 0;
  };
  const float reach = rules.behaviour_of<SwingRules>(basic_weapon).reach;
  Framing framing;
  for (const Character& character : world.characters) {
    if (!character.is_zombie() || !character.is_alive()) continue;
    if (is_behind(character)) framing.crowding = std::min(framing.crowding + 0.25F, 1.0F);
    if (!is_ahead(character.position, 2 * reach)) continue;
    framing.is_beset = true;
    framing.concerns.push_back(levels::centre_of(character, rules.body));
    framing.concerns.push_back(levels::head_of(character, rules.body).centre);
  }
  for (const PickupStatus& pickup : world.pickups) {
    const Vec3 place = pickup.position + levels::direction_of(pickup.up) * floating_metres;
    if (is_ahead(place, rules.player.reach)) framing.concerns.push_back(place);
  }
  return framing;
}

}  // namespace zombs::render::scene
