#include "actors/bus/workers/hosted_horde.hpp"

#include "levels/level_file.hpp"

namespace zombs {
namespace {

Setting setting_from(const SettingOrder& order) {
  Setting setting{.rules = std::make_shared<const Rules>(order.rules), .seed = order.seed};
  for (const std::string& plan : order.floors) {
    setting.floors.push_back(read_level(parse_msgpack(plan, "the game's level"), order.rules));
  }
  return setting;
}

}  // namespace

HostedHorde::HostedHorde(Runtime& runtime, const Roles& roles, const SettingOrder& setting)
    : roles_(roles), dispatcher_(runtime, std::nullopt), round_{setting_from(setting)} {}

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
  // All are reserved first, since that moves the seats.
  for (const Address address : arrivals) {
    in.expect(runs_on_workers(address.kind()) && address.number() > 0);
    while (roster_.reserved(address.kind()) < address.number()) roster_.reserve(address.kind());
  }
  std::vector<Seat*> seats;
  for (const Address address : arrivals) {
    seats.push_back(&roster_.seat(address, roles_.make(address, round_.setting.seed)));
    seats.back()->behaviour->unpack(in);
  }
  dispatcher_.start(seats);
}

}  // namespace zombs
