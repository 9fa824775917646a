#pragma once

// The symbols that show things on the plan.

#include <glm/ext/vector_float2.hpp>
#include <imgui.h>

#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// How the level lies on the screen: x to the right and z down, like the rows of its file.
struct PlanScale {
  glm::vec2 origin{};
  float points_per_metre = 1;

  ImVec2 on_screen(Vec3 place) const {
    return {origin.x + place.x * points_per_metre, origin.y + place.z * points_per_metre};
  }
  Vec3 in_level(ImVec2 point) const {
    return Vec3(point.x - origin.x, 0, point.y - origin.y) / points_per_metre;
  }
};

class PlanSymbols {
public:
  PlanSymbols(const EditorState& state, PlanScale scale, ImDrawList& canvas)
      : state_(state), scale_(scale), canvas_(canvas) {}

  void draw_entities() const;
  /// Draws a thing that is not in the level yet.
  void draw_ghost(const editing::Entity& entity) const { draw(entity, 0.6F, "+"); }

  std::optional<editing::EntityRef> entity_at(ImVec2 point) const;
  /// If the point is on a handle of the selected region, the corner across from that.
  std::optional<Vec3> corner_opposite(ImVec2 point) const;

private:
  /// A rectangle that is turned with its thing.
  struct Footprint {
    Vec3 centre;
    Vec3 ahead;
    float half_length;
    float half_width;

    /// Of one that is not turned. Each sign is 1 or -1.
    Vec3 corner(float x, float z) const {
      return centre + Vec3(x * half_length, 0, z * half_width);
    }
  };

  Footprint footprint_of(const editing::Entity& entity) const;
  std::optional<Footprint> selected_region() const;
  float badge_metres() const;

  void draw(const editing::Entity& entity, float opacity, std::string_view number) const;
  Footprint footprint_of_breakable(const editing::Entity& entity) const;
  void draw_box(const Footprint& print, ImU32 fill, ImU32 edge, float thickness = 1) const;
  void draw_character(const Footprint& print, Axis up, ImU32 colour) const;
  void draw_region(const Footprint& print, const std::string& id, float opacity) const;
  void draw_handles(const Footprint& region) const;
  void draw_letters(Vec3 centre, std::string_view letters) const;
  void draw_objective_effects(const editing::Entity& objective) const;
  void draw_outline(const editing::Entity& entity, ImU32 colour, float margin_points) const;

  const EditorState& state_;
  PlanScale scale_;
  ImDrawList& canvas_;
};

}  // namespace zombs::editor
