#include "tools/viewer/model_preview.hpp"

#include <cmath>

#include <GL/glew.h>
#include <glm/ext/matrix_transform.hpp>

#include "render/canvas/colours.hpp"
#include "render/world/frame_uniforms.hpp"

namespace zombs::viewer {

ModelPreview::ModelPreview(render::window::Display& display, assets::Model model)
    : display_(display),
      batches_(display.assets().within("models"), render::gl::Quality::high),
      program_(display.assets().shipped() / "shaders", "model.vert", "coarse.frag",
               "BRIGHT GRADED COARSE MODEL") {
  bool is_first = true;
  for (const assets::ModelPart& part : model.levels.front().parts) {
    if (part.is_held) continue;
    for (const glm::vec3 position : part.mesh.frames.front().positions) {
      if (std::exchange(is_first, false)) low_ = high_ = position;
      low_ = glm::min(low_, position);
      high_ = glm::max(high_, position);
    }
  }
  const float radius = glm::length(size()) / 2;
  placement_ = glm::translate(glm::scale(placement_, Vec3(radius > 0 ? 1 / radius : 1)),
                              -(low_ + high_) / 2.0F);
  id_ = batches_.adopt(std::move(model));
}

void ModelPreview::draw(const render::scene::CameraView& view, assets::FrameBlend frames,
                        std::string_view held, const render::gl::Viewport& output) {
  if (!targets_ || targets_->samples.viewport().size != output.size) {
    targets_ = {{output.size, render::gl::TexelFormat::colour, render::gl::Depth::multisampled},
                {output.size, render::gl::TexelFormat::colour}};
  }
  const render::gl::Viewport scene = targets_->samples.viewport();
  scene.bind();
  glDepthMask(GL_TRUE);
  glClearColor(0.2F, 0.22F, 0.25F, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  draw_grid(view, scene);

  const render::scene::PosedLayer layer{placement_, {.playing = frames}};
  batches_.clear();
  const render::scene::Accent held_part{std::string(held)};
  batches_.add(id_, {&layer, 1}, {.accents = {&held_part, 1}});
  batches_.upload();

  render::world::FrameUniforms frame;
  frame.projection = view.projection();
  frame.unprojection = glm::inverse(frame.projection);
  frame.eye = view.position;
  frame.ambient = Vec3(0.08F);
  frame.view_metres = view.far_metres;
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  batches_.draw(program_, view.far_metres);

  scene.copy_to(targets_->resolved.viewport());
  targets_->resolved.viewport().copy_to(output);
}

// The grid lies under the model's lowest point, and a yellow line runs from its middle to the
// front.
void ModelPreview::draw_grid(const render::scene::CameraView& view,
                             const render::gl::Viewport& viewport) {
  constexpr int half_squares = 5;
  constexpr float square = 0.25F;
  const float floor = (placement_ * glm::vec4(low_, 1)).y;
  render::canvas::Canvas& canvas = display_.canvas();
  canvas.begin(viewport);
  const glm::mat4 projection = view.projection();
  const auto edge = [&](glm::vec2 from, glm::vec2 along, render::canvas::Rgba colour) {
    std::array<render::canvas::Point, 2> ends{};
    for (int end = 0; end < 2; ++end) {
      const glm::vec2 place = (from + along * static_cast<float>(end)) * square;
      const glm::vec4 seen = projection * glm::vec4(place.x, floor, place.y, 1);
      if (seen.w < view.near_metres) return;
      ends[end] = (render::canvas::Point(seen.x, -seen.y) / seen.w + 1.0F) * canvas.size() / 2.0F;
    }
    canvas.line(ends[0], ends[1], 1.5F, colour);
  };
  for (int line = -half_squares; line <= half_squares; ++line) {
    for (int step = -half_squares; step < half_squares; ++step) {
      const render::canvas::Rgba colour = render::canvas::faded(render::canvas::colours::dim, 0.3F);
      edge({step, line}, {1, 0},
           line == 0 && step >= 0 ? render::canvas::faded(render::canvas::colours::hint, 0.7F)
                                  : colour);
      edge({line, step}, {0, 1}, colour);
    }
  }
  canvas.finish();
}

}  // namespace zombs::viewer
