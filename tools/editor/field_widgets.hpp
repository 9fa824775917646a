#pragma once

// Widgets for any field of a level's file, chosen by its form.

#include <imgui.h>

#include "levels/editing/field_form.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// Writes a label, and readies the next widget to fill the rest of its line.
void label_next_widget(std::string_view label);

/// For the inside of a menu or a list. ImGui does this only where the keys also move its focus.
void close_popup_on_escape();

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

/// Shows the fields of records, whatever is wrong with them. Each call returns whether it changed
/// one.
class FieldWidgets {
public:
  /// A new item of a list is put at `place`, if it has a position.
  FieldWidgets(const Rules& rules, Vec3 place) : rules_(rules), place_(place) {}

  bool record(const FieldForm& form, Value& fields) const;
  bool field(const FieldForm& form, Value& fields, std::string_view name) const;
  /// Offers to remove the keys that the form does not know.
  static bool strangers(const FieldForm& form, Value& fields);

private:
  bool widget(const FieldForm& form, Value& value) const;
  bool choice(const FieldForm& form, Value& value) const;
  bool list(const FieldForm& form, Value& value) const;

  const Rules& rules_;
  Vec3 place_;
};

}  // namespace zombs
