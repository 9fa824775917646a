#pragma once

#include <bitset>
#include <deque>
#include <optional>
#include <vector>

#include <SDL_events.h>
#include <glm/ext/vector_float2.hpp>

struct ImGuiIO;

namespace zombs::render::ui {

/// Dear ImGui 1.86 sees only how keys and buttons stand as a frame begins, so a slow frame would
/// lose a click or move it elsewhere. This gives it one press or release at a time, in order. It
/// replaces ImGui's SDL back end, which asks the system where the pointer is now.
class InputQueue {
public:
  /// The pointer's place must be in the window's points.
  void push(const SDL_Event& event) { waiting_.push_back(event); }
  /// Whether more frames are needed before all that was pushed has had its effect.
  bool is_busy() const { return !waiting_.empty() || frames_to_rest_ > 0; }

  /// `scale` is the number of the window's points to one of ImGui's units.
  void feed(ImGuiIO& io, float scale);
  /// Call it after other code has handled the window's events, since it may have taken the
  /// releases.
  void release_all();

  // What the last `feed` gave.
  const std::vector<SDL_Event>& events() const { return events_; }
  std::optional<SDL_KeyboardEvent> key_press() const;

private:
  struct State {
    std::optional<glm::vec2> pointer;
    glm::vec2 wheel{};  ///< In notches since the last frame.
    std::bitset<3> buttons;
    std::bitset<32> keys;  ///< Those that ImGui has a use for.
    unsigned modifiers = 0;
  };

  void apply(const SDL_Event& event, ImGuiIO& io);
  void hand_over(ImGuiIO& io, glm::vec2 pointer) const;

  std::deque<SDL_Event> waiting_;
  std::vector<SDL_Event> events_;
  int frames_to_rest_ = 0;
  State state_;
};

}  // namespace zombs::render::ui
