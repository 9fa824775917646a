// How a server admits clients and takes their input. server_updates.cpp has what it sends them.

#include "actors/io/network/server.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "messages/text/bad_input.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::network {

void Server::begin(const bus::Setting& setting) {
  setting_ = setting;
  welcome_ = pack(Welcome{++game_, setting});
  if (welcome_.size() > most_bytes_to_client)
    throw BadInput("the level", "is too large to send: the limit is 8 MiB, for all its floors");
  world_ = std::make_shared<WorldSnapshot>();
  framed_at_ = 0;
  inputs_.clear();
  slots_.forget_absent();
  for (auto& [peer, client] : clients_) {
    client.play = {};
    client.waited = 0;
    if (client.is_let_in()) transport_.send(peer, welcome_, Transport::Reliability::reliable);
  }
}

void Server::close(const std::string& reason) {
  for (const auto& [peer, client] : std::exchange(clients_, {})) send_away(peer, {reason});
  slots_ = {};
}

void Server::connect(PeerId peer, std::string user) {
  clients_.try_emplace(peer, Peer{std::move(user)});
}

void Server::receive(PeerId peer, std::string_view packet) {
  const auto found = clients_.find(peer);
  if (found == clients_.end() || !found->second.packets.spend()) return;
  Peer& client = found->second;
  client.silent = 0;
  try {
    const ToServer said = unpack_for_server(packet, info_.version, setting_.rules->names);
    if (std::holds_alternative<Hello>(said) ? client.hello.has_value() : !client.is_let_in())
      reject_packet("is out of turn");
    std::visit([&](const auto& each) { handle(peer, client, each); }, said);
  } catch (const BadInput& fault) {
    refuse(peer, fault.what());
  }
}

void Server::disconnect(PeerId peer, bool has_broken) {
  const auto gone = clients_.extract(peer);
  if (!gone || !gone.mapped().is_let_in()) return;
  const auto& [id, name] = gone.mapped().ticket;
  const bool has_joined = gone.mapped().play.has_joined;
  spdlog::info("{} {}", name, has_broken ? "has lost the connection" : "has left");
  slots_.release(id, has_joined && has_broken, world_->tick);
  if (has_joined) post(the_director, Leave{name, has_broken});
}

std::vector<Input> Server::take_inputs() {
  constexpr Ticks hello_ticks = 10 * ticks_per_second;
  constexpr Ticks loading_ticks = 120 * ticks_per_second;
  std::vector<PeerId> overdue;
  std::vector<PeerId> waiting;
  for (auto& [peer, client] : clients_) {
    client.packets.refill();
    client.chat.refill();
    ++client.silent;
    if (!client.play.player) {
      if (++client.waited > (client.is_let_in() ? loading_ticks : hello_ticks)) {
        overdue.push_back(peer);
      } else if (client.hello && !client.is_let_in()) {
        waiting.push_back(peer);
      }
    } else if (const std::optional<Steer> steer = client.play.steers.take()) {
      post(client.play.player, *steer);
    }
  }
  for (const PeerId peer : overdue) refuse(peer, "it took too long to join");
  for (const PeerId peer : waiting) let_in(peer, clients_.at(peer));
  return std::exchange(inputs_, {});
}

Advert Server::advert() const {
  const levels::LevelPlan& plan = setting_.floors.at(world_->chapter.floor)->plan();
  return {info_.version, plain_text(plan.name, 2 * most_name_letters),
          plan.mode,     slots_.places_taken(*world_),
          places(),      info_.has_password};
}

void Server::handle(PeerId peer, Peer& client, const Hello& hello) {
  if (hello.version != info_.version)
    return refuse(peer, version_mismatch(info_.version, hello.version));
  client.hello = hello;
  client.waited = 0;
  let_in(peer, client);
}

void Server::handle(PeerId /*peer*/, Peer& client, const Steering& steering) {
  if (steering.steers.size() > Steering::most_steers) reject_packet("has too many inputs");
  if (steering.game != game_) return;
  if (!std::exchange(client.play.has_joined, true)) {
    spdlog::info("{} has joined", client.ticket.name);
    slots_.note_join(client.ticket.id);
    post(the_director, Join{client.ticket.name, client.hello.value().team, client.ticket.id});
  }
  client.play.replication.note(steering.ack);
  client.play.steers.offer(steering.steers);
}

void Server::handle(PeerId /*peer*/, Peer& client, const ChatLine& line) {
  std::string text = plain_text(line.text, most_chat_letters);
  if (text.empty() || !client.play.player) return;
  if (client.chat.spend()) {
    spdlog::info("{} says: {}", client.ticket.name, text);
    return post(the_director, Say{client.ticket.name, std::move(text)});
  }
  client.play.unreliable_events.push_back(
      {.tick = world_->tick,
       .from = client.play.player,
       .body = Refused{"that was not sent: one line in a second, please"}});
}

void Server::refuse(PeerId peer, const std::string& reason) {
  spdlog::info("turned a client away: {}", printable(reason));
  send_away(peer, {reason, true});
  disconnect(peer, false);
}

void Server::send_away(PeerId peer, const DisconnectNotice& notice) {
  transport_.send(peer, pack(notice), Transport::Reliability::reliable);
  transport_.hang_up(peer);
}

void Server::let_in(PeerId peer, Peer& client) {
  if (!replace_dead_clients(client)) return;
  const Hello& hello = client.hello.value();
  const std::optional<PlayerSlots::Ticket> ticket = slots_.admit(
      {client.user, hello.instance, plain_text(hello.name, most_name_letters)}, places(), *world_);
  if (!ticket) return refuse(peer, fmt::format("the game is full: it has {} places", places()));
  client.ticket = *ticket;
  transport_.send(peer, welcome_, Transport::Reliability::reliable);
}

/// A user whose game crashed may reconnect before the old connection times out. A connection is
/// suspect if it has the same key and its client no longer runs on the user's machine. It could be
/// running on another machine with a copy of the key, so it is dropped only after a short silence.
/// Returns false while that is undecided.
bool Server::replace_dead_clients(const Peer& newcomer) {
  constexpr Ticks dead_ticks = ticks_per_second;
  constexpr Ticks patience_ticks = dead_ticks * 3 / 2;
  std::vector<PeerId> dead;
  bool is_in_doubt = false;
  for (const auto& [peer, client] : clients_) {
    if (client.user != newcomer.user || !client.is_let_in()) continue;
    const ClientInstance& his = newcomer.hello.value().instance;
    const ClientInstance& other = client.hello.value().instance;
    // One that is loading is silent though it lives, so only its number can show that it is dead.
    if (client.play.player ? his.runs_beside(other) : his.number != other.number) continue;
    if (client.silent >= dead_ticks) dead.push_back(peer);
    is_in_doubt = is_in_doubt || client.silent < dead_ticks;
  }
  for (const PeerId peer : dead) {
    send_away(peer, {"you have come in again from elsewhere", true});
    disconnect(peer, true);
  }
  return !is_in_doubt || newcomer.waited >= patience_ticks;
}

std::uint32_t Server::places() const {
  return setting_.rules->company.most_people_in(
      setting_.floors.at(world_->chapter.floor)->plan().mode);
}

void Server::post(Address to, Body body) {
  inputs_.push_back({Address(Kind::network), to, std::move(body)});
}

}  // namespace zombs::network
