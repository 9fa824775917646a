#pragma once

// A service is an actor outside the rounds: the application, the renderer, the mixer, the network,
// the recorder, the saver or the scripts' socket. Its rules are a class with one handler for each
// message of its inbox. docs/architecture.md has the whole picture.

#include <chrono>
#include <cstddef>
#include <vector>

#include "messages/envelope.hpp"

namespace zombs::bus {

using WallTime = std::chrono::steady_clock::time_point;

/// What a recording keeps of a tick, beside its messages.
struct JournalEntry {
  Ticks tick = 0;
  std::uint32_t hash = 0;     ///< Of all its messages.
  Shared<Keyframe> keyframe;  ///< At its end. Most ticks have none.
};

/// What has happened since a service last took from its feed.
struct News {
  Shared<WorldSnapshot> snapshot;     ///< The newest. Null if no tick has ended since.
  Shared<WorldSnapshot> previous;     ///< That of the tick before it.
  std::vector<Envelope> events;       ///< In the order of the log.
  std::vector<Envelope> second_lane;  ///< Each follows the first lane of the tick that it bears.
  std::size_t dropped = 0;            ///< Events that a full queue had no room for.
  std::vector<JournalEntry> journal;
  bool has_jumped = false;  ///< A replay has gone to another time. All of this is from there.
  PlayerId viewer = first_player;  ///< Whose eyes and ears are used.
  WallTime next_tick_at;           ///< In the past, unless the game keeps to real time.
};

/// What a recording is made from.
enum class Journal {
  none,
  inputs,     ///< An entry for each tick, the outside inputs, and the second lane.
  everything  ///< An entry for each tick, and every message.
};

/// What a service's feed brings, beside the snapshot.
struct Interest {
  std::vector<Topic> topics;
  Journal journal = Journal::none;
  /// The game waits when such a feed is full, as it does for a journal of everything.
  bool wants_every_message = false;
};

/// How a service acts on the world. It is only for the thread that runs the service.
class Outbox {
public:
  virtual ~Outbox() = default;

  /// To another service it goes at once, in the second lane, and its id is returned. To an actor in
  /// the rounds it is an outside input of the next tick, which has no id yet.
  template <Kind... Kinds, AcceptedBy<Kinds...> T>
  MessageId send(Id<Kinds...> to, T message) {
    return post(to, std::move(message));
  }
  template <Event T>
  void emit(T event) {
    post(Address(T::type_topic), std::move(event));
  }
  /// For a message whose type is known only at run time.
  virtual MessageId post(Address to, Body body) = 0;

  /// The message that is being handled. In a handler only.
  const Envelope& message() const { return *handled_; }
  /// What is sent has the handled message as its cause, or none, unless this names another.
  void set_cause(MessageId cause) { cause_ = cause; }

  /// Asks for one call of `Service::wake`, in place of any that was asked for before. A service
  /// without a thread of its own has no clock, and is never woken.
  virtual void wake_at(WallTime time) = 0;
  void wake_after(WallTime::duration delay) { wake_at(WallTime::clock::now() + delay); }

  /// Whether inputs that this service has sent are still waiting for their tick.
  virtual bool has_inputs_waiting() const = 0;

protected:
  /// Null between messages.
  const Envelope* handled() const { return handled_; }
  MessageId cause() const { return cause_; }
  void set_handled(const Envelope* message) {
    handled_ = message;
    cause_ = message != nullptr ? message->id : no_cause;
  }

private:
  const Envelope* handled_ = nullptr;
  MessageId cause_ = no_cause;
};

/// The outbox of a service that is run by its owner's thread, as a window must be by the main one.
class Subscription : public Outbox {
public:
  /// Hands the service all its waiting messages and news. It never waits for more.
  virtual void take_mail() = 0;
};

class Service {
public:
  virtual ~Service() = default;

  virtual Address address() const = 0;
  virtual void receive(const Body& message, Outbox& out) = 0;

  /// None for a service that needs no feed.
  virtual std::optional<Interest> interest() const { return std::nullopt; }
  virtual void observe(const News& /*news*/, Outbox& /*out*/) {}

  /// What it sends here arrives before the first tick.
  virtual void start(Outbox& /*out*/) {}
  virtual void wake(Outbox& /*out*/) {}
  /// It has thrown. It drops whatever that may have left half done, and carries on with the same
  /// address, mailbox and feed.
  virtual void restart(Outbox& /*out*/) {}
};

/// Calls `Rules::handle(message, out)`. The build fails unless there is one for each type of the
/// kind's inbox.
template <Kind K, class Rules>
class ServiceOf : public Service {
public:
  Address address() const final { return Address(K); }
  void receive(const Body& message, Outbox& out) final { dispatch(message, out, inbox<K>); }

private:
  ServiceOf() = default;
  friend Rules;

  template <class... Types>
  void dispatch(const Body& body, Outbox& out, TypeList<Types...> /*inbox*/) {
    const auto offer = [&](const auto* message) {
      if (message != nullptr) static_cast<Rules&>(*this).handle(*message, out);
    };
    (offer(body.as<Types>()), ...);
  }
};

}  // namespace zombs::bus
