#include "tools/viewer/model_viewer.hpp"

#include <SDL_events.h>
#include <fmt/core.h>

#include "messages/text/bad_input.hpp"

namespace zombs::viewer {

ModelViewer::ModelViewer(render::window::Display& display, std::string_view title,
                         const assets::Model& model, ClipPlayer start)
    : display_(display), preview_(display, model), controls_(std::move(start)) {
  const std::vector<assets::ModelPart>& parts = model.levels.front().parts;
  std::size_t triangles = 0;
  for (const assets::ModelPart& part : parts) {
    if (part.is_held) {
      held_parts_.push_back(part.name);
    } else {
      triangles += part.mesh.indices.size() / 3;
    }
  }
  const std::string skin = printable(parts.front().skin.filename().string());
  const glm::vec3 size = preview_.size();
  heading_ = {printable(title),
              fmt::format("{} triangles; {:.2f} m long, {:.2f} high and {:.2f} wide; {}", triangles,
                          size.x, size.y, size.z, skin.empty() ? "no skin found" : skin),
              held_parts_.size() > 1};
}

bool ModelViewer::frame() {
  for (SDL_Event event; display_.poll(event);) controls_.handle(event, display_.canvas().size());
  controls_.playback.advance(display_.lap_seconds());
  draw(display_.window().viewport());
  display_.window().present();
  return !controls_.is_closed;
}

assets::Image ModelViewer::screenshot() {
  const render::gl::Target picture(display_.picture_size(), render::gl::TexelFormat::colour);
  draw(picture.viewport());
  return picture.viewport().read();
}

void ModelViewer::draw(const render::gl::Viewport& output) {
  preview_.draw(controls_.orbit.view(output.aspect()), playback().blend(),
                held_parts_[controls_.held_index % held_parts_.size()], output);
  render::canvas::Canvas& canvas = display_.canvas();
  canvas.begin(output);
  draw_viewer_panels(canvas, heading_, playback());
  canvas.finish();
}

}  // namespace zombs::viewer
