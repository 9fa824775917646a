#include "actors/bus/audience.hpp"

#include <list>

#include <caf/actor_system.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/scoped_actor.hpp>
#include <spdlog/spdlog.h>

#include "actors/bus/bus.hpp"
#include "actors/bus/feed.hpp"
#include "actors/bus/journal.hpp"
#include "actors/bus/probe.hpp"
#include "actors/bus/thrown.hpp"

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::Input)

namespace zombs {
namespace {

/// News waits in a feed, where it is bounded. A mailbox is not, so it gets only this, and only once
/// until the feed is emptied.
using HasNews = caf::atom_constant<caf::atom("has_news")>;

caf::behavior observe(caf::event_based_actor* self, Observer* observer, Feed* feed) {
  constexpr std::chrono::milliseconds lull(250);
  // Without this CAF would print the exception on standard output.
  self->set_exception_handler([feed](const std::exception_ptr& thrown) {
    feed->close();
    spdlog::error("an observer has stopped: {}", what_of(thrown));
    return caf::make_error(caf::sec::runtime_error);
  });
  return {[=](HasNews) { observer->observe(feed->take()); },
          caf::after(lull) >> [=] { observer->idle(); }};
}

}  // namespace

class ScopedAttendance final : public Attendance {
public:
  ScopedAttendance(caf::actor_system& system, Address address, Feed& feed, caf::actor inbox)
      : self_(system), address_(address), feed_(feed), inbox_(std::move(inbox)) {}

  caf::actor handle() const { return caf::actor_cast<caf::actor>(self_); }

  News take_news() override {
    News news;
    if (self_->has_next_message()) self_->receive([&](HasNews) { news = feed_.take(); });
    return news;
  }

protected:
  void post(Address to, Body body) override {
    self_->anon_send(inbox_, Input{address_, to, std::move(body)});
  }

private:
  caf::scoped_actor self_;
  Address address_;
  Feed& feed_;
  caf::actor inbox_;
};

struct FedActor {
  explicit FedActor(const Interest& interest) : feed(interest) {}

  Feed feed;
  caf::actor actor;
};

struct Audience::Seats {
  explicit Seats(caf::actor_system& system) : inbox(system) {}

  caf::scoped_actor inbox;
  std::list<FedActor> listeners;
  std::list<ScopedAttendance> attendances;
  std::vector<caf::actor> detached;
};

Audience::Audience(Runtime& runtime) : seats_(std::make_unique<Seats>(runtime.system())) {}

Audience::~Audience() {
  for (const caf::actor& actor : seats_->detached) {
    seats_->inbox->send_exit(actor, caf::exit_reason::user_shutdown);
  }
  seats_->inbox->wait_for(seats_->detached);
}

void Audience::add(Observer& observer) {
  FedActor& listener = seats_->listeners.emplace_back(observer.interest());
  listener.actor = seats_->inbox->system().spawn<caf::detached>(observe, &observer, &listener.feed);
  seats_->detached.push_back(listener.actor);
}

Attendance& Audience::attend(Address address, const Interest& interest) {
  FedActor& listener = seats_->listeners.emplace_back(interest);
  ScopedAttendance& attendance = seats_->attendances.emplace_back(
      seats_->inbox->system(), address, listener.feed, caf::actor_cast<caf::actor>(seats_->inbox));
  listener.actor = attendance.handle();
  return attendance;
}

void Audience::tell(const Bus& bus) {
  // First, so that it knows the causes of whatever an observer hears of.
  if (probe_ != nullptr) probe_->follow(bus, bus.log());
  JournalEntry entry;
  for (FedActor& listener : seats_->listeners) {
    if (listener.feed.keeps_journal() && entry.tick == 0) entry = journal_entry_of(bus);
    if (listener.feed.offer(bus.log(), bus.world(), entry))
      seats_->inbox->anon_send(listener.actor, HasNews::value);
  }
}

void Audience::tell(std::span<const Envelope> events, const Shared<WorldSnapshot>& world) {
  for (FedActor& listener : seats_->listeners) {
    if (listener.feed.offer(events, world))
      seats_->inbox->anon_send(listener.actor, HasNews::value);
  }
}

void Audience::jump() {
  for (FedActor& listener : seats_->listeners) listener.feed.jump();
}

void Audience::take_inputs(std::vector<Input>& inputs) {
  while (seats_->inbox->has_next_message()) {
    seats_->inbox->receive([&](const Input& input) { inputs.push_back(input); });
  }
}

}  // namespace zombs
