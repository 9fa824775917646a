#include "tools/editor/property_panel.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "levels/editing/edits.hpp"
#include "levels/editing/references.hpp"
#include "levels/format/layers.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_colours.hpp"
#include "tools/editor/field_widgets.hpp"
#include "tools/editor/trigger_form.hpp"

namespace zombs::editor {
namespace {

void write_hint(const char* text) {
  ImGui::PushTextWrapPos();
  ImGui::TextDisabled("%s", text);
  ImGui::PopTextWrapPos();
}

std::string row_label(const editing::LevelDraft& draft, editing::EntityRef ref) {
  const bool is_trigger = ref.kind == editing::EntityKind::triggers;
  return fmt::format("{0}. {1}###{0}", ref.index + 1,
                     render::ui::literal_label(is_trigger ? editing::summary_of(draft[ref])
                                                          : draft[ref]["text"].text));
}

template <class Content>
void tab_page(const char* name, bool comes_forward, Content&& content) {
  if (!ImGui::BeginTabItem(name, nullptr, comes_forward ? ImGuiTabItemFlags_SetSelected : 0))
    return;
  ImGui::BeginChild("page");
  content();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

}  // namespace

void PropertyPanel::show() {
  const std::vector<editing::EntityRef>& selection = state_.selection;
  is_selection_new_ = std::exchange(last_selection_, selection) != selection && !selection.empty();
  const auto is_only = [&](editing::EntityKind kind) {
    return selection.size() == 1 && selection[0].kind == kind;
  };
  const bool is_objective = is_only(editing::EntityKind::objectives);
  const bool is_trigger = is_only(editing::EntityKind::triggers);
  if (!ImGui::BeginTabBar("pages")) return;
  tab_page("Selection", is_selection_new_ && !is_objective && !is_trigger,
           [&] { show_selection(); });
  tab_page("Objectives", is_selection_new_ && is_objective, [&] {
    const char* hint = "Objectives are met in order, and the last one ends the level.";
    if (const auto current = show_list(editing::EntityKind::objectives, hint))
      show_fields(*current);
  });
  tab_page("Triggers", is_selection_new_ && is_trigger, [&] {
    const char* hint = "When a message matches, a trigger sends messages.";
    if (const auto current = show_list(editing::EntityKind::triggers, hint)) show_fields(*current);
  });
  tab_page("Level", false, [&] {
    show_settings({"name", "mode", "next", "ending", "tint", "pacing", "flags"});
    ImGui::Separator();
    show_size();
  });
  ImGui::EndTabBar();
}

void PropertyPanel::show_selection() {
  const std::vector<editing::EntityRef> selection = state_.selection;
  if (selection.empty())
    return write_hint("Nothing is selected. Press V, and click a thing or drag round several.");
  if (selection.size() == 1) {
    ImGui::Text("%s", state_.draft()[selection[0]].caption(state_.rules().names).c_str());
    show_fields(selection[0]);
    if (selection[0].kind == editing::EntityKind::stairs) show_stairs(selection[0]);
    return;
  }
  ImGui::Text("%zu things", selection.size());
  const auto count = [&](editing::EntityKind kind) {
    return std::ranges::count(selection, kind, &editing::EntityRef::kind);
  };
  if (count(editing::EntityKind::objectives) != 1 ||
      count(editing::EntityKind::zombies) + count(editing::EntityKind::doors) == 0) {
    return write_hint("Select one objective with zombies or doors, to make them follow from it.");
  }
  write_hint("When the objective is met, these zombies can arrive and these doors open.");
  if (!ImGui::Button("Attach them to the objective")) return;
  const editing::EntityRef objective =
      *std::ranges::find(selection, editing::EntityKind::objectives, &editing::EntityRef::kind);
  state_.edit("attach", [&](editing::LevelDraft& draft) {
    editing::attach_to_objective(draft, objective, selection);
  });
  state_.selection = {objective};
}

void PropertyPanel::show_fields(editing::EntityRef ref) {
  if (ref.kind == editing::EntityKind::triggers)
    return TriggerForm(state_, ref, type_search_).show();
  // Without this, a field that is being typed in would carry its text to the next thing.
  ImGui::PushID(fmt::format("{} {}", name_of(ref.kind), ref.index).c_str());
  if (state_.draft()[ref].can_have("id")) show_id(ref);
  editing::Entity entity = state_.draft()[ref];
  if (FieldWidgets(state_.rules(), entity.position().value_or(Vec3(0)))
          .record(entity.schema(), entity.fields, "id")) {
    state_.edit("change", [&](editing::LevelDraft& draft) {
      draft.change({&ref, 1}, [&](editing::Entity& old) { old = entity; });
    });
  }
  // They come last, so that the fields do not move while one is being edited.
  if (const editing::LevelProblem* problem = state_.worst_problem_of(ref)) show_problem(*problem);
  show_users(ref);
  ImGui::PopID();
}

void PropertyPanel::show_id(editing::EntityRef ref) {
  std::string id = state_.draft()[ref]["id"].text;
  label_next_widget("id");
  const bool has_changed = ImGui::InputTextWithHint("##id", "for triggers", &id);
  if (ImGui::IsItemActivated() || !before_renaming_) before_renaming_ = state_.draft();
  if (!has_changed) return;
  editing::LevelDraft draft = *before_renaming_;
  editing::change_id(draft, ref, id);
  state_.document.change("rename", std::move(draft));
}

void PropertyPanel::show_users(editing::EntityRef ref) {
  const std::vector<editing::TriggerSite>& sites = state_.trigger_sites();
  bool has_heading = false;
  for (editing::EntityRef user{editing::EntityKind::triggers}; user.index < sites.size();
       ++user.index) {
    if (std::ranges::count(sites[user.index].links, std::optional(ref),
                           &editing::TriggerLink::thing) == 0)
      continue;
    if (!std::exchange(has_heading, true)) write_hint("Its triggers");
    if (ImGui::Selectable(row_label(state_.draft(), user).c_str())) state_.selection = {user};
  }
}

void PropertyPanel::show_stairs(editing::EntityRef ref) {
  ImGui::Separator();
  write_hint(
      "The last objective takes the player to the next level: a file beside this one, or a shipped "
      "name.");
  show_settings({"next"});
  if (!ImGui::Button("End the level at these stairs")) return;
  state_.edit("place", [&](editing::LevelDraft& draft) {
    state_.selection = {editing::end_at_stairs(draft, ref, state_.rules())};
  });
}

std::optional<editing::EntityRef> PropertyPanel::show_list(editing::EntityKind kind,
                                                           const char* hint) {
  const std::size_t count = state_.draft().count(kind);
  if (ImGui::Button("Add")) {
    state_.take_stamp(editing::Entity::of(kind).caption(state_.rules().names));
    state_.say(kind == editing::EntityKind::objectives
                   ? "Click a place to reach, or a pickup, a door or a survivor."
                   : "");
  }
  const auto chosen = std::ranges::find(state_.selection, kind, &editing::EntityRef::kind);
  std::optional<editing::EntityRef> current =
      chosen != state_.selection.end() ? std::optional(*chosen) : std::nullopt;
  for (const int step : {-1, 1}) {
    const std::size_t index = current ? current->index + step : count;
    ImGui::SameLine();
    ImGui::BeginDisabled(index >= count);
    if (ImGui::Button(step < 0 ? "Earlier" : "Later")) {
      state_.edit("reorder", [&](editing::LevelDraft& draft) {
        editing::reorder_entity(draft, *current, index);
      });
      current = {kind, index};
      state_.selection = {*current};
    }
    ImGui::EndDisabled();
  }
  if (kind == editing::EntityKind::triggers) show_start_button();
  if (count == 0) {
    write_hint(hint);
    return std::nullopt;
  }

  const float rows = static_cast<float>(std::min<std::size_t>(count, current ? 4 : 16));
  if (!ImGui::BeginListBox("##list", {-FLT_MIN, rows * ImGui::GetTextLineHeightWithSpacing() + 6}))
    return current;
  for (editing::EntityRef ref{kind}; ref.index < count; ++ref.index) {
    const editing::LevelProblem* problem = state_.worst_problem_of(ref);
    ImGui::PushStyleColor(ImGuiCol_Text, problem != nullptr ? packed_colour_of(problem->severity)
                                                            : ImGui::GetColorU32(ImGuiCol_Text));
    if (ImGui::Selectable(row_label(state_.draft(), ref).c_str(), ref == current))
      state_.go_to(ref);
    ImGui::PopStyleColor();
    if (ref == current && is_selection_new_) ImGui::SetScrollHereY();
  }
  ImGui::EndListBox();
  return current;
}

/// It is the way to a trigger that waits for nothing on the plan.
void PropertyPanel::show_start_button() {
  ImGui::SameLine();
  if (!ImGui::Button("Add one for the start")) return;
  editing::Entity trigger = editing::Entity::of(editing::EntityKind::triggers);
  trigger.fields.find("when")->set("type", editing::name_value(FloorBegan::type_name));
  state_.edit("place",
              [&](editing::LevelDraft& draft) { state_.selection = {draft.add(trigger)}; });
}

void PropertyPanel::show_settings(std::initializer_list<std::string_view> names) {
  const FieldWidgets widgets(state_.rules(), {});
  Value settings = state_.draft().settings();
  bool has_changed = FieldWidgets::unknown_keys(editing::level_schema(), settings);
  for (const std::string_view name : names)
    has_changed |= widgets.field(editing::level_schema(), settings, name);
  if (has_changed)
    state_.edit("setting", [&](editing::LevelDraft& draft) { draft.set_settings(settings); });
}

void PropertyPanel::show_size() {
  const Cell size = state_.draft().size();
  const float metres = state_.draft().cell_metres();
  if (resizing_.from != size || resizing_.from_metres != metres)
    resizing_ = {size, metres, size, metres};
  label_next_widget("x, layers, z");
  ImGui::InputInt3("##size", &resizing_.size.x);
  label_next_widget("shift all by");
  ImGui::InputInt3("##shift", &resizing_.shift.x);
  label_next_widget("cell, metres");
  ImGui::InputFloat("##metres", &resizing_.metres, 0, 0, "%g");
  const Resizing wanted{
      .size = glm::max(resizing_.size, 1),
      .metres = std::clamp(resizing_.metres, levels::least_cell_metres, levels::most_cell_metres),
      .shift =
          glm::clamp(resizing_.shift, -levels::Grid::max_side_cells, levels::Grid::max_side_cells)};
  if (const std::optional<std::string> refusal = levels::size_refusal(wanted.size, wanted.metres)) {
    ImGui::PushStyleColor(ImGuiCol_Text, fault_colour);
    ImGui::TextWrapped("%s", refusal->c_str());
    return ImGui::PopStyleColor();
  }
  ImGui::BeginDisabled(wanted.size == size && wanted.shift == Cell(0) && wanted.metres == metres);
  if (ImGui::Button("Resize")) {
    state_.edit("resize", [&](editing::LevelDraft& draft) {
      editing::resize(draft, wanted.size, wanted.shift);
      editing::rescale(draft, wanted.metres);
    });
    resizing_ = {};
  }
  ImGui::EndDisabled();
}

}  // namespace zombs::editor
