#include "render/ui/inspector/overlay.hpp"

#include <cmath>

#include <imgui.h>

#include "levels/physics/queries.hpp"

namespace zombs::render::ui {
namespace {

constexpr ImU32 body_colour = IM_COL32(255, 255, 255, 220);
constexpr ImU32 route_colour = IM_COL32(90, 220, 255, 255);
constexpr ImU32 sight_colour = IM_COL32(255, 220, 80, 220);
constexpr ImU32 smell_colour = IM_COL32(140, 230, 120, 220);
constexpr ImU32 noise_colour = IM_COL32(255, 120, 200, 200);

/// Lines in the world, on ImGui's backmost layer.
class OverlayPen {
public:
  explicit OverlayPen(const InspectedScene& scene)
      : projection_(scene.view.projection()),
        near_metres_(scene.view.near_metres),
        size_(scene.size) {}

  void line(Vec3 from, Vec3 to, ImU32 colour, float width = 1.5F) const {
    glm::vec4 one = projection_ * glm::vec4(from, 1);
    glm::vec4 other = projection_ * glm::vec4(to, 1);
    if (one.w > other.w) std::swap(one, other);
    if (other.w <= near_metres_) return;
    if (one.w < near_metres_)
      one = glm::mix(one, other, (near_metres_ - one.w) / (other.w - one.w));
    ImGui::GetBackgroundDrawList()->AddLine(on_screen(one), on_screen(other), colour, width);
  }

  void label(Vec3 place, const std::string& text) const {
    const glm::vec4 clip = projection_ * glm::vec4(place, 1);
    if (clip.w > near_metres_)
      ImGui::GetBackgroundDrawList()->AddText(on_screen(clip), body_colour, text.c_str());
  }

  void box(const levels::Box& box, ImU32 colour) const {
    for (int corner = 0; corner < 8; ++corner) {
      const glm::bvec3 is_high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
      const Vec3 from = glm::mix(box.min, box.max, is_high);
      for (int dimension = 0; dimension < 3; ++dimension) {
        Vec3 to = from;
        to[dimension] = box.max[dimension];
        if (!is_high[dimension]) line(from, to, colour);
      }
    }
  }

  /// The rim of a fan that is `half_angle` wide to each side of `ahead`, as far as `reach` says.
  template <class Reach>
  void fan(Vec3 centre, Vec3 ahead, Axis up, float half_angle, ImU32 colour, Reach&& reach) const {
    constexpr int segments = 64;
    Vec3 last = centre;
    for (int i = 0; i <= segments; ++i) {
      const Vec3 way = levels::turned(ahead, up, half_angle * (2.0F * i / segments - 1));
      const Vec3 point = centre + way * reach(way);
      if (i > 0 || half_angle < levels::pi) line(last, point, colour);
      last = point;
    }
    if (half_angle < levels::pi) line(last, centre, colour);
  }

private:
  ImVec2 on_screen(glm::vec4 clip) const {
    return {(1 + clip.x / clip.w) / 2 * size_.x, (1 - clip.y / clip.w) / 2 * size_.y};
  }

  glm::mat4 projection_;
  float near_metres_;
  glm::vec2 size_;
};

void draw_senses(const OverlayPen& pen, const InspectedScene& scene, const Character& zombie) {
  const ZombieRules& rules = scene.rules.of(zombie.zombie_kind);
  const Vec3 eyes =
      levels::eyes_at(zombie.position, zombie.up, scene.rules.body.of(zombie.posture));
  const levels::Space space = scene.level.space(scene.world);
  const auto as_far_as = [&](float metres) {
    return [&space, eyes, metres](Vec3 way) {
      return metres *
             space.trace({eyes, eyes + way * metres}).value_or(levels::Contact{1}).fraction;
    };
  };
  // The viewer is seen from no farther than their attraction, and a hunter sees to every side.
  const PlayerStatus* viewer = levels::find_player(scene.world, scene.viewer);
  const float sight =
      std::min(rules.sight_range, viewer != nullptr ? viewer->attraction : rules.sight_range);
  const float half_angle =
      zombie.mind == Mind::hunting ? levels::pi : levels::radians(rules.sight_half_angle_degrees);
  pen.fan(zombie.position, zombie.forward, zombie.up, half_angle, sight_colour, as_far_as(sight));
  pen.fan(zombie.position, zombie.forward, zombie.up, levels::pi, smell_colour,
          as_far_as(rules.smell_range));
  for (const Noise& noise : scene.world.noises) {
    const Vec3 centre = noise.position -
                        levels::direction_of(zombie.up) * glm::dot(noise.position - zombie.position,
                                                                   levels::direction_of(zombie.up));
    pen.fan(centre, zombie.forward, zombie.up, levels::pi, noise_colour,
            [&](Vec3 /*way*/) { return noise.range * rules.hearing; });
  }
}

}  // namespace

void draw_overlay(const InspectedScene& scene, Address actor, const Value* state) {
  const OverlayPen pen(scene);
  const auto mark = [&](const levels::Box& box) {
    pen.box(box, body_colour);
    pen.label({box.centre().x, box.max.y + 0.2F, box.centre().z}, actor.text());
  };
  for (const PickupStatus& pickup : scene.world.pickups) {
    if (pickup.id == actor) mark(levels::Box::around(pickup.position, Vec3(0.3F)));
  }
  if (const DoorStatus* door =
          actor.kind() == Kind::door ? levels::find_door(scene.world, actor) : nullptr) {
    mark(scene.level.doorways().at(door - scene.world.doors.data()).box);
  }
  const Character* character = levels::find_character(scene.world, actor);
  if (character == nullptr) return;
  mark(levels::bounds_of(*character, scene.rules.body));
  if (!character->is_alive()) return;
  if (character->is_zombie()) draw_senses(pen, scene, *character);
  const std::vector<Vec3> way =
      state != nullptr ? intended_way(scene, *character, *state) : std::vector<Vec3>();
  for (std::size_t i = 1; i < way.size(); ++i) pen.line(way[i - 1], way[i], route_colour, 3);
}

void show_overlay_key() {
  for (const auto& [colour, meaning] : {std::pair(route_colour, "route"),
                                        {sight_colour, "sight"},
                                        {smell_colour, "smell"},
                                        {noise_colour, "noises it can hear"}}) {
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour), "■ %s", meaning);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

}  // namespace zombs::render::ui
