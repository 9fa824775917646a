#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "messages/types/declare.hpp"
#include "messages/values/address_pattern.hpp"

namespace zombs {

struct Tick {
  Shared<WorldSnapshot> snapshot;
  ZOMBS_EVENT(Tick, ticks, "A tick began. It carries the last snapshot, which is left out of logs.",
              snapshot)
};

struct Subscribe {
  Topic topic{};
  ZOMBS_MESSAGE(Subscribe, "Receive a topic's events, starting with the next round.", topic)
};

struct Unsubscribe {
  Topic topic{};
  ZOMBS_MESSAGE(Unsubscribe, "Stop receiving a topic's events.", topic)
};

struct Despawn {
  ZOMBS_MESSAGE(Despawn, "Remove the sender from the game.")
};

struct Dismiss {
  ZOMBS_MESSAGE(Dismiss, "Despawn, because the floor is being left or restarted.")
};

struct Despawned {
  Address actor;
  ZOMBS_EVENT(Despawned, things, "An actor was removed for good.", actor)
};

struct Crash {
  ZOMBS_MESSAGE(Crash, "Throw an exception from the handler, to test the supervisor.")
};

struct ActorRestarted {
  Address actor;
  std::string reason;
  ZOMBS_EVENT(ActorRestarted, faults,
              "An actor threw an exception, and was restarted without the message that caused it.",
              actor, reason)
};

struct ActorRetired {
  Address actor;
  ZOMBS_EVENT(ActorRetired, faults,
              "A zombie, object or service was restarted too often, and was removed.", actor)
};

struct DeadLetter {
  Address to;
  std::string type;
  ZOMBS_EVENT(DeadLetter, faults, "A message was sent to an actor that does not exist.", to, type)
};

struct Tamper {
  std::string type;
  AddressPattern from;
  AddressPattern to;
  Ticks delay = 0;
  std::optional<std::uint32_t> count;
  std::optional<Ticks> until;
  ZOMBS_MESSAGE(Tamper,
                "Drop messages of this type that actors send or, given a delay, hold them back "
                "for that many ticks.",
                type, from, to, delay, count, until)
  ZOMBS_OPTIONAL(from, to, delay, count, until)
};

struct Dropped {
  Address from;
  Address to;
  std::string type;
  ZOMBS_EVENT(Dropped, faults, "A `Tamper` dropped a message.", from, to, type)
};

struct Delayed {
  Address from;
  Address to;
  std::string type;
  Ticks until = 0;
  ZOMBS_EVENT(Delayed, faults, "A `Tamper` held a message back until a later tick.", from, to, type,
              until)
};

struct Refused {
  std::string reason;
  ZOMBS_EVENT(Refused, faults, "The sender refused an input or a request.", reason)
};

}  // namespace zombs
