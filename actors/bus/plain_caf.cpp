#include "actors/bus/plain_caf.hpp"

#include <stdexcept>
#include <vector>

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/scoped_actor.hpp>
#include <caf/stateful_actor.hpp>

#include "actors/bus/caf_0_17.hpp"

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::Vec3)

namespace zombs::bus {
namespace {

/// One of the types that are built into CAF, which it matches fastest.
using EchoRequest = std::int32_t;

caf::behavior echo_actor(caf::stateful_actor<Echo>* self, Echo start) {
  self->state = start;
  return {[self](EchoRequest) { return self->state.answer(); }};
}

struct EchoCaller {
  std::vector<caf::actor> echoes;
  std::uint64_t answers = 0;
  caf::response_promise round;
};

caf::behavior caller_actor(caf::stateful_actor<EchoCaller>* self, std::uint32_t actors) {
  EchoCaller& state = self->state;
  while (state.echoes.size() < actors) state.echoes.push_back(self->spawn(echo_actor, Echo{}));
  return {[self, &state](EchoRequest) {
            state.round = self->make_response_promise();
            for (const caf::actor& echo : state.echoes) self->send(echo, EchoRequest{});
            return state.round;
          },
          [&state](const Vec3& /*answer*/) {
            if (++state.answers % state.echoes.size() == 0) state.round.deliver(state.answers);
          }};
}

}  // namespace

struct PlainCafEchoes::System {
  System(std::uint32_t count, Scheduler scheduler, unsigned threads)
      : actors(with_scheduler(config, scheduler, threads)),
        caller(actors.spawn(caller_actor, count)) {}

  caf::actor_system_config config;
  caf::actor_system actors;
  caf::scoped_actor self{actors};
  caf::actor caller;
};

PlainCafEchoes::PlainCafEchoes(std::uint32_t actors, Scheduler scheduler, unsigned threads)
    : system_(std::make_unique<System>(actors, scheduler, threads)) {}

PlainCafEchoes::~PlainCafEchoes() = default;

std::uint64_t PlainCafEchoes::run_round() {
  std::uint64_t answers = 0;
  system_->self->request(system_->caller, caf::infinite, EchoRequest{})
      .receive([&](std::uint64_t so_far) { answers = so_far; },
               [](const caf::error& error) { throw std::logic_error(caf::to_string(error)); });
  return answers;
}

}  // namespace zombs::bus
