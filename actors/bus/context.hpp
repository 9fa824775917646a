#pragma once

#include <utility>
#include <vector>

#include "actors/bus/random.hpp"
#include "actors/bus/setting.hpp"
#include "messages/envelope.hpp"

namespace zombs::bus {

/// What all actors of a round share. None of it changes while any of them runs.
struct Round {
  Setting setting;
  Ticks tick = 0;
  Shared<WorldSnapshot> world;
  std::vector<Envelope> log;  ///< This tick's messages so far.
};

/// All that a handler can see and do: read what is immutable, draw on the actor's own chance, and
/// add to its outbox. What it sends has the message being handled as its cause.
class Context {
public:
  Context(const Round& round, const Envelope& handled, Address self, Random& random,
          std::vector<Envelope>& outbox)
      : round_(round),
        handled_(handled),
        self_(self),
        cause_(handled.id),
        random_(random),
        outbox_(outbox) {}

  Address self() const { return self_; }
  const Envelope& handled() const { return handled_; }
  Ticks tick() const { return round_.tick; }
  const levels::Floors& floors() const { return round_.setting.floors; }
  /// The floor that the snapshot is of.
  const levels::Level& level() const { return *floors()[world().chapter.floor]; }
  const Rules& rules() const { return *round_.setting.rules; }
  /// As it stood at the end of the last tick.
  const WorldSnapshot& world() const { return *round_.world; }
  levels::Space space() const { return level().space(world()); }
  Random& random() const { return random_; }

  /// Work that spans ticks stores this, and later sends `because` of it.
  MessageId cause() const { return cause_; }
  Context because(MessageId cause) const {
    Context earlier = *this;
    earlier.cause_ = cause;
    return earlier;
  }

  /// Null unless the message is of this tick.
  const Envelope* find_in_log(MessageId id) const {
    const std::vector<Envelope>& log = round_.log;
    return !log.empty() && id - log.front().id < log.size() ? &log[id - log.front().id] : nullptr;
  }

  template <Kind... Kinds, AcceptedBy<Kinds...> T>
  void send(Id<Kinds...> to, T message) const {
    post(0, to, std::move(message));
  }

  /// For a message that comes from data. The caller must know that the receiver accepts it.
  void send_unchecked(Address to, Body body) const { post(0, to, std::move(body)); }

  /// Answers the sender of the message being handled, which must be of a kind that accepts it.
  template <Message T>
  void reply(T answer) const {
    post(0, handled_.from, std::move(answer));
  }

  /// A timer. The message enters the log when it is due.
  template <Kind... Kinds, AcceptedBy<Kinds...> T>
  void send_after(Ticks delay, Id<Kinds...> to, T message) const {
    post(delay, to, std::move(message));
  }

  template <Event T>
  void emit(T event) const {
    post(0, Address(T::type_topic), std::move(event));
  }

  /// Starts a new actor, which gets its address and this message in the next round.
  template <Kind K, Message T>
    requires kind_starts_with<K, T>
  void spawn(T start) const {
    post(0, Address(K, 0), std::move(start));
  }

  void refuse(std::string reason) const { emit(Refused{std::move(reason)}); }
  void subscribe(Topic topic) const { send(the_bus, Subscribe{topic}); }
  void despawn() const { send(the_bus, Despawn{}); }

private:
  void post(Ticks delay, Address to, Body&& body) const {
    // Filled in place: to move one that has just been written field by field stalls the processor.
    Envelope& envelope = outbox_.emplace_back();
    envelope.cause = cause_;
    envelope.tick = tick() + delay;
    envelope.from = self_;
    envelope.to = to;
    envelope.body = std::move(body);
  }

  const Round& round_;
  const Envelope& handled_;
  Address self_;
  MessageId cause_;
  Random& random_;
  std::vector<Envelope>& outbox_;
};

/// Whether an actor gets `Tick`. It tells the bus only of a change.
struct Wakefulness {
  bool awake = false;
  ZOMBS_FIELDS(awake)

  void wake(const Context& context) {
    if (!std::exchange(awake, true)) context.subscribe(Topic::ticks);
  }
  void sleep(const Context& context) {
    if (std::exchange(awake, false)) context.send(the_bus, Unsubscribe{Topic::ticks});
  }
};

}  // namespace zombs::bus
