// An input is a run of packets, each led by two bytes of length. All go to a server and to a
// client, which play on between them. Each goes in three ways: as a datagram from anybody, which
// meets the handshake and the cipher; laid over the handshake's next genuine datagram; and sealed
// with the session's keys, as from a peer that has been admitted, which meets the decoder.

#include <stdexcept>

#include "actors/io/network/acceptor.hpp"
#include "actors/io/network/client.hpp"
#include "actors/io/network/connector.hpp"
#include "actors/io/network/discovery.hpp"
#include "actors/io/network/server.hpp"
#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "tests/fuzz/targets.hpp"

namespace zombs::fuzz {
namespace {

/// Keeps what is sent in the form of an input.
struct Tape final : network::Transport {
  std::string packets;

  void send(network::PeerId /*peer*/, std::string_view packet,
            Reliability /*reliability*/) override {
    packets += {static_cast<char>(packet.size() >> 8U), static_cast<char>(packet.size())};
    packets += packet;
  }
  void hang_up(network::PeerId /*peer*/) override {}
  int ping_ms(network::PeerId /*peer*/) const override { return 0; }
};

bus::News news_at(Ticks tick) {
  const Vec3 place(1 + static_cast<float>(tick) / 10, 0, 1.5F);
  const Vec3 east(1, 0, 0);
  const PlayerId own(2);
  const KindNames& names = small_setting().rules->names;
  const WeaponKind laser = *names.find<WeaponKind>("laser");
  const Kit kit{laser, {laser, *names.find<WeaponKind>("hook")}, {}, {1, 1}};
  WorldSnapshot world{.tick = tick,
                      .characters = {{first_player, place + east, east},
                                     {own, place, east},
                                     {SurvivorId(1), place, east},
                                     {ZombieId(tick / 6 + 1), place + east, east, east}},
                      .players = {{.id = first_player}, {.id = own, .kit = kit}},
                      .survivors = {{SurvivorId(1)}},
                      .weapons = {{WeaponId(1), own}},
                      .doors = {{}},
                      .pickups = {{PickupId(1)}},
                      .people = {{own, "A"}}};
  const auto event = [&](const auto& body) {
    return Envelope{0, no_cause, tick, own, Address(body.type_topic), body};
  };
  return {.snapshot = std::make_shared<WorldSnapshot>(std::move(world)),
          .events = {event(Steered{1, place}), event(Said{own, "A", "b"}),
                     event(WeaponUsed{first_player, laser, place, east})}};
}

void show_to_client(std::string_view packet, network::Client& client) try {
  const network::ToClient heard = network::unpack_for_client(packet);
  if (const auto* frame = std::get_if<network::WorldFrame>(&heard)) client.receive(*frame);
  if (const auto* reliable = std::get_if<network::ReliableEvents>(&heard))
    client.receive(*reliable);
  const std::array<Input, 3> controls{{{.body = Press{Action::fire}},
                                       {.body = Press{Action::jump}},
                                       {.body = Press{Action::hook_left}}}};
  client.step(controls);
} catch (const BadInput&) {
  // A real client would stop here. This one goes on, to reach what lies beyond.
}

void expect(bool is_so, const char* what) {
  if (!is_so) throw std::logic_error(what);
}

std::string laid_over(std::string datagram, std::string_view changes) {
  for (std::size_t i = 0; i < std::min(datagram.size(), changes.size()); ++i)
    datagram[i] = static_cast<char>(datagram[i] ^ changes[i]);
  return datagram;
}

/// Both ends of a handshake, and of the session that comes of it.
struct SealedPair {
  static constexpr network::Endpoint client_address{1, 1};
  static constexpr network::Endpoint strangers_address{2, 2};

  network::Sessions sessions;
  network::Acceptor acceptor{{bus::KeyPair::of_seed(bus::Secret()), ""}, sessions, {}};
  network::Connector connector{bus::KeyPair::of_seed(bus::Secret().derive("client")), "",
                               [](const bus::PublicKey&) {}};
  std::optional<bus::Cipher> clients_cipher;

  /// One round trip, in which a changed copy of each datagram arrives first.
  void shake_hands(std::string_view changes) {
    const std::string request = connector.request();
    const std::string early = acceptor.receive(client_address, laid_over(request, changes));
    const std::string reply = acceptor.receive(client_address, request);
    for (const std::string& datagram : {early, laid_over(reply, changes), reply})
      connector.receive(datagram);
    if (!connector.verdict()) return;
    expect(connector.verdict() == network::JoinVerdict::admitted, "a client was turned away");
    clients_cipher = connector.take_cipher();
  }

  void take_forged(std::string_view datagram) {
    expect(acceptor.receive(strangers_address, datagram).size() <= datagram.size(),
           "a reply is longer than its request");
    expect(!sessions.unseal(client_address, datagram), "a forged datagram was opened");
    connector.receive(datagram);
    network::advert_in(datagram);
  }

  std::string carry_to_server(std::string_view packet) {
    const std::string sealed =
        network::datagram_of(network::DatagramKind::sealed, clients_cipher.value().seal(packet));
    if (const std::string altered = laid_over(sealed, packet); altered != sealed)
      expect(!sessions.unseal(client_address, altered), "an altered datagram was opened");
    std::string opened = sessions.unseal(client_address, sealed).value();
    expect(!sessions.unseal(client_address, sealed), "a replayed datagram was opened");
    return opened;
  }

  std::string carry_to_client(std::string_view packet) {
    return clients_cipher.value().open(sessions.seal(client_address, packet).substr(1)).value();
  }
};

std::vector<std::string_view> packets_in(std::string_view input) {
  std::vector<std::string_view> packets;
  while (input.size() > 2) {
    const std::size_t size =
        static_cast<std::uint8_t>(input[0]) * 256 + static_cast<std::uint8_t>(input[1]);
    input.remove_prefix(2 + packets.emplace_back(input.substr(2, size)).size());
  }
  return packets;
}

/// A server and a client that have begun a game.
struct Rehearsal {
  Tape from_server;
  Tape from_client;
  network::Server server{from_server, {"1"}};
  network::Client client{from_client, 0, {1, small_setting()}};
  Ticks tick = 0;

  Rehearsal() {
    server.begin(small_setting());
    server.connect(0, "user");
  }

  void hear(std::string_view input) {
    constexpr std::size_t round_trips = 3;
    const std::vector<std::string_view> packets = packets_in(input);
    SealedPair pair;
    // A forged cookie costs a round trip, as a lost datagram does. So the handshake must end once
    // the forgeries have stopped, and not sooner.
    for (std::size_t i = 0; i < 2 * round_trips && !pair.clients_cipher; ++i) {
      const std::string_view packet = i < std::min(packets.size(), round_trips) ? packets[i] : "";
      pair.take_forged(packet);
      pair.shake_hands(packet);
    }
    expect(pair.clients_cipher.has_value(), "forged datagrams stopped a handshake");
    for (const std::string_view packet : packets) {
      pair.take_forged(packet);
      server.receive(0, pair.carry_to_server(packet));
      server.take_inputs();
      server.tell(news_at(tick += network::Server::frame_ticks));
      show_to_client(pair.carry_to_client(packet), client);
    }
  }
};

}  // namespace

/// What the two say to each other when all is well.
void seed_packets(const std::filesystem::path& corpus) {
  Rehearsal rehearsal;
  Tape& up = rehearsal.from_client;
  up.send(0, network::pack(network::Hello{"1", "A"}), {});
  for (std::uint32_t i = 1; i < 6; ++i)
    up.send(0, network::pack(network::Steering{1, {i - 1, 0}, {{i}}}), {});
  up.send(0, network::pack(network::ChatLine{"é"}), {});
  const std::string said = up.packets;
  rehearsal.hear(said);
  const std::string& answered = rehearsal.from_server.packets;
  const std::size_t welcome_bytes = 2 + network::pack(network::Welcome{1, small_setting()}).size();
  Tape forged;
  for (const auto& [kind, bytes] : {std::pair(network::DatagramKind::knock, network::knock_bytes),
                                    {network::DatagramKind::answer, bus::answer_bytes},
                                    {network::DatagramKind::proof, bus::proof_bytes},
                                    {network::DatagramKind::cookie, network::cookie_bytes},
                                    {network::DatagramKind::sealed, bus::Cipher::overhead_bytes}}) {
    forged.send(0, network::datagram_of(kind, std::string(bytes, 'a')), {});
  }
  forged.send(0, network::pack(rehearsal.server.advert()), {});
  system::write_file(corpus / "forged", forged.packets);
  system::write_file(corpus / "to_server", said);
  system::write_file(corpus / "welcome", answered.substr(0, welcome_bytes));
  system::write_file(corpus / "to_client", answered.substr(welcome_bytes));
}

void try_packets(std::string_view bytes) {
  Rehearsal().hear(bytes);
}

}  // namespace zombs::fuzz
