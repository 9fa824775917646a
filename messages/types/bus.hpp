#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "messages/types/declare.hpp"
#include "messages/values/address_pattern.hpp"

namespace zombs {

struct Tick {
  Shared<WorldSnapshot> snapshot;
  ZOMBS_EVENT(Tick, ticks, "A tick began. It carries the last snapshot, which logs leave out.",
              snapshot)
};

struct Subscribe {
  Topic topic{};
  ZOMBS_MESSAGE(Subscribe, "Hear a topic's events from the next round on.", topic)
};

struct Unsubscribe {
  Topic topic{};
  ZOMBS_MESSAGE(Unsubscribe, "Hear no more of a topic.", topic)
};

struct Despawn {
  ZOMBS_MESSAGE(Despawn, "End the sender.")
};

struct Dismiss {
  ZOMBS_MESSAGE(Dismiss, "Despawn: the floor is left, or begun again.")
};

struct Despawned {
  Address actor;
  ZOMBS_EVENT(Despawned, things, "An actor is gone for good.", actor)
};

struct PublishSnapshot {
  ZOMBS_MESSAGE(PublishSnapshot, "Sum up the tick, which has gone quiet.")
};

struct SnapshotPublished {
  Shared<WorldSnapshot> snapshot;
  ZOMBS_MESSAGE(SnapshotPublished, "The world at the tick's end, which logs leave out.", snapshot)
};

struct Crash {
  ZOMBS_MESSAGE(Crash, "Throw from the handler, to try the supervisor.")
};

struct ActorRestarted {
  Address actor;
  std::string reason;
  ZOMBS_EVENT(ActorRestarted, faults, "An actor threw, and goes on without the guilty message.",
              actor, reason)
};

struct ActorRetired {
  Address actor;
  ZOMBS_EVENT(ActorRetired, faults,
              "A zombie, a thing or a service was restarted too often, and is removed.", actor)
};

struct DeadLetter {
  Address to;
  std::string type;
  ZOMBS_EVENT(DeadLetter, faults, "A message was sent to an actor that is gone or never was.", to,
              type)
};

struct Tamper {
  std::string type;
  AddressPattern from;
  AddressPattern to;
  Ticks delay = 0;
  std::optional<std::uint32_t> count;
  std::optional<Ticks> until;
  ZOMBS_MESSAGE(Tamper,
                "Drop what actors send of this type or, with a delay, hold it back so many ticks.",
                type, from, to, delay, count, until)
  ZOMBS_OPTIONAL(from, to, delay, count, until)
};

struct Dropped {
  Address from;
  Address to;
  std::string type;
  ZOMBS_EVENT(Dropped, faults, "A message was tampered with, and will never arrive.", from, to,
              type)
};

struct Delayed {
  Address from;
  Address to;
  std::string type;
  Ticks until = 0;
  ZOMBS_EVENT(Delayed, faults, "A message was tampered with, and arrives in a later tick.", from,
              to, type, until)
};

struct Refused {
  std::string reason;
  ZOMBS_EVENT(Refused, faults, "The sender turned down an input or a request.", reason)
};

}  // namespace zombs
