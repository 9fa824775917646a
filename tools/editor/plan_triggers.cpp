#include "tools/editor/plan_triggers.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/ext/vector_float4.hpp>

#include "tools/editor/editor_colours.hpp"

namespace zombs::editor {
namespace {

constexpr float badge_points = 10;

ImVec2 gui_point(glm::vec2 point) {
  return {point.x, point.y};
}

glm::vec2 plain_point(ImVec2 point) {
  return {point.x, point.y};
}

}  // namespace

std::optional<glm::vec2> PlanTriggers::badge_of(const editing::TriggerSite& site) const {
  const auto is_shown = [&](const editing::TriggerLink& link) {
    return state_.is_on_plan(link.place);
  };
  if (std::ranges::none_of(site.links, is_shown)) return std::nullopt;
  // It stands clear of its anchor, which can then still be seen and picked.
  const float clear = 1.8F * badge_points + 0.4F * scale_.points_per_metre;
  return plain_point(scale_.on_screen(*site.anchor())) +
         glm::vec2(2.2F * badge_points * static_cast<float>(site.rank) - clear / 2, clear);
}

void PlanTriggers::draw() const {
  const std::vector<editing::TriggerSite>& sites = state_.trigger_sites();
  const auto for_each_shown = [&](const auto& draw_part) {
    for (editing::EntityRef ref{editing::EntityKind::triggers}; ref.index < sites.size();
         ++ref.index) {
      if (const std::optional<glm::vec2> badge = badge_of(sites[ref.index])) draw_part(ref, *badge);
    }
  };
  for_each_shown([&](editing::EntityRef ref, glm::vec2 badge) {
    for (const editing::TriggerLink& link : sites[ref.index].links)
      draw_link(link, badge,
                state_.is_selected(ref) || (link.thing && state_.is_selected(*link.thing)));
  });
  for_each_shown([&](editing::EntityRef ref, glm::vec2 /*badge*/) {
    if (state_.is_selected(ref)) draw_labels(sites[ref.index]);
  });
  for_each_shown([&](editing::EntityRef ref, glm::vec2 badge) { draw_badge(ref, badge); });
}

void PlanTriggers::draw_badge(editing::EntityRef ref, glm::vec2 badge) const {
  constexpr int sides = 6;
  const ImVec2 centre = gui_point(badge);
  canvas_.AddNgonFilled(centre, badge_points, packed_colour(trigger_colour), sides);
  canvas_.AddNgon(centre, badge_points, outline_colour, sides);
  const std::string number = std::to_string(ref.index + 1);
  canvas_.AddText(gui_point(badge - plain_point(ImGui::CalcTextSize(number.c_str())) / 2.0F),
                  outline_colour, number.c_str());
  if (state_.is_selected(ref))
    canvas_.AddNgon(centre, badge_points + 3, selection_colour, sides, 2);
  if (const editing::LevelProblem* problem = state_.worst_problem_of(ref))
    canvas_.AddNgon(centre, badge_points + 6, packed_colour_of(problem->severity), sides, 2);
}

/// The arrow points the way that the message goes.
void PlanTriggers::draw_link(const editing::TriggerLink& link, glm::vec2 badge,
                             bool is_strong) const {
  constexpr float head_points = 10;
  const ImU32 colour =
      packed_colour(link.is_watched ? region_colour : trigger_colour, is_strong ? 1 : 0.45F);
  const glm::vec2 place = plain_point(scale_.on_screen(link.place));
  canvas_.AddLine(gui_point(place), gui_point(badge), colour, is_strong ? 2 : 1);
  if (!link.thing) canvas_.AddCircle(gui_point(place), 4, colour, 0, 2);
  if (!is_strong || glm::distance(place, badge) < 2 * head_points) return;
  const glm::vec2 way = glm::normalize(link.is_watched ? badge - place : place - badge);
  const glm::vec2 tip = link.is_watched ? badge - way * (badge_points + 3) : place - way * 5.0F;
  const glm::vec2 base = tip - way * head_points;
  const glm::vec2 side = glm::vec2(-way.y, way.x) * (head_points / 2);
  canvas_.AddTriangleFilled(gui_point(tip), gui_point(base + side), gui_point(base - side), colour);
}

/// Each place gets one label, with the types of all the messages that concern it.
void PlanTriggers::draw_labels(const editing::TriggerSite& site) const {
  constexpr std::size_t most_labelled = 40;
  constexpr float least_points_per_metre = 10;  // From farther off they would hide their things.
  if (scale_.points_per_metre < least_points_per_metre) return;
  std::vector<glm::vec4> labels;  // The corners of those that have been drawn.
  const std::span links = std::span(site.links).first(std::min(site.links.size(), most_labelled));
  for (const editing::TriggerLink& link : links) {
    if (&*std::ranges::find(links, link.place, &editing::TriggerLink::place) != &link) continue;
    std::vector<std::string_view> types;
    for (const editing::TriggerLink& other : links) {
      if (other.place == link.place && std::ranges::count(types, other.type) == 0)
        types.emplace_back(other.type);
    }
    const std::string text = fmt::to_string(fmt::join(types, ", "));
    const glm::vec2 size = plain_point(ImGui::CalcTextSize(text.c_str()));
    glm::vec2 corner =
        plain_point(scale_.on_screen(link.place)) - glm::vec2(size.x / 2, size.y + 16);
    const auto is_in_the_way = [&](glm::vec4 other) {
      return corner.x < other.z && other.x < corner.x + size.x + 4 && corner.y < other.w &&
             other.y < corner.y + size.y;
    };
    while (std::ranges::any_of(labels, is_in_the_way)) corner.y -= size.y + 5;
    labels.emplace_back(corner, corner + size + 4.0F);
    canvas_.AddRectFilled(gui_point(corner - 2.0F), gui_point(corner + size + 2.0F),
                          IM_COL32(0, 0, 0, 200), 3);
    canvas_.AddText(gui_point(corner),
                    packed_colour(link.is_watched ? region_colour : trigger_colour), text.c_str());
  }
}

std::optional<editing::EntityRef> PlanTriggers::trigger_at(ImVec2 point) const {
  const std::vector<editing::TriggerSite>& sites = state_.trigger_sites();
  for (std::size_t index = sites.size(); index-- > 0;) {
    const std::optional<glm::vec2> badge = badge_of(sites[index]);
    if (badge && glm::distance(*badge, plain_point(point)) <= badge_points + 1)
      return editing::EntityRef{editing::EntityKind::triggers, index};
  }
  return std::nullopt;
}

}  // namespace zombs::editor
