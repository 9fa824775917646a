#include "tools/editor/editor_colours.hpp"

#include <cmath>

namespace zombs::editor {
namespace {

std::optional<Vec3> colour_of_item(const std::string& name, const Rules& rules) {
  const std::optional<Item> item = rules.names.find<Item>(name);
  return item ? std::optional(rules.of(*item).look.colour) : std::nullopt;
}

Vec3 colour_of_lamp(const std::string& kind) {
  if (kind == name_of(levels::LampKind::red)) return {1, 0.35F, 0.3F};
  if (kind == name_of(levels::LampKind::green)) return {0.4F, 1, 0.5F};
  if (kind == name_of(levels::LampKind::blue)) return {0.4F, 0.55F, 1};
  return kind == name_of(levels::LampKind::warm) ? Vec3(1, 0.8F, 0.45F) : Vec3(0.92F, 0.97F, 1);
}

}  // namespace

ImU32 packed_colour(Vec3 colour, float opacity) {
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, opacity});
}

Vec3 colour_of(levels::Fill fill) {
  switch (fill) {
    case levels::Fill::solid: return {0.13F, 0.135F, 0.15F};
    case levels::Fill::ward: return {0.42F, 0.5F, 0.47F};
    case levels::Fill::tiled: return {0.42F, 0.55F, 0.62F};
    case levels::Fill::service: return {0.44F, 0.43F, 0.42F};
    case levels::Fill::office: return {0.55F, 0.46F, 0.35F};
    case levels::Fill::arena: return {0.6F, 0.61F, 0.66F};
    case levels::Fill::nursery: return {0.62F, 0.48F, 0.53F};
    case levels::Fill::morgue: return {0.42F, 0.41F, 0.56F};
    case levels::Fill::burnt: return {0.42F, 0.27F, 0.21F};
    case levels::Fill::roof: return {0.32F, 0.37F, 0.31F};
    case levels::Fill::sky: break;
  }
  return {0.22F, 0.33F, 0.55F};
}

Vec3 colour_of(editing::Access access, const Rules& rules) {
  switch (access.way) {
    case editing::Access::Way::never: return unreached_colour;
    case editing::Access::Way::at_once: return {0.45F, 0.7F, 0.48F};
    // A floor is duller than the key that lies on it.
    case editing::Access::Way::key: return 0.22F + 0.62F * rules.of(access.key).look.colour;
    case editing::Access::Way::objective: break;
  }
  return sealed_colour;
}

Vec3 colour_of(const editing::Entity& entity, const Rules& rules) {
  switch (entity.kind) {
    case editing::EntityKind::starts: return {0.3F, 0.95F, 1};
    case editing::EntityKind::pickups:
      return colour_of_item(entity["item"].text, rules).value_or(Vec3(1));
    case editing::EntityKind::zombies: return {0.9F, 0.22F, 0.16F};
    case editing::EntityKind::gates: return {1, 0.5F, 0.2F};
    case editing::EntityKind::furniture: return {0.74F, 0.7F, 0.62F};
    case editing::EntityKind::breakables:
      return entity["kind"].text == name_of(BreakableKind::wall) ? Vec3(0.72F, 0.45F, 0.34F)
                                                                 : Vec3(0.6F, 0.85F, 0.95F);
    case editing::EntityKind::stairs: return {0.85F, 0.85F, 0.9F};
    case editing::EntityKind::lamps: return colour_of_lamp(entity["kind"].text);
    case editing::EntityKind::signs: return {0.3F, 0.85F, 0.55F};
    case editing::EntityKind::stains: return {0.45F, 0.12F, 0.12F};
    case editing::EntityKind::survivors: return {0.45F, 1, 0.4F};
    case editing::EntityKind::objectives: return {1, 0.82F, 0.25F};
    case editing::EntityKind::regions: return region_colour;
    case editing::EntityKind::triggers: return trigger_colour;
    case editing::EntityKind::doors: break;
  }
  if (entity["sealed"].integer != 0) return sealed_colour;
  return colour_of_item(entity["lock"].text, rules).value_or(Vec3(0.85F, 0.68F, 0.45F));
}

Vec3 colour_of_area(std::uint32_t area) {
  // Steps of the golden ratio keep the hues of neighbours apart.
  const auto hue = static_cast<float>(std::fmod(0.75 + area * 0.618034, 1.0));
  Vec3 colour{};
  ImGui::ColorConvertHSVtoRGB(hue, 0.5F, 0.72F, colour.r, colour.g, colour.b);
  return colour;
}

ImU32 packed_colour_of(editing::LevelProblem::Severity severity) {
  if (severity == editing::LevelProblem::Severity::warning) return IM_COL32(235, 205, 110, 255);
  return severity == editing::LevelProblem::Severity::fault ? fault_colour
                                                            : IM_COL32(255, 155, 70, 255);
}

std::string in_words(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

}  // namespace zombs::editor
