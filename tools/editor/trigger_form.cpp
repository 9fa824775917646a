#include "tools/editor/trigger_form.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "levels/editing/trigger_edits.hpp"
#include "levels/triggers/send.hpp"
#include "messages/codec/value_writer.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_colours.hpp"
#include "tools/editor/field_widgets.hpp"
#include "tools/editor/picking.hpp"

namespace zombs::editor {
namespace {

/// These have parts of the form to themselves. The other keys of a table are its options.
constexpr auto structure_keys = split_names<5>("when, send, one_of, type, body");

template <class Plan>
MessageFields::Table options_of(editing::FieldPath path) {
  Schema schema = schema_of<Plan>();
  std::erase_if(schema.parts, [](const Schema& part) {
    return std::ranges::count(structure_keys, part.key) > 0;
  });
  return {std::move(schema), to_value(Plan{}), std::move(path)};
}

/// A file has an address as text, since it may be an id.
void make_address(MessageFields::Table& options, std::string_view key, KindSet kinds) {
  Schema& field = *std::ranges::find(options.schema.parts, key, &Schema::key);
  field.type = Schema::Type::address;
  field.kinds = kinds;
}

/// Edits a list or a table that a file may leave out, or may have got wrong. It is left out again
/// once it is empty.
template <class Edit>
bool edit_part(Value& owner, std::string_view key, Value::Shape shape, Edit&& edit) {
  const Value* given = owner.find(key);
  Value part = given != nullptr && given->shape == shape ? *given : Value{shape};
  if (!std::forward<Edit>(edit)(part)) return false;
  part.items.empty() ? owner.erase(key) : void(owner.set(key, std::move(part)));
  return true;
}

void write_heading(const char* text, Vec3 colour) {
  ImGui::Separator();
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored({colour.r, colour.g, colour.b, 1}, "%s", text);
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return part.empty() || !std::ranges::search(text, part, {}, lower, lower).empty();
}

}  // namespace

void TriggerForm::show() {
  editing::Entity entity = state_.draft()[trigger_];
  Value& trigger = entity.fields;
  if (trigger.shape != Value::Shape::table) trigger = {Value::Shape::table};
  ImGui::PushID(static_cast<int>(trigger_.index));
  fields_.show_faults({}, true);
  const MessageFields::Table options = options_of<levels::TriggerPlan>({});
  bool has_changed = fields_.rows(trigger, options, std::span(structure_keys).first(3));
  has_changed |= fields_.add_button("+ id, delay, times, chance…", trigger, options);

  write_heading("When", region_colour);
  has_changed |=
      edit_part(trigger, "when", Value::Shape::table, [&](Value& when) { return show_when(when); });
  write_heading("Send", trigger_colour);
  has_changed |= edit_part(trigger, "send", Value::Shape::list,
                           [&](Value& sends) { return show_sends(sends, {"send"}); });
  has_changed |= edit_part(trigger, "one_of", Value::Shape::list,
                           [&](Value& choices) { return show_choices(choices); });
  ImGui::PopID();
  if (!has_changed) return;
  state_.edit("change", [&](editing::LevelDraft& draft) {
    draft.change({&trigger_, 1}, [&](editing::Entity& old) { old = entity; });
  });
}

bool TriggerForm::show_when(Value& when) {
  ImGui::PushID("when");
  ImGui::SameLine();
  pick_button(Picking::Aim::watched, {});
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const MessageInfo* chosen = choose_type(when, levels::can_be_heard_by_trigger);
  if (chosen != nullptr) editing::change_awaited_type(when, *chosen);

  MessageFields::Table options = options_of<levels::WhenPlan>({"when"});
  options.is_pattern = true;
  if (const MessageInfo* type = editing::type_named_in(when)) {
    make_address(options, "from", type->sent_by);
    make_address(options, "to", type->topic ? KindSet() : type->accepted_by);
  }
  const bool has_changed = show_parts(when, options);
  ImGui::PopID();
  return has_changed || chosen != nullptr;
}

bool TriggerForm::show_sends(Value& sends, const editing::FieldPath& path) {
  ImGui::PushID(path.back().c_str());
  ImGui::SameLine();
  pick_button(Picking::Aim::commanded, path);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const MessageInfo* added = choose_type({}, levels::can_be_sent_by_trigger);
  fields_.show_faults(path, true);

  bool has_changed = false;
  std::optional<std::size_t> removed;
  std::optional<std::size_t> raised;
  for (std::size_t i = 0; i < sends.items.size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::Button("×", {ImGui::GetFrameHeight(), 0})) removed = i;
    ImGui::SameLine();
    ImGui::BeginDisabled(i == 0);
    if (ImGui::ArrowButton("earlier", ImGuiDir_Up)) raised = i;
    ImGui::EndDisabled();
    ImGui::SameLine();
    has_changed |= show_send(sends.items[i], editing::with_index(path, i));
    ImGui::PopID();
  }
  // The rows of a new send are there only in the next frame.
  bool& is_new = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("is new"));
  if (std::exchange(is_new, added != nullptr)) ImGui::SetScrollHereY(1);
  ImGui::PopID();
  if (raised) std::swap(sends.items[*raised], sends.items[*raised - 1]);
  if (removed) sends.items.erase(sends.items.begin() + *removed);
  if (added != nullptr) {
    editing::change_sent_type(sends.items.emplace_back(Value{Value::Shape::table}), *added,
                              state_.rules().names, fields_.near());
  }
  return has_changed || raised || removed || added != nullptr;
}

bool TriggerForm::show_send(Value& send, const editing::FieldPath& path) {
  if (send.shape != Value::Shape::table) send = {Value::Shape::table};
  ImGui::SetNextItemWidth(-FLT_MIN);
  const MessageInfo* chosen = choose_type(send, levels::can_be_sent_by_trigger);
  if (chosen != nullptr)
    editing::change_sent_type(send, *chosen, state_.rules().names, fields_.near());

  MessageFields::Table options = options_of<levels::SendPlan>(path);
  if (const MessageInfo* type = editing::type_named_in(send)) {
    make_address(options, "to", type->accepted_by);
    if (type->name == MoveCamera::type_name) options.metres_up = state_.rules().body.eye_height;
  }
  return show_parts(send, options) || chosen != nullptr;
}

bool TriggerForm::show_choices(Value& choices) {
  bool has_changed = false;
  std::optional<std::size_t> removed;
  for (std::size_t i = 0; i < choices.items.size(); ++i) {
    Value& sends = choices.items[i];
    if (sends.shape != Value::Shape::list) sends = {Value::Shape::list};
    write_heading(i == 0 ? "Then either" : "or", trigger_colour);
    ImGui::SameLine();
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::Button("×##choice", {ImGui::GetFrameHeight(), 0})) removed = i;
    has_changed |= show_sends(sends, editing::with_index({"one_of"}, i));
    ImGui::PopID();
  }
  if (removed) choices.items.erase(choices.items.begin() + *removed);
  ImGui::Separator();
  fields_.show_faults({"one_of"}, true);
  if (!ImGui::SmallButton("+ a list for the seed to choose")) return has_changed || removed;
  choices.items.push_back({Value::Shape::list});
  return true;
}

bool TriggerForm::show_parts(Value& message, const MessageFields::Table& options) {
  MessageFields::Table body{{Schema::Type::record},
                            {},
                            editing::with_key(options.path, "body"),
                            options.is_pattern,
                            options.metres_up};
  if (const MessageInfo* type = editing::type_named_in(message)) {
    body.schema = type->schema;
    body.usual = to_value(FieldsOf{type->usual()}, state_.rules().names);
  }
  ImGui::Indent(ImGui::GetStyle().ItemSpacing.x);
  fields_.show_faults(options.path, true);
  fields_.show_faults(editing::with_key(options.path, "type"), true);
  bool has_changed = fields_.rows(message, options, std::span(structure_keys).last(2));
  has_changed |= edit_part(message, "body", Value::Shape::table, [&](Value& fields) {
    ImGui::PushID("body");
    fields_.show_faults(body.path, true);
    bool is_edited = fields_.rows(fields, body);
    is_edited |= fields_.add_button("+ field", fields, body);
    ImGui::PopID();
    return is_edited;
  });
  ImGui::SameLine();
  has_changed |= fields_.add_button("+ option", message, options);
  ImGui::Unindent(ImGui::GetStyle().ItemSpacing.x);
  return has_changed;
}

const MessageInfo* TriggerForm::choose_type(const Value& message,
                                            bool (*is_offered)(const MessageInfo&)) {
  const Value* current = message.find("type");
  const std::string shown =
      current != nullptr ? render::ui::literal_label(current->text) : "Add a message…";
  if (!ImGui::BeginCombo("##type", shown.c_str(), ImGuiComboFlags_HeightLarge)) return nullptr;
  if (ImGui::IsWindowAppearing()) {
    search_.clear();
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool is_entered = ImGui::InputTextWithHint("##search", "A name, Enter", &search_,
                                                   ImGuiInputTextFlags_EnterReturnsTrue);
  std::vector<const MessageInfo*> types;
  for (const MessageInfo& type : message_reference()) {
    if (is_offered(type) && contains_ignoring_case(type.name, search_)) types.push_back(&type);
  }
  // One whose whole name has been typed comes first.
  std::ranges::sort(types, {}, [&](const MessageInfo* type) {
    return std::pair(type->name.size() != search_.size(), type->name);
  });
  const MessageInfo* chosen =
      is_entered && !search_.empty() && !types.empty() ? types.front() : nullptr;
  for (const MessageInfo* type : types) {
    if (ImGui::Selectable(std::string(type->name).c_str(), type->name == shown)) chosen = type;
    if (ImGui::IsItemHovered()) show_tooltip(type->summary);
  }
  if (chosen != nullptr) ImGui::CloseCurrentPopup();
  close_popup_on_escape();
  ImGui::EndCombo();
  return chosen;
}

void TriggerForm::pick_button(Picking::Aim aim, const editing::FieldPath& path) {
  const bool is_picking =
      state_.picking && state_.picking->aim == aim && state_.picking->path == path;
  ImGui::PushStyleColor(ImGuiCol_Button,
                        ImGui::GetColorU32(is_picking ? ImGuiCol_ButtonActive : ImGuiCol_Button));
  if (ImGui::Button("Pick"))
    is_picking ? state_.picking.reset() : begin_picking(state_, {aim, trigger_, path});
  ImGui::PopStyleColor();
}

}  // namespace zombs::editor
