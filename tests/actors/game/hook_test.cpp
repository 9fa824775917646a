#include <algorithm>

#include <doctest/doctest.h>

#include "levels/physics/movement.hpp"
#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

struct Orientation {
  Axis forward{};
  Axis up{};

  /// Turns +X to `forward` and +Y to `up`.
  Vec3 turn(Vec3 vector) const {
    const Vec3 right = glm::cross(direction_of(forward), direction_of(up));
    return direction_of(forward) * vector.x + direction_of(up) * vector.y + right * vector.z;
  }
  std::string text() const { return "facing " + to_json(forward) + " with up " + to_json(up); }
};

std::vector<Orientation> all_orientations() {
  std::vector<Orientation> all;
  for (const Axis forward : all_axes) {
    for (const Axis up : all_axes) {
      if (dimension_of(forward) != dimension_of(up)) all.push_back({forward, up});
    }
  }
  return all;
}

/// For each forward, the cycle of ups: a hook left steps on, and a hook right steps back.
constexpr std::array<std::array<Axis, 4>, 6> hook_cycles = {{
    {Axis::plus_y, Axis::plus_z, Axis::minus_y, Axis::minus_z},
    {Axis::plus_y, Axis::minus_z, Axis::minus_y, Axis::plus_z},
    {Axis::plus_z, Axis::plus_x, Axis::minus_z, Axis::minus_x},
    {Axis::plus_z, Axis::minus_x, Axis::minus_z, Axis::plus_x},
    {Axis::plus_x, Axis::plus_y, Axis::minus_x, Axis::minus_y},
    {Axis::plus_x, Axis::minus_y, Axis::minus_x, Axis::plus_y},
}};

Orientation expected_after(Orientation before, HookSide side) {
  if (side == HookSide::forward) return {before.up, opposite(before.forward)};
  const std::array<Axis, 4>& cycle = hook_cycles[static_cast<std::size_t>(before.forward)];
  const auto at = std::find(cycle.begin(), cycle.end(), before.up) - cycle.begin();
  return {before.forward, cycle[(at + (side == HookSide::left ? 1 : 3)) % 4]};
}

SpawnPlayer hooker_at(Vec3 feet, Vec3 forward, Axis up) {
  return {feet, forward, up, {weapon_named("laser"), weapon_named("hook")}};
}

TEST_CASE("each hook from each of the 24 orientations follows the table, whatever the pitch") {
  bus::Random random{1};
  const Shared<Level> cube = random_level(random, 3, 3, 0);
  const Vec3 middle(4.5F);
  REQUIRE(all_orientations().size() == 24);
  for (const Orientation before : all_orientations()) {
    for (const HookSide side : all_hook_sides) {
      for (const float pitch : {0.0F, pi / 2, -pi / 2}) {
        INFO(before.text(), ", ", to_json(action_of(side)), ", pitch ", pitch);
        Playthrough game(cube, {});
        // A little off the axis, to show that the rest of the bearing is carried round.
        game.send(the_director, hooker_at(middle - direction_of(before.up) * 4.5F,
                                          before.turn({1, 0, 0.3F}), before.up));
        game.run(1);
        game.send(first_player, Look{.pitch = pitch});
        game.send(first_player, Press{Action::jump});
        game.run(4);
        const std::optional<Motion> foreseen =
            hook_landing(motion_of(game.world().characters[0]), side, shipped_rules()->player.pace,
                         cube->space_with_doors_open(), body_rules());
        game.send(first_player, Press{action_of(side)});
        game.run(70);

        const Orientation after = expected_after(before, side);
        const Character& player = game.world().characters[0];
        REQUIRE(player.up == after.up);
        REQUIRE(are_close(player.forward, glm::normalize(after.turn({1, 0, 0.3F}))));
        REQUIRE(game.world().players[0].pitch == pitch);
        REQUIRE(game.all<Landed>().size() == 1);
        REQUIRE(glm::dot(player.position - middle, direction_of(after.up)) ==
                doctest::Approx(-4.5));
        REQUIRE(are_close(foreseen.value_or(Motion{}).position, player.position, 0.1F));
      }
    }
  }
}

/// A fight between two players, a walker and a crawler round a block, in a cube that is turned.
/// Returns who was hurt when, and who hooked and died.
std::string story_of_fight(Orientation turned_by) {
  constexpr int side = 5;
  const Vec3 middle(side * 1.5F);
  const auto place = [&](Vec3 point) { return middle + turned_by.turn(point - middle); };
  const auto axis = [&](Axis each) { return nearest_axis(turned_by.turn(direction_of(each))); };
  Grid grid(Cell(side), 3);
  for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) { grid.set(cell, Fill::arena); });
  grid.set(grid.cell_at(place({7.5F, 1.5F, 7.5F})), Fill::solid);
  Playthrough game(
      std::make_shared<const Level>(LevelPlan{.cell = 3}, std::move(grid), *shipped_rules()), {});

  const Vec3 ahead = direction_of(turned_by.forward);
  const PlayerId second(2);
  game.send(the_director, hooker_at(place({2.3F, 0, 7.2F}), ahead, turned_by.up));
  game.send(the_director, hooker_at(place({12.7F, 0, 7.9F}), -ahead, turned_by.up));
  game.send(the_director, SpawnZombie{place({13.1F, 0, 2.2F}), zombie_named("walker"), -ahead,
                                      false, true, turned_by.up});
  game.send(the_director, SpawnZombie{place({5.2F, 15, 4.1F}), zombie_named("crawler"), ahead, true,
                                      false, axis(Axis::minus_y)});
  game.run(1);
  const auto shoot = [&](PlayerId shooter, Address target, bool at_head, Ticks ticks) {
    const Character& character = *find_character(game.world(), target);
    game.send(shooter, AimAt{at_head ? head_of(character, body_rules()).centre
                                     : centre_of(character, body_rules())});
    game.send(shooter, Press{Action::fire});
    game.run(ticks);
    game.send(shooter, Release{Action::fire});
  };
  shoot(first_player, second, true, 10);  // Into the block.
  game.send(first_player, Press{Action::jump});
  game.run(10);
  game.send(first_player, Press{Action::hook_right});
  game.run(70);
  game.send(first_player, Press{Action::left});
  game.run(60);
  game.send(second, Press{Action::struggle});  // The walker has grabbed him by now.
  game.run(60);
  game.send(first_player, Release{Action::left});
  game.run(30);
  shoot(second, first_player, false, 30);
  shoot(first_player, ZombieId(2), true, 30);
  shoot(first_player, second, true, 30);

  std::string story;
  for (const Envelope& message : game.log()) {
    // Positions turn with the level, so they are left out.
    Body body = message.body;
    if (const auto* hurt = body.as<Hurt>())
      body = Hurt{hurt->amount, hurt->health, hurt->by, {}, hurt->hit_from};
    if (const auto* died = body.as<Died>()) body = Died{died->by, died->with};
    if (body.as<Hurt>() || body.as<Died>() || body.as<Landed>() || body.as<Freed>()) {
      story += std::to_string(message.tick) + " " + message.from.text() + " " +
               to_json(body, shipped_names()) + "\n";
    }
  }
  return story;
}

TEST_CASE("the same fight has the same outcome in all 24 rotations of a level") {
  const std::string upright = story_of_fight({Axis::plus_x, Axis::plus_y});
  INFO(upright);
  for (const char* part : {R"(player/1 ["Landed")", R"(player/1 ["Hurt",{"amount":10)",
                           R"(zombie/2 ["Died")", R"(player/2 ["Hurt",{"amount":15)",
                           R"(player/2 ["Freed")", R"(player/2 ["Died",{"by":"player/1")"}) {
    REQUIRE(upright.find(part) != std::string::npos);
  }
  for (const Orientation orientation : all_orientations()) {
    INFO(orientation.text());
    REQUIRE(story_of_fight(orientation) == upright);
  }
}

TEST_CASE("100,000 ticks of random inputs never put a player inside a solid cell") {
  constexpr std::array cell_sizes = {0.7F, 1.0F, 1.5F, 2.0F, 3.0F};
  constexpr int games = 20;
  constexpr Ticks ticks_each = 5000;
  bus::Random random{9};
  std::size_t hooks = 0;
  std::size_t refused_for_room = 0;
  for (int trial = 0; trial < games; ++trial) {
    const Shared<Level> level = random_level(random, 7, cell_sizes[trial % cell_sizes.size()], 20);
    const Grid& grid = level->grid();
    std::optional<Vec3> feet;
    while (!feet)
      feet = level->standing_place(random_point(random, 0, 7 * grid.cell_metres()), level_up,
                                   body_rules());
    Playthrough game(level, {});
    game.send(the_director, hooker_at(*feet, Vec3(1), level_up));
    for (Ticks tick = 0; tick < ticks_each; ++tick) {
      game.run(1);
      // Judged by the cells themselves, not by the collision code that is on trial.
      const Box core = bounds_of(game.world().characters[0], body_rules()).grown(Vec3(-0.005F));
      if (any_cell(grid.cell_at(core.min), grid.cell_at(core.max),
                   [&](Cell cell) { return grid.is_solid(cell); })) {
        FAIL("inside a wall in trial ", trial, " at tick ", tick);
      }
      while (random.below(4) == 0) {
        const auto action = static_cast<Action>(random.below(names_of(Action{}).size()));
        const std::array<Body, 5> inputs = {Press{action}, Release{action}, Press{Action::jump},
                                            Look{random.between(-2, 2), random.between(-2, 2)},
                                            Damage{0, {}, random_point(random, -30, 30)}};
        game.send(first_player, inputs[random.below(random.below(10) == 0 ? 5 : 4)]);
      }
    }
    hooks += game.all<GravityChanged>().size();
    for (const Envelope& refusal : game.all<Refused>()) {
      refused_for_room += refusal.body.as<Refused>()->reason == "no room to turn" ? 1 : 0;
    }
    CHECK(game.all<ActorRestarted>().empty());
  }
  CHECK(hooks > 500);
  CHECK(refused_for_room > 10);
}

TEST_CASE("a jump is as high however many frames are drawn in it") {
  // A window sends one Look for each frame, and that is all that the game knows of the frame rate.
  const PaceRules& pace = shipped_rules()->player.pace;
  for (const int frames_per_second : {10, 60, 480}) {
    Playthrough game(level_from("cell = 5\nlayers = ['.']"), {.people = 1});
    game.send(first_player, Press{Action::jump});
    float top = 0;
    for (int tick = 1, frames = 0; tick <= ticks_per_second; ++tick) {
      for (; frames * ticks_per_second < tick * frames_per_second; ++frames)
        game.send(first_player, Look{0.01F, 0.001F});
      game.run(1);
      top = std::max(top, game.world().characters[0].position.y);
    }
    CHECK(top == doctest::Approx(pace.jump_speed * pace.jump_speed / (2 * body_rules().gravity)));
  }
}

TEST_CASE("no bolt is fast enough to pass a thin wall, or between two corners") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  auto& laser = std::get<BoltRules>(
      rules->weapon_kinds.at(static_cast<std::size_t>(weapon_named("laser"))).behaviour);
  laser.bolt_speed = 100'000;
  // Two triangles, parted by a diagonal of cells that touch only at their corners.
  constexpr int side = 16;
  Grid grid(Cell(side, 8, side), 0.25F);
  for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
    if (cell.x + cell.z != side - 1) grid.set(cell, Fill::arena);
  });
  Playthrough game(std::make_shared<const Level>(LevelPlan{.cell = 0.25F}, std::move(grid), *rules),
                   {}, 1, 1, {}, rules);
  game.send(the_director, hooker_at({1, 0, 1}, {1, 0, 1}, level_up));
  game.send(the_director, SpawnZombie{.position = {3, 0, 3}, .passive = true});
  game.run(1);
  game.send(first_player, Press{Action::fire});
  bus::Random random{10};
  for (int shot = 0; shot < 100; ++shot) {
    game.run(laser.interval_ticks);
    game.send(first_player, AimAt{Vec3(3, 1, 3) + random_point(random, -0.3F, 0.3F)});
  }
  CHECK(game.all<Hit>().size() > 30);
  CHECK(game.all<Hurt>().empty());
}

}  // namespace zombs::testing
