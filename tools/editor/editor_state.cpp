#include "tools/editor/editor_state.hpp"

#include <cmath>

#include "render/scene/scenery/styles.hpp"

namespace zombs {

EditorState::EditorState(const GameKnowledge& known, LevelDocument opened)
    : game(known), document(std::move(opened)), palette(palette_of(rules())), stamp(palette[0]) {
  height = static_cast<int>(std::ceil(storey_metres / draft().cell_metres()));
  const ThingRef start{ThingKind::starts};
  if (draft().has(start)) layer = draft().cell_at(draft()[start].position().value_or(Vec3(0))).y;
  const bool is_blank = !any_cell(Cell(0), draft().size() - 1, [&](Cell cell) {
    if (!draft().is_solid(cell)) material = draft().fill(cell);
    return !draft().is_solid(cell);
  });
  if (is_blank) tool = EditTool::room;
  tidy();
}

void EditorState::tidy() {
  layer = std::clamp(layer, 0, draft().size().y - 1);
  height = std::clamp(height, 1, draft().size().y);
  std::erase_if(selection, [&](ThingRef ref) { return !draft().has(ref); });
}

bool EditorState::is_on_plan(const Thing& thing) const {
  const std::optional<Vec3> position = thing.position();
  if (!position) return false;
  const int y = std::clamp(draft().cell_at(*position, thing.up()).y, 0, draft().size().y - 1);
  return y >= layer && y < layer + height;
}

void EditorState::select(std::vector<ThingRef> refs) {
  std::ranges::sort(refs);
  refs.erase(std::unique(refs.begin(), refs.end()), refs.end());
  selection = std::move(refs);
}

void EditorState::go_to(ThingRef ref) {
  if (!draft().has(ref)) return;
  selection = {ref};
  const Thing& thing = draft()[ref];
  plan_focus = scene_focus = thing.position();
  if (plan_focus && !is_on_plan(thing)) layer = draft().cell_at(*plan_focus, thing.up()).y;
  tidy();
}

void EditorState::take_stamp(std::string_view caption) {
  const auto found = std::ranges::find(palette, caption, &Thing::caption);
  if (found == palette.end()) return;
  stamp = *found;
  tool = EditTool::place;
}

Foothold EditorState::snapped(Foothold foothold) const {
  const Vec3 middle =
      draft().floor_of(draft().cell_at(foothold.position, foothold.up), foothold.up);
  const Vec3 astray = flattened(foothold.position - middle, foothold.up);
  foothold.position += (snap == Snap::cell ? Vec3(0) : snapped_offset(astray)) - astray;
  return foothold;
}

Vec3 EditorState::snapped_offset(Vec3 offset) const {
  return glm::round(offset / snap_metres()) * snap_metres();
}

float EditorState::snap_metres() const {
  constexpr float finest = 0.05F;
  return snap == Snap::off ? finest : std::ldexp(draft().cell_metres(), -static_cast<int>(snap));
}

}  // namespace zombs
