// An input is a run of packets, each led by two bytes of length. All go to a server and to a
// client, which play on between them.

#include "actors/network/client.hpp"
#include "actors/network/server.hpp"
#include "messages/bad_input.hpp"
#include "messages/codec/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace zombs {
namespace {

/// Keeps what is sent in the form of an input.
struct Tape final : Outlet {
  std::string packets;

  void send(PeerId /*peer*/, std::string_view packet, Care /*care*/) override {
    packets += {static_cast<char>(packet.size() >> 8U), static_cast<char>(packet.size())};
    packets += packet;
  }
  void hang_up(PeerId /*peer*/) override {}
  int ping_ms(PeerId /*peer*/) const override { return 0; }
};

News news_at(Ticks tick) {
  const Vec3 place(1 + static_cast<float>(tick) / 10, 0, 1.5F);
  const Vec3 east(1, 0, 0);
  const PlayerId own(2);
  const Kit kit{WeaponKind::laser, {WeaponKind::laser, WeaponKind::hook}, {}, {1, 1}};
  WorldSnapshot world{.tick = tick,
                      .figures = {{first_player, place + east, east},
                                  {own, place, east},
                                  {SurvivorId(1), place, east},
                                  {ZombieId(tick / 6 + 1), place + east, east, east}},
                      .players = {{.id = first_player}, {.id = own, .kit = kit}},
                      .survivors = {{SurvivorId(1)}},
                      .weapons = {{WeaponId(1), own}},
                      .doors = {{}},
                      .pickups = {{PickupId(1)}},
                      .people = {{own, "A"}}};
  const auto event = [&](auto body) {
    return Envelope{0, no_cause, tick, own, Address(body.type_topic), body};
  };
  return {.snapshot = std::make_shared<WorldSnapshot>(std::move(world)),
          .events = {event(Steered{1, place}), event(Said{own, "A", "b"}),
                     event(WeaponUsed{first_player, WeaponKind::laser, place, east})}};
}

void show_to_client(std::string_view packet, Client& client) try {
  const ToClient heard = unpack_for_client(packet);
  if (const auto* frame = std::get_if<WorldFrame>(&heard)) client.receive(*frame);
  if (const auto* tidings = std::get_if<Tidings>(&heard)) client.receive(*tidings);
  const std::array<Input, 3> controls{{{.body = Press{Action::fire}},
                                       {.body = Press{Action::jump}},
                                       {.body = Press{Action::hook_left}}}};
  client.step(controls);
} catch (const BadInput&) {
  // A real client would stop here. This one goes on, to reach what lies beyond.
}

/// A server and a client that have begun a game.
struct Rehearsal {
  Tape from_server;
  Tape from_client;
  Server server{from_server, {"1"}};
  Client client{from_client, 0, {1, small_setting()}};
  Ticks tick = 0;

  Rehearsal() {
    server.begin(small_setting());
    server.connect(0);
  }

  void hear(std::string_view packets) {
    while (packets.size() > 2) {
      const std::size_t size =
          static_cast<std::uint8_t>(packets[0]) * 256 + static_cast<std::uint8_t>(packets[1]);
      const std::string_view packet = packets.substr(2, size);
      packets.remove_prefix(2 + packet.size());
      server.receive(0, packet);
      server.take_inputs();
      server.tell(news_at(tick += Server::frame_ticks));
      show_to_client(packet, client);
    }
  }
};

}  // namespace

/// What the two say to each other when all is well.
void seed_packets(const std::filesystem::path& corpus) {
  Rehearsal rehearsal;
  Tape& up = rehearsal.from_client;
  up.send(0, pack(Hello{"1", "A"}), {});
  for (std::uint32_t i = 1; i < 6; ++i) up.send(0, pack(Steering{1, {i - 1, 0}, {{i}}}), {});
  up.send(0, pack(ChatLine{"é"}), {});
  const std::string said = up.packets;
  rehearsal.hear(said);
  const std::string& answered = rehearsal.from_server.packets;
  const std::size_t welcome_bytes = 2 + pack(Welcome{1, small_setting()}).size();
  write_file(corpus / "to_server", said);
  write_file(corpus / "welcome", answered.substr(0, welcome_bytes));
  write_file(corpus / "to_client", answered.substr(welcome_bytes));
}

void try_packets(std::string_view bytes) {
  Rehearsal().hear(bytes);
}

}  // namespace zombs
