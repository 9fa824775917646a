// Who is let in, and what is taken from them. server_news.cpp has what they are told.

#include "actors/network/server.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <spdlog/spdlog.h>

#include "messages/bad_input.hpp"
#include "messages/plain_text.hpp"

namespace zombs {
namespace {

constexpr std::size_t most_version_letters = 40;

}  // namespace

void Server::begin(const Setting& setting) {
  setting_ = setting;
  welcome_ = pack(Welcome{++game_, setting});
  if (welcome_.size() > most_bytes_to_client)
    throw BadInput("the level", "is too large to send: the limit is 8 MiB, for all its floors");
  world_ = std::make_shared<WorldSnapshot>();
  framed_at_ = 0;
  inputs_.clear();
  for (auto& [peer, guest] : guests_) {
    guest.play = {};
    guest.waited = 0;
    if (!guest.name.empty()) outlet_.send(peer, welcome_, Outlet::Care::must_arrive);
  }
}

void Server::close(const std::string& reason) {
  for (const auto& [peer, guest] : std::exchange(guests_, {})) send_away(peer, {reason});
}

void Server::connect(PeerId peer) {
  guests_.try_emplace(peer);
}

void Server::receive(PeerId peer, std::string_view packet) {
  const auto found = guests_.find(peer);
  if (found == guests_.end() || !found->second.packets.spend()) return;
  Guest& guest = found->second;
  guest.silent = 0;
  try {
    const ToServer said = unpack_for_server(packet, terms_.version);
    if (std::holds_alternative<Hello>(said) != guest.name.empty()) reject_packet("is out of turn");
    std::visit([&](const auto& each) { handle(peer, guest, each); }, said);
  } catch (const BadInput& fault) {
    refuse(peer, fault.what());
  }
}

void Server::disconnect(PeerId peer, bool has_broken) {
  const auto gone = guests_.extract(peer);
  if (!gone || gone.mapped().name.empty()) return;
  const Guest& guest = gone.mapped();
  spdlog::info("{} {}", guest.name, has_broken ? "has lost the connection" : "has left");
  if (guest.play.has_joined) post(the_director, Leave{guest.name, has_broken});
}

std::vector<Input> Server::take_inputs() {
  constexpr Ticks hello_ticks = 10 * ticks_per_second;
  constexpr Ticks loading_ticks = 120 * ticks_per_second;
  std::vector<PeerId> overdue;
  for (auto& [peer, guest] : guests_) {
    guest.packets.refill();
    guest.chat.refill();
    ++guest.silent;
    if (!guest.play.player) {
      if (++guest.waited > (guest.name.empty() ? hello_ticks : loading_ticks))
        overdue.push_back(peer);
    } else if (const std::optional<Steer> steer = guest.play.steers.take()) {
      post(guest.play.player, *steer);
    }
  }
  for (const PeerId peer : overdue) refuse(peer, "it took too long to join");
  return std::exchange(inputs_, {});
}

Advert Server::advert() const {
  const LevelPlan& plan = setting_.floors.at(world_->chapter.floor)->plan();
  return {terms_.version,
          plain_text(plan.name, 2 * most_name_letters),
          plan.mode,
          places_taken_but({}),
          setting_.rules->company.most_people_in(plan.mode),
          !terms_.password.empty()};
}

void Server::handle(PeerId peer, Guest& guest, const Hello& hello) {
  if (hello.version != terms_.version) {
    return refuse(peer, fmt::format("the server has version {}, and this game {}", terms_.version,
                                    plain_text(hello.version, most_version_letters)));
  }
  if (!terms_.password.empty() && hello.password != terms_.password)
    return refuse(peer, hello.password.empty() ? "it needs a password" : "the password is wrong");
  const std::string name = free_name(plain_text(hello.name, most_name_letters));
  if (const std::uint32_t places = advert().places; places_taken_but(name) >= places)
    return refuse(peer, fmt::format("the game is full: it has {} places", places));
  guest.name = name;
  guest.team = hello.team;
  outlet_.send(peer, welcome_, Outlet::Care::must_arrive);
}

void Server::handle(PeerId /*peer*/, Guest& guest, const Steering& steering) {
  if (steering.steers.size() > Steering::most_steers) reject_packet("has too many inputs");
  if (steering.game != game_) return;
  if (!std::exchange(guest.play.has_joined, true)) {
    spdlog::info("{} has joined", guest.name);
    post(the_director, Join{guest.name, guest.team});
  }
  guest.play.ledger.note(steering.receipt);
  guest.play.steers.offer(steering.steers);
}

void Server::handle(PeerId /*peer*/, Guest& guest, const ChatLine& line) {
  std::string text = plain_text(line.text, most_chat_letters);
  if (text.empty() || !guest.play.player) return;
  if (guest.chat.spend()) {
    spdlog::info("{} says: {}", guest.name, text);
    return post(the_director, Say{guest.name, std::move(text)});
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

std::string Server::free_name(const std::string& wished) {
  // One whose game crashed may be back before his old connection is found to be dead.
  constexpr Ticks dead_ticks = ticks_per_second;
  const std::string stem = wished.empty() ? "Player" : wished;
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? stem : fmt::format("{} {}", stem, number);
    const auto bearer =
        std::ranges::find_if(guests_, [&](const auto& entry) { return entry.second.name == name; });
    if (bearer == guests_.end()) return name;
    if (!bearer->second.play.player || bearer->second.silent < dead_ticks) continue;
    const PeerId peer = bearer->first;
    send_away(peer, {"another has come in under this name", true});
    disconnect(peer, true);
    return name;
  }
}

/// By those who are here, and by those for whom one is kept.
std::uint32_t Server::places_taken_but(const std::string& name) const {
  std::set<std::string> names;
  for (const auto& [peer, guest] : guests_) names.insert(guest.name);
  for (const PersonStatus& person : world_->people) {
    if (person.is_away) names.insert(person.name);
  }
  names.erase(name);
  names.erase("");
  return names.size();
}

void Server::post(Address to, Body body) {
  inputs_.push_back({Address(Kind::network), to, std::move(body)});
}

}  // namespace zombs
