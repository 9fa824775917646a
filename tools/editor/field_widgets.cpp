#include "tools/editor/field_widgets.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_colours.hpp"

namespace zombs::editor {
namespace {

constexpr float drag_per_point = 0.02F;
constexpr float largest_number = 100'000;

}  // namespace

bool edit_text(Value& value) {
  std::string text = value.text;
  const float width = ImGui::CalcItemWidth();
  const bool has_lines = text.find('\n') != std::string::npos;
  const bool has_changed = has_lines ? ImGui::InputTextMultiline("##text", &text, {width, 70})
                                     : ImGui::InputText("##text", &text);
  // A field cannot wrap its text, so a long one is repeated where it can be read.
  if (ImGui::CalcTextSize(text.c_str()).x > width) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text.c_str());
    ImGui::PopTextWrapPos();
  }
  if (has_changed) value = Value::of_text(std::move(text));
  return has_changed;
}

bool edit_number(Value& value, bool is_whole, bool may_be_negative) {
  auto number = static_cast<float>(value.real + static_cast<double>(value.integer));
  if (!ImGui::DragFloat("##number", &number, is_whole ? 0.1F : drag_per_point,
                        may_be_negative ? -largest_number : 0, largest_number,
                        is_whole ? "%.0f" : "%g", ImGuiSliderFlags_AlwaysClamp) ||
      !std::isfinite(number)) {
    return false;
  }
  value =
      is_whole ? Value{Value::Shape::integer, std::lround(number)} : editing::rounded_value(number);
  return true;
}

bool edit_point(Value& value) {
  Vec3 point = editing::point_in(value).value_or(Vec3(0));
  if (!ImGui::DragFloat3("##point", &point.x, drag_per_point, -largest_number, largest_number, "%g",
                         ImGuiSliderFlags_AlwaysClamp)) {
    return false;
  }
  value = editing::point_value(point);
  return true;
}

bool edit_flag(Value& value) {
  bool flag = value.integer != 0;
  if (!ImGui::Checkbox("##flag", &flag)) return false;
  value = editing::flag_value(flag);
  return true;
}

void show_problem(const editing::LevelProblem& problem) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed_colour_of(problem.severity));
  ImGui::TextWrapped("%s", problem.cause().c_str());
  ImGui::PopStyleColor();
}

void show_tooltip(std::string_view text) {
  constexpr float widest = 320;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(widest);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void label_next_widget(std::string_view label) {
  const float column =
      ImGui::GetCursorPosX() + std::min(ImGui::GetContentRegionAvail().x * 0.42F, 104.0F);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(in_words(label).c_str());
  ImGui::SameLine(column);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void close_popup_on_escape() {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

std::optional<std::size_t> pick_one_of(std::span<const std::string_view> names,
                                       std::string_view current) {
  std::optional<std::size_t> chosen;
  if (!ImGui::BeginCombo("##choice", render::ui::literal_label(in_words(current)).c_str(),
                         ImGuiComboFlags_HeightLarge))
    return chosen;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (ImGui::Selectable(render::ui::literal_label(in_words(names[i])).c_str(),
                          names[i] == current))
      chosen = i;
  }
  close_popup_on_escape();
  ImGui::EndCombo();
  return chosen;
}

bool FieldWidgets::record(const editing::FieldSchema& schema, Value& fields,
                          std::string_view left_out) const {
  bool has_changed = unknown_keys(schema, fields);
  for (const editing::FieldSchema& part : schema.parts) {
    if (part.name != left_out) has_changed |= field(schema, fields, part.name);
  }
  return has_changed;
}

bool FieldWidgets::unknown_keys(const editing::FieldSchema& schema, Value& fields) {
  if (fields.shape != Value::Shape::table) return false;
  return std::erase_if(fields.items, [&](const Value& item) {
           if (schema.find(item.key) != nullptr) return false;
           ImGui::PushStyleColor(ImGuiCol_Text, fault_colour);
           const bool is_removed = ImGui::Button(
               fmt::format("Remove the unknown key '{}'", render::ui::literal_label(item.key))
                   .c_str());
           ImGui::PopStyleColor();
           return is_removed;
         }) > 0;
}

bool FieldWidgets::field(const editing::FieldSchema& schema, Value& fields,
                         std::string_view name) const {
  const editing::FieldSchema& part = *schema.find(name);
  Value value = part.with_kinds_named(schema.get(fields, name), rules_.names);
  ImGui::PushID(name.data(), name.data() + name.size());
  bool has_changed = false;
  if (part.type != editing::FieldSchema::Type::list &&
      part.type != editing::FieldSchema::Type::record) {
    label_next_widget(name);
    has_changed = widget(part, value);
  } else if (ImGui::TreeNode("##part", "%s",
                             part.type == editing::FieldSchema::Type::list
                                 ? fmt::format("{} ({})", name, value.items.size()).c_str()
                                 : std::string(name).c_str())) {
    has_changed = widget(part, value);
    ImGui::TreePop();
  }
  ImGui::PopID();
  if (has_changed) schema.set(fields, name, std::move(value));
  return has_changed;
}

bool FieldWidgets::widget(const editing::FieldSchema& schema, Value& value) const {
  switch (schema.type) {
    case editing::FieldSchema::Type::count: return edit_number(value, true);
    case editing::FieldSchema::Type::number: return edit_number(value, false);
    case editing::FieldSchema::Type::point: return edit_point(value);
    case editing::FieldSchema::Type::choice:
    case editing::FieldSchema::Type::kind: return choice(schema, value);
    case editing::FieldSchema::Type::text: return edit_text(value);
    case editing::FieldSchema::Type::list: return list(schema, value);
    case editing::FieldSchema::Type::record: return record(schema, value);
    case editing::FieldSchema::Type::flag: break;
  }
  return edit_flag(value);
}

bool FieldWidgets::choice(const editing::FieldSchema& schema, Value& value) const {
  constexpr std::string_view none = "(none)";
  std::vector<std::string_view> names(schema.choices.begin(), schema.choices.end());
  if (schema.type == editing::FieldSchema::Type::kind)
    std::ranges::copy(rules_.names.in(schema.family), std::back_inserter(names));
  // The file's types allow more here than the game does.
  if (schema.name == "lock") {
    std::erase_if(names, [&](std::string_view name) {
      return rules_.of(*rules_.names.find<Item>(name)).role != ItemRole::key;
    });
  }
  if (schema.usual.shape == Value::Shape::nothing) names.insert(names.begin(), none);
  const auto chosen = pick_one_of(
      names, value.shape == Value::Shape::nothing ? none : std::string_view(value.text));
  if (chosen) value = names[*chosen] == none ? Value() : editing::name_value(names[*chosen]);
  return chosen.has_value();
}

bool FieldWidgets::list(const editing::FieldSchema& schema, Value& value) const {
  const editing::FieldSchema& item_form = schema.parts.front();
  if (value.shape != Value::Shape::list) value = {.shape = Value::Shape::list};
  bool has_changed = false;
  std::optional<std::size_t> removed;
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    Value& item = value.items[i];
    const SourceLocation place = item.place;  // Its comments in the file are found by its place.
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::Button("×")) removed = i;
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(-FLT_MIN);
    has_changed |= widget(item_form, item);
    ImGui::EndGroup();
    ImGui::PopID();
    item.place = place;
  }
  if (removed) value.items.erase(value.items.begin() + *removed);
  if (!ImGui::Button("Add")) return has_changed || removed;
  Value& item = value.items.emplace_back(item_form.with_kinds_named(item_form.usual, rules_.names));
  if (item_form.type == editing::FieldSchema::Type::point) item = editing::point_value(place_);
  if (item_form.find("position") != nullptr) item.set("position", editing::point_value(place_));
  return true;
}

}  // namespace zombs::editor
