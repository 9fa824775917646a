#include "tools/editor/workspace.hpp"

#include <cctype>

#include "tools/editor/editor_menus.hpp"
#include "tools/editor/report_panels.hpp"

namespace zombs::editor {
namespace {

struct Pane {
  ImVec2 corner;
  ImVec2 size;
};

/// The tools are on the left, the large view is over the problems in the middle, and the small view
/// is over the properties on the right.
struct WorkspaceLayout {
  explicit WorkspaceLayout(ImVec2 window) {
    constexpr float gap = 2;
    const float top = ImGui::GetFrameHeight() + gap;
    const float bottom = window.y - 26;
    const float left = 214;
    const float right = window.x - std::clamp(std::floor(window.x * 0.31F), 280.0F, 640.0F);
    const float problems_top = bottom - 76;
    const float properties_top = top + std::floor((bottom - top) * 0.4F);
    const auto pane = [&](float x, float y, float end_x, float end_y) {
      return Pane{{x, y}, {end_x - x - gap, end_y - y - gap}};
    };
    tools = pane(0, top, left, bottom);
    large_view = pane(left, top, right, problems_top);
    problems = pane(left, problems_top, right, bottom);
    small_view = pane(right, top, window.x + gap, properties_top);
    properties = pane(right, properties_top, window.x + gap, bottom);
    status = pane(0, bottom, window.x + gap, window.y + gap);
  }

  Pane tools, large_view, problems, small_view, properties, status;
};

void fill_pane(const char* name, Pane pane, bool is_view, const std::function<void()>& content) {
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                           ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus;
  if (is_view) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  ImGui::SetNextWindowPos(pane.corner);
  ImGui::SetNextWindowSize(pane.size);
  ImGui::SetNextWindowBgAlpha(1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, is_view ? ImVec2(0, 0) : ImVec2(8, 5));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  const bool is_visible = ImGui::Begin(name, nullptr, flags);
  ImGui::PopStyleVar(3);
  if (is_visible) content();
  ImGui::End();
}

}  // namespace

Workspace::Workspace(Persistent& persistent, editing::LevelDocument document)
    : persistent_(persistent),
      state_(persistent.game, std::move(document)),
      files_(state_, persistent.folders, persistent.dialogs),
      review_(persistent.game),
      scene_(state_, persistent.preview) {}

void Workspace::show(const render::ui::InputQueue& input, bool will_be_seen) {
  // A drag in a field, or a line that is typed into one, is one step of undo.
  if (!plan_.is_in_stroke() &&
      (!ImGui::IsAnyItemActive() || ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
    state_.document.settle();
  }
  if (const std::optional<SDL_KeyboardEvent> press = input.key_press()) handle_key(*press);
  show_menu_bar(menus());

  const WorkspaceLayout layout(ImGui::GetIO().DisplaySize);
  const auto fill = [&](const char* name, Pane pane, bool is_view, const auto& content) {
    state_.tidy();
    fill_pane(name, pane, is_view, content);
  };
  const bool is_swapped = persistent_.is_scene_large;
  fill("tools", layout.tools, false, [&] { toolbox_.show(); });
  fill("properties", layout.properties, false, [&] { properties_.show(); });
  fill("problems", layout.problems, false, [&] { show_problems(state_); });
  fill("plan", is_swapped ? layout.small_view : layout.large_view, true, [&] { plan_.show(); });
  fill("scene", is_swapped ? layout.large_view : layout.small_view, true,
       [&] { scene_.show(input, will_be_seen); });
  fill("status", layout.status, false, [&] { show_status(state_); });
  persistent_.dialogs.show();
}

void Workspace::handle_key(const SDL_KeyboardEvent& press) {
  if (plan_.is_in_stroke()) {
    if (press.keysym.sym == SDLK_ESCAPE) plan_.cancel_stroke();
    return;
  }
  if (scene_.is_flying() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
  // While a text field is active it gets every key, except those to save and to play.
  const SDL_Keycode key = press.keysym.sym;
  const bool saves = key == SDLK_s && (press.keysym.mod & KMOD_CTRL) != 0;
  if (ImGui::IsAnyItemActive() && !saves && key != playtest_key) return;
  if (press.repeat != 0 && key == playtest_key) return;
  const std::vector<EditorMenu> all = menus();
  if (const EditorCommand* command = command_for(all, press.keysym)) command->perform();
}

std::vector<EditorMenu> Workspace::menus() {
  return {files_.menu(),
          edit_menu(state_, persistent_.clipboard),
          arrange_menu(state_),
          tool_menu(),
          view_menu(),
          {"Play",
           {{"From the cursor", playtest_key, 0, [this] { ask_to_play(true); }},
            {"From the start", playtest_key, KMOD_SHIFT, [this] { ask_to_play(false); }}}}};
}

EditorMenu Workspace::tool_menu() {
  EditorMenu menu{"Tools"};
  for (std::size_t i = 0; i < tool_keys.size(); ++i) {
    const auto tool = static_cast<EditTool>(i);
    std::string label(name_of(tool));
    label[0] = static_cast<char>(std::toupper(label[0]));
    menu.commands.push_back({label, std::tolower(tool_keys[i]), 0, [this, tool] {
                               state_.tool = tool;
                               state_.notice = {};
                               if (tool == EditTool::place) toolbox_.begin_search();
                             }});
  }
  const auto pick = [this] {
    if (const std::optional<editing::EntityRef> ref = state_.cursor->entity;
        ref && state_.draft().has(*ref)) {
      state_.stamp = state_.draft()[*ref];
      state_.tool = EditTool::place;
    } else {
      state_.material = state_.draft().fill(state_.cursor->cell);
    }
  };
  menu.commands.push_back(
      {"Take what is under the cursor", SDLK_i, 0, pick, state_.cursor.has_value()});
  return menu;
}

EditorMenu Workspace::view_menu() {
  const auto overlaying = [this](const char* label, SDL_Keycode key, PlanOverlay overlay) {
    return EditorCommand{label, key, 0, [this, overlay] {
                           state_.overlay = state_.overlay == overlay ? PlanOverlay::none : overlay;
                         }};
  };
  return {"View",
          {{"Layer above", SDLK_PAGEUP, 0, [this] { ++state_.layer; }},
           {"Layer below", SDLK_PAGEDOWN, 0, [this] { --state_.layer; }},
           {"Fit the plan", SDLK_HOME, 0, [this] { plan_.fit(); }},
           {"Swap the views", SDLK_SPACE, 0, [this] { persistent_.is_scene_large ^= true; }},
           {"Look from the cursor", SDLK_c, 0,
            [this] { scene_.stand_at(state_.cursor->placement); }, state_.cursor.has_value()},
           overlaying("Where zombies can walk", SDLK_z, PlanOverlay::walking),
           overlaying("What each key opens", SDLK_k, PlanOverlay::keys)}};
}

bool Workspace::update_review() {
  const Shared<editing::ValidationReport> review = review_.take();
  if (review) {
    state_.review = review;
    files_.autosave(review->text);
  }
  if (!plan_.is_in_stroke()) review_.ask(state_.document.revision(), files_.folder());
  return review != nullptr;
}

void Workspace::ask_to_play(bool from_cursor) {
  for (update_review(); review_.is_busy(); update_review()) review_.wait();
  const editing::ValidationReport& review = *state_.review;
  for (const editing::LevelProblem& problem : review.problems) {
    if (problem.severity != editing::LevelProblem::Severity::fault) continue;
    if (problem.entity) state_.go_to(*problem.entity);
    return state_.warn("It cannot be played yet. " + problem.text);
  }
  levels::LevelPlan plan = review.level->plan();
  if (from_cursor && state_.cursor) {
    const editing::Placement placement = state_.cursor->placement;
    const auto place =
        review.level->standing_place(placement.position, placement.up, state_.rules().body);
    const std::optional<std::uint32_t> door = place ? review.level->door_at(*place) : std::nullopt;
    if (!place || (door && !plan.doors[*door].open)) {
      return state_.warn(
          "There is no room for a player at the cursor. Shift+F5 plays from the start.");
    }
    SpawnPlayer start = *review.start;
    start.position = *place;
    start.up = placement.up;
    start.forward = levels::level_direction(scene_.ahead(), start.up);
    plan.starts.insert(plan.starts.begin(), start);
  }
  auto level =
      std::make_shared<levels::Level>(std::move(plan), review.level->grid(), state_.rules());
  level->set_triggers({review.level, review.level->triggers()});
  playtest_ = {std::move(level), files_.folder()};
}

}  // namespace zombs::editor
