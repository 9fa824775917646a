// Kinds that only the server's rules have, and kinds that no rules have.

#include <fmt/core.h>

#include "actors/io/network/event_rows.hpp"
#include "actors/io/network/replicated_world.hpp"
#include "actors/io/network/replication_state.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/codec/toml.hpp"
#include "tests/actors/io/network/party.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace network;

namespace {

Shared<Rules> servers_rules(std::string_view mod) {
  std::vector<Value> layers = load_rule_layers(ZOMBS_DATA_DIR "/rules");
  layers.push_back(parse_toml(mod, "mod"));
  return std::make_shared<const Rules>(read_rules(layers));
}

template <KindIndex Kind>
Kind first_unknown() {
  return static_cast<Kind>(shipped_names().in(family_of(Kind{})).size());
}

}  // namespace

TEST_CASE("a client sees a mod's zombie, and its own shots of a mod's gun at once") {
  const Shared<Rules> rules = servers_rules(R"(
    sprinter = { like = "walker" }
    nailgun = { like = "laser", bolt_speed = 6, interval_ticks = 20 })");
  const WeaponKind nailgun = rules->names.find<WeaponKind>("nailgun").value();
  const ZombieKind sprinter = rules->names.find<ZombieKind>("sprinter").value();
  Party party(hall(), {}, foul_weather, rules);
  Party::Member& shooter = party.join("Shooter");
  const Item pickup = rules->names.find<Item>("nailgun").value();
  party.game.send(shooter.player, ReceiveItem{pickup});
  party.game.send(the_director, SpawnZombie{.position = {22, 0, 1.5F}, .kind = sprinter});
  party.run(30);
  CHECK(shooter.seen->characters.back().zombie_kind == sprinter);

  shooter.send(SelectWeapon{nailgun});
  party.run(30);
  shooter.send(Press{Action::fire});
  party.run(1);
  const auto own_bolts = [&] {
    const WeaponStatus* gun = levels::find_weapon(*shooter.seen, shooter.player, nailgun);
    REQUIRE(gun != nullptr);
    return gun->bolts;
  };
  REQUIRE(own_bolts().size() == 1);
  const Vec3 muzzle = own_bolts()[0].position;
  party.run(30);
  CHECK(glm::distance(own_bolts()[0].position, muzzle) == doctest::Approx(3).epsilon(0.01));
  party.run(40);
  shooter.send(Release{Action::fire});
  party.run(30);
  CHECK(party.game.all<WeaponUsed>().size() == 4);
  CHECK(all_of_type<WeaponUsed>(shooter.heard).size() == 4);
}

TEST_CASE("a client flies every bolt of another's shot where the server has it") {
  const Shared<Rules> rules = servers_rules(
      "laser = { bolts_per_shot = 5, spread_degrees = 20, bolt_speed = 2, interval_ticks = 600 }");
  Party party(hall(), {}, fair_weather, rules);
  Party::Member& shooter = party.join("Shooter");
  shooter.send(Press{Action::forward});
  party.run(60);
  shooter.send(Release{Action::forward});
  const Party::Member& watcher = party.join("Watcher");
  party.run(30);
  shooter.send(Press{Action::fire});
  party.run(30);
  const auto bolts_in = [&](const WorldSnapshot& world) {
    return levels::find_weapon(world, shooter.player, weapon_named("laser"))->bolts;
  };
  const std::vector<Bolt> real = bolts_in(party.game.world());
  const std::vector<Bolt> seen = bolts_in(*watcher.seen);
  REQUIRE(real.size() == 5);
  REQUIRE(seen.size() == 5);
  CHECK(bolts_in(*shooter.seen).size() == 5);
  for (std::size_t i = 0; i < real.size(); ++i)
    CHECK(glm::distance(seen[i].direction, real[i].direction) < 0.01F);
}

TEST_CASE("a client refuses a kind that the server's rules do not have") {
  const auto shown = [](const WorldSnapshot& world) {
    return complaint([&] {
      std::vector<KeyedRow> rows = own_rows(world, {}, first_player, *shipped_rules());
      std::ranges::copy(character_rows(world), std::back_inserter(rows));
      ReplicatedWorld replica({hall(), shipped_rules()});
      replica.take(ReplicationState().fill({.tick = 1}, rows, {}).front());
      replica.world_at(1);
    });
  };
  const doctest::Contains refusal("has a kind that the game's rules do not");
  CHECK(shown({.characters = {{.id = ZombieId(1)}}}) == "no error");
  CHECK(shown({.characters = {{.id = ZombieId(1), .zombie_kind = first_unknown<ZombieKind>()}}}) ==
        refusal);
  CHECK(shown({.players = {{.id = first_player, .kit = {first_unknown<WeaponKind>()}}}}) ==
        refusal);
  CHECK(shown({.survivors = {{.person = first_unknown<SurvivorKind>()}}}) == refusal);
  CHECK(shown({.pickups = {{.item = first_unknown<Item>()}}}) == refusal);

  WireRow events;
  append_event(events, {.body = Hit{first_unknown<WeaponKind>()}}, 0);
  CHECK(complaint([&] { take_events(events, 0, shipped_names()); }) == refusal);
}

TEST_CASE("a server turns away a client that selects a weapon which the rules do not have") {
  Party party(hall(), {}, fair_weather);
  Party::Member& member = party.join("Member");
  const Steer steer{.sequence = 1000, .weapon = first_unknown<WeaponKind>()};
  party.server.receive(member.peer, pack(Steering{.game = 1, .steers = {steer}}));
  party.run(2);
  CHECK(member.notice.value().is_refusal);
}

TEST_CASE("the welcome carries the largest rules that can be read") {
  // Each tier has a copy of the name.
  const auto with_name_of = [](std::size_t letters) {
    return servers_rules(fmt::format("melee.name = '{}'", std::string(letters, 'a')));
  };
  const auto bytes_of = [](const Rules& rules) { return to_msgpack(rules, rules.names).size(); };
  constexpr std::size_t step = 100'000;
  const std::size_t first = bytes_of(*with_name_of(step));
  const std::size_t copies = (bytes_of(*with_name_of(2 * step)) - first) / step;
  const std::size_t most_letters = step + (Rules::most_bytes - first) / copies;
  CHECK(complaint([&] { with_name_of(most_letters + 1); }) == doctest::Contains("4 MiB"));

  Party party(hall(), {}, fair_weather, with_name_of(most_letters));
  party.join("Member");
  CHECK(party.down.bytes > Rules::most_bytes);
}

}  // namespace zombs::testing
