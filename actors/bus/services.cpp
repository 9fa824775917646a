#include "actors/bus/services.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/bus/bus.hpp"
#include "actors/bus/history.hpp"
#include "actors/bus/journal.hpp"
#include "actors/bus/restarts.hpp"
#include "actors/bus/thrown.hpp"

namespace zombs::bus {

/// One service, with its mailbox, feed and timer. It is also the service's supervisor.
class Services::Member final : public Subscription, private Mailbox::Reader {
public:
  Member(Services& services, Service& service, Thread thread)
      : services_(services), service_(service), thread_(thread), address_(service.address()) {
    if (const std::optional<Interest> interest = service.interest()) feed_.emplace(*interest);
    mailbox_ = Mailbox::open(services.runtime_, address_.kind(), *this, thread == Thread::own);
  }

  Thread thread() const { return thread_; }
  Feed* feed() { return feed_ ? &*feed_ : nullptr; }

  void start() {
    supervise([&] { service_.start(*this); });
  }
  void deliver(const Envelope& message) {
    if (is_stopped_) return;
    count_mail(1);
    mailbox_->deliver(message);
  }
  void announce_news() {
    if (is_stopped_) return;
    count_mail(1);
    mailbox_->announce_news();
  }
  bool read_waiting() { return mailbox_->read_waiting(); }
  void count_inputs(int change) { inputs_waiting_ += change; }

  /// Waits for the handler that is running, and runs no other.
  void stop() {
    is_stopped_ = true;
    is_handling_.wait(true);
  }
  /// Only once all are stopped, since any of them may be sending to it until then.
  void end_thread() {
    if (thread_ == Thread::own) mailbox_.reset();
  }

  MessageId post(Address to, Body body) override {
    if (is_service(to.kind()) || to.kind() == Kind::topic)
      return services_.send(address_, to, std::move(body), cause());
    count_inputs(1);
    services_.inbox_.post({.from = address_, .to = to, .body = std::move(body)});
    return 0;
  }
  void wake_at(WallTime time) override { wake_at_ = time; }
  bool has_inputs_waiting() const override { return inputs_waiting_ > 0; }
  void take_mail() override { read_waiting(); }

private:
  void on_thread_started() override {
    services_.started_.wait();
    run([] {});
  }

  void on_message(const Envelope& message) override {
    set_handled(&message);
    run([&] {
      throw_if_crash(message.body);
      service_.receive(message.body, *this);
    });
    set_handled(nullptr);
    count_mail(-1);
  }

  void on_news() override {
    run([&] { service_.observe(feed_.value().take(), *this); });
    count_mail(-1);
  }

  /// CAF's timers cannot be called off, so one may fire for a time that has since been put back.
  void on_timer() override {
    run([&] {
      const WallTime now = WallTime::clock::now();
      if (timer_at_ <= now) timer_at_ = WallTime::max();
      if (wake_at_ > now) return;
      wake_at_ = WallTime::max();
      service_.wake(*this);
    });
  }

  void count_mail(int change) {
    if (thread_ != Thread::owner) services_.unhandled_ += change;
  }

  template <class Handler>
  void run(const Handler& handler) {
    is_handling_ = true;
    if (!is_stopped_) {
      supervise(handler);
      if (thread_ == Thread::own && wake_at_ < timer_at_) mailbox_->set_timer(timer_at_ = wake_at_);
    }
    is_handling_ = false;
    is_handling_.notify_one();
  }

  template <class Handler>
  void supervise(const Handler& handler) {
    try {
      handler();
    } catch (...) {
      restart(what_of(std::current_exception()));
    }
    set_cause(no_cause);
  }

  void restart(const std::string& reason) {
    const bool was_asked_for = handled() != nullptr && handled()->body.as<Crash>() != nullptr;
    spdlog::log(was_asked_for ? spdlog::level::debug : spdlog::level::warn,
                "restarted {}, which threw: {}", address_.text(), printable(reason));
    services_.send(the_supervisor, Address(Topic::faults), ActorRestarted{address_, reason},
                   cause());
    const WallTime now = WallTime::clock::now();
    std::erase_if(recent_restarts_,
                  [&](WallTime at) { return now - at > std::chrono::seconds(1); });
    // No game can do without its application.
    if (!was_asked_for && address_ != the_app) recent_restarts_.push_back(now);
    if (recent_restarts_.size() == restarts_to_retire) return retire(reason);
    try {
      service_.restart(*this);
    } catch (...) {
      retire(what_of(std::current_exception()));
    }
  }

  void retire(const std::string& reason) {
    spdlog::error("{} has stopped: {}", address_.text(), printable(reason));
    services_.send(the_supervisor, Address(Topic::faults), ActorRetired{address_}, cause());
    if (services_.has(the_app)) send(the_app, Resume{});
    is_stopped_ = true;
    if (feed_) feed_->close();
  }

  Services& services_;
  Service& service_;
  Thread thread_;
  Address address_;
  std::optional<Feed> feed_;
  std::atomic<int> inputs_waiting_ = 0;
  std::atomic<bool> is_handling_ = false;
  std::atomic<bool> is_stopped_ = false;
  WallTime wake_at_ = WallTime::max();   ///< That the service has asked for.
  WallTime timer_at_ = WallTime::max();  ///< The earliest that is set in CAF.
  std::vector<WallTime> recent_restarts_;
  std::unique_ptr<Mailbox> mailbox_;
};

Services::Services(Runtime& runtime, Ticks tick)
    : runtime_(runtime), inbox_(runtime), tick_(tick) {}

Services::~Services() {
  finish();
}

Subscription& Services::add(Service& service, Thread thread) {
  if (has_started_ || has(service.address()))
    throw std::logic_error("a service is added once, and before the game starts");
  std::unique_ptr<Member>& member = by_kind_.at(static_cast<std::size_t>(service.address().kind()));
  member = std::make_unique<Member>(*this, service, thread);
  return *members_.emplace_back(member.get());
}

Services::Member* Services::member_at(Address address) const {
  return by_kind_.at(static_cast<std::size_t>(address.kind())).get();
}

void Services::start() {
  if (std::exchange(has_started_, true)) return;
  for (Member* member : members_) member->start();
  started_.count_down();
}

MessageId Services::send(Address from, Address to, Body body, MessageId cause) {
  if (is_service(to.kind()) && !info_of(body).is_accepted_by(to.kind()))
    throw std::logic_error("a service was sent a message that it does not accept");
  const Envelope message{++last_id_, cause, 0, from, to, std::move(body)};
  // It is logged before it is delivered, so that it comes before all that it causes.
  inbox_.post(message);
  if (Member* receiver = member_at(to)) {
    receiver->deliver(message);
  } else if (to.kind() != Kind::topic) {
    send(the_bus, Address(Topic::faults), DeadLetter{to, std::string(info_of(message.body).name)},
         message.id);
  }
  return message.id;
}

void Services::collect() {
  for (Envelope& message : inbox_.take()) {
    if (is_second_lane(message.id)) {
      second_lane_.push_back(std::move(message));
    } else {
      inputs_.push_back({message.from, message.to, std::move(message.body)});
    }
  }
}

void Services::add_input(Input input) {
  if (Member* sender = member_at(input.from)) sender->count_inputs(1);
  inputs_.push_back(std::move(input));
}

std::vector<Input> Services::take_inputs() {
  collect();
  for (const Input& input : inputs_) {
    if (Member* sender = member_at(input.from)) sender->count_inputs(-1);
  }
  return std::exchange(inputs_, {});
}

void Services::publish(const Bus& bus) {
  const bool is_recorded = std::ranges::any_of(members_, [](Member* member) {
    return member->feed() != nullptr && member->feed()->keeps_journal();
  });
  tick_ = bus.tick();
  publish({bus.log(), bus.world(), is_recorded ? journal_entry_of(bus) : JournalEntry()});
}

void Services::publish(std::span<const Envelope> events, const Shared<WorldSnapshot>& world) {
  tick_ = world->tick;
  publish(TickReport{events, world});
}

void Services::publish(TickReport tick) {
  tick.viewer = viewer_;
  tick.next_tick_at = next_tick_at_;
  if (history_ != nullptr) history_->add(tick.log);
  for (Member* member : members_) {
    if (member->feed() != nullptr && member->feed()->offer(tick)) member->announce_news();
  }
}

void Services::jump() {
  for (Member* member : members_) {
    if (member->feed() != nullptr) member->feed()->jump();
  }
}

bool Services::run_in_step() {
  bool has_run = false;
  for (Member* member : members_) {
    if (member->thread() == Thread::simulation && member->read_waiting()) has_run = true;
  }
  return has_run;
}

std::vector<Envelope> Services::publish_second_lane() {
  while (run_in_step()) {
  }
  collect();
  if (second_lane_.empty()) return {};
  for (Envelope& message : second_lane_) message.tick = tick_;
  if (history_ != nullptr) history_->add(second_lane_);
  for (Member* member : members_) {
    if (member->feed() != nullptr && member->feed()->offer_second_lane(second_lane_))
      member->announce_news();
  }
  return std::exchange(second_lane_, {});
}

void Services::settle() {
  while (unhandled_ > 0) {
    if (!run_in_step()) std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
}

void Services::finish() {
  if (std::exchange(has_finished_, true)) return;
  if (has_started_) {
    settle();
    // The history belongs to a service, which may be reading it on another thread.
    history_ = nullptr;
    publish_second_lane();
    settle();
  }
  for (Member* member : members_) {
    if (member->thread() != Thread::owner) member->stop();
  }
  if (!std::exchange(has_started_, true)) started_.count_down();
  for (Member* member : members_) member->end_thread();
}

}  // namespace zombs::bus
