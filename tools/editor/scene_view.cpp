#include "tools/editor/scene_view.hpp"

#include "tools/editor/editor_colours.hpp"
#include "tools/editor/picking.hpp"
#include "tools/editor/plan_texture.hpp"
#include "tools/editor/tool_stroke.hpp"

namespace zombs::editor {
namespace {

constexpr float pointing_metres = 120;

/// The point that looks like the middle of the thing.
Vec3 visual_centre_of(const editing::Entity& entity) {
  const bool is_tall = entity.kind != editing::EntityKind::pickups &&
                       entity.kind != editing::EntityKind::furniture &&
                       entity.kind != editing::EntityKind::stains;
  return *entity.position() + levels::direction_of(entity.up()) * (is_tall ? 1.0F : 0.5F);
}

/// The part of a line of sight from where it first leaves the walls. Walls are not drawn from
/// behind, so a camera inside one sees into the rooms.
std::optional<levels::Line> open_part_of(levels::Line sight, const levels::Grid& grid) {
  const float step = grid.cell_metres() / (8 * glm::distance(sight.from, sight.to));
  for (int i = 0; static_cast<float>(i) * step < 1; ++i) {
    const Vec3 point = sight.at(static_cast<float>(i) * step);
    if (!grid.is_solid(grid.cell_at(point))) return levels::Line{point, sight.to};
  }
  return std::nullopt;
}

bool is_of_selected_trigger(const EditorState& state, editing::EntityRef thing) {
  return std::ranges::any_of(state.selection, [&](editing::EntityRef ref) {
    return ref.kind == editing::EntityKind::triggers &&
           std::ranges::count(state.trigger_sites()[ref.index].links, std::optional(thing),
                              &editing::TriggerLink::thing) > 0;
  });
}

}  // namespace

SceneView::SceneView(EditorState& state, LevelPreview& preview) : state_(state), preview_(preview) {
  const editing::LevelDraft& draft = state.draft();
  const editing::EntityRef start{editing::EntityKind::starts};
  const Vec3 middle = draft.floor_of({draft.size().x / 2, state.layer, draft.size().z / 2});
  look_at(draft.has(start) ? draft[start].position().value_or(middle) : middle);
}

/// Looks from above and from the south, so that the level lies as it does on the plan.
void SceneView::look_at(Vec3 place) {
  const Vec3 ahead = glm::normalize(Vec3(0, -1.25F, -1));
  const float metres = 8 + 3 * std::min(state_.draft().cell_metres(), 4.0F);
  camera_ = render::scene::FreeCamera({.position = place - ahead * metres, .ahead = ahead});
}

bool SceneView::shows_well(Vec3 place) const {
  constexpr float near_enough_metres = 20;
  const Vec3 eye = camera_.view().position;
  const std::optional<ImVec2> point = on_screen(place);
  if (!point || glm::distance(eye, place) > near_enough_metres) return false;
  const glm::vec2 off_middle = glm::abs((glm::vec2(point->x, point->y) - corner_) / size_ - 0.5F);
  if (std::max(off_middle.x, off_middle.y) > 0.35F) return false;
  const editing::LevelDraft& draft = state_.draft();
  return draft.is_solid(draft.cell_at(eye)) || !state_.review || !state_.review->level ||
         state_.review->level->space_with_doors_open().is_clear(
             eye, place + levels::direction_of(levels::level_up));
}

void SceneView::stand_at(editing::Placement placement) {
  camera_ = render::scene::FreeCamera(
      {.position =
           placement.position + levels::direction_of(placement.up) * state_.rules().body.eye_height,
       .ahead = levels::level_direction(camera_.view().ahead, levels::level_up)});
}

void SceneView::steer(const render::ui::InputQueue& input, bool is_hovered) {
  constexpr float longest_step_seconds = 0.25F;
  if (const std::optional<Vec3> focus = std::exchange(state_.scene_focus, {});
      focus && !shows_well(*focus))
    look_at(*focus);
  // The keys that fly are the tools' keys too, so they fly only while the right button is held.
  for (const SDL_Event& event : input.events()) {
    if (is_flying() || (is_hovered && event.type == SDL_MOUSEBUTTONDOWN)) camera_.handle(event);
  }
  if (is_flying()) return camera_.advance(std::min(ImGui::GetIO().DeltaTime, longest_step_seconds));
  const float notches = is_hovered ? ImGui::GetIO().MouseWheel : 0;
  if (notches == 0 && !ImGui::IsMouseReleased(ImGuiMouseButton_Right)) return;
  render::scene::CameraView view = camera_.view();
  view.position += view.ahead * (notches * state_.draft().cell_metres());
  camera_ = render::scene::FreeCamera(view);  // This releases any held keys.
}

void SceneView::show(const render::ui::InputQueue& input, bool will_be_seen) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  corner_ = {corner.x, corner.y};
  size_ = glm::max(glm::vec2(room.x, room.y), 1.0F);
  ImGui::InvisibleButton("scene", {size_.x, size_.y},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const bool is_hovered = ImGui::IsItemHovered();
  steer(input, is_hovered);
  if (!state_.review || !state_.review->level) return;

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  if (will_be_seen) {
    const glm::ivec2 pixels(size_ * ImGui::GetIO().DisplayFramebufferScale.x);
    const render::gl::Texture& picture =
        preview_.picture(state_.review->level, camera_.view(), pixels);
    canvas.AddImage(gui_id_of(picture), corner, ImGui::GetItemRectMax(), {0, 1}, {1, 0});
    draw_markers(canvas);
  }
  if (!is_hovered || is_flying()) return;
  const std::optional<PointerHit> hit = hit_at(ImGui::GetMousePos());
  if (!hit) return;
  state_.cursor = hit;
  const editing::Placement placement = state_.snapped(hit->placement);
  const std::optional<ImVec2> foot = on_screen(placement.position);
  const std::optional<ImVec2> head =
      on_screen(placement.position + levels::direction_of(placement.up) * 0.6F);
  if (foot && head) {
    canvas.AddCircleFilled(*foot, 4, cursor_colour);
    canvas.AddLine(*foot, *head, cursor_colour, 2);
  }
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) use_tool(*hit);
}

/// As in a voxel game, a wall is built onto the surface, and any other material is dug into it.
void SceneView::use_tool(PointerHit hit) {
  if (state_.picking) return finish_picking(state_, hit);
  if (state_.tool == EditTool::route) {
    const Vec3 from = state_.route_ends ? state_.route_ends->to : hit.placement.position;
    state_.route_ends = {from, hit.placement.position};
    return;
  }
  const bool digs = state_.tool == EditTool::brush && state_.material != levels::Fill::solid;
  const bool cuts_door =
      state_.tool == EditTool::place && editing::fills_a_gap(state_.stamp.kind) &&
      levels::dimension_of(hit.placement.up) != levels::dimension_of(levels::level_up);
  const editing::LevelDraft& draft = state_.draft();
  if (digs || cuts_door) hit.cell -= levels::step_of(hit.placement.up);
  if (cuts_door) {
    const Cell back = levels::step_of(hit.placement.up) - levels::step_of(levels::level_up);
    while (!draft.is_solid(hit.cell + back)) hit.cell -= levels::step_of(levels::level_up);
    hit.placement = {draft.floor_of(hit.cell)};
  }
  const int height =
      std::exchange(state_.height, state_.tool == EditTool::brush ? 1 : state_.height);
  ToolStroke(state_, hit, {.adds = ImGui::GetIO().KeyShift}).finish();
  state_.height = height;
}

std::optional<ImVec2> SceneView::on_screen(Vec3 place) const {
  const render::scene::CameraView view = camera_.view();
  const Vec3 way = place - view.position;
  const float depth = glm::dot(way, view.ahead);
  if (depth < view.near_metres) return std::nullopt;
  const glm::vec2 aside(glm::dot(way, view.right()), -glm::dot(way, view.above));
  const glm::vec2 point = corner_ + (size_ + aside * size_.y / (depth * view.half_height)) / 2.0F;
  return ImVec2(point.x, point.y);
}

std::optional<PointerHit> SceneView::hit_at(ImVec2 point) const {
  const render::scene::CameraView view = camera_.view();
  const levels::Level& level = *state_.review->level;
  const glm::vec2 aside =
      ((glm::vec2(point.x, point.y) - corner_) * 2.0F - size_) / size_.y * view.half_height;
  const Vec3 way = glm::normalize(view.ahead + view.right() * aside.x - view.above * aside.y);
  const auto sight =
      open_part_of({view.position, view.position + way * pointing_metres}, level.grid());
  const std::optional<levels::Contact> contact =
      sight ? level.space_with_doors_open().trace(*sight) : std::nullopt;
  if (!contact) return std::nullopt;
  const editing::Placement placement{sight->at(contact->fraction),
                                     levels::nearest_axis(contact->normal)};
  return PointerHit{state_.draft().cell_at(placement.position, placement.up), placement,
                    entity_on({view.position, placement.position})};
}

std::optional<editing::EntityRef> SceneView::entity_on(const levels::Line& sight) const {
  constexpr float girth = 0.6F;
  const editing::LevelDraft& draft = state_.draft();
  std::optional<levels::Contact> nearest;
  std::optional<editing::EntityRef> found;
  for (const editing::EntityRef ref : draft.all_entities()) {
    if (!draft[ref].position() || ref.kind == editing::EntityKind::regions) continue;
    if (levels::keep_nearer(
            nearest,
            levels::first_contact(sight, levels::Sphere{visual_centre_of(draft[ref]), girth})))
      found = ref;
  }
  return found;
}

void SceneView::draw_region(ImDrawList& canvas, const editing::Entity& region) const {
  const std::optional<Vec3> size = editing::point_in(region["size"]);
  if (!size || !region.position()) return;
  const levels::Box box = levels::RegionPlan{{}, *region.position(), *size}.box();
  levels::for_each_cell(Cell(0), Cell(1), [&](Cell corner) {
    for (int axis = 0; axis < 3; ++axis) {
      Cell other = corner;
      other[axis] = 1;
      const std::optional<ImVec2> from = on_screen(box.min + Vec3(corner) * *size);
      const std::optional<ImVec2> to = on_screen(box.min + Vec3(other) * *size);
      if (other != corner && from && to)
        canvas.AddLine(*from, *to, packed_colour(region_colour), 1.5F);
    }
  });
}

/// Marks the selection, and the things that are invisible in the game.
void SceneView::draw_markers(ImDrawList& canvas) const {
  constexpr float marked_metres = 30;
  const editing::LevelDraft& draft = state_.draft();
  for (const editing::EntityRef ref : draft.all_entities()) {
    const editing::Entity& entity = draft[ref];
    if (ref.kind == editing::EntityKind::regions) {
      if (state_.is_selected(ref) || is_of_selected_trigger(state_, ref))
        draw_region(canvas, entity);
      continue;
    }
    const bool is_unseen = ref.kind == editing::EntityKind::starts ||
                           ref.kind == editing::EntityKind::gates ||
                           ref.kind == editing::EntityKind::objectives;
    if ((!is_unseen && !state_.is_selected(ref)) || !entity.position()) continue;
    const std::optional<ImVec2> foot = on_screen(*entity.position());
    const std::optional<ImVec2> centre = on_screen(visual_centre_of(entity));
    if (!foot || !centre ||
        glm::distance(visual_centre_of(entity), camera_.view().position) > marked_metres)
      continue;
    if (state_.is_selected(ref)) canvas.AddCircle(*centre, 16, selection_colour, 0, 1.5F);
    if (!is_unseen) continue;
    const ImU32 colour = packed_colour(colour_of(entity, state_.rules()));
    const std::string label =
        entity.caption(state_.rules().names) + " " + std::to_string(ref.index + 1);
    canvas.AddLine(*foot, *centre, colour, 2);
    canvas.AddCircleFilled(*centre, 5, colour);
    canvas.AddText({centre->x + 21, centre->y - 7}, outline_colour, label.c_str());
    canvas.AddText({centre->x + 20, centre->y - 8}, colour, label.c_str());
  }
}

}  // namespace zombs::editor
