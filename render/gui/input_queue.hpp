#pragma once

#include <bitset>
#include <deque>
#include <optional>
#include <vector>

#include <SDL_events.h>
#include <glm/ext/vector_float2.hpp>

struct ImGuiIO;

namespace zombs {

/// Dear ImGui 1.86 sees only how keys and buttons stand as a frame begins, so a slow frame would
/// lose a click or move it elsewhere. This gives it one press or release at a time, in order.
class InputQueue {
public:
  /// The pointer's place must be in the window's points.
  void push(const SDL_Event& event) { waiting_.push_back(event); }
  /// Whether more frames are needed before all that was pushed has had its effect.
  bool is_busy() const { return !waiting_.empty() || frames_to_rest_ > 0; }

  void feed(ImGuiIO& io);
  /// For when others have had the window, and the releases with it.
  void release_all();

  // What the last `feed` gave.
  const std::vector<SDL_Event>& events() const { return events_; }
  std::optional<SDL_KeyboardEvent> key_press() const;

private:
  void apply(const SDL_Event& event, ImGuiIO& io);

  std::deque<SDL_Event> waiting_;
  std::vector<SDL_Event> events_;
  int frames_to_rest_ = 0;
  std::optional<glm::vec2> pointer_;
  std::bitset<3> buttons_;
  std::bitset<SDL_NUM_SCANCODES> keys_;
  unsigned modifiers_ = 0;
};

}  // namespace zombs
