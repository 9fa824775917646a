#include "actors/bus/workers/remote_zombies.hpp"

#include <algorithm>
#include <utility>

namespace zombs::bus {

RemoteZombies::RemoteZombies(std::shared_ptr<WorkerPool> pool, const Setting& setting)
    : pool_(std::move(pool)), shares_(pool_->size()) {
  constexpr std::chrono::seconds time_to_build_levels(10);
  for (std::size_t worker = 0; worker < pool_->size(); ++worker) {
    if (pool_->is_lost(worker)) continue;
    pool_->begin_order(worker, WorkerOrder::setting).put(setting);
    pool_->send(worker);
  }
  pool_->collect([](std::size_t /*worker*/, BlobReader& /*ready*/) {}, time_to_build_levels);
}

std::span<const ActorFault> RemoteZombies::deliver(const Round& round, std::span<Call> calls,
                                                   Dispatcher& here) {
  // Calls are in address order, so those that leave for the workers lie together.
  const auto leaves = [any_left = pool_->has_any_left()](const Call& call) {
    return any_left && runs_on_workers(call.address.kind());
  };
  const auto first = std::ranges::find_if(calls, leaves);
  const auto end = std::partition_point(first, calls.end(), leaves);
  for (Call& call : std::span(first, end)) assign(call);
  for (std::size_t worker = 0; worker < shares_.size(); ++worker) {
    if (!shares_[worker].calls.empty()) send_round(worker, round);
  }
  here.deliver(round, {calls.begin(), first});
  here.deliver(round, {end, calls.end()});

  faults_.clear();
  pool_->collect(
      [&](std::size_t worker, BlobReader& answer) { take_answer(shares_[worker], answer); });
  // What is left was for a worker that is lost. Its zombies move on with their next batch.
  for (WorkerShare& share : shares_) {
    for (Call* call : share.calls) here.deliver(round, {call, 1});
    share.calls.clear();
  }
  std::stable_sort(faults_.begin(), faults_.end(),
                   [](const ActorFault& a, const ActorFault& b) { return a.actor < b.actor; });
  return faults_;
}

void RemoteZombies::forget(Address actor) {
  if (!runs_on_workers(actor.kind())) return;
  const std::optional<std::uint8_t> home = home_of(actor);
  if (home && !pool_->is_lost(*home)) shares_[*home].departures.push_back(actor);
}

std::optional<std::uint8_t>& RemoteZombies::home_of(Address zombie) {
  if (zombie.number() >= homes_.size()) homes_.resize(zombie.number() + 1);
  return homes_[zombie.number()];
}

/// Zombies that have no worker are given to each in turn. No result depends on which gets which.
void RemoteZombies::assign(Call& call) {
  std::optional<std::uint8_t>& home = home_of(call.address);
  if (!home || pool_->is_lost(*home)) {
    do {
      last_home_ = (last_home_ + 1) % shares_.size();
    } while (pool_->is_lost(last_home_));
    home = last_home_;
    shares_[*home].arrivals.push_back(&call);
  }
  shares_[*home].calls.push_back(&call);
}

void RemoteZombies::send_round(std::size_t worker, const Round& round) {
  WorkerShare& share = shares_[worker];
  std::vector<std::uint32_t>& messages = share.messages;
  messages.clear();
  for (const Call* call : share.calls) {
    for (const std::uint32_t entry : call->delivery.batch) {
      // Nearly all entries are the same `Tick`. Skipping repeats keeps the sort small.
      if (messages.empty() || messages.back() != entry) messages.push_back(entry);
    }
  }
  std::sort(messages.begin(), messages.end());
  messages.erase(std::unique(messages.begin(), messages.end()), messages.end());

  RoundOrder order{round.tick, round.world, std::exchange(share.departures, {})};
  for (const Call* call : share.arrivals) order.arrivals.push_back(call->address);
  for (const std::uint32_t entry : messages) order.messages.push_back(round.log[entry]);
  order.batches.reserve(share.calls.size());
  for (const Call* call : share.calls) {
    for (const std::uint32_t entry : call->delivery.batch) {
      const auto place = std::lower_bound(messages.begin(), messages.end(), entry);
      order.batches.push_back(
          {call->address, static_cast<std::uint32_t>(place - messages.begin())});
    }
  }
  BlobWriter& out = pool_->begin_order(worker, WorkerOrder::round);
  out.put(order);
  for (const Call* call : share.arrivals) call->behaviour->pack(out);
  share.arrivals.clear();
  pool_->send(worker);
}

void RemoteZombies::take_answer(WorkerShare& share, BlobReader& answer) {
  for (ActorFault& fault : answer.get<std::vector<ActorFault>>()) {
    answer.expect(fault.guilty < share.messages.size());
    fault.guilty = share.messages[fault.guilty];
    faults_.push_back(std::move(fault));
  }
  for (Call* call : share.calls) {
    answer.get(call->delivery.outbox);
    call->behaviour->unpack(answer);
  }
  share.calls.clear();
}

}  // namespace zombs::bus
