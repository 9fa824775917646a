#include "actors/bus/workers/worker.hpp"

#include <chrono>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <spdlog/spdlog.h>

#include "actors/bus/batches.hpp"
#include "actors/bus/dispatcher.hpp"
#include "actors/bus/workers/connection_security.hpp"
#include "actors/bus/workers/peer_transport.hpp"
#include "actors/bus/workers/protocol.hpp"

namespace zombs::bus {
namespace {

/// A worker's zombies in one game. They are CAF actors under a supervisor and routers like the
/// game's own; only the log and its order are elsewhere.
class HostedZombies {
public:
  HostedZombies(Runtime& runtime, const Roles& roles, Setting setting);

  void run_round(BlobReader& in, BlobWriter& answer);

private:
  void seat_arrivals(std::span<const Address> arrivals, BlobReader& in);

  Roles roles_;
  Dispatcher dispatcher_;
  ActorTable actors_;
  Round round_;
  Batches batches_;
};

HostedZombies::HostedZombies(Runtime& runtime, const Roles& roles, Setting setting)
    : roles_(roles), dispatcher_(runtime, std::nullopt), round_{std::move(setting)} {}

void HostedZombies::run_round(BlobReader& in, BlobWriter& answer) {
  auto order = in.get<RoundOrder>();
  in.expect(order.world && order.world->chapter.floor < round_.setting.floors.size());
  round_.tick = order.tick;
  round_.world = std::move(order.world);
  round_.log = std::move(order.messages);
  for (const Address departure : order.departures) {
    in.expect(runs_on_workers(departure.kind()));
    actors_.remove(departure);
  }
  seat_arrivals(order.arrivals, in);
  for (const BatchEntry& entry : order.batches) {
    in.expect(runs_on_workers(entry.receiver.kind()) && actors_.find(entry.receiver) != nullptr &&
              entry.message < round_.log.size());
    batches_.add(entry.receiver, entry.message);
  }

  const std::span<Call> calls = batches_.take(actors_);
  dispatcher_.deliver(round_, calls);
  std::vector<ActorFault> faults;
  for (Call& call : calls) {
    while (call.delivery.guilty != nullptr) {
      faults.push_back(dispatcher_.restart(round_, *actors_.find(call.address), call));
    }
  }
  answer.put(faults);
  for (Call& call : calls) {
    answer.put(call.delivery.outbox);
    call.delivery.outbox.clear();
    call.behaviour->pack(answer);
  }
}

void HostedZombies::seat_arrivals(std::span<const Address> arrivals, BlobReader& in) {
  std::vector<Seat*> seats;
  for (const Address address : arrivals) {
    in.expect(runs_on_workers(address.kind()) && address.number() > 0 &&
              actors_.find(address) == nullptr);
    seats.push_back(&actors_.seat(address, roles_.make(address, round_.setting.seed)));
    seats.back()->behaviour->unpack(in);
  }
  dispatcher_.start(seats);
}

/// How long a worker waits for the game to listen, and then for the game to answer.
constexpr std::chrono::seconds patience_with_game(5);

void await_welcome(PeerTransport& transport, const std::string& game) {
  std::optional<PeerEvent> event =
      transport.receive(std::chrono::steady_clock::now() + patience_with_game);
  if (event && event->has_other_secret)
    throw BadInput(game, "the game and this worker do not have the same secret");
  if (!event || !event->blob)
    throw BadInput(game, "does not answer as the worker port of a game of this version does");
  BlobReader in(game);
  in.open(*std::move(event->blob));
  const auto order = in.get<WorkerOrder>();
  if (order == WorkerOrder::refusal) throw BadInput(game, in.get<std::string>());
  in.expect(order == WorkerOrder::welcome);
}

/// A game may be paused for any time, so only the end of the connection ends this wait.
Blob await_order(PeerTransport& transport, const std::string& game) {
  std::optional<PeerEvent> event;
  while (!event) event = transport.receive(std::chrono::steady_clock::now() + patience_with_game);
  if (event->blob) return *std::move(event->blob);
  throw BadInput(game, "the connection is lost: the game has died, or has given up on this worker");
}

}  // namespace

std::uint64_t work_for_game(const system::TcpAddress& game, std::string_view build,
                            std::string_view secret, Runtime& runtime, const Roles& roles) {
  const std::string name = game.text();
  const KeyPair keys = worker_keys(secret);
  PeerTransport transport(system::connect_to_tcp(game, patience_with_game), keys, name,
                          fmt::format("{}{}", worker_greeting, build));
  await_welcome(transport, name);
  spdlog::info("joined the game at {}", printable(name));

  BlobReader in(name);
  BlobWriter out;
  std::optional<HostedZombies> zombies;
  for (std::uint64_t rounds = 0;; transport.send(name, out.take())) {
    in.open(await_order(transport, name));
    const auto order = in.get<WorkerOrder>();
    if (order == WorkerOrder::quit) return rounds;
    if (order == WorkerOrder::setting) {
      zombies.emplace(runtime, roles, in.get<Setting>());
      out.put(order);
    } else {
      in.expect(order == WorkerOrder::round && zombies);
      zombies->run_round(in, out);
      ++rounds;
    }
  }
}

}  // namespace zombs::bus
