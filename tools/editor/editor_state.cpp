#include "tools/editor/editor_state.hpp"

#include <cmath>

#include "render/scene/scenery/styles.hpp"

namespace zombs::editor {

EditorState::EditorState(const editing::ValidationContext& known, editing::LevelDocument opened)
    : game(known),
      document(std::move(opened)),
      palette(editing::palette_of(rules())),
      stamp(palette[0]) {
  height = static_cast<int>(std::ceil(render::scene::storey_metres / draft().cell_metres()));
  const editing::EntityRef start{editing::EntityKind::starts};
  if (draft().has(start)) layer = draft().cell_at(draft()[start].position().value_or(Vec3(0))).y;
  const bool is_blank = !levels::any_cell(Cell(0), draft().size() - 1, [&](Cell cell) {
    if (!draft().is_solid(cell)) material = draft().fill(cell);
    return !draft().is_solid(cell);
  });
  if (is_blank) tool = EditTool::room;
  tidy();
}

void EditorState::tidy() {
  layer = std::clamp(layer, 0, draft().size().y - 1);
  height = std::clamp(height, 1, draft().size().y);
  std::erase_if(selection, [&](editing::EntityRef ref) { return !draft().has(ref); });
  if (picking && (tool != EditTool::select || !is_selected(picking->trigger))) picking.reset();
}

bool EditorState::is_on_plan(const editing::Entity& entity) const {
  const std::optional<Vec3> position = entity.position();
  return position && is_on_plan(*position, entity.up());
}

bool EditorState::is_on_plan(Vec3 place, Axis up) const {
  const int y = std::clamp(draft().cell_at(place, up).y, 0, draft().size().y - 1);
  return y >= layer && y < layer + height;
}

void EditorState::select(std::vector<editing::EntityRef> refs) {
  std::ranges::sort(refs);
  refs.erase(std::unique(refs.begin(), refs.end()), refs.end());
  selection = std::move(refs);
}

void EditorState::go_to(editing::EntityRef ref) {
  if (!draft().has(ref)) return;
  selection = {ref};
  const editing::Entity& entity = draft()[ref];
  plan_focus = scene_focus = ref.kind == editing::EntityKind::triggers
                                 ? trigger_sites()[ref.index].anchor()
                                 : entity.position();
  if (plan_focus && !is_on_plan(*plan_focus, entity.up()))
    layer = draft().cell_at(*plan_focus, entity.up()).y;
  tidy();
}

void EditorState::take_stamp(std::string_view caption) {
  const auto found = std::ranges::find(palette, caption, [&](const editing::Entity& entity) {
    return entity.caption(rules().names);
  });
  if (found == palette.end()) return;
  stamp = *found;
  tool = EditTool::place;
}

editing::Placement EditorState::snapped(editing::Placement placement) const {
  const Vec3 middle =
      draft().floor_of(draft().cell_at(placement.position, placement.up), placement.up);
  const Vec3 astray = levels::flattened(placement.position - middle, placement.up);
  placement.position += (snap == Snap::cell ? Vec3(0) : snapped_offset(astray)) - astray;
  return placement;
}

Vec3 EditorState::snapped_offset(Vec3 offset) const {
  return glm::round(offset / snap_metres()) * snap_metres();
}

const std::vector<editing::TriggerSite>& EditorState::trigger_sites() const {
  if (!sites_ || !sites_->first.is_copy_of(draft()))
    sites_.emplace(draft(), editing::trigger_sites_in(draft()));
  return sites_->second;
}

const editing::LevelProblem* EditorState::worst_problem_of(editing::EntityRef ref) const {
  if (!review) return nullptr;
  const editing::LevelProblem* worst = nullptr;
  for (const editing::LevelProblem& problem : review->problems) {
    if (problem.entity == ref && (worst == nullptr || problem.severity < worst->severity))
      worst = &problem;
  }
  return worst;
}

float EditorState::snap_metres() const {
  constexpr float finest = 0.05F;
  return snap == Snap::off ? finest : std::ldexp(draft().cell_metres(), -static_cast<int>(snap));
}

}  // namespace zombs::editor
