#pragma once

#include <memory>
#include <vector>

#include "actors/bus/input.hpp"
#include "actors/bus/observer.hpp"
#include "actors/bus/runtime.hpp"

namespace zombs {

class Bus;

/// The observers of one game. Add them all before it starts.
class Audience {
public:
  /// A journal has a keyframe this often, so no seek has more ticks to simulate.
  static constexpr Ticks keyframe_ticks = 5 * ticks_per_second;

  explicit Audience(Runtime& runtime);
  Audience(const Audience&) = delete;
  Audience& operator=(const Audience&) = delete;
  /// Waits until each detached observer has seen all that it was told.
  ~Audience();

  /// Gives `observer`, which must outlive the audience, a detached CAF actor.
  void add(Observer& observer);

  /// For an observer that keeps its own thread. What it sends comes from `address`.
  Attendance& attend(Address address, const Interest& interest);

  // For the simulation's thread.
  /// Of the tick that has just ended.
  void tell(const Bus& bus);
  /// The next tick will not follow on from the last.
  void jump();
  void take_inputs(std::vector<Input>& inputs);

private:
  struct Seats;

  std::unique_ptr<Seats> seats_;
};

}  // namespace zombs
