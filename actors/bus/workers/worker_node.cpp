#include "actors/bus/workers/worker_node.hpp"

#include <spdlog/spdlog.h>

#include "actors/bus/workers/hosted_horde.hpp"
#include "actors/bus/workers/line_security.hpp"
#include "actors/bus/workers/switchboard.hpp"

namespace zombs {
namespace {

/// For a game that is started at about the same time to listen, and then for it to answer.
constexpr std::chrono::seconds patience_with_game(5);

void await_welcome(Switchboard& switchboard, const std::string& game) {
  std::optional<PeerNews> news =
      switchboard.receive(std::chrono::steady_clock::now() + patience_with_game);
  if (news && news->has_other_secret)
    throw BadInput(game, "the game and this worker do not have the same secret");
  if (!news || !news->parcel)
    throw BadInput(game, "does not answer as the worker port of a game of this version does");
  ParcelReader in(game);
  in.open(*std::move(news->parcel));
  const auto order = in.get<WorkerOrder>();
  if (order == WorkerOrder::refusal) throw BadInput(game, in.get<std::string>());
  in.expect(order == WorkerOrder::welcome);
}

/// A game may be paused for any time, so only the end of the connection ends this wait.
Parcel await_order(Switchboard& switchboard, const std::string& game) {
  std::optional<PeerNews> news;
  while (!news) news = switchboard.receive(std::chrono::steady_clock::now() + patience_with_game);
  if (news->parcel) return *std::move(news->parcel);
  throw BadInput(game, "the connection is lost: the game has died, or has given up on this worker");
}

}  // namespace

std::uint64_t work_for_game(const TcpAddress& game, std::string_view build, std::string_view secret,
                            Runtime& runtime, const Roles& roles) {
  const std::string name = game.text();
  const KeyPair keys = worker_keys(secret);
  Switchboard switchboard(dial_tcp(game, patience_with_game), keys, name,
                          fmt::format("{}{}", worker_greeting, build));
  await_welcome(switchboard, name);
  spdlog::info("joined the game at {}", printable(name));

  ParcelReader in(name);
  ParcelWriter out;
  std::optional<HostedHorde> horde;
  for (std::uint64_t rounds = 0;; switchboard.send(name, out.take())) {
    in.open(await_order(switchboard, name));
    const auto order = in.get<WorkerOrder>();
    if (order == WorkerOrder::farewell) return rounds;
    if (order == WorkerOrder::setting) {
      horde.emplace(runtime, roles, in.get<Setting>());
      out.put(order);
    } else {
      in.expect(order == WorkerOrder::round && horde);
      horde->run_round(in, out);
      ++rounds;
    }
  }
}

}  // namespace zombs
