#pragma once

// The CAF actors that run the rules of the actors in the rounds. Only the dispatcher includes this.

#include <caf/typed_actor.hpp>
#include <caf/typed_event_based_actor.hpp>

#include "actors/bus/caf_0_17.hpp"
#include "actors/bus/seat.hpp"
#include "actors/bus/thrown.hpp"

namespace zombs::bus {

/// The one CAF message that an actor in the rounds is sent. It has a type for each kind, so that
/// each kind of host is a typed actor of its own type.
template <Kind>
struct Batch {
  const Round* round = nullptr;
  Call* call = nullptr;
};

}  // namespace zombs::bus

template <zombs::Kind K>
struct caf::allowed_unsafe_message_type<zombs::bus::Batch<K>> : std::true_type {};

namespace zombs::bus {

class Host {
public:
  /// Runs the actor on the calling thread, and returns when it has answered or died.
  virtual void deliver(caf::execution_unit& unit, const Round& round, Call& call) = 0;

  virtual caf::actor_id caf_id() const = 0;

protected:
  ~Host() = default;
};

template <Kind K>
using HostHandle = caf::typed_actor<caf::reacts_to<Batch<K>>>;

template <Kind K>
class HostOf final : public HostHandle<K>::base, public Host {
public:
  explicit HostOf(caf::actor_config& config) : HostHandle<K>::base(config) {
    // Without this CAF prints the exception on standard output, and keeps its text to itself.
    this->set_exception_handler([](const std::exception_ptr& thrown) {
      return caf::make_error(caf::sec::runtime_error, what_of(thrown));
    });
  }

  /// No other thread can run the actor meanwhile: only the dispatcher has a host's handle, and each
  /// host is in one router's share of a round.
  void deliver(caf::execution_unit& unit, const Round& round, Call& call) override {
    handle_at_once(*this, unit, Batch<K>{&round, &call});
  }

  caf::actor_id caf_id() const override { return this->id(); }

protected:
  typename HostHandle<K>::behavior_type make_behavior() override {
    // The outbox is the answer. Saying so spares CAF the making of an empty one.
    return {[](const Batch<K>& batch) -> caf::delegated<void> {
      batch.call->behaviour->run(*batch.round, batch.call->delivery);
      return {};
    }};
  }
};

}  // namespace zombs::bus
