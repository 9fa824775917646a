#include "actors/bus/dispatcher.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <map>
#include <numeric>

#include <caf/actor_system.hpp>
#include <caf/scoped_actor.hpp>
#include <caf/scoped_execution_unit.hpp>

#include "actors/bus/host.hpp"

namespace zombs::bus {

constexpr std::size_t router_count = 16;

/// So many calls are claimed at a time. No thread then waits long for another to finish.
constexpr std::size_t share_size = 64;

/// Waking the routers' threads costs about as much as this many actors do.
constexpr std::size_t least_worth_routing = 256;

using TimeSpent = std::array<std::atomic<std::chrono::steady_clock::rep>, kind_count>;

/// The calls of the round that is being delivered. The routers and the bus's own thread claim
/// shares of it until none is left, so a router that wakes late holds nothing up.
struct Work {
  const Round* round = nullptr;
  std::vector<Call*> calls;
  std::atomic<int> shares_unclaimed = 0;  ///< The two above are read only after a claim.
  std::atomic<int> shares_unfinished = 0;
  TimeSpent time_spent{};

  int share_count() const { return static_cast<int>((calls.size() + share_size - 1) / share_size); }
};

struct LendAHand {
  Work* work = nullptr;
};

struct StartHosts {
  std::span<Seat* const> seats;
};

struct RestartHost {
  Seat* seat = nullptr;
};

}  // namespace zombs::bus

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::bus::LendAHand)
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::bus::StartHosts)
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(zombs::bus::RestartHost)

namespace zombs::bus {
namespace {

/// A horde does not fit in the cache, so each actor is fetched while those before it run.
/// Unless this is inlined first, GCC sees a function with no effect and drops the calls.
[[gnu::always_inline]] inline void prefetch(const Call& call) {
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t state_bytes = 4 * cache_line;
  const auto* state = reinterpret_cast<const char*>(call.behaviour);
  for (std::size_t at = 0; at < state_bytes; at += cache_line) __builtin_prefetch(state + at);
  __builtin_prefetch(call.delivery.outbox.data(), 1);
  // CAF reads fields all over its actor, of which `Host` is the last part. All kinds have one size.
  constexpr std::size_t host_bytes = sizeof(HostOf<Kind::zombie>);
  const auto* host = reinterpret_cast<const char*>(call.host);
  for (std::size_t back = 0; back < host_bytes; back += cache_line) __builtin_prefetch(host - back);
}

/// Calls come in address order, so the clock is read only a few times.
void deliver_share(caf::execution_unit& unit, Work& work, std::span<Call* const> calls) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t ahead = 4;
  for (std::size_t i = 0; i < std::min(ahead, calls.size()); ++i) prefetch(*calls[i]);
  Clock::time_point since = Clock::now();
  for (std::size_t i = 0; i < calls.size(); ++i) {
    if (i + ahead < calls.size()) prefetch(*calls[i + ahead]);
    calls[i]->host->deliver(unit, *work.round, *calls[i]);
    const Kind kind = calls[i]->address.kind();
    if (i + 1 < calls.size() && calls[i + 1]->address.kind() == kind) continue;
    const Clock::time_point now = Clock::now();
    work.time_spent[static_cast<std::size_t>(kind)] += (now - std::exchange(since, now)).count();
  }
}

void deliver_shares(caf::execution_unit& unit, Work& work) {
  for (int left = work.shares_unclaimed; left > 0;) {
    if (!work.shares_unclaimed.compare_exchange_weak(left, left - 1)) continue;
    const auto rest = std::span(work.calls).subspan((work.share_count() - left) * share_size);
    deliver_share(unit, work, rest.first(std::min(share_size, rest.size())));
    if (--work.shares_unfinished == 0) work.shares_unfinished.notify_one();
    left = work.shares_unclaimed;
  }
}

using RouterHandle = caf::typed_actor<caf::reacts_to<LendAHand>>;

class Router final : public RouterHandle::base {
public:
  explicit Router(caf::actor_config& config) : RouterHandle::base(config) {}

protected:
  behavior_type make_behavior() override {
    return {[this](const LendAHand& order) { deliver_shares(*context(), *order.work); }};
  }
};

using SupervisorHandle =
    caf::typed_actor<caf::reacts_to<StartHosts>, caf::replies_to<RestartHost>::with<std::string>>;

class Supervisor final : public SupervisorHandle::base {
public:
  explicit Supervisor(caf::actor_config& config) : SupervisorHandle::base(config) {
    set_down_handler([this](const caf::down_msg& down) {
      if (down.reason != caf::sec::runtime_error) return;  // Its seat let go of it.
      last_words_[down.source.id()] = down.reason.context().get_as<std::string>(0);
    });
  }

protected:
  behavior_type make_behavior() override {
    return {[this](const StartHosts& order) {
              for (Seat* seat : order.seats) start(*seat);
            },
            // The round is over by now, so the host's down_msg has come before this.
            [this](const RestartHost& order) {
              const caf::actor_id dead = order.seat->host->caf_id();
              std::string reason = last_words_.at(dead);
              last_words_.erase(dead);
              start(*order.seat);
              return reason;
            }};
  }

private:
  template <Kind K = Kind::director>
  void start(Seat& seat) {
    if constexpr (is_in_rounds(K)) {
      if (seat.address.kind() == K) {
        const HostHandle<K> handle = spawn<HostOf<K>, caf::monitored + caf::lazy_init>();
        auto* host = static_cast<HostOf<K>*>(caf::actor_cast<caf::abstract_actor*>(handle));
        // CAF ends an actor when its last handle goes.
        seat.host = {std::make_shared<HostHandle<K>>(handle), host};
        return;
      }
    }
    if constexpr (constexpr auto next = static_cast<std::size_t>(K) + 1; next < kind_count)
      start<static_cast<Kind>(next)>(seat);
  }

  std::map<caf::actor_id, std::string> last_words_;
};

[[noreturn]] void supervisor_failed(const caf::error& error) {
  throw std::runtime_error("the supervisor failed: " + caf::to_string(error));
}

}  // namespace

struct Dispatcher::Crew {
  caf::scoped_actor self;
  caf::scoped_execution_unit own_thread;
  SupervisorHandle supervisor;
  std::size_t other_threads = 0;
  std::optional<Random> shuffler;
  std::vector<RouterHandle> routers;
  Work work;
};

Dispatcher::Dispatcher(Runtime& runtime, std::optional<std::uint64_t> shuffle_seed)
    : crew_(new Crew{caf::scoped_actor(runtime.system()),
                     caf::scoped_execution_unit(&runtime.system()),
                     runtime.system().spawn<Supervisor>(), runtime.threads() - 1}) {
  if (shuffle_seed) crew_->shuffler = Random{*shuffle_seed};
  while (crew_->routers.size() < router_count) {
    crew_->routers.push_back(runtime.system().spawn<Router>());
  }
}

Dispatcher::~Dispatcher() {
  // A router may still be looking at the work.
  for (const RouterHandle& router : crew_->routers) {
    crew_->self->send_exit(router, caf::exit_reason::user_shutdown);
  }
  crew_->self->wait_for(crew_->routers);
}

void Dispatcher::start(std::span<Seat* const> seats) {
  if (seats.empty()) return;
  crew_->self->request(crew_->supervisor, caf::infinite, StartHosts{seats})
      .receive([] {}, supervisor_failed);
}

ActorFault Dispatcher::restart(const Round& round, Seat& seat, Call& call) {
  std::uint32_t& guilty = *std::exchange(call.delivery.guilty, nullptr);
  ActorFault fault{call.address, std::exchange(guilty, Delivery::struck_out)};
  crew_->self->request(crew_->supervisor, caf::infinite, RestartHost{&seat})
      .receive([&](const std::string& last_words) { fault.reason = last_words; },
               supervisor_failed);
  call.host = seat.host.get();
  deliver(round, {&call, 1});
  return fault;
}

float Dispatcher::seconds_spent_by(Kind kind) const {
  const std::chrono::steady_clock::duration spent(
      crew_->work.time_spent[static_cast<std::size_t>(kind)]);
  return std::chrono::duration<float>(spent).count();
}

void Dispatcher::forget_time_spent() {
  for (auto& spent : crew_->work.time_spent) spent.store(0, std::memory_order_relaxed);
}

void Dispatcher::deliver(const Round& round, std::span<Call> calls) {
  Work& work = crew_->work;
  work.round = &round;
  std::vector<Call*>& order = work.calls;
  order.clear();
  for (Call& call : calls) order.push_back(&call);
  if (std::optional<Random>& shuffler = crew_->shuffler) {
    for (auto left = static_cast<std::uint32_t>(order.size()); left > 1; --left) {
      std::swap(order[left - 1], order[shuffler->below(left)]);
    }
  } else if (crew_->other_threads == 0 || calls.size() < least_worth_routing) {
    return deliver_share(crew_->own_thread, work, order);
  }

  work.shares_unfinished = work.share_count();
  work.shares_unclaimed = work.share_count();
  for (std::size_t i = 0;
       i < std::min({crew_->other_threads, router_count, order.size() / share_size}); ++i) {
    crew_->self->anon_send(crew_->routers[i], LendAHand{&work});
  }
  deliver_shares(crew_->own_thread, work);
  for (int left = 0; (left = work.shares_unfinished) != 0;) work.shares_unfinished.wait(left);
}

}  // namespace zombs::bus
