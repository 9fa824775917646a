#include <doctest/doctest.h>

#include "render/ui/hud/icons.hpp"
#include "render/ui/hud/map_view.hpp"
#include "tests/render/story_hud_fixture.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::canvas;
using namespace render::ui;

namespace {

constexpr Vec3 before_the_store{9.75F, 1.6F, 2.25F};
constexpr Cell in_the_store{1, 0, 1};
/// The floor map without its legend.
constexpr Patch chart_patch{{0, 0}, {900, -1}};

struct Explorer {
  Shared<Level> level =
      story_hall("objectives = [{ deed = 'reach', position = [27, 0, 15], text = 'Go' }]");
  Exploration explored{*level, 0};
  WorldSnapshot world{.doors = {{}}};
};

}  // namespace

TEST_CASE_FIXTURE(Explorer,
                  "a room is explored through an open door, and not a shut one or a wall") {
  explored.look_round(before_the_store, world);
  CHECK(explored.has_seen(Cell(4, 0, 1)));
  CHECK_FALSE(explored.has_seen(in_the_store));
  world.doors[0].open = true;
  explored.look_round({2.25F, 1.6F, 8.25F}, world);
  CHECK_FALSE(explored.has_seen(in_the_store));
  explored.look_round(before_the_store, world);
  CHECK(explored.has_seen(in_the_store));
}

TEST_CASE_FIXTURE(Explorer, "only what is within reach is explored") {
  explored.look_round(before_the_store, world);
  CHECK(explored.has_seen(Cell(6 + Exploration::reach_cells, 1, 1)));
  CHECK_FALSE(explored.has_seen(Cell(7 + Exploration::reach_cells, 1, 1)));
}

TEST_CASE_FIXTURE(Explorer,
                  "a pickup is known once it has been in plain view, whatever its address") {
  world.pickups = {{PickupId(1), item_named("fuel"), {12, 0, 3}},
                   {PickupId(2), item_named("fuel"), {2, 0, 2}},
                   {PickupId(3), item_named("fuel"), {40, 0, 3}}};
  explored.look_round(before_the_store, world);
  CHECK(explored.has_seen(PickupStatus{PickupId(9), item_named("fuel"), {12, 0, 3}}));
  CHECK_FALSE(explored.has_seen(world.pickups[1]));
  CHECK_FALSE(explored.has_seen(world.pickups[2]));
}

TEST_CASE(
    "on a map, one who climbs a wall faces it, and one on the ceiling faces as he would below") {
  CHECK((heading_of({.forward = {0, 1, 0}, .up = Axis::plus_x}) == Point(-1, 0)));
  CHECK((heading_of({.forward = {0, 0, 1}, .up = Axis::plus_x}) == Point(0, 1)));
  CHECK((heading_of({.forward = {1, 0, 0}, .up = Axis::minus_y}) == Point(1, 0)));
}

TEST_CASE_FIXTURE(StoryHud, "the map shows a lock that was seen, until he leaves the floor") {
  const auto shows_lock = [&] {
    return picture().has(hud_colour_of(rules.of(item_named("blue_key")).look), chart_patch);
  };
  toggles.flip(render::settings::Toggle::map);
  world.doors[0].lock = item_named("blue_key");
  CHECK_FALSE(shows_lock());
  const Vec3 start =
      std::exchange(world.characters[0].position, flattened(before_the_store, level_up));
  CHECK(shows_lock());
  world.characters[0].position = start;
  hud.enter({.entered_at = 500, .is_retry = true});
  CHECK(shows_lock());
  hud.enter({.floor = 1, .entered_at = 550});
  CHECK_FALSE(shows_lock());
}

TEST_CASE_FIXTURE(StoryHud,
                  "a loaded game's map shows what was seen of its floor, and of no other") {
  const auto shows_lock = [&] {
    return picture().has(hud_colour_of(rules.of(item_named("blue_key")).look), chart_patch);
  };
  toggles.flip(render::settings::Toggle::map);
  world.doors[0].lock = item_named("blue_key");
  const Vec3 start =
      std::exchange(world.characters[0].position, flattened(before_the_store, level_up));
  REQUIRE(shows_lock());
  SeenFloor saved = hud.seen();
  saved.cells.insert(saved.cells.end(), {-1, 1'000'000});  // A file can say anything.
  world.characters[0].position = start;
  for (const std::uint32_t floor : {0, 1}) {
    hud.forget();
    hud.recall(saved);
    hud.enter({.floor = floor, .entered_at = 500});
    CHECK(shows_lock() == (floor == 0));
  }
}

TEST_CASE_FIXTURE(StoryHud,
                  "the map marks a sealed door, a pickup, the objective and a room's label") {
  const auto changes_by = [&](auto change) {
    const HudPicture before = picture();
    change();
    return picture().change_from(before, chart_patch).has_value();
  };
  toggles.flip(render::settings::Toggle::map);
  world.characters[0].position = flattened(before_the_store, level_up);
  CHECK(changes_by([&] { world.doors[0].sealed = true; }));
  CHECK(
      changes_by([&] { world.pickups.push_back({PickupId(1), item_named("fuel"), {12, 0, 6}}); }));
  CHECK_FALSE(picture().has(colours::hint, chart_patch));
  world.objective = 0;
  CHECK(picture().has(colours::hint, chart_patch));
  world.objective.reset();
  // The second floor is the first without its label.
  CHECK(changes_by([&] { hud.enter({.floor = 1}); }));
}

}  // namespace zombs::testing
