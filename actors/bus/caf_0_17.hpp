#pragma once

// Every use of CAF 0.17 that later versions have removed. A port to one of them begins here.

#include <cstdint>
#include <utility>

#include <caf/actor_system_config.hpp>
#include <caf/atom.hpp>
#include <caf/mailbox_element.hpp>
#include <caf/scheduled_actor.hpp>

#include "actors/bus/runtime.hpp"

namespace zombs::bus {

inline caf::actor_system_config& with_scheduler(caf::actor_system_config& config,
                                                Scheduler scheduler, unsigned threads) {
  config.set("scheduler.policy",
             scheduler == Scheduler::work_sharing ? caf::atom("sharing") : caf::atom("stealing"));
  return config.set("scheduler.max-threads", static_cast<std::int64_t>(threads));
}

/// Has an actor handle a message on the calling thread, which must be the only one to run it.
///
/// `activate` is how CAF's own I/O brokers are handed their data. It matches the message against
/// the behaviour and ends the actor if that throws, but it skips the mailbox and the scheduler.
template <class Message>
void handle_at_once(caf::scheduled_actor& actor, caf::execution_unit& unit, Message message) {
  caf::mailbox_element_vals<Message> mail(nullptr, caf::make_message_id(), {}, std::move(message));
  actor.activate(&unit, mail);
}

}  // namespace zombs::bus
