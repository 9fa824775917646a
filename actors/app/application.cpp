#include "actors/app/application.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "actors/bus/bus.hpp"
#include "messages/system/interrupt.hpp"

namespace zombs::app {
namespace {

constexpr auto frame_time = bus::WallTime::duration(std::chrono::seconds(1)) / ticks_per_second;

}  // namespace

Application::Application(GameSource& source, Pace pace, bool keeps_history)
    : source_(source),
      services_(source.services()),
      pace_(pace),
      outbox_(services_.add(*this,
                            pace == Pace::real_time ? bus::Thread::own : bus::Thread::simulation)) {
  if (keeps_history) source_.keep_in(history_.emplace());
  if (source_.is_over()) stop();
  services_.start();
}

bool Application::is_running() const {
  if (is_running_) return true;
  if (failure_) std::rethrow_exception(failure_);
  return false;
}

bool Application::frame() {
  outbox_.take_mail();
  return run_ticks(1, outbox_);
}

void Application::run(const std::function<bool()>& goes_on) {
  // A script that steps the game answers within microseconds, whereas a pause may last for hours.
  constexpr std::chrono::microseconds shortest_rest(50);
  constexpr std::chrono::microseconds longest_rest(5000);
  std::chrono::microseconds rest = shortest_rest;
  while (is_running() && !system::was_interrupted()) {
    if (pace_ == Pace::flat_out && frame()) {
      rest = shortest_rest;
    } else {
      std::this_thread::sleep_for(std::exchange(rest, std::min(2 * rest, longest_rest)));
    }
    if (goes_on && !goes_on()) return;
  }
}

void Application::finish() {
  if (pace_ == Pace::real_time && is_running_) {
    services_.send(the_app, the_app, Quit{});
    is_running_.wait(true);
  }
  is_running_ = false;
  services_.finish();
}

void Application::stop(std::exception_ptr failure) {
  if (!is_running_) return;
  failure_ = std::move(failure);
  is_running_ = false;
  is_running_.notify_all();
}

void Application::start(bus::Outbox& out) {
  out.wake_at(frame_due_ = bus::WallTime::clock::now());
}

void Application::wake(bus::Outbox& out) {
  // After a stall it catches up by this much, and then lets the lost time go.
  constexpr auto most_behind = 6 * frame_time;
  if (!is_running_) return;
  frame_due_ = std::max(frame_due_, bus::WallTime::clock::now() - most_behind) + frame_time;
  services_.expect_next_tick_at(frame_due_);
  if (run_ticks(clock_.ticks_due(), out)) hurry_through_skipped_scene(out);
  out.wake_at(frame_due_);
}

/// It adds up to a second's ticks to the frame, and stops at the scene's last. A client simulates
/// nothing, and jumps ahead when its server has.
void Application::hurry_through_skipped_scene(bus::Outbox& out) {
  for (Ticks added = 0; added < ticks_per_second && !clock_.is_paused(); ++added) {
    const bus::Bus* bus = source_.simulation();
    if (bus == nullptr || !bus->world()->staging.is_skipping()) return;
    if (!run_ticks(1, out) || bus::WallTime::clock::now() >= frame_due_) return;
  }
}

bool Application::run_ticks(int ticks_due, bus::Outbox& out) try {
  if (!is_running_) return false;
  if (const std::optional<Ticks> tick = std::exchange(sought_, std::nullopt))
    source_.seek(*tick, out);
  int ticks_run = 0;
  for (; ticks_run < ticks_due && clock_.can_run() && !source_.is_over(); ++ticks_run)
    run_tick(out);
  // Services talk even while no tick runs, and only a local game publishes that with its ticks.
  services_.publish_second_lane();
  if (source_.is_over()) stop();
  return ticks_run > 0;
} catch (...) {
  // A game cannot go on from the middle of a tick, so this is no matter for the supervisor.
  stop(std::current_exception());
  return false;
}

void Application::run_tick(bus::Outbox& out) {
  // Counted first, since a step that is asked for during this tick is still to come.
  const std::vector<GameClock::Steps> completed = clock_.count_tick();
  source_.advance(out);
  if (const bus::Bus* bus = source_.simulation(); bus != nullptr && history_) count_traffic(*bus);
  for (const GameClock::Steps& steps : completed) {
    out.set_cause(steps.request);
    acknowledge(steps.asker, out);
  }
  out.set_cause(no_cause);
}

void Application::count_traffic(const bus::Bus& bus) {
  for (const Envelope& message : bus.log()) ++counting_.messages[message.body.type()];
  for (std::size_t kind = 0; kind < kind_count; ++kind)
    counting_.seconds[kind] += bus.seconds_spent_by(static_cast<Kind>(kind));
  if (++ticks_counted_ % ticks_per_second == 0) traffic_ = std::exchange(counting_, {});
}

/// Only a script waits for its requests; a window sees what comes of them. A game that has stopped
/// answers no script, which would only ask for more.
void Application::acknowledge(Address asker, bus::Outbox& out) {
  if (const auto script = Id<Kind::inject>::from(asker); script && is_running_)
    out.send(script, Done{services_.tick()});
}

void Application::handle(const Pause& /*command*/, bus::Outbox& out) {
  clock_.pause(out.message().from);
  acknowledge(out.message().from, out);
}

void Application::handle(const Resume& /*command*/, bus::Outbox& out) {
  clock_.resume(out.message().from);
  acknowledge(out.message().from, out);
}

void Application::handle(const StepTicks& command, bus::Outbox& out) {
  if (command.ticks <= 0) return acknowledge(out.message().from, out);
  clock_.add({out.message().from, out.message().id, command.ticks});
}

void Application::handle(const SetSpeed& command, bus::Outbox& out) {
  clock_.set_speed(command.speed);
  acknowledge(out.message().from, out);
}

/// A slider asks for many ticks while one is sought, and only the last of them matters.
void Application::handle(const Seek& command, bus::Outbox& out) {
  sought_ = command.tick;
  acknowledge(out.message().from, out);
}

void Application::handle(const Quit& /*command*/, bus::Outbox& out) {
  acknowledge(out.message().from, out);
  stop();
}

void Application::handle(const Inject& command, bus::Outbox& out) {
  if (!is_running_) return;
  for (const Input& input : *command.inputs) services_.add_input(input);
  acknowledge(out.message().from, out);
}

void Application::handle(const Inspect& question, bus::Outbox& out) {
  constexpr std::size_t most_messages = 8;
  if (!is_running_ && out.message().from.kind() == Kind::inject) return;
  bus::ActorReport report{.traffic = traffic_};
  if (const bus::Bus* bus = source_.simulation()) report.state = bus->state_of(question.actor);
  if (history_) report.last_messages = history_->last_involving(question.actor, most_messages);
  out.send(Id<Kind::render, Kind::inject>::from(out.message().from),
           Inspected{question.actor, attach(std::move(report))});
}

void Application::handle(const Explain& question, bus::Outbox& out) {
  out.send(Id<Kind::render>::from(out.message().from),
           Explained{attach(history_ ? history_->explain(question.message) : bus::Explanation())});
}

void Application::handle(const TakeKeyframe& /*question*/, bus::Outbox& out) {
  if (failure_) return;  // The game stopped in the middle of a tick, and must not be saved so.
  const bus::Bus* bus = source_.simulation();
  if (bus == nullptr) return out.emit(Refused{"only the server has the whole game"});
  out.send(the_saver, KeyframeTaken{attach(bus->keyframe())});
}

void Application::handle(const ReceivePackets& command, bus::Outbox& out) try {
  if (is_running_) source_.receive(*command.packets, out);
} catch (const BadInput&) {
  stop(std::current_exception());
}

}  // namespace zombs::app
