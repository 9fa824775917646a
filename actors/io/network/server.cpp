// Who is let in, and what is taken from them. server_news.cpp has what they are told.

#include "actors/io/network/server.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "messages/text/bad_input.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs {

void Server::begin(const Setting& setting) {
  setting_ = setting;
  welcome_ = pack(Welcome{++game_, setting});
  if (welcome_.size() > most_bytes_to_client)
    throw BadInput("the level", "is too large to send: the limit is 8 MiB, for all its floors");
  world_ = std::make_shared<WorldSnapshot>();
  framed_at_ = 0;
  inputs_.clear();
  guest_list_.forget_absent();
  for (auto& [peer, guest] : guests_) {
    guest.play = {};
    guest.waited = 0;
    if (guest.is_let_in()) outlet_.send(peer, welcome_, Outlet::Care::must_arrive);
  }
}

void Server::close(const std::string& reason) {
  for (const auto& [peer, guest] : std::exchange(guests_, {})) send_away(peer, {reason});
  guest_list_ = {};
}

void Server::connect(PeerId peer, std::string user) {
  guests_.try_emplace(peer, Guest{std::move(user)});
}

void Server::receive(PeerId peer, std::string_view packet) {
  const auto found = guests_.find(peer);
  if (found == guests_.end() || !found->second.packets.spend()) return;
  Guest& guest = found->second;
  guest.silent = 0;
  try {
    const ToServer said = unpack_for_server(packet, terms_.version);
    if (std::holds_alternative<Hello>(said) ? guest.hello.has_value() : !guest.is_let_in())
      reject_packet("is out of turn");
    std::visit([&](const auto& each) { handle(peer, guest, each); }, said);
  } catch (const BadInput& fault) {
    refuse(peer, fault.what());
  }
}

void Server::disconnect(PeerId peer, bool has_broken) {
  const auto gone = guests_.extract(peer);
  if (!gone || !gone.mapped().is_let_in()) return;
  const auto& [id, name] = gone.mapped().ticket;
  const bool has_joined = gone.mapped().play.has_joined;
  spdlog::info("{} {}", name, has_broken ? "has lost the connection" : "has left");
  guest_list_.release(id, has_joined && has_broken, world_->tick);
  if (has_joined) post(the_director, Leave{name, has_broken});
}

std::vector<Input> Server::take_inputs() {
  constexpr Ticks hello_ticks = 10 * ticks_per_second;
  constexpr Ticks loading_ticks = 120 * ticks_per_second;
  std::vector<PeerId> overdue;
  std::vector<PeerId> waiting;
  for (auto& [peer, guest] : guests_) {
    guest.packets.refill();
    guest.chat.refill();
    ++guest.silent;
    if (!guest.play.player) {
      if (++guest.waited > (guest.is_let_in() ? loading_ticks : hello_ticks)) {
        overdue.push_back(peer);
      } else if (guest.hello && !guest.is_let_in()) {
        waiting.push_back(peer);
      }
    } else if (const std::optional<Steer> steer = guest.play.steers.take()) {
      post(guest.play.player, *steer);
    }
  }
  for (const PeerId peer : overdue) refuse(peer, "it took too long to join");
  for (const PeerId peer : waiting) let_in(peer, guests_.at(peer));
  return std::exchange(inputs_, {});
}

Advert Server::advert() const {
  const LevelPlan& plan = setting_.floors.at(world_->chapter.floor)->plan();
  return {terms_.version, plain_text(plan.name, 2 * most_name_letters),
          plan.mode,      guest_list_.places_taken(*world_),
          places(),       terms_.has_password};
}

void Server::handle(PeerId peer, Guest& guest, const Hello& hello) {
  if (hello.version != terms_.version)
    return refuse(peer, version_mismatch(terms_.version, hello.version));
  guest.hello = hello;
  guest.waited = 0;
  let_in(peer, guest);
}

void Server::handle(PeerId /*peer*/, Guest& guest, const Steering& steering) {
  if (steering.steers.size() > Steering::most_steers) reject_packet("has too many inputs");
  if (steering.game != game_) return;
  if (!std::exchange(guest.play.has_joined, true)) {
    spdlog::info("{} has joined", guest.ticket.name);
    guest_list_.note_join(guest.ticket.id);
    post(the_director, Join{guest.ticket.name, guest.hello.value().team, guest.ticket.id});
  }
  guest.play.ledger.note(steering.receipt);
  guest.play.steers.offer(steering.steers);
}

void Server::handle(PeerId /*peer*/, Guest& guest, const ChatLine& line) {
  std::string text = plain_text(line.text, most_chat_letters);
  if (text.empty() || !guest.play.player) return;
  if (guest.chat.spend()) {
    spdlog::info("{} says: {}", guest.ticket.name, text);
    return post(the_director, Say{guest.ticket.name, std::move(text)});
  }
  guest.play.passing.push_back(
      {.tick = world_->tick,
       .from = guest.play.player,
       .body = Refused{"that was not sent: one line in a second, please"}});
}

void Server::refuse(PeerId peer, const std::string& reason) {
  spdlog::info("turned a client away: {}", printable(reason));
  send_away(peer, {reason, true});
  disconnect(peer, false);
}

void Server::send_away(PeerId peer, const Farewell& farewell) {
  outlet_.send(peer, pack(farewell), Outlet::Care::must_arrive);
  outlet_.hang_up(peer);
}

void Server::let_in(PeerId peer, Guest& guest) {
  if (!replace_dead_clients(guest)) return;
  const Hello& hello = guest.hello.value();
  const std::optional<GuestList::Ticket> ticket = guest_list_.admit(
      {guest.user, hello.instance, plain_text(hello.name, most_name_letters)}, places(), *world_);
  if (!ticket) return refuse(peer, fmt::format("the game is full: it has {} places", places()));
  guest.ticket = *ticket;
  outlet_.send(peer, welcome_, Outlet::Care::must_arrive);
}

/// One whose game crashed may be back before his old connection is found to be dead. That is one of
/// his own key which no longer runs on his machine. It could also be running on another machine
/// with a copy of the key, so it has a moment to speak. Returns false while that moment lasts.
bool Server::replace_dead_clients(const Guest& newcomer) {
  constexpr Ticks dead_ticks = ticks_per_second;
  constexpr Ticks patience_ticks = dead_ticks * 3 / 2;
  std::vector<PeerId> dead;
  bool is_in_doubt = false;
  for (const auto& [peer, guest] : guests_) {
    if (guest.user != newcomer.user || !guest.is_let_in()) continue;
    const ClientInstance& his = newcomer.hello.value().instance;
    const ClientInstance& other = guest.hello.value().instance;
    // One that is loading is silent though it lives, so only its number can show that it is dead.
    if (guest.play.player ? his.runs_beside(other) : his.number != other.number) continue;
    if (guest.silent >= dead_ticks) dead.push_back(peer);
    is_in_doubt = is_in_doubt || guest.silent < dead_ticks;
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

}  // namespace zombs
