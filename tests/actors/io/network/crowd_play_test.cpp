// What it is like to meet a crowd over a bad network.

#include "messages/text/bad_input.hpp"
#include "tests/actors/io/network/party.hpp"

namespace zombs::testing {

using namespace levels;

namespace {

/// One person who cannot die, at the end of a corridor that is 3 m wide and 9 m high.
struct CorridorOnline {
  static Shared<Rules> rules_with(Ticks rewind_ticks) {
    auto rules = std::make_shared<Rules>(*shipped_rules());
    rules->player.health = 10'000;
    rules->company.rewind_ticks = rewind_ticks;
    // So that he is caught at full speed, before the walker's body has slowed him.
    rules->zombie_kinds.front().grab.lunge_range = 2.2F;
    return rules;
  }

  /// Each `trial` meets other losses and delays.
  explicit CorridorOnline(Ticks rewind_ticks = shipped_rules()->company.rewind_ticks, int trial = 0)
      : party({level_from(R"(cell = 3.0
          layers = ["............", "............", "............"]
          starts = [{ position = [4.5, 0, 1.5] }])")},
              {}, foul_weather, rules_with(rewind_ticks)),
        member(party.join("Ada")) {
    party.run(180 + 7 * trial);  // For the queue of inputs and the view's clock to settle.
  }

  void sprint() {
    member.send(Press{Action::forward});
    member.send(Press{Action::sprint});
  }

  struct Watched {
    float largest_correction = 0;
    float longest_step = 0;   ///< Of his centre on the screen, in one tick.
    float farthest_back = 0;  ///< From the farthest that he was shown to have come.
  };

  Watched watch(Ticks ticks) {
    const auto centre = [&] { return centre_of(member.character(), body_rules()); };
    Watched watched;
    float farthest = centre().x;
    for (Ticks tick = 0; tick < ticks; ++tick) {
      const Vec3 before = centre();
      party.run(1);
      farthest = std::max(farthest, centre().x);
      watched = {
          std::max(watched.largest_correction, member.client->prediction().last_error_metres()),
          std::max(watched.longest_step, glm::distance(before, centre())),
          std::max(watched.farthest_back, farthest - centre().x)};
    }
    return watched;
  }

  Party party;
  Party::Member& member;
};

}  // namespace

TEST_CASE("a client that sprints into twelve hunters is stopped without being pulled back") {
  const auto sprint_with = [](Ticks rewind_ticks, int trial) {
    CorridorOnline online(rewind_ticks, trial);
    for (int i = 0; i < 12; ++i) {
      const int row = i / 4;
      online.party.game.send(the_director,
                             SpawnZombie{.position = {16 + 0.8F * row, 0, 0.4F + 0.73F * (i % 4)},
                                         .forward = {-1, 0, 0},
                                         .hunting = true});
    }
    online.sprint();
    const CorridorOnline::Watched watched = online.watch(300);
    CHECK(online.member.character().position.x < 16);
    return watched.farthest_back;
  };
  float in_the_present = 0;
  for (int trial = 0; trial < 5; ++trial) {
    CHECK(sprint_with(shipped_rules()->company.rewind_ticks, trial) < 0.08F);
    in_the_present = std::max(in_the_present, sprint_with(0, trial));
  }
  // Judged against the present, the same sprint is pulled back, which shows that the test is hard.
  CHECK(in_the_present > 0.12F);
}

TEST_CASE(
    "a client that is grabbed at a sprint stops where it saw the grab, and runs on if freed") {
  const auto grab_with = [](Ticks rewind_ticks, int trial) {
    CorridorOnline online(rewind_ticks, trial);
    online.party.game.send(
        the_director,
        SpawnZombie{.position = {16, 0, 1.5F}, .forward = {-1, 0, 0}, .hunting = true});
    online.sprint();
    const CorridorOnline::Watched grabbed = online.watch(130);
    REQUIRE(online.member.character().activity == Activity::held);
    CHECK(find_player(*online.member.seen, online.member.player)->held_by == ZombieId(1));

    online.member.send(Press{Action::struggle});
    online.party.run(40);
    CHECK(find_player(*online.member.seen, online.member.player)->struggle > 0);
    const CorridorOnline::Watched freed = online.watch(110);
    CHECK(online.party.game.all<Freed>().size() == 1);
    CHECK(online.member.character().activity == Activity::sprinting);
    return std::pair(grabbed.farthest_back, freed.largest_correction);
  };
  float in_the_present = 0;
  for (int trial = 0; trial < 5; ++trial) {
    const auto [pulled_back, corrected] = grab_with(shipped_rules()->company.rewind_ticks, trial);
    CHECK(pulled_back < 0.05F);
    CHECK(corrected < 0.2F);
    in_the_present = std::max(in_the_present, grab_with(0, trial).first);
  }
  CHECK(in_the_present > 0.08F);
}

TEST_CASE("a client predicts its limp and its slow steps backwards") {
  CorridorOnline online;
  online.member.send(Press{Action::forward});
  online.party.run(30);
  online.party.game.send(online.member.player, Damage{9'900});
  CHECK(online.watch(90).largest_correction < 0.06F);
  REQUIRE(limps(online.member.character(), *online.member.seen, *CorridorOnline::rules_with(0)));
  online.member.send(Release{Action::forward});
  online.member.send(Press{Action::back});
  CHECK(online.watch(90).largest_correction < 0.06F);
}

TEST_CASE("a client that is thrown, or has its gravity turned, glides to where it really is") {
  CorridorOnline online;
  online.sprint();
  online.party.run(120);
  online.party.game.send(online.member.player, KnockDown{{-8, 0, 0}});
  const CorridorOnline::Watched thrown = online.watch(25);
  CHECK(online.member.character().activity == Activity::tumbling);
  CHECK(thrown.largest_correction > 1);
  CHECK(thrown.longest_step < 0.5F);

  online.party.run(90);
  const Ticks until = online.party.game.world().tick + 90;
  online.party.game.send(online.member.player, Pull{Axis::minus_y, until});
  CHECK(online.watch(60).longest_step < 0.35F);
  CHECK(online.member.character().up == Axis::minus_y);
  CHECK(online.watch(120).longest_step < 0.35F);
  CHECK(all_of_type<GravityChanged>(online.member.heard).size() == 2);
}

TEST_CASE("a client follows a thousand that are thrown at once, in a bounded stream") {
  Party party({level_from(R"(cell = 9.0
    layers = ["""
      ....
      ....
      ....
      ....
    """]
    starts = [{ position = [4, 0, 18], weapons = ["gravity_bomb"] }])")},
              {}, foul_weather);
  for (int i = 0; i < 1024; ++i) {
    const int row = i / 32;
    party.game.send(
        the_director,
        SpawnZombie{.position = {11.8F + 0.4F * row, 0, 11.8F + 0.4F * (i % 32)}, .passive = true});
  }
  Party::Member& thrower = party.join("Thrower");
  party.run(30);
  thrower.send(Look{0, pitch_of({14, 7.4F, 0}, level_up)});
  thrower.send(Press{Action::fire});
  party.run(5);
  thrower.send(Release{Action::fire});

  // Where each was in the ticks that the client may be showing.
  std::map<Ticks, Shared<WorldSnapshot>> truth;
  std::vector<float> errors;
  for (int second = 0; second < 6; ++second) {
    party.down.bytes = 0;
    for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
      party.run(1);
      party.game.forget_log();
      truth[party.game.world().tick] = party.game.bus().world();
      truth.erase(party.game.world().tick - ticks_per_second);
      const auto then = truth.find(thrower.seen->tick);
      if (tick % 4 != 0 || then == truth.end()) continue;
      for (const Character& zombie : zombie_characters(*thrower.seen)) {
        const Character& real = *find_character(*then->second, zombie.id);
        if (real.activity != Activity::tumbling) continue;
        errors.push_back(
            glm::distance(centre_of(zombie, body_rules()), centre_of(real, body_rules())));
      }
    }
    CHECK(party.down.bytes < 100'000);
    if (second == 1) CHECK(thrower.seen->weapons.at(0).wells.size() == 1);
  }
  REQUIRE(errors.size() > 10'000);
  std::ranges::sort(errors);
  CHECK(errors[errors.size() * 9 / 10] < 1);
  CHECK(all_of_type<BodyLanded>(thrower.heard).size() > 50);

  CHECK(std::ranges::count(party.game.world().characters, Activity::dead, &Character::activity) >=
        1000);
  const Party::Member& late = party.join("Late");
  party.run(45);
  for (const Party::Member* member : {&std::as_const(thrower), &late}) {
    REQUIRE(zombie_characters(*member->seen).size() == 1024);
    for (const Character& zombie : zombie_characters(*member->seen)) {
      const Character& real = *find_character(party.game.world(), zombie.id);
      REQUIRE(zombie.activity == real.activity);
      REQUIRE(are_close(zombie.position, real.position, 0.02F));
      REQUIRE((std::tuple(zombie.up, zombie.wounds, zombie.posture) ==
               std::tuple(real.up, real.wounds, real.posture)));
    }
  }
}

TEST_CASE("a zombie's row has its wounds and its place on a pile, and no impossible body") {
  const auto as_received = [](const Character& character) {
    const WorldSnapshot world{.tick = 1, .characters = {character}};
    std::vector<network::KeyedRow> rows =
        network::own_rows(world, {}, first_player, *shipped_rules());
    rows.push_back(network::character_rows(world).front());
    network::ReplicatedWorld replica({hall(), shipped_rules()});
    replica.take(network::ReplicationState().fill({.tick = 1}, rows, {}).front());
    return replica.world_at(1).value().characters.at(0);
  };
  Character zombie{.id = ZombieId(1),
                   .position = {4, 2.75F, 5},
                   .forward = {1, 0, 0},
                   .activity = Activity::climbing,
                   .posture = Posture::prone,
                   .wounds = wound_of(BodyPart::leg, Side::right),
                   .hit_from = Side::back};
  Character received = as_received(zombie);
  received.forward = zombie.forward;  // It is rounded.
  CHECK(to_json(received, shipped_names()).compare(to_json(zombie, shipped_names())) == 0);

  zombie.wounds = 0xFF;
  CHECK_THROWS_AS(as_received(zombie), BadInput);
  zombie.wounds = 0;
  zombie.hit_from = static_cast<Side>(4);
  CHECK_THROWS_AS(as_received(zombie), BadInput);
}

}  // namespace zombs::testing
