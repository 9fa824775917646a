#include "actors/bus/workers/hosted_horde.hpp"

namespace zombs {

HostedHorde::HostedHorde(Runtime& runtime, const Roles& roles, Setting setting)
    : roles_(roles), dispatcher_(runtime, std::nullopt), round_{std::move(setting)} {}

void HostedHorde::run_round(ParcelReader& in, ParcelWriter& answer) {
  auto order = in.get<RoundOrder>();
  in.expect(order.world && order.world->chapter.floor < round_.setting.floors.size());
  round_.tick = order.tick;
  round_.world = std::move(order.world);
  round_.log = std::move(order.messages);
  for (const Address departure : order.departures) {
    in.expect(runs_on_workers(departure.kind()));
    roster_.remove(departure);
  }
  seat_arrivals(order.arrivals, in);
  for (const BatchEntry& entry : order.batches) {
    in.expect(runs_on_workers(entry.receiver.kind()) && roster_.find(entry.receiver) != nullptr &&
              entry.message < round_.log.size());
    batches_.add(entry.receiver, entry.message);
  }

  const std::span<Call> calls = batches_.take(roster_);
  dispatcher_.deliver(round_, calls);
  std::vector<ActorFault> faults;
  for (Call& call : calls) {
    while (call.delivery.guilty != nullptr) {
      faults.push_back(dispatcher_.restart(round_, *roster_.find(call.address), call));
    }
  }
  answer.put(faults);
  for (Call& call : calls) {
    answer.put(call.delivery.outbox);
    call.delivery.outbox.clear();
    call.behaviour->pack(answer);
  }
}

void HostedHorde::seat_arrivals(std::span<const Address> arrivals, ParcelReader& in) {
  std::vector<Seat*> seats;
  for (const Address address : arrivals) {
    in.expect(runs_on_workers(address.kind()) && address.number() > 0 &&
              roster_.find(address) == nullptr);
    seats.push_back(&roster_.seat(address, roles_.make(address, round_.setting.seed)));
    seats.back()->behaviour->unpack(in);
  }
  dispatcher_.start(seats);
}

}  // namespace zombs
