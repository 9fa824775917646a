#include "actors/bus/probe.hpp"

#include <utility>

#include "actors/bus/bus.hpp"

namespace zombs {

void Probe::follow(const Bus& bus, std::span<const Envelope> log) {
  look_in(bus);
  for (const Envelope& message : log) ++counting_.messages[message.body.type()];
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    counting_.seconds[kind] += bus.seconds_spent_by(static_cast<Kind>(kind));
  }
  const std::lock_guard lock(mutex_);
  chronicle_.add(log);
  if (++ticks_counted_ % ticks_per_second == 0) traffic_ = std::exchange(counting_, {});
}

void Probe::look_in(const Bus& bus) {
  const std::lock_guard lock(mutex_);
  if (!watched_ || std::exchange(state_read_at_, bus.tick()) == bus.tick()) return;
  std::optional<Value> state = bus.state_of(watched_);
  state_ = state ? std::make_shared<const Value>(*std::move(state)) : nullptr;
}

void Probe::forget() {
  counting_ = {};
  ticks_counted_ = 0;
  const std::lock_guard lock(mutex_);
  chronicle_ = {};
}

void Probe::watch(Address actor) {
  const std::lock_guard lock(mutex_);
  if (std::exchange(watched_, actor) == actor) return;
  state_ = nullptr;
  state_read_at_.reset();
}

Shared<Value> Probe::watched_state() const {
  const std::lock_guard lock(mutex_);
  return state_;
}

Traffic Probe::traffic() const {
  const std::lock_guard lock(mutex_);
  return traffic_;
}

}  // namespace zombs
