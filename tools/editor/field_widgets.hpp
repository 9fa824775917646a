#pragma once

// Widgets for any field of a level's file, chosen by its form.

#include <imgui.h>

#include "levels/editing/field_schema.hpp"
#include "levels/editing/validation.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::editor {

/// Writes a label, and readies the next widget to fill the rest of its line.
void label_next_widget(std::string_view label);

/// Call it inside a menu or a list. ImGui does this itself only if keyboard navigation is on.
void close_popup_on_escape();

// Each of these returns whether it changed the value.
bool edit_text(Value& value);
bool edit_number(Value& value, bool is_whole, bool may_be_negative = false);
bool edit_point(Value& value);
bool edit_flag(Value& value);

/// Writes its cause in its colour.
void show_problem(const editing::LevelProblem& problem);
void show_tooltip(std::string_view text);

/// A drop-down list. Returns the index of the name that was chosen.
std::optional<std::size_t> pick_one_of(std::span<const std::string_view> names,
                                       std::string_view current);

template <class Enum>
void pick_enum(const char* label, Enum& value) {
  ImGui::PushID(label);
  label_next_widget(label);
  if (const auto index = pick_one_of(names_of(value), name_of(value)))
    value = static_cast<Enum>(*index);
  ImGui::PopID();
}

/// Edits the fields of records, even invalid ones. Each call returns whether it changed a field.
class FieldWidgets {
public:
  /// A new item of a list is put at `place`, if it has a position.
  FieldWidgets(const Rules& rules, Vec3 place) : rules_(rules), place_(place) {}

  bool record(const editing::FieldSchema& schema, Value& fields,
              std::string_view left_out = {}) const;
  bool field(const editing::FieldSchema& schema, Value& fields, std::string_view name) const;
  /// Offers to remove the keys that the form does not know.
  static bool unknown_keys(const editing::FieldSchema& schema, Value& fields);

private:
  bool widget(const editing::FieldSchema& schema, Value& value) const;
  bool choice(const editing::FieldSchema& schema, Value& value) const;
  bool list(const editing::FieldSchema& schema, Value& value) const;

  const Rules& rules_;
  Vec3 place_;
};

}  // namespace zombs::editor
