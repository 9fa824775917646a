#pragma once

#include <list>
#include <map>
#include <utility>

#include "actors/app/autopilot.hpp"
#include "actors/io/network/server.hpp"
#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

struct Weather {
  Ticks least_delay = 0;  ///< One way.
  Ticks most_delay = 0;
  float loss = 0;
};

inline constexpr Weather fair_weather;
/// A round trip of 100 ms, jitter that reorders, and 5% loss.
inline constexpr Weather foul_weather{2, 4, 0.05F};

/// One way of a network, in logical time.
class Wire final : public network::Transport {
public:
  explicit Wire(Weather weather, std::uint64_t seed) : weather_(weather), random_{seed} {}

  void send(network::PeerId peer, std::string_view packet, Reliability reliability) override {
    bytes += packet.size();
    Ticks due = now_ + weather_.least_delay +
                static_cast<Ticks>(random_.below(weather_.most_delay - weather_.least_delay + 1));
    if (random_.between(0, 1) < weather_.loss) {
      if (reliability == Reliability::unreliable) return;
      due += 4 * weather_.most_delay;
    }
    if (reliability == Reliability::reliable) due = in_order_from_ = std::max(due, in_order_from_);
    flying_.emplace(due, std::pair(peer, packet));
  }
  void hang_up(network::PeerId /*peer*/) override {}
  int ping_ms(network::PeerId /*peer*/) const override { return 100; }

  /// Those of the next tick.
  std::vector<std::pair<network::PeerId, std::string>> arrivals() {
    std::vector<std::pair<network::PeerId, std::string>> arrived;
    for (++now_; !flying_.empty() && flying_.begin()->first <= now_; flying_.erase(flying_.begin()))
      arrived.push_back(flying_.begin()->second);
    return arrived;
  }

  std::size_t bytes = 0;

private:
  Weather weather_;
  bus::Random random_;
  Ticks now_ = 0;
  Ticks in_order_from_ = 0;
  std::multimap<Ticks, std::pair<network::PeerId, std::string>> flying_;
};

/// A real game, its server and its clients in one process, a tick at a time.
class Party {
public:
  struct Member {
    network::PeerId peer = 0;
    std::optional<network::Client> client;
    std::uint32_t floor_to_load = 0;
    bool never_loads = false;
    std::optional<app::Autopilot> autopilot;
    std::optional<network::DisconnectNotice> notice;
    std::vector<Input> controls;
    PlayerId player;
    Shared<WorldSnapshot> seen;
    std::vector<Envelope> heard;

    void send(Body control) { controls.push_back({{}, player, std::move(control)}); }
    const Character& character() const { return *levels::find_character(*seen, player); }
    const Character& sight_of(const Member& other) const {
      return *levels::find_character(*seen, other.player);
    }
  };

  Party(levels::Floors floors, StartGame start, Weather weather,
        Shared<Rules> rules = shipped_rules())
      : game(std::move(floors), (start.is_open = true, start), 1, 1, {}, std::move(rules)),
        up(weather, 1),
        down(weather, 2),
        server(down, {"1"}) {
    server.begin(game.bus().setting());
  }

  /// With no `user` he has a key that no other has.
  Member& arrive(network::Hello hello, const std::string& user = {}) {
    Member& member = members_.emplace_back();
    member.peer = members_.size();
    server.connect(member.peer, user.empty() ? "key " + std::to_string(member.peer) : user);
    up.send(member.peer, network::pack(std::move(hello)),
            network::Transport::Reliability::reliable);
    return member;
  }

  /// Runs until he sees the game.
  Member& join(const std::string& name, const std::string& user = {},
               network::ClientInstance instance = {}) {
    Member& member = arrive({"1", name, Team::none, instance}, user);
    for (int i = 0; i < 300 && !member.seen; ++i) run(1);
    REQUIRE(member.seen != nullptr);
    return member;
  }

  void let_a_bot_play(Member& member) {
    member.autopilot.emplace(runtime_, game.bus().setting(), Skill::hard);
  }

  void drop(Member& member, bool has_broken) {
    member.client.reset();
    server.disconnect(member.peer, has_broken);
  }

  void run(Ticks ticks) {
    for (Ticks i = 0; i < ticks; ++i) {
      for (const auto& [peer, packet] : up.arrivals()) server.receive(peer, packet);
      for (const Input& input : server.take_inputs()) game.send(input);
      game.run(1);
      bus::News news{game.bus().world()};
      for (const Envelope& message : game.bus().log()) {
        if (message.to.kind() == Kind::topic || message.to == the_audio_mixer)
          news.events.push_back(message);
      }
      server.tell(news);
      for (const auto& [peer, packet] : down.arrivals())
        deliver(*std::next(members_.begin(), peer - 1), network::unpack_for_client(packet));
      for (Member& member : members_) step(member);
    }
  }

  const Character& true_character(const Member& member) const {
    return *levels::find_character(game.world(), member.client->player());
  }

  Playthrough game;
  Wire up;
  Wire down;
  network::Server server;

private:
  void deliver(Member& member, const network::ToClient& packet) {
    if (const auto* welcome = std::get_if<network::Welcome>(&packet);
        welcome != nullptr && !member.never_loads) {
      member.client.emplace(up, member.peer, *welcome);
      member.floor_to_load = welcome->floor;
    }
    if (const auto* notice = std::get_if<network::DisconnectNotice>(&packet))
      member.notice = *notice;
    if (!member.client) return;
    if (const auto* frame = std::get_if<network::WorldFrame>(&packet))
      member.client->receive(*frame);
    if (const auto* reliable = std::get_if<network::ReliableEvents>(&packet))
      member.client->receive(*reliable);
  }

  static void step(Member& member) {
    if (!member.client) return;
    const std::optional<network::ClientTick> client_tick =
        member.client->step(std::exchange(member.controls, {}));
    if (!client_tick) return;
    member.player = client_tick->player;
    member.seen = client_tick->world;
    member.heard.insert(member.heard.end(), client_tick->events.begin(), client_tick->events.end());
    if (member.autopilot) member.controls = member.autopilot->play(*client_tick);
  }

  bus::Runtime runtime_{1};
  std::list<Member> members_;
};

inline levels::Floors hall(Mode mode = Mode::sandbox) {
  return {level_from("mode = '" + std::string(name_of(mode)) + R"('
    cell = 3.0
    layers = ["""
      ........
      ........
      ........
      ........
      ........
      ........
    """, """
      ........
      ........
      ........
      ........
      ........
      ........
    """]
    starts = [{ position = [1.5, 0, 9] }])")};
}

}  // namespace zombs::testing
