#pragma once

#include "render/window/display.hpp"
#include "render/world/world_renderer.hpp"

namespace zombs {

/// Draws a level from any viewpoint, as the game would draw it in its first tick.
class LevelPreview {
public:
  LevelPreview(Display& display, const Rules& rules, std::optional<Quality> quality);

  /// Draws only if the level, the lens or the size is new. Throws BadInput for a bad asset.
  Texture& picture(const Shared<Level>& level, const CameraView& view, glm::ivec2 size);

private:
  void load_renderer(const Shared<Level>& level);

  Display& display_;
  const Rules& rules_;
  Quality quality_;
  Shared<Level> level_;
  std::unique_ptr<WorldRenderer> renderer_;
  Timeline timeline_;
  CameraView view_;
  std::optional<Target> target_;
};

}  // namespace zombs
