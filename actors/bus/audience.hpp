#pragma once

#include <memory>
#include <vector>

#include "actors/bus/input.hpp"
#include "actors/bus/observer.hpp"
#include "actors/bus/runtime.hpp"

namespace zombs {

class Bus;
class Probe;

/// The observers of one game. Add them all before it starts.
class Audience {
public:
  explicit Audience(Runtime& runtime);
  Audience(const Audience&) = delete;
  Audience& operator=(const Audience&) = delete;
  /// Waits until each detached observer has seen all that it was told.
  ~Audience();

  /// Gives `observer`, which must outlive the audience, a detached CAF actor.
  void add(Observer& observer);

  /// `probe` must outlive the audience.
  void attach(Probe& probe) { probe_ = &probe; }

  /// For an observer that keeps its own thread. What it sends comes from `address`.
  Attendance& attend(Address address, const Interest& interest);

  // For the simulation's thread.
  /// Of the tick that has just ended.
  void tell(const Bus& bus);
  /// The same from a client, which has no bus. No observer may keep a journal.
  void tell(std::span<const Envelope> events, const Shared<WorldSnapshot>& world);
  /// The next tick will not follow on from the last.
  void jump();
  void take_inputs(std::vector<Input>& inputs);

private:
  struct Seats;

  std::unique_ptr<Seats> seats_;
  Probe* probe_ = nullptr;
};

}  // namespace zombs
