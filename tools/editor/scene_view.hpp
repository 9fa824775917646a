#pragma once

#include <imgui.h>

#include "render/scene/view/free_camera.hpp"
#include "render/ui/gui/input_queue.hpp"
#include "tools/editor/editor_state.hpp"
#include "tools/editor/level_preview.hpp"

namespace zombs::editor {

/// The 3D view, drawn by the game's renderer. A click in it uses the tool on the surface under the
/// pointer.
class SceneView {
public:
  SceneView(EditorState& state, LevelPreview& preview);

  /// Fills the current window. The picture is left out of a frame that nobody will see.
  void show(const render::ui::InputQueue& input, bool will_be_seen);

  bool is_flying() const { return camera_.is_turning(); }
  Vec3 ahead() const { return camera_.view().ahead; }
  /// Puts the camera where the eyes of a player who stood there would be.
  void stand_at(editing::Placement placement);

private:
  void look_at(Vec3 place);
  bool shows_well(Vec3 place) const;
  void steer(const render::ui::InputQueue& input, bool is_hovered);
  std::optional<ImVec2> on_screen(Vec3 place) const;
  std::optional<PointerHit> hit_at(ImVec2 point) const;
  std::optional<editing::EntityRef> entity_on(const levels::Line& sight) const;
  void use_tool(PointerHit hit);
  void draw_region(ImDrawList& canvas, const editing::Entity& region) const;
  void draw_markers(ImDrawList& canvas) const;

  EditorState& state_;
  LevelPreview& preview_;
  render::scene::FreeCamera camera_{render::scene::CameraView{}};
  glm::vec2 corner_{};
  glm::vec2 size_{1};
};

}  // namespace zombs::editor
