#include "render/ui/inspector/developer_tools.hpp"

#include <SDL_events.h>
#include <fmt/core.h>
#include <imgui.h>

#include "levels/physics/queries.hpp"
#include "render/input/text_field.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

constexpr Ticks skip_ticks = 5 * ticks_per_second;

/// Only that player can be taken control of.
bool has_first_player(const WorldSnapshot& world) {
  return levels::find_character(world, first_player) != nullptr;
}

/// From above the first character, or the middle of the level, for a game with no player to follow.
scene::CameraView overview_of(const InspectedScene& scene) {
  const levels::Grid& grid = scene.level.grid();
  const Vec3 subject = scene.world.characters.empty()
                           ? Vec3(grid.size()) * (grid.cell_metres() / 2)
                           : levels::centre_of(scene.world.characters[0], scene.rules.body);
  const Vec3 back(-3, 1, 1.5F);
  const float room = scene.level.space(scene.world)
                         .trace({subject, subject + back})
                         .value_or(levels::Contact{1})
                         .fraction;
  return {.position = subject + back * (0.9F * room), .ahead = glm::normalize(-back)};
}

}  // namespace

DeveloperTools::DeveloperTools(window::Display& display, const Playback& playback,
                               Address inspected)
    : display_(display), playback_(playback), inspector_(playback_), is_inspecting_(inspected) {
  inspector_.select(inspected);
}

void DeveloperTools::send_requests(Ticks shown, bus::Outbox& out) {
  playback_.send_requests(out);
  if (is_inspecting_) inspector_.send_questions(shown, out);
}

void DeveloperTools::forget_application() {
  playback_.forget_application();
  inspector_.forget_application();
}

canvas::Point DeveloperTools::room_for_picture() const {
  constexpr float inspector_units = 430;
  constexpr float row_units = 26;
  constexpr float padding_units = 12;
  const canvas::Point window = Gui::size_of(display_.window());
  if (!is_open()) return window;
  const canvas::Point taken{is_inspecting_ ? std::min(inspector_units, window.x * 0.6F) : 0,
                            row_units * (playback_.is_replay() ? 2 : 1) + padding_units};
  return glm::max(window - taken, canvas::Point(1));
}

bool DeveloperTools::handle(const SDL_Event& event, const InspectedScene& scene) {
  if (is_open()) {
    input_.push(display_.last_in_points());
    if (gui_ && gui_->wants(event)) return true;
  }
  if (camera_) camera_->handle(event);
  if (event.type == SDL_KEYDOWN) {
    const SDL_Keycode key = event.key.keysym.sym;
    const bool repeats =
        key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_COMMA || key == SDLK_PERIOD;
    return (event.key.repeat == 0 || repeats) && press(key, scene);
  }
  if (event.type != SDL_MOUSEBUTTONDOWN || event.button.button != SDL_BUTTON_LEFT || !is_open())
    return false;
  const canvas::Point place = canvas::Point(event.button.x, event.button.y) /
                              display_.canvas().size() * Gui::size_of(display_.window()) /
                              scene.size;
  if (const Address actor = actor_at(scene, 2 * place.x - 1, 1 - 2 * place.y)) {
    inspector_.select(actor);
    is_inspecting_ = true;
  }
  return true;
}

bool DeveloperTools::press(int key, const InspectedScene& scene) {
  if (key == SDLK_F6 || (key == SDLK_ESCAPE && is_inspecting_)) {
    is_inspecting_ = !is_inspecting_;
    if (is_open()) return true;
    // The player gets back the game that he knows.
    input_.release_all();
    input::listen_for_letters(false);
    camera_.reset();
    playback_.set_paused(false);
    playback_.set_speed(1);
    return true;
  }
  if (!is_open()) return false;
  switch (key) {
    case SDLK_SPACE:
      if (playback_.is_paused() && scene.world.tick == playback_.last_tick()) playback_.seek(0);
      playback_.set_paused(!playback_.is_paused());
      break;
    case SDLK_PERIOD: playback_.step(); break;
    case SDLK_DOWN: playback_.set_speed(playback_.speed() / 2); break;
    case SDLK_UP: playback_.set_speed(playback_.speed() * 2); break;
    case SDLK_c:
      camera_ = camera_ ? std::nullopt : std::optional(scene::FreeCamera(scene.view));
      break;
    default: return playback_.is_replay() && press_in_replay(key, scene);
  }
  return true;
}

bool DeveloperTools::press_in_replay(int key, const InspectedScene& scene) {
  const Ticks now = scene.world.tick;
  switch (key) {
    case SDLK_COMMA:
      playback_.set_paused(true);
      playback_.seek(now - 1);
      break;
    case SDLK_LEFT: playback_.seek(now - skip_ticks); break;
    case SDLK_RIGHT: playback_.seek(now + skip_ticks); break;
    case SDLK_HOME: playback_.seek(playback_.first_tick()); break;
    case SDLK_END: playback_.seek(playback_.last_tick()); break;
    case SDLK_RETURN:
      if (has_first_player(scene.world)) command_ = UiCommand::take_control;
      break;
    case SDLK_ESCAPE: command_ = UiCommand::quit; break;
    default: return false;
  }
  return true;
}

void DeveloperTools::advance(const InspectedScene& scene, float seconds) {
  if (!camera_ && is_open() && levels::find_character(scene.world, scene.viewer) == nullptr)
    camera_.emplace(overview_of(scene));
  if (camera_) camera_->advance(seconds);
}

std::optional<scene::CameraView> DeveloperTools::view() const {
  return camera_ ? std::optional(camera_->view()) : std::nullopt;
}

/// In a pause the picture still has to catch up with a step.
float DeveloperTools::speed() const {
  return playback_.is_paused() ? 1 : playback_.speed();
}

void DeveloperTools::draw(const InspectedScene& scene, const gl::Viewport& output) {
  if (!is_open()) return;
  // Tabs and tables find their sizes in their first frames, and the first may be the only one
  // shown.
  const int frames_to_settle = gui_ ? 0 : 2;
  Gui& gui = gui_ ? *gui_ : gui_.emplace(display_);
  const auto show = [&] {
    gui.begin(input_);
    if (is_inspecting_) inspector_.show(scene);
    show_bar(scene);
  };
  for (int unseen = 0; unseen < frames_to_settle || input_.is_busy(); ++unseen) {
    show();
    gui.finish_unseen();
  }
  show();
  gui.finish(output);
  input::listen_for_letters(is_open() && ImGui::GetIO().WantTextInput);
}

void DeveloperTools::show_bar(const InspectedScene& scene) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, scene.size.y});
  ImGui::SetNextWindowSize({screen.x, screen.y - scene.size.y});
  ImGui::Begin("Time", nullptr, ImGuiWindowFlags_NoDecoration);
  if (playback_.is_replay()) show_timeline(scene.world.tick);
  const auto button = [&](const std::string& label, SDL_Keycode key, const char* hint) {
    if (ImGui::Button(label.c_str())) press(key, scene);
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", hint);
    ImGui::SameLine();
  };
  button(playback_.is_paused() ? "▶  Play ###pause" : "Pause###pause", SDLK_SPACE, "Space");
  if (playback_.is_replay()) button("◀ Step", SDLK_COMMA, "Comma. ← and → skip five seconds");
  button("Step ▶", SDLK_PERIOD, "Full stop");
  button("Slower", SDLK_DOWN, "↓");
  button("Faster", SDLK_UP, "↑");
  button(camera_ ? "Follow player###camera" : "Free camera###camera", SDLK_c,
         "C. Fly with W A S D, Q and E, and look with the right button held");
  button(is_inspecting_ ? "Close inspector" : "Inspect", SDLK_F6, "F6, or click somebody");
  if (playback_.is_replay() && has_first_player(scene.world)) {
    button("Take control", SDLK_RETURN, "Enter. Play on from here, in a new recording");
  }
  ImGui::Text("  tick %d   %g×", scene.world.tick, static_cast<double>(playback_.speed()));
  ImGui::End();
}

void DeveloperTools::show_timeline(Ticks now) {
  Ticks shown = dragged_to_.value_or(now);
  std::string clock = fmt::format("{} of {}", clock_text(shown / ticks_per_second),
                                  clock_text(playback_.last_tick() / ticks_per_second));
  if (playback_.has_diverged()) {  // A slider shows at most 63 letters.
    clock += playback_.has_every_message() ? "    Actors' fields are only simulated"
                                           : "    This may differ from what happened";
  }
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderInt("##timeline", &shown, playback_.first_tick(), playback_.last_tick(),
                       clock.c_str(),
                       ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    playback_.seek(shown);
  }
  dragged_to_ = ImGui::IsItemActive() ? std::optional(shown) : std::nullopt;
}

}  // namespace zombs::render::ui
