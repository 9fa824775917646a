#include "actors/io/network/packets.hpp"

#include <fmt/core.h>

#include "messages/codec/msgpack.hpp"
#include "messages/codec/read.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::network {
namespace {

// msgpack's one-byte numbers run from -32 to 127. Folded so, they run from -64 to 63.
std::uint32_t folded(std::int32_t number) {
  return static_cast<std::uint32_t>(number) << 1U ^ (number < 0 ? ~0U : 0U);
}

std::int32_t unfolded(std::uint32_t number) {
  return static_cast<std::int32_t>(number >> 1U ^ ((number & 1U) != 0 ? ~0U : 0U));
}

void write_body(MsgpackWriter& out, const Welcome& welcome) {
  out.begin_list(3);
  out.integer(welcome.game);
  bus::Setting setting = welcome.setting;
  setting.seed = 0;  // With it a client could foresee what is left to chance.
  write(out, setting);
  out.integer(welcome.floor);
}

template <class Packet>
void write_body(MsgpackWriter& out, const Packet& packet) {
  const WireRow row = row_of(packet, Precision::fine);
  out.begin_list(row.size());
  for (const std::int32_t number : row) out.integer(folded(number));
}

template <class Packets>
std::string packed(const Packets& packet) {
  MsgpackWriter out(Writer::Depth::shallow);
  out.begin_list(2);
  out.integer(static_cast<std::int64_t>(packet.index()));
  std::visit([&](const auto& body) { write_body(out, body); }, packet);
  return out.take();
}

Welcome welcome_in(const Value& body) {
  const std::vector<Value>& parts = body.as_list(3);
  Welcome welcome{static_cast<std::uint32_t>(parts[0].as_integer(1, UINT32_MAX)),
                  decode<bus::Setting>(parts[1])};
  welcome.floor =
      static_cast<std::uint32_t>(parts[2].as_integer(0, std::ssize(welcome.setting.floors) - 1));
  return welcome;
}

WireRow row_in(const Value& body) {
  WireRow row;
  row.reserve(body.as_list().size());
  for (const Value& number : body.items) row.push_back(unfolded(number.as_integer(0, UINT32_MAX)));
  return row;
}

template <class Packets, std::size_t Index = 0>
Packets unpacked(std::int64_t kind, const Value& body, const KindNames* names) {
  if constexpr (Index == std::variant_size_v<Packets>) {
    reject_packet("is of no known kind");
  } else if (kind != Index) {
    return unpacked<Packets, Index + 1>(kind, body, names);
  } else if constexpr (std::is_same_v<std::variant_alternative_t<Index, Packets>, Welcome>) {
    return welcome_in(body);
  } else {
    const WireRow row = row_in(body);
    RowReader reader(row, names, Precision::fine);
    auto packet = reader.take<std::variant_alternative_t<Index, Packets>>();
    if (!reader.is_done()) reject_packet("is too long for its kind");
    return packet;
  }
}

Value parsed(std::string_view bytes, std::size_t most_bytes) {
  if (bytes.size() > most_bytes) reject_packet("is too large");
  Value packet = parse_msgpack(bytes, "a packet");
  packet.as_list(2)[0].as_integer(0, UINT8_MAX);
  return packet;
}

}  // namespace

std::string pack(const ToServer& packet) {
  return packed(packet);
}

std::string pack(const ToClient& packet) {
  return packed(packet);
}

ToServer unpack_for_server(std::string_view bytes, std::string_view own_version,
                           const KindNames& names) {
  const Value packet = parsed(bytes, most_bytes_to_server);
  if (packet.items[0].integer == 0) {
    const WireRow row = row_in(packet.items[1]);
    auto version = RowReader(row).take<std::string>();
    if (version != own_version) return Hello{std::move(version)};
  }
  return unpacked<ToServer>(packet.items[0].integer, packet.items[1], &names);
}

ToClient unpack_for_client(std::string_view bytes) {
  const Value packet = parsed(bytes, most_bytes_to_client);
  return unpacked<ToClient>(packet.items[0].integer, packet.items[1], nullptr);
}

std::string version_mismatch(std::string_view servers, std::string_view clients) {
  constexpr std::size_t most_letters = 40;
  return fmt::format("the server has version {}, and this game {}",
                     plain_text(servers, most_letters), plain_text(clients, most_letters));
}

std::size_t packed_bytes(std::span<const std::int32_t> numbers) {
  std::size_t bytes = 0;
  for (const std::int32_t number : numbers) {
    const std::uint32_t sent = folded(number);
    bytes += sent <= INT8_MAX ? 1 : sent <= UINT8_MAX ? 2 : sent <= UINT16_MAX ? 3 : 5;
  }
  return bytes;
}

}  // namespace zombs::network
