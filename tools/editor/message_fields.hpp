#pragma once

#include <span>
#include <string>
#include <vector>

#include "messages/reference.hpp"
#include "tools/editor/editor_state.hpp"

namespace zombs::editor {

/// Rows for the fields in a trigger, made from their declarations. Only the fields that are given
/// have one, since a pattern means something else without a field than with its default. Each call
/// returns whether it changed a value.
class MessageFields {
public:
  /// A table of the trigger, with what it may hold.
  struct Table {
    Schema schema;
    Value usual;  ///< The defaults of its fields, as far as they are known.
    editing::FieldPath path;
    bool is_pattern = false;
    float metres_up = 0;  ///< Above the floor, of a position that is picked.
  };

  MessageFields(EditorState& state, editing::EntityRef trigger)
      : state_(state), trigger_(trigger) {}

  /// A row for each key of `values` but those in `shown_elsewhere`.
  bool rows(Value& values, const Table& table,
            std::span<const std::string_view> shown_elsewhere = {});
  /// A button that offers the fields that `values` lacks.
  bool add_button(const char* label, Value& values, const Table& table);

  /// The faults of the value at `path` and, unless its parts have rows of their own, of those.
  void show_faults(const editing::FieldPath& path, bool has_rows) const;
  /// Where a new position is put.
  Vec3 near() const;

private:
  enum class Outcome { same, changed, removed };

  Outcome row(std::string_view label, Value& value, const Schema& field, const Table& table,
              const editing::FieldPath& path);
  bool parts(Value& value, const Schema& field, const Table& table, const editing::FieldPath& path);
  bool widget(Value& value, const Schema& field) const;
  Outcome menu(Value& value, const Schema& field, const Table& table,
               const editing::FieldPath& path);
  /// The ids, flags, sounds and parts of the match that fit a field.
  std::vector<std::string> suggestions_for(const Schema& field, bool is_pattern) const;

  EditorState& state_;
  editing::EntityRef trigger_;
};

}  // namespace zombs::editor
