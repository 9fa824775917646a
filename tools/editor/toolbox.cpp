#include "tools/editor/toolbox.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "render/ui/gui/gui.hpp"
#include "tools/editor/editor_colours.hpp"
#include "tools/editor/field_widgets.hpp"
#include "tools/editor/tool_stroke.hpp"

namespace zombs::editor {
namespace {

/// A line with a patch of colour before it. Returns whether it was clicked.
bool swatch_row(Vec3 colour, const std::string& text, bool is_chosen = false) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float side = ImGui::GetTextLineHeight();
  const bool is_clicked =
      ImGui::Selectable(("      " + render::ui::literal_label(text)).c_str(), is_chosen);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(at, {at.x + side, at.y + side}, packed_colour(colour), 2);
  canvas.AddRect(at, {at.x + side, at.y + side}, IM_COL32(255, 255, 255, 50), 2);
  return is_clicked;
}

}  // namespace

void Toolbox::show() {
  show_tools();
  ImGui::Separator();
  const int layers = state_.draft().size().y;
  label_next_widget("layer");
  ImGui::SliderInt("##layer", &state_.layer, 0, layers - 1, "%d", ImGuiSliderFlags_AlwaysClamp);
  label_next_widget("height");
  ImGui::SliderInt("##height", &state_.height, 1, layers, "%d", ImGuiSliderFlags_AlwaysClamp);
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("How many layers are painted at once");
  pick_enum("snap", state_.snap);
  show_overlay();
  ImGui::Separator();
  if (paints(state_.tool)) {
    show_materials();
  } else {
    show_palette();
  }
}

void Toolbox::begin_search() {
  state_.tool = EditTool::place;
  search_.clear();
  wants_search_ = true;
}

void Toolbox::show_tools() {
  const auto names = names_of(EditTool{});
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto tool = static_cast<EditTool>(i);
    if (i % 2 == 1) ImGui::SameLine();
    ImGui::PushStyleColor(
        ImGuiCol_Button,
        ImGui::GetColorU32(tool == state_.tool ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button(fmt::format("{}  {}", tool_keys[i], names[i]).c_str(), {width, 0}))
      state_.tool = tool;
    ImGui::PopStyleColor();
  }
  ImGui::PopStyleVar();
}

void Toolbox::show_overlay() {
  pick_enum("overlay", state_.overlay);
  if (state_.overlay == PlanOverlay::walking) {
    swatch_row(colour_of_area(1), "an area to roam");
    swatch_row(unreached_colour, "no zombie stands");
  } else if (state_.overlay == PlanOverlay::keys) {
    const Rules& rules = state_.rules();
    swatch_row(colour_of(editing::Access{editing::Access::Way::at_once}, rules), "open at once");
    for (const ItemRules& item : rules.items) {
      if (item.role != ItemRole::key) continue;
      swatch_row(colour_of(editing::Access{editing::Access::Way::key, item.item}, rules),
                 "by " + item.name);
    }
    swatch_row(sealed_colour, "by objective or trigger");
    swatch_row(unreached_colour, "never on foot");
  }
}

void Toolbox::show_materials() {
  const auto names = names_of(levels::Fill{});
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto fill = static_cast<levels::Fill>(i);
    const std::string name(fill == levels::Fill::solid ? "wall" : names[i]);
    if (swatch_row(colour_of(fill), name, fill == state_.material)) state_.material = fill;
  }
}

void Toolbox::show_palette() {
  pick_enum("on the", state_.mounting);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (std::exchange(wants_search_, false)) {
    ImGui::SetWindowFocus();  // ImGui 1.90.1 moves the focus only within the panel that has it.
    ImGui::SetKeyboardFocusHere();
  }
  const bool is_entered = ImGui::InputTextWithHint("##search", "P, a name, Enter", &search_,
                                                   ImGuiInputTextFlags_EnterReturnsTrue);
  std::optional<std::string> best;
  std::optional<editing::EntityKind> heading;
  ImGui::BeginChild("palette");
  for (const editing::Entity& entity : state_.palette) {
    const std::string caption = entity.caption(state_.rules().names);
    const std::string list(name_of(entity.kind));
    if (caption.find(search_) == std::string::npos && !list.starts_with(search_)) continue;
    if (!best || caption == search_) best = caption;
    const bool has_company =
        std::ranges::count(state_.palette, entity.kind, &editing::Entity::kind) > 1;
    if (std::exchange(heading, entity.kind) != entity.kind && has_company)
      ImGui::TextDisabled("%s", list.c_str());
    const bool is_in_hand =
        state_.tool == EditTool::place && caption == state_.stamp.caption(state_.rules().names);
    if (swatch_row(colour_of(entity, state_.rules()), caption, is_in_hand))
      state_.take_stamp(caption);
  }
  ImGui::EndChild();
  if (!is_entered) return;
  if (best && !search_.empty()) state_.take_stamp(*best);
  search_.clear();
}

}  // namespace zombs::editor
