#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <optional>

#include "actors/app/clock.hpp"
#include "actors/app/game_source.hpp"
#include "actors/bus/history.hpp"

namespace zombs::app {

enum class Pace {
  real_time,  ///< Sixty frames a second, on a thread of its own.
  flat_out,   ///< A tick in each call of `Application::frame`, on the caller's thread.
};

/// The actor `app`. It runs any game, a frame at a time, and between frames answers the messages
/// that pause, step, seek or inspect it. Its thread is the simulation's.
class Application final : public bus::ServiceOf<Kind::app, Application> {
public:
  /// It starts the source's services, so add all the others first. Only with a history can it
  /// explain a message.
  Application(GameSource& source, Pace pace, bool keeps_history = false);
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;
  ~Application() override { finish(); }

  // For the thread that made it.

  /// Throws what ended the game, if anything did.
  bool is_running() const;
  /// Only for a game that runs flat out. It runs no tick in a pause, and returns whether a tick has
  /// run.
  bool frame();
  /// Returns when the game is over, at an interrupt, or when `goes_on` says no. That is asked after
  /// each tick of a game that runs flat out, and else every few milliseconds.
  void run(const std::function<bool()>& goes_on = {});
  /// Stops the game, and then ends its services once they have done all that they were asked to.
  void finish();

  void start(bus::Outbox& out) override;
  void wake(bus::Outbox& out) override;
  void handle(const Pause& command, bus::Outbox& out);
  void handle(const Resume& command, bus::Outbox& out);
  void handle(const StepTicks& command, bus::Outbox& out);
  void handle(const SetSpeed& command, bus::Outbox& out);
  void handle(const Seek& command, bus::Outbox& out);
  void handle(const Quit& command, bus::Outbox& out);
  void handle(const Inject& command, bus::Outbox& out);
  void handle(const Inspect& question, bus::Outbox& out);
  void handle(const Explain& question, bus::Outbox& out);
  void handle(const TakeKeyframe& question, bus::Outbox& out);
  void handle(const ReceivePackets& command, bus::Outbox& out);

private:
  /// Returns whether a tick has run.
  bool run_ticks(int ticks_due, bus::Outbox& out);
  void hurry_through_skipped_scene(bus::Outbox& out);
  void run_tick(bus::Outbox& out);
  void count_traffic(const bus::Bus& bus);
  void acknowledge(Address asker, bus::Outbox& out);
  void stop(std::exception_ptr failure = nullptr);

  GameSource& source_;
  bus::Services& services_;
  Pace pace_;
  bus::Subscription& outbox_;
  GameClock clock_;
  bus::WallTime frame_due_;
  std::optional<Ticks> sought_;

  std::optional<bus::History> history_;
  bus::Traffic traffic_;   ///< Of the last whole second.
  bus::Traffic counting_;  ///< Of this one.
  Ticks ticks_counted_ = 0;

  std::exception_ptr failure_;  ///< Set before `is_running_` is cleared.
  std::atomic<bool> is_running_ = true;
};

}  // namespace zombs::app
