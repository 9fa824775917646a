#pragma once

#include <string>

#include "tools/editor/message_fields.hpp"

namespace zombs::editor {

/// The form of one trigger, for one frame: its options, what it waits for, and what it sends.
class TriggerForm {
public:
  /// `search` keeps what is typed into a list of message types from frame to frame.
  TriggerForm(EditorState& state, editing::EntityRef trigger, std::string& search)
      : state_(state), trigger_(trigger), search_(search), fields_(state, trigger) {}

  void show();

private:
  // Each returns whether it changed a value.
  bool show_when(Value& when);
  bool show_sends(Value& sends, const editing::FieldPath& path);
  bool show_send(Value& send, const editing::FieldPath& path);
  bool show_choices(Value& choices);
  /// The rows of a message's body and of its other keys, with the buttons that add more.
  bool show_parts(Value& message, const MessageFields::Table& options);

  /// A list of types that can be searched. Returns the one that was chosen, or null.
  const MessageInfo* choose_type(const Value& message, bool (*is_offered)(const MessageInfo&));
  void pick_button(Picking::Aim aim, const editing::FieldPath& path);

  EditorState& state_;
  editing::EntityRef trigger_;
  std::string& search_;
  MessageFields fields_;
};

}  // namespace zombs::editor
