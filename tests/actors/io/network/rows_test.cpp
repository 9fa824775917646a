#include "actors/io/network/replicated_world.hpp"
#include "actors/io/network/replication_state.hpp"
#include "actors/io/network/wire_row.hpp"
#include "tests/actors/io/network/party.hpp"

namespace zombs::testing {

using namespace network;

TEST_CASE("any row is its earlier self and a change") {
  bus::Random random{3};
  const auto any_number = [&] {
    return static_cast<std::int32_t>(random.below(3) == 0 ? random.below(UINT32_MAX)
                                                          : random.below(2));
  };
  for (int round = 0; round < 500; ++round) {
    WireRow from(random.below(24));
    WireRow to(from.size());
    std::ranges::generate(from, any_number);
    std::ranges::generate(to, any_number);
    WorldFrame frame;
    append_change(frame.changes, from, to);
    const WireRow change = std::get<WorldFrame>(unpack_for_client(pack(frame))).changes;
    RowReader in(change);
    REQUIRE((take_change(in, from) == to));
    REQUIRE(in.is_done());
  }
}

TEST_CASE("a player whose character has not come yet is left out of the picture") {
  const WorldSnapshot world{.tick = 1,
                            .characters = {{.id = first_player}},
                            .players = {{.id = first_player}, {.id = PlayerId(2)}}};
  std::vector<KeyedRow> rows = own_rows(world, {}, first_player, *shipped_rules());
  rows.push_back(character_rows(world).front());
  ReplicatedWorld replica({hall(), shipped_rules()});
  replica.take(ReplicationState().fill({.tick = 1}, rows, {}).front());
  CHECK(replica.world_at(1).value().players.size() == 1);
}

TEST_CASE("whichever frames and acks are lost or late, a client's world ends up as the server's") {
  const bus::Setting setting{hall(), shipped_rules()};
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    bus::Random random{seed};
    const Weather storm{0, static_cast<Ticks>(seed * 2), 0.3F};
    Wire down(storm, seed);
    Wire up(storm, seed + 100);
    ReplicationState replication;
    ReplicatedWorld replica(setting);
    WorldSnapshot world{.characters = {{.id = first_player}}, .players = {{.id = first_player}}};
    std::optional<WorldSnapshot> seen;
    for (world.tick = 1; world.tick < 500; ++world.tick) {
      // People come back under their old keys, and with rows of other lengths.
      if (world.tick < 300 && random.below(3) == 0) {
        world.people.clear();
        for (std::uint32_t number = 1; number < 5; ++number) {
          if (random.below(2) == 0) continue;
          world.people.push_back({PlayerId(number), std::string(1 + random.below(2), 'a'), false,
                                  static_cast<int>(random.below(2))});
        }
      }
      std::vector<KeyedRow> rows = own_rows(world, world.people, first_player, *shipped_rules());
      rows.push_back(character_rows(world).front());
      for (const WorldFrame& frame : replication.fill({.tick = world.tick}, rows, {}))
        down.send(0, pack(frame), Transport::Reliability::unreliable);
      for (const auto& arrival : down.arrivals())
        replica.take(std::get<WorldFrame>(unpack_for_client(arrival.second)));
      seen = replica.world_at(replica.newest_tick());
      up.send(0, pack(Steering{.ack = replica.ack()}), Transport::Reliability::unreliable);
      for (const auto& arrival : up.arrivals())
        replication.note(
            std::get<Steering>(unpack_for_server(arrival.second, "", shipped_names())).ack);
    }
    REQUIRE(seen.has_value());
    REQUIRE(to_json(seen->people).compare(to_json(world.people)) == 0);
  }
}

}  // namespace zombs::testing
