#include "tools/editor/plan_symbols.hpp"

#include <cctype>

#include "tools/editor/editor_colours.hpp"

namespace zombs::editor {
namespace {

/// The order of drawing, from the bottom up.
constexpr std::array plan_order{editing::EntityKind::regions,    editing::EntityKind::stains,
                                editing::EntityKind::stairs,     editing::EntityKind::furniture,
                                editing::EntityKind::lamps,      editing::EntityKind::signs,
                                editing::EntityKind::breakables, editing::EntityKind::doors,
                                editing::EntityKind::gates,      editing::EntityKind::pickups,
                                editing::EntityKind::survivors,  editing::EntityKind::zombies,
                                editing::EntityKind::starts,     editing::EntityKind::objectives,
                                editing::EntityKind::triggers};
static_assert(plan_order.size() == editing::entity_kind_count);

constexpr float handle_points = 4;
constexpr auto corner_signs =
    std::to_array<std::pair<float, float>>({{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});

}  // namespace

float PlanSymbols::badge_metres() const {
  constexpr float least_points = 4.5F;
  return std::max(0.34F * std::min(state_.draft().cell_metres(), 3.0F),
                  least_points / scale_.points_per_metre);
}

PlanSymbols::Footprint PlanSymbols::footprint_of(const editing::Entity& entity) const {
  const editing::LevelDraft& draft = state_.draft();
  const float cell = draft.cell_metres();
  const float badge = badge_metres();
  const Vec3 position = *entity.position();
  const Vec3 ahead =
      levels::level_direction(entity.forward().value_or(Vec3(1, 0, 0)), levels::level_up);
  switch (entity.kind) {
    case editing::EntityKind::doors: {
      const Cell at = draft.cell_at(position);
      const bool is_walled =
          draft.is_solid(at + Cell(0, 0, 1)) && draft.is_solid(at - Cell(0, 0, 1));
      return {draft.floor_of(at), is_walled ? Vec3(1, 0, 0) : Vec3(0, 0, 1), cell / 4, cell / 2};
    }
    case editing::EntityKind::breakables: return footprint_of_breakable(entity);
    case editing::EntityKind::furniture: {
      const auto piece = state_.rules().names.find<FurnitureKind>(entity["kind"].text);
      const Vec3 size = piece ? state_.rules().of(*piece).size : Vec3(1);
      return {position, ahead, size.x / 2, size.z / 2};
    }
    case editing::EntityKind::stairs:
      return {position + ahead * (cell / 2), ahead, cell / 2, cell / 2};
    case editing::EntityKind::regions: {
      const Vec3 half = glm::abs(editing::point_in(entity["size"]).value_or(Vec3(cell))) / 2.0F;
      return {position, {1, 0, 0}, half.x, half.z};
    }
    case editing::EntityKind::signs: return {position, ahead, badge / 3, badge};
    case editing::EntityKind::lamps:
    case editing::EntityKind::stains: return {position, ahead, badge / 2, badge / 2};
    case editing::EntityKind::objectives: {
      // It is drawn to one side, so that the thing that it is about can still be seen and picked.
      const float size = std::max(badge, 7 / scale_.points_per_metre);
      return {position + Vec3(size, 0, -size) * 1.4F, ahead, size, size};
    }
    default: return {position, ahead, badge, badge};
  }
}

/// The last review knows the gap that it fills. Until there is one, it is drawn in its own cell.
PlanSymbols::Footprint PlanSymbols::footprint_of_breakable(const editing::Entity& entity) const {
  const editing::LevelDraft& draft = state_.draft();
  const float cell = draft.cell_metres();
  const levels::BreakablePlan plan{BreakableKind::wall, *entity.position(),
                                   editing::point_in(entity["forward"]).value_or(Vec3(0))};
  const std::optional<levels::Opening> opening =
      state_.review && state_.review->level
          ? levels::opening_for(plan, state_.review->level->grid(), cell)
          : std::nullopt;
  if (!opening)
    return {draft.floor_of(draft.cell_at(plan.position)), {1, 0, 0}, cell / 2, cell / 2};
  const Vec3 half = opening->box.half_size();
  const bool is_wall = entity["kind"].text == name_of(BreakableKind::wall);
  return {opening->box.centre(), levels::direction_of(opening->through),
          cell / (is_wall ? 2.0F : 6.0F), std::max(half.x, half.z)};
}

void PlanSymbols::draw_box(const Footprint& print, ImU32 fill, ImU32 edge, float thickness) const {
  const Vec3 along = print.ahead * print.half_length;
  const Vec3 across =
      glm::cross(print.ahead, levels::direction_of(levels::level_up)) * print.half_width;
  const std::array corners{scale_.on_screen(print.centre - along - across),
                           scale_.on_screen(print.centre + along - across),
                           scale_.on_screen(print.centre + along + across),
                           scale_.on_screen(print.centre - along + across)};
  canvas_.AddQuadFilled(corners[0], corners[1], corners[2], corners[3], fill);
  canvas_.AddQuad(corners[0], corners[1], corners[2], corners[3], edge, thickness);
}

/// Draws a disc with a pointer, or a ring if the character is not on a floor.
void PlanSymbols::draw_character(const Footprint& print, Axis up, ImU32 colour) const {
  const float radius = print.half_length * scale_.points_per_metre;
  const ImVec2 centre = scale_.on_screen(print.centre);
  const Vec3 across =
      glm::cross(print.ahead, levels::direction_of(levels::level_up)) * (0.8F * print.half_width);
  canvas_.AddTriangleFilled(
      scale_.on_screen(print.centre - across),
      scale_.on_screen(print.centre + print.ahead * (1.8F * print.half_length)),
      scale_.on_screen(print.centre + across), colour);
  canvas_.AddCircleFilled(centre, radius, colour);
  canvas_.AddCircle(centre, radius, outline_colour);
  if (up != levels::level_up) canvas_.AddCircle(centre, radius + 3, colour, 0, 1.5F);
}

void PlanSymbols::draw_region(const Footprint& print, const std::string& id, float opacity) const {
  const ImU32 colour = packed_colour(region_colour, opacity);
  draw_box(print, packed_colour(region_colour * 0.25F, 0.45F * opacity), colour, 1.5F);
  const ImVec2 corner = scale_.on_screen(print.corner(-1, -1));
  // A name that is wider than its region would hide the things beside it.
  if (ImGui::CalcTextSize(id.c_str()).x > 2 * print.half_length * scale_.points_per_metre - 4)
    return;
  canvas_.AddText({corner.x + 4, corner.y + 2}, outline_colour, id.c_str());
  canvas_.AddText({corner.x + 3, corner.y + 1}, colour, id.c_str());
}

std::optional<PlanSymbols::Footprint> PlanSymbols::selected_region() const {
  if (state_.selection.size() != 1 || state_.tool != EditTool::select) return std::nullopt;
  const editing::EntityRef ref = state_.selection[0];
  if (ref.kind != editing::EntityKind::regions || !state_.draft().has(ref) ||
      !state_.is_on_plan(state_.draft()[ref]))
    return std::nullopt;
  return footprint_of(state_.draft()[ref]);
}

void PlanSymbols::draw_handles(const Footprint& region) const {
  for (const auto& [x, z] : corner_signs) {
    const ImVec2 at = scale_.on_screen(region.corner(x, z));
    canvas_.AddRectFilled({at.x - handle_points, at.y - handle_points},
                          {at.x + handle_points, at.y + handle_points}, selection_colour);
  }
}

std::optional<Vec3> PlanSymbols::corner_opposite(ImVec2 point) const {
  const std::optional<Footprint> region = selected_region();
  if (!region) return std::nullopt;
  for (const auto& [x, z] : corner_signs) {
    const ImVec2 at = scale_.on_screen(region->corner(x, z));
    if (std::max(std::abs(at.x - point.x), std::abs(at.y - point.y)) <= handle_points + 1)
      return region->corner(-x, -z);
  }
  return std::nullopt;
}

void PlanSymbols::draw_letters(Vec3 centre, std::string_view letters) const {
  const float size = std::max(13.0F, 1.7F * badge_metres() * scale_.points_per_metre);
  const char* const end = letters.data() + letters.size();
  const ImVec2 extent = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, letters.data(), end);
  const ImVec2 middle = scale_.on_screen(centre);
  canvas_.AddText(nullptr, size, {middle.x - extent.x / 2 + 0.5F, middle.y - extent.y / 2},
                  outline_colour, letters.data(), end);
}

void PlanSymbols::draw(const editing::Entity& entity, float opacity,
                       std::string_view number) const {
  constexpr float least_lettered_points = 6;
  const Footprint print = footprint_of(entity);
  const Vec3 rgb = colour_of(entity, state_.rules());
  const ImU32 colour = packed_colour(rgb, opacity);
  const ImVec2 centre = scale_.on_screen(print.centre);
  const float radius = print.half_length * scale_.points_per_metre;
  switch (entity.kind) {
    case editing::EntityKind::doors:
      return draw_box(print, entity["open"].integer != 0 ? 0 : colour, colour);
    case editing::EntityKind::furniture:
    case editing::EntityKind::stairs:
      draw_box(print, packed_colour(rgb * 0.8F, 0.7F * opacity),
               packed_colour(rgb * 0.25F, opacity));
      return canvas_.AddLine(centre,
                             scale_.on_screen(print.centre + print.ahead * print.half_length),
                             packed_colour(rgb * 0.25F, opacity));
    case editing::EntityKind::breakables:
    case editing::EntityKind::regions: return draw_region(print, entity["id"].text, opacity);
    case editing::EntityKind::signs: return draw_box(print, colour, outline_colour);
    case editing::EntityKind::stains:
      return canvas_.AddCircleFilled(centre, radius, packed_colour(rgb, 0.6F));
    case editing::EntityKind::lamps:
      canvas_.AddCircleFilled(centre, 2.2F * radius, packed_colour(rgb, 0.15F * opacity));
      return canvas_.AddCircleFilled(centre, 0.8F * radius, colour);
    case editing::EntityKind::objectives:
      canvas_.AddLine(scale_.on_screen(*entity.position()), centre, colour, 2);
      draw_box(print, colour, outline_colour);
      return draw_letters(print.centre, number);
    case editing::EntityKind::gates:
      canvas_.AddCircle(centre, 1.7F * radius, colour, 0, 2);
      return canvas_.AddCircle(centre, 0.8F * radius, colour, 0, 2);
    case editing::EntityKind::pickups:
      canvas_.AddNgonFilled(centre, 1.25F * radius, colour, 4);
      canvas_.AddNgon(centre, 1.25F * radius, outline_colour, 4);
      break;
    default: draw_character(print, entity.up(), colour);
  }
  if (radius < least_lettered_points) return;
  const auto initial = static_cast<unsigned char>(entity.caption(state_.rules().names)[0]);
  if (initial < 0x80)
    draw_letters(print.centre, std::string(1, static_cast<char>(std::toupper(initial))));
}

/// Draws an objective's reach, the doors that it opens and the zombies that it spawns.
void PlanSymbols::draw_objective_effects(const editing::Entity& objective) const {
  const ImVec2 centre = scale_.on_screen(*objective.position());
  const Value& radius = objective["radius"];
  const auto metres = static_cast<float>(radius.real + static_cast<double>(radius.integer));
  canvas_.AddCircle(centre, metres * scale_.points_per_metre,
                    packed_colour(colour_of(objective, state_.rules())), 48);
  for (const Value& door : objective["opens"].items) {
    const std::optional<Vec3> place = editing::point_in(door);
    if (place) canvas_.AddLine(centre, scale_.on_screen(*place), packed_colour(sealed_colour), 2);
  }
  const auto draw_arrivals = [&](const Value& zombies) {
    for (const Value& fields : zombies.items) {
      const editing::Entity zombie{editing::EntityKind::zombies, fields};
      if (!zombie.position()) continue;
      canvas_.AddLine(centre, scale_.on_screen(*zombie.position()),
                      packed_colour(colour_of(zombie, state_.rules()), 0.6F));
      draw_ghost(zombie);
    }
  };
  draw_arrivals(objective["ambush"]);
  for (const Value& later : objective["reinforcements"].items) {
    if (const Value* zombies = later.find("zombies")) draw_arrivals(*zombies);
  }
}

void PlanSymbols::draw_outline(const editing::Entity& entity, ImU32 colour,
                               float margin_points) const {
  Footprint print = footprint_of(entity);
  print.half_length += margin_points / scale_.points_per_metre;
  print.half_width += margin_points / scale_.points_per_metre;
  draw_box(print, 0, colour, 2);
}

void PlanSymbols::draw_entities() const {
  constexpr float margin_metres = 5;
  const editing::LevelDraft& draft = state_.draft();
  const levels::Box in_view = levels::Box{scale_.in_level(canvas_.GetClipRectMin()),
                                          scale_.in_level(canvas_.GetClipRectMax())}
                                  .grown(Vec3(margin_metres));
  const auto is_shown = [&](editing::EntityRef ref) {
    if (!draft.has(ref) || !state_.is_on_plan(draft[ref])) return false;
    const levels::Sphere middle{levels::flattened(*draft[ref].position(), levels::level_up)};
    return ref.kind == editing::EntityKind::regions || levels::overlap(in_view, middle);
  };
  for (const editing::EntityKind kind : plan_order) {
    for (editing::EntityRef ref{kind}; draft.has(ref); ++ref.index) {
      if (is_shown(ref)) draw(draft[ref], 1, std::to_string(ref.index + 1));
    }
  }
  if (state_.review && state_.review->revision.draft.is_copy_of(draft)) {
    for (const editing::LevelProblem& problem : state_.review->problems) {
      if (!problem.entity || !is_shown(*problem.entity)) continue;
      draw_outline(draft[*problem.entity], packed_colour_of(problem.severity), 6);
    }
  }
  for (const editing::EntityRef ref : state_.selection) {
    if (!is_shown(ref)) continue;
    if (ref.kind == editing::EntityKind::objectives) draw_objective_effects(draft[ref]);
    draw_outline(draft[ref], selection_colour, 3);
  }
  if (const std::optional<Footprint> region = selected_region()) draw_handles(*region);
}

std::optional<editing::EntityRef> PlanSymbols::entity_at(ImVec2 point) const {
  const float slack = 2 / scale_.points_per_metre;
  const editing::LevelDraft& draft = state_.draft();
  std::optional<editing::EntityRef> top;
  for (const editing::EntityKind kind : plan_order) {
    for (editing::EntityRef ref{kind}; draft.has(ref); ++ref.index) {
      if (!state_.is_on_plan(draft[ref])) continue;
      const Footprint print = footprint_of(draft[ref]);
      const Vec3 offset =
          levels::flattened(scale_.in_level(point) - print.centre, levels::level_up);
      if (std::abs(glm::dot(offset, print.ahead)) <= print.half_length + slack &&
          glm::length(glm::cross(offset, print.ahead)) <= print.half_width + slack) {
        top = ref;
      }
    }
  }
  return top;
}

}  // namespace zombs::editor
