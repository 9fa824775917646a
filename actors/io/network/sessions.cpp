#include "actors/io/network/sessions.hpp"

#include <algorithm>
#include <utility>

namespace zombs::network {

const Sessions::Session* Sessions::find(const Endpoint& peer) const {
  const auto found = sessions_.find(peer);
  return found != sessions_.end() ? &found->second : nullptr;
}

bool Sessions::has_room_for(const Endpoint& peer) const {
  const auto is_of_host = [&](const auto& entry) { return entry.first.host == peer.host; };
  return sessions_.size() < most &&
         std::cmp_less(std::ranges::count_if(sessions_, is_of_host), most_of_one_host);
}

void Sessions::open(const Endpoint& peer, Session session) {
  sessions_.emplace(peer, std::move(session));
}

void Sessions::close_if(const std::function<bool(const Endpoint&, const Session&)>& is_over) {
  std::erase_if(sessions_, [&](const auto& entry) { return is_over(entry.first, entry.second); });
}

std::string Sessions::seal(const Endpoint& to, std::string_view plain) {
  const auto found = sessions_.find(to);
  if (found == sessions_.end()) return {};
  return datagram_of(DatagramKind::sealed, found->second.cipher.seal(plain));
}

std::optional<std::string> Sessions::unseal(const Endpoint& from, std::string_view datagram) {
  const std::optional<std::string_view> body = body_of(DatagramKind::sealed, datagram);
  const auto found = sessions_.find(from);
  if (!body || found == sessions_.end()) return std::nullopt;
  return found->second.cipher.open(*body);
}

}  // namespace zombs::network
