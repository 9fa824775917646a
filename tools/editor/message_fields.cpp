#include "tools/editor/message_fields.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "levels/editing/toml_formatting.hpp"
#include "levels/editing/trigger_edits.hpp"
#include "levels/triggers/level_names.hpp"
#include "messages/codec/toml.hpp"
#include "messages/codec/value_writer.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_colours.hpp"
#include "tools/editor/field_widgets.hpp"
#include "tools/editor/picking.hpp"

namespace zombs::editor {
namespace {

/// For what no other widget can show, such as a range. It changes only while the text is TOML.
bool edit_as_toml(Value& value) {
  std::string text = editing::format_toml_value(value);
  std::erase(text, '\n');
  if (!ImGui::InputText("##toml", &text)) return false;
  try {
    value = to_value(parse_toml("value = " + text, "").at("value"));
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

bool has_part_rows(const Value& value, const Schema& field) {
  if (field.type == Schema::Type::record) return value.shape == Value::Shape::table;
  return field.type == Schema::Type::list && field.length == 0 && value.shape == Value::Shape::list;
}

bool is_place(const Schema& field) {
  return field.is_point() && editing::is_a_place(field.key);
}

/// The actors of which there is only one are nowhere in the level.
bool comes_from_things(const MessageInfo& type) {
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    if (type.sent_by[kind] && is_numbered(static_cast<Kind>(kind))) return true;
  }
  return false;
}

void suggest_addresses(const Schema& field, bool is_pattern, const levels::LevelNames& names,
                       std::vector<std::string>& texts) {
  const auto admits = [&](Kind kind) {
    return kind != Kind::nobody && field.kinds[static_cast<std::size_t>(kind)];
  };
  for (const auto& [id, kind] : names.ids()) {
    if (is_place(field) ? !is_pattern : admits(kind)) texts.push_back("@" + id);
  }
  const bool may_be_many = is_pattern || field.key == "to";
  for (const Kind kind : {Kind::player, Kind::survivor, Kind::zombie}) {
    if (admits(kind) && may_be_many) texts.push_back(fmt::format("{}/*", name_of(kind)));
  }
  if (admits(Kind::director)) texts.push_back(the_director.text());
}

}  // namespace

Vec3 MessageFields::near() const {
  const Vec3 middle = state_.draft().floor_of(
      {state_.draft().size().x / 2, state_.layer, state_.draft().size().z / 2});
  return state_.trigger_sites()[trigger_.index].anchor().value_or(middle);
}

void MessageFields::show_faults(const editing::FieldPath& path, bool has_rows) const {
  if (!state_.review) return;
  for (const editing::LevelProblem& problem : state_.review->problems) {
    const bool is_within = std::ranges::mismatch(path, problem.field).in1 == path.end();
    if (problem.entity == trigger_ && (has_rows ? problem.field == path : is_within))
      show_problem(problem);
  }
}

bool MessageFields::rows(Value& values, const Table& table,
                         std::span<const std::string_view> shown_elsewhere) {
  bool has_changed = false;
  std::optional<std::string> removed;
  for (Value& value : values.items) {
    const std::string key = value.key;
    if (std::ranges::count(shown_elsewhere, key) > 0) continue;
    const Schema* field = table.schema.find(key);
    const Outcome outcome = row(key, value, field != nullptr ? *field : Schema{}, table,
                                editing::with_key(table.path, key));
    if (outcome == Outcome::removed) removed = key;
    has_changed |= outcome != Outcome::same;
  }
  if (removed) values.erase(*removed);
  return has_changed;
}

bool MessageFields::add_button(const char* label, Value& values, const Table& table) {
  const auto is_lacking = [&](const Schema& field) { return values.find(field.key) == nullptr; };
  ImGui::BeginDisabled(std::ranges::none_of(table.schema.parts, is_lacking));
  if (ImGui::SmallButton(label)) ImGui::OpenPopup(label);
  ImGui::EndDisabled();
  if (!ImGui::BeginPopup(label)) return false;
  bool has_changed = false;
  for (const Schema& field : table.schema.parts) {
    if (!is_lacking(field) || !ImGui::Selectable(in_words(field.key).c_str())) continue;
    const Value* usual = table.usual.find(field.key);
    const bool is_usable =
        usual != nullptr && !field.is_required && !is_place(field) &&
        (usual->is_number() || !usual->text.empty() || editing::point_in(*usual));
    values.set(field.key,
               is_usable ? *usual : editing::fresh_value(field, state_.rules().names, near()));
    has_changed = true;
  }
  close_popup_on_escape();
  ImGui::EndPopup();
  return has_changed;
}

MessageFields::Outcome MessageFields::row(std::string_view label, Value& value, const Schema& field,
                                          const Table& table, const editing::FieldPath& path) {
  const float menu_width = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
  const bool has_rows = has_part_rows(value, field);
  ImGui::PushID(path.back().c_str());
  label_next_widget(label);
  ImGui::SetNextItemWidth(-menu_width);
  Value edited = value;
  Outcome outcome = Outcome::same;
  ImGui::BeginGroup();
  if (has_rows) {
    ImGui::NewLine();
  } else if (widget(edited, field)) {
    outcome = Outcome::changed;
  }
  ImGui::EndGroup();
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight());
  if (ImGui::Button("…", {ImGui::GetFrameHeight(), 0})) ImGui::OpenPopup("menu");
  outcome = std::max(outcome, menu(edited, field, table, path));
  show_faults(path, has_rows);
  if (has_part_rows(edited, field) && parts(edited, field, table, path))
    outcome = std::max(outcome, Outcome::changed);
  if (outcome == Outcome::changed) editing::overwrite(value, std::move(edited));
  ImGui::PopID();
  return outcome;
}

bool MessageFields::parts(Value& value, const Schema& field, const Table& table,
                          const editing::FieldPath& path) {
  ImGui::Indent();
  bool has_changed = false;
  if (field.type == Schema::Type::record) {
    const Table inner{field, {}, path, table.is_pattern};
    has_changed = rows(value, inner);
    has_changed |= add_button("+ field", value, inner);
  } else {
    Schema item = field.parts.front();
    item.key = field.key;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      const Outcome outcome =
          row(std::to_string(i + 1), value.items[i], item, table, editing::with_index(path, i));
      if (outcome == Outcome::removed) removed = i;
      has_changed |= outcome != Outcome::same;
    }
    if (removed) value.items.erase(value.items.begin() + *removed);
    if (ImGui::SmallButton("+ item")) {
      value.items.push_back(editing::fresh_value(item, state_.rules().names, near()));
      has_changed = true;
    }
  }
  ImGui::Unindent();
  return has_changed;
}

/// It goes by what is there, which may be a reference, a range or a mistake.
bool MessageFields::widget(Value& value, const Schema& field) const {
  const bool is_choice = field.type == Schema::Type::name || field.type == Schema::Type::kind;
  if (value.shape == Value::Shape::text && is_choice) {
    const auto names =
        field.type == Schema::Type::kind ? state_.rules().names.in(field.family) : field.names;
    const std::optional<std::size_t> chosen = pick_one_of(names, value.text);
    if (chosen) value = editing::name_value(names[*chosen]);
    return chosen.has_value();
  }
  if (value.shape == Value::Shape::text) return edit_text(value);
  if (value.shape == Value::Shape::boolean) return edit_flag(value);
  if (value.is_number()) return edit_number(value, field.type == Schema::Type::integer, true);
  return editing::point_in(value) ? edit_point(value) : edit_as_toml(value);
}

MessageFields::Outcome MessageFields::menu(Value& value, const Schema& field, const Table& table,
                                           const editing::FieldPath& path) {
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, 360});
  if (!ImGui::BeginPopup("menu")) return Outcome::same;
  std::optional<Value> chosen;
  const bool is_address = field.type == Schema::Type::address;
  if ((is_address || is_place(field)) && ImGui::Selectable("Pick on the plan")) {
    const float metres_up =
        field.key == "position" ? table.metres_up : state_.rules().body.eye_height;
    begin_picking(state_, {is_address ? Picking::Aim::address : Picking::Aim::position, trigger_,
                           path, metres_up});
  }
  const bool is_numeric =
      field.is_point() || field.type == Schema::Type::integer || field.type == Schema::Type::real;
  const bool is_plain = value.is_number() || editing::point_in(value);
  if (is_numeric && is_plain && table.is_pattern && ImGui::Selectable("A range")) {
    chosen = Value{Value::Shape::table};
    for (const std::string_view bound : {"min", "max"}) chosen->set(bound, value);
  }
  const bool is_other =
      is_numeric ? !is_plain : field.type == Schema::Type::boolean && !value.text.empty();
  if (is_other && ImGui::Selectable("A plain value"))
    chosen = editing::fresh_value(field, state_.rules().names, near());
  const bool is_removed = ImGui::Selectable("Remove");
  const std::vector<std::string> texts = has_part_rows(value, field)
                                             ? std::vector<std::string>()
                                             : suggestions_for(field, table.is_pattern);
  if (!texts.empty()) ImGui::Separator();
  for (const std::string& text : texts) {
    if (ImGui::Selectable(render::ui::literal_label(text).c_str(), text == value.text))
      chosen = editing::name_value(text);
  }
  close_popup_on_escape();
  ImGui::EndPopup();
  if (chosen) value = std::move(*chosen);
  return is_removed ? Outcome::removed : chosen ? Outcome::changed : Outcome::same;
}

std::vector<std::string> MessageFields::suggestions_for(const Schema& field,
                                                        bool is_pattern) const {
  FaultList ignored;  // The review reports them.
  const levels::LevelNames names(state_.draft().file(), ignored);
  std::vector<std::string> texts;
  const bool takes_thing = field.type == Schema::Type::address || is_place(field);
  const MessageInfo* matched = editing::type_named_in(state_.draft()[trigger_]["when"]);
  if (matched != nullptr && !is_pattern) {
    if (is_place(field) ? comes_from_things(*matched) : (field.kinds & matched->sent_by).any())
      texts.emplace_back("$from");
    for (const Schema& part : matched->schema.parts) {
      const bool fits = part.type == Schema::Type::address
                            ? is_place(field) || (field.kinds & part.kinds).any()
                            : part.type == field.type && part.key == field.key;
      if (fits) texts.push_back(fmt::format("${}", part.key));
    }
  }
  if (takes_thing) suggest_addresses(field, is_pattern, names, texts);
  for (const auto& [id, kind] : names.ids()) {
    if (field.key == "thing" || (field.key == "region" && kind == Kind::nobody))
      texts.push_back(id);
  }
  if (field.key == "flag" || field.key == "only_if")
    texts.insert(texts.end(), names.flags().begin(), names.flags().end());
  if (field.key == "sound") {
    for (const NamedSound& sound : state_.rules().sounds.entries()) texts.push_back(sound.name);
  }
  return texts;
}

}  // namespace zombs::editor
