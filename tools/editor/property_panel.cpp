#include "tools/editor/property_panel.hpp"

#include <fmt/core.h>

#include "levels/editing/edits.hpp"
#include "levels/format/layers.hpp"
#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_colours.hpp"
#include "tools/editor/field_widgets.hpp"

namespace zombs::editor {
namespace {

void write_hint(const char* text) {
  ImGui::PushTextWrapPos();
  ImGui::TextDisabled("%s", text);
  ImGui::PopTextWrapPos();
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
  const bool is_objective =
      selection.size() == 1 && selection[0].kind == editing::EntityKind::objectives;
  if (!ImGui::BeginTabBar("pages")) return;
  tab_page("Selection", is_selection_new_ && !is_objective, [&] { show_selection(); });
  tab_page("Objectives", is_selection_new_ && is_objective, [&] { show_objectives(); });
  tab_page("Level", false, [&] {
    show_settings({"name", "mode", "next", "ending", "tint", "pacing"});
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
  editing::Entity entity = state_.draft()[ref];
  // Without this, a field that is being typed in would carry its text to the next thing.
  ImGui::PushID(fmt::format("{} {}", name_of(ref.kind), ref.index).c_str());
  if (FieldWidgets(state_.rules(), entity.position().value_or(Vec3(0)))
          .record(entity.schema(), entity.fields)) {
    state_.edit("change", [&](editing::LevelDraft& draft) {
      draft.change({&ref, 1}, [&](editing::Entity& old) { old = entity; });
    });
  }
  ImGui::PopID();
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

void PropertyPanel::show_objectives() {
  const std::size_t count = state_.draft().count(editing::EntityKind::objectives);
  if (ImGui::Button("Add")) {
    state_.take_stamp("objective");
    state_.say("Click a place to reach, or a pickup, a door or a survivor.");
  }
  const auto chosen = std::ranges::find(state_.selection, editing::EntityKind::objectives,
                                        &editing::EntityRef::kind);
  const std::optional<editing::EntityRef> current =
      chosen != state_.selection.end() ? std::optional(*chosen) : std::nullopt;
  for (const int step : {-1, 1}) {
    const std::size_t index = current ? current->index + step : count;
    ImGui::SameLine();
    ImGui::BeginDisabled(index >= count);
    if (ImGui::Button(step < 0 ? "Earlier" : "Later")) {
      state_.edit("reorder", [&](editing::LevelDraft& draft) { draft.reorder(*current, index); });
      state_.selection = {{editing::EntityKind::objectives, index}};
    }
    ImGui::EndDisabled();
  }
  if (count == 0)
    return write_hint("Objectives are met in order, and the last one ends the level.");

  const float rows = static_cast<float>(std::min<std::size_t>(count, current ? 5 : 16));
  if (ImGui::BeginListBox("##chain",
                          {-FLT_MIN, rows * ImGui::GetTextLineHeightWithSpacing() + 6})) {
    for (editing::EntityRef ref{editing::EntityKind::objectives}; state_.draft().has(ref);
         ++ref.index) {
      const std::string row =
          fmt::format("{0}. {1}###{0}", ref.index + 1,
                      render::ui::literal_label(state_.draft()[ref]["text"].text));
      if (ImGui::Selectable(row.c_str(), ref == current)) state_.go_to(ref);
      if (ref == current && is_selection_new_) ImGui::SetScrollHereY();
    }
    ImGui::EndListBox();
  }
  if (current) show_fields(*current);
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
