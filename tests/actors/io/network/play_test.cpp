// What it is like to play over a bad network.

#include "actors/app/scores.hpp"
#include "tests/actors/io/network/party.hpp"

namespace zombs::testing {

using namespace levels;

TEST_CASE("one's own step, jump and hook show in the very next tick, and the server agrees") {
  Party party(hall(), {}, foul_weather);
  party.join("First").send(Press{Action::left});
  party.run(60);
  Party::Member& second = party.join("Second");
  party.run(120);

  const Vec3 start = second.character().position;
  second.send(Press{Action::forward});
  party.run(1);
  CHECK(second.character().position.x > start.x);
  CHECK(party.true_character(second).position.x == doctest::Approx(start.x));
  party.run(30);
  second.send(Press{Action::jump});
  party.run(1);
  CHECK(second.character().position.y > 0);
  second.send(Press{Action::hook_right});
  second.send(Release{Action::forward});
  party.run(1);
  CHECK(second.character().up == Axis::minus_z);
  CHECK(party.true_character(second).up == Axis::plus_y);

  party.run(180);
  CHECK(party.true_character(second).up == Axis::minus_z);
  CHECK(glm::distance(second.character().position, party.true_character(second).position) < 0.001F);
  CHECK(all_of_type<GravityChanged>(second.heard).size() == 1);
}

TEST_CASE("a client's snapshots and events have the server's addresses") {
  Party party(hall(), {}, fair_weather);
  party.join("First");
  Party::Member& second = party.join("Second");
  party.run(30);
  second.send(Press{Action::jump});
  party.run(10);
  CHECK(second.player == PlayerId(2));
  CHECK(find_person(*second.seen, second.player)->name.compare("Second") == 0);
  CHECK(all_of_type<Jumped>(second.heard).at(0).from == second.player);
  CHECK(second.character().position.y > find_character(*second.seen, first_player)->position.y);
}

TEST_CASE("a client that joins late sees the scenery as it is, and follows a prop's move") {
  Party party({level_from(R"(cell = 3.0
    layers = ["......"]
    starts = [{ position = [1.5, 0, 1.5] }]
    lamps = [{ position = [1.5, 0, 1.5] }, { position = [4.5, 0, 1.5], id = "lamp" }]
    furniture = [{ kind = "cabinet", position = [7.5, 0, 1.5], id = "cabinet" }]
    breakables = [{ kind = "glass", position = [13.5, 0, 1.5] }])")},
              {}, foul_weather);
  party.run(5);
  party.game.send(LampId(1), SwitchLamp{LampState::flickering});
  party.game.send(the_director, SwitchPower{false});
  party.game.send(BreakableId(1), Break{});
  Party::Member& late = party.join("Late");
  party.game.send(PropId(1), MoveProp{.tilt_degrees = 90, .ticks = 30});
  party.run(90);
  const SceneryStatus& seen = late.seen->scenery;
  CHECK(seen.is_power_cut);
  CHECK(seen.lamps.at(0).index == 1);
  CHECK(seen.lamps.at(0).state == LampState::flickering);
  CHECK(seen.breakables.at(0).is_broken);
  // The wire rounds to a millimetre.
  CHECK(are_close(seen.props.at(0).high, {9.625F, 0.45F, 2}, 0.002F));
  CHECK(all_of_type<PropArrived>(late.heard).size() == 1);
}

TEST_CASE("a client hears a trigger's sound once, however bad the network") {
  Party party({level_from(R"(cell = 3.0
    layers = ["..."]
    [[triggers]]
    when = { type = "Jumped" }
    send = [{ type = "PlaySound", body = { sound = "glass", position = [6, 1, 2] } }])")},
              {}, foul_weather);
  Party::Member& member = party.join("First");
  party.run(30);
  member.send(Press{Action::jump});
  party.run(60);
  const std::vector<Envelope> heard = all_of_type<PlaySound>(member.heard);
  REQUIRE(heard.size() == 1);
  CHECK((heard[0].to == the_audio_mixer));
  CHECK(heard[0].body.as<PlaySound>()->sound.compare("glass") == 0);
  CHECK((heard[0].body.as<PlaySound>()->position == Vec3(6, 1, 2)));
}

TEST_CASE("a prediction is seldom corrected, even of one who runs and hooks about an arena") {
  Party party({shipped_level("arena/cube")}, {.mode = Mode::hook}, foul_weather);
  Party::Member& runner = party.join("Runner");
  party.let_a_bot_play(runner);
  constexpr int ticks = 1800;
  int corrected = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    party.run(1);
    corrected += runner.client->prediction().last_error_metres() > 0.01F ? 1 : 0;
  }
  CHECK(party.game.all<GravityChanged>().size() > 3);
  CHECK(corrected < ticks / 20);
}

TEST_CASE("a bolt that hits on the shooter's screen hits on the server") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->player.health = 10000;
  // Without going back in time the same bolts miss, which shows that the test is a hard one.
  const auto hits_with = [&](Ticks rewind_ticks) {
    rules->company.rewind_ticks = rewind_ticks;
    Party party(hall(), {}, foul_weather, rules);
    Party::Member& target = party.join("Target");
    target.send(Press{Action::forward});
    party.run(150);
    target.send(Release{Action::forward});
    Party::Member& shooter = party.join("Shooter");
    party.run(240);
    for (int pass = 0; pass < 20; ++pass) {
      const Action way = pass % 2 == 0 ? Action::left : Action::right;
      target.send(Press{way});
      party.run(45);
      const Character& seen = shooter.sight_of(target);
      const Vec3 line = seen.position - shooter.character().position;
      const Vec3 ahead =
          line + seen.velocity * (glm::length(line) /
                                  rules->of(weapon_named("laser")).as<BoltRules>()->bolt_speed);
      shooter.send(Look{angle_between(shooter.character().forward, ahead, level_up),
                        -0.04F - find_player(*shooter.seen, shooter.player)->pitch});
      shooter.send(Press{Action::fire});
      shooter.send(Release{Action::fire});
      party.run(25);
      target.send(Release{way});
    }
    return std::pair(shooter.client->tracers().own_hits(), party.game.all<Hurt>().size());
  };
  const auto [seen, judged] = hits_with(shipped_rules()->company.rewind_ticks);
  CHECK(seen == 20);
  CHECK(judged == 20);
  CHECK(hits_with(0).second < 3);
}

TEST_CASE("others move smoothly, though frames are lost and late") {
  Party party(hall(), {}, foul_weather);
  Party::Member& watcher = party.join("Watcher");
  Party::Member& walker = party.join("Walker");
  party.run(240);
  walker.send(Press{Action::forward});
  party.run(40);
  const float stride = shipped_rules()->player.pace_in(Mode::sandbox).run_speed * tick_seconds;
  int uneven = 0;
  for (int tick = 0; tick < 200; ++tick) {
    const float before = watcher.sight_of(walker).position.x;
    party.run(1);
    uneven += std::abs(watcher.sight_of(walker).position.x - before - stride) > stride / 2 ? 1 : 0;
  }
  CHECK(uneven < 10);
}

TEST_CASE("two autopilots finish a match, and each sees the server's scores and its own verdict") {
  Party party(hall(Mode::hook), {.mode = Mode::hook, .score_limit = 3}, foul_weather);
  const std::array members{&party.join("Ada"), &party.join("Bo")};
  for (Party::Member* member : members) party.let_a_bot_play(*member);
  while (party.game.world().outcome == Outcome::running && party.game.world().tick < 10000)
    party.run(1);
  party.run(30);
  const PlayerId winner = party.game.world().contest.winner;
  REQUIRE(winner);
  for (const Party::Member* member : members) {
    const PlayerId own = member->client->player();
    CHECK(to_json(app::scores_in(*member->seen))
              .compare(to_json(app::scores_in(party.game.world()))) == 0);
    CHECK(outcome_for(own, *member->seen) == (own == winner ? Outcome::won : Outcome::lost));
  }
}

TEST_CASE("one who joins a horde late comes to see all of it, in a bounded stream") {
  constexpr std::size_t zombies = 1000;
  Party party({shipped_level("horde/lobby")}, {.mode = Mode::horde, .zombies = zombies},
              foul_weather);
  party.run(30);
  Party::Member& late = party.join("Late");
  party.down.bytes = 0;
  party.run(120);
  CHECK(party.down.bytes < 2 * 100'000);
  REQUIRE(zombie_characters(*late.seen).size() == zombies);
  for (const Character& zombie : zombie_characters(*late.seen))
    REQUIRE(glm::distance(zombie.position,
                          find_character(party.game.world(), zombie.id)->position) < 2);

  for (const Character& zombie : zombie_characters(party.game.world()))
    party.game.send(zombie.id, Dismiss{});
  party.run(90);
  CHECK(zombie_characters(*late.seen).empty());
}

TEST_CASE("a client follows a story on to its next floor") {
  const auto floor_with = [](const std::string& things) {
    return level_from(R"(
      mode = "story"
      cell = 3.0
      layers = ["....."]
      starts = [{ position = [1.5, 0, 1.5] }]
      objectives = [{ deed = "reach", position = [13.5, 0, 1.5], text = "Go" }]
    )" + things);
  };
  Party party(
      {floor_with("pickups = [{ item = 'tape', position = [4.5, 0, 1.5] }]"), floor_with("")},
      {.mode = Mode::story}, foul_weather);
  Party::Member& ahead = party.join("Ahead");
  Party::Member& behind = party.join("Behind");
  CHECK(behind.seen->pickups.size() == 1);
  ahead.send(Press{Action::forward});
  while (party.game.world().chapter.floor == 0 && party.game.world().tick < 1000) party.run(1);
  party.run(40);
  CHECK(behind.seen->chapter.floor == 1);
  CHECK(behind.seen->pickups.empty());
  CHECK(all_of_type<FloorEntered>(behind.heard).size() == 1);
  CHECK(behind.floor_to_load == 0);
  CHECK(party.join("Late").floor_to_load == 1);
}

}  // namespace zombs::testing
