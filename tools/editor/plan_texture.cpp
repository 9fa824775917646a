#include "tools/editor/plan_texture.hpp"

#include <GL/glew.h>

#include "tools/editor/editor_colours.hpp"

namespace zombs::editor {
namespace {

Vec3 colour_on_plan(const EditorState& state, Cell cell) {
  const editing::LevelDraft& draft = state.draft();
  const Vec3 plain = colour_of(draft.fill(cell));
  if (draft.is_solid(cell)) return plain;
  if (!draft.is_solid(cell - levels::step_of(levels::level_up)))
    return plain * 0.62F;  // Air, with no floor.

  const editing::ValidationReport* review = state.review.get();
  if (state.overlay == PlanOverlay::none || review == nullptr || review->access.empty() ||
      review->level->grid().size() != draft.size()) {
    return plain;
  }
  const int index = review->level->grid().index_of(cell);
  if (state.overlay == PlanOverlay::keys) return colour_of(review->access[index], state.rules());
  return review->areas[index] != 0 ? colour_of_area(review->areas[index]) : unreached_colour;
}

}  // namespace

ImTextureID gui_id_of(const render::gl::Texture& texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how Dear ImGui takes OpenGL's names.
  return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(texture.name()));
}

const render::gl::Texture& PlanTexture::of(const EditorState& state) {
  if (source_ && source_->draft.is_copy_of(state.draft()) && source_->review == state.review &&
      source_->layer == state.layer && source_->overlay == state.overlay) {
    return *texture_;
  }
  source_ = {state.draft(), state.review, state.layer, state.overlay};
  const Cell size = state.draft().size();
  std::vector<ImU32> texels;
  texels.reserve(size.x * size.z);
  levels::for_each_cell({0, state.layer, 0}, {size.x - 1, state.layer, size.z - 1}, [&](Cell cell) {
    texels.push_back(packed_colour(colour_on_plan(state, cell)));
  });
  texture_.emplace(glm::ivec2(size.x, size.z), render::gl::TexelFormat::colour, texels.data());
  texture_->bind(render::gl::Sampler::albedo);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return *texture_;
}

}  // namespace zombs::editor
