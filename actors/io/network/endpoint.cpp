#include "actors/io/network/endpoint.hpp"

#include <array>

#include <enet/enet.h>

#include "messages/text/bad_input.hpp"
#include "messages/text/number.hpp"

namespace zombs::network {

Endpoint Endpoint::named(const std::string& text, std::uint16_t usual_port) {
  const std::size_t colon = text.find(':');
  const std::string name = text.substr(0, colon);
  const std::optional<std::uint16_t> number =
      colon == std::string::npos
          ? usual_port
          : parse_number<std::uint16_t>(std::string_view(text).substr(colon + 1), 1, UINT16_MAX);
  if (name.empty() || !number) {
    throw BadInput(text.empty() ? "the address" : text,
                   "is not like HOST or HOST:PORT, with a name or an IPv4 address, and a port from "
                   "1 to 65535");
  }
  ENetAddress address{};
  if (enet_address_set_host_ip(&address, name.c_str()) != 0 &&
      enet_address_set_host(&address, name.c_str()) != 0) {
    throw BadInput(name, "no machine has this name");
  }
  return {address.host, *number};
}

std::string Endpoint::text() const {
  const ENetAddress address{host, port};
  std::array<char, sizeof("255.255.255.255")> digits{};
  enet_address_get_host_ip(&address, digits.data(), digits.size());
  return digits.data() + (":" + std::to_string(port));
}

}  // namespace zombs::network
