#include "tools/editor/dialogs.hpp"

#include <algorithm>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "levels/import/level_formats.hpp"
#include "render/ui/gui/gui.hpp"

namespace zombs::editor {
namespace {

constexpr float dialog_width = 480;

/// The key that opened a dialog must not answer it too.
bool is_answered_by(ImGuiKey key) {
  return !ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(key, false);
}

void write_paragraph(const std::string& text) {
  ImGui::PushTextWrapPos(dialog_width);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
}

}  // namespace

void Dialogs::open(std::string title, Dialog dialog) {
  title_ = std::move(title);
  dialog_ = std::move(dialog);
  if (auto* choice = std::get_if<FileChoice>(&dialog_)) enter(*choice, choice->folder);
}

void Dialogs::enter(FileChoice& choice, const std::filesystem::path& folder) {
  std::error_code unreadable;  // A folder that cannot be read is shown as empty.
  choice.folder = std::filesystem::absolute(folder / "", unreadable).lexically_normal();
  entries_ = {"../"};
  for (const auto& entry : std::filesystem::directory_iterator(choice.folder, unreadable)) {
    const std::filesystem::path name = entry.path().filename();
    if (name.native().starts_with('.')) continue;
    if (entry.is_directory(unreadable)) {
      entries_.push_back(name.string() + '/');
    } else if (editing::format_of(name)) {
      entries_.push_back(name.string());
    }
  }
  std::ranges::sort(entries_, {},
                    [](const std::string& name) { return std::pair(!name.ends_with('/'), name); });
}

void Dialogs::show() {
  if (!is_open()) return;
  if (!ImGui::IsPopupOpen(title_.c_str())) ImGui::OpenPopup(title_.c_str());
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(title_.c_str(), nullptr,
                              ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
    return;
  const Callback callback =
      std::visit([this](auto& dialog) { return this->show(dialog); }, dialog_);
  if (callback) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (!callback) return;
  title_.clear();
  if (*callback) (*callback)();  // It may open another dialog.
}

Dialogs::Callback Dialogs::show(const Question& question) {
  write_paragraph(question.text);
  ImGui::Spacing();
  Callback callback;
  for (const Answer& answer : question.answers) {
    const bool is_first = &answer == &question.answers.front();
    if (!is_first) ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(is_first ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button(answer.label.c_str(), {110, 0})) callback = answer.then;
    ImGui::PopStyleColor();
  }
  if (is_answered_by(ImGuiKey_Enter)) callback = question.answers.front().then;
  if (is_answered_by(ImGuiKey_Escape) && !question.answers.back().then) callback.emplace();
  return callback;
}

Dialogs::Callback Dialogs::show(FileChoice& choice) {
  write_paragraph(choice.folder.string());
  bool is_chosen = false;
  std::optional<std::string> clicked;
  if (ImGui::BeginListBox("##entries", {dialog_width, 200})) {
    for (const std::string& entry : entries_) {
      if (ImGui::Selectable(render::ui::literal_label(entry).c_str(), entry == choice.name,
                            ImGuiSelectableFlags_AllowDoubleClick))
        clicked = entry;
    }
    ImGui::EndListBox();
  }
  if (clicked && clicked->ends_with('/')) {
    enter(choice, choice.folder / *clicked);
  } else if (clicked) {
    choice.name = *clicked;
    is_chosen = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  }
  ImGui::SetNextItemWidth(dialog_width);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  is_chosen |=
      ImGui::InputText("##name", &choice.name,
                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::TextDisabled("%s", choice.advice.c_str());
  is_chosen |= ImGui::Button(choice.verb.c_str(), {110, 0});
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {110, 0}) || is_answered_by(ImGuiKey_Escape))
    return Callback(std::in_place);
  if (!is_chosen || choice.name.empty()) return std::nullopt;

  std::error_code unreadable;
  if (!is_directory(choice.folder / choice.name, unreadable)) {
    return [choice] { choice.then(choice.folder, choice.name); };
  }
  enter(choice, choice.folder / std::exchange(choice.name, {}));
  return std::nullopt;
}

Dialogs::Callback Dialogs::show(Checklist& list) {
  write_paragraph(list.text);
  std::vector<std::string> ticked;
  ImGui::BeginChild("##items", {dialog_width, 200});
  for (Checklist::Item& item : list.items) {
    // The label is written apart from the box, because ImGui would read a ## in it as an id.
    ImGui::PushID(&item);
    ImGui::Checkbox("", &item.is_ticked);
    ImGui::SameLine();
    ImGui::TextUnformatted(item.label.c_str());
    if (ImGui::IsItemClicked()) item.is_ticked = !item.is_ticked;
    ImGui::PopID();
    if (item.is_ticked) ticked.push_back(item.label);
  }
  ImGui::EndChild();
  const bool is_chosen =
      ImGui::Button(list.verb.c_str(), {110, 0}) || is_answered_by(ImGuiKey_Enter);
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {110, 0}) || is_answered_by(ImGuiKey_Escape)) {
    return Callback(std::in_place);
  }
  if (!is_chosen) return std::nullopt;
  return [then = list.then, ticked] { then(ticked); };
}

}  // namespace zombs::editor
