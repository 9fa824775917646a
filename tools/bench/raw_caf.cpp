#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/scoped_actor.hpp>
#include <caf/stateful_actor.hpp>

#include "tools/bench/echo.hpp"

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::Vec3)

namespace zombs {
namespace {

using Ping = caf::atom_constant<caf::atom("ping")>;

caf::behavior echo_actor(caf::stateful_actor<Echo>* self, Echo start) {
  self->state = start;
  return {[self](Ping) { return self->state.answer(); }};
}

struct Caller {
  std::vector<caf::actor> echoes;
  std::uint64_t answers = 0;
  caf::response_promise round;
};

caf::behavior caller_actor(caf::stateful_actor<Caller>* self, std::uint32_t actors) {
  Caller& state = self->state;
  while (state.echoes.size() < actors) state.echoes.push_back(self->spawn(echo_actor, Echo{}));
  return {[self, &state](Ping) {
            state.round = self->make_response_promise();
            for (const caf::actor& echo : state.echoes) self->send(echo, Ping::value);
            return state.round;
          },
          [&state](const Vec3& /*answer*/) {
            if (++state.answers % state.echoes.size() == 0) state.round.deliver(state.answers);
          }};
}

float time_with_policy(caf::atom_value policy, const EchoRuns& runs, unsigned threads) {
  caf::actor_system_config config;
  config.set("scheduler.policy", policy);
  config.set("scheduler.max-threads", static_cast<std::int64_t>(threads));
  caf::actor_system system(config);
  const caf::scoped_actor self(system);
  const caf::actor caller = system.spawn(caller_actor, runs.actors);
  std::uint64_t answers = 0;
  const Timings timings(runs.warm_ups, runs.rounds, [&] {
    self->request(caller, caf::infinite, Ping::value)
        .receive([&](std::uint64_t so_far) { answers = so_far; },
                 [](const caf::error& error) { throw std::logic_error(caf::to_string(error)); });
  });
  runs.check(answers);
  return timings.median();
}

}  // namespace

float time_raw_caf(const EchoRuns& runs, unsigned threads) {
  // Work stealing walks a whole queue for each steal, so it is not tried with more than this.
  constexpr std::uint32_t most_to_steal = 10'000;
  const float sharing = time_with_policy(caf::atom("sharing"), runs, threads);
  if (runs.actors > most_to_steal) return sharing;
  return std::min(sharing, time_with_policy(caf::atom("stealing"), runs, threads));
}

}  // namespace zombs
