#pragma once

#include "render/window/display.hpp"
#include "render/world/world_renderer.hpp"

namespace zombs::editor {

/// Draws a level from any viewpoint, as the game would draw it in its first tick.
class LevelPreview {
public:
  LevelPreview(render::window::Display& display, const Rules& rules,
               std::optional<render::gl::Quality> quality);

  /// Draws only if the level, the lens or the size is new. Throws BadInput for a bad shader.
  render::gl::Texture& picture(const Shared<levels::Level>& level,
                               const render::scene::CameraView& view, glm::ivec2 size);

private:
  void load_renderer(const Shared<levels::Level>& level);

  render::window::Display& display_;
  const Rules& rules_;
  render::gl::Quality quality_;
  Shared<levels::Level> level_;
  std::unique_ptr<render::world::WorldRenderer> renderer_;
  render::scene::Timeline timeline_;
  render::scene::CameraView view_;
  std::optional<render::gl::Target> target_;
};

}  // namespace zombs::editor
