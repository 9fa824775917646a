#include <doctest/doctest.h>

#include "tests/actors/game/siege.hpp"

namespace zombs::testing {
namespace {

constexpr Vec3 pile_foot{15, 0, 15};
constexpr PlayerId wrecker(2);

/// A pile that cannot reach a player on a ceiling of 12 m, and that no other player draws away.
struct TallPile : Siege {
  TallPile()
      : Siege(hall_of({20, 8, 20}), {.position = {15, 12, 15}, .up = Axis::minus_y},
              {.rules = "paths.pile_hunters = 0.0\npaths.loyalty = 100.0"}) {
    add_zombies(400, {.position = pile_foot, .hunting = true});
    pass(15);
    REQUIRE(count_above(5) > 0);
  }

  std::ptrdiff_t count_above(float metres) const {
    return count([&](const Character& each) { return each.position.y > metres; });
  }

  /// A second player faces the pile from the floor, and holds the trigger for a while.
  void attack_with(std::string_view weapon, float metres_away, Ticks ticks) {
    send(the_director, SpawnPlayer{.position = pile_foot - Vec3(metres_away, 0, 0),
                                   .weapons = {weapon_named(weapon)}});
    pass(0.1F);
    forget_log();
    send(wrecker, Press{Action::fire});
    run(ticks);
    send(wrecker, Release{Action::fire});
  }

  /// Plays on, and returns the fewest that were on their feet above 1.5 m.
  std::ptrdiff_t fewest_standing_within(int seconds) {
    auto fewest = std::ssize(zombies());
    for (Ticks tick = 0; tick < seconds * ticks_per_second; ++tick) {
      run(1);
      fewest = std::min(fewest, count([](const Character& each) {
                          return each.position.y > 1.5F && each.is_alive() &&
                                 each.activity != Activity::tumbling;
                        }));
    }
    return fewest;
  }

  /// Counts the deaths of those who fell, and checks that all deaths follow from the trigger.
  std::ptrdiff_t count_traced_falls() const {
    std::ptrdiff_t falls = 0;
    for (const Envelope& death : all<Died>()) {
      CHECK((death.body.as<Died>()->by == wrecker));
      bool has_toppled = false;
      const Envelope* cause = &death;
      while (cause->cause >= log().front().id) {
        cause = &log()[cause->cause - log().front().id];
        has_toppled |= cause->body.as<Topple>() != nullptr;
      }
      CHECK((cause->body.as<Press>() != nullptr || cause->body.as<Release>() != nullptr));
      falls += has_toppled ? 1 : 0;
    }
    return falls;
  }
};

}  // namespace

TEST_CASE("a bomb at a pile's rim brings all of it down, and it is slow to rise again") {
  TallPile pile;
  const std::ptrdiff_t before = pile.count_above(1.5F);
  pile.attack_with("bomb", 12, 48);  // Its circle is then 4 m short of the pile's axis.
  CHECK(pile.fewest_standing_within(3) <= before / 20);
  CHECK(pile.count_above(4) == 0);
  CHECK(pile.count_traced_falls() > 0);
  pile.pass(3);
  CHECK(pile.count_above(1.5F) < before / 2);
  pile.pass(15);
  CHECK(pile.count_above(4) > 0);
}

TEST_CASE("a flame at a pile's rim brings it down") {
  TallPile pile;
  const std::ptrdiff_t before = pile.count_above(1.5F);
  pile.attack_with("flamethrower", 7, 70);
  CHECK(pile.fewest_standing_within(2) <= before / 5);
  CHECK(pile.count_above(5) == 0);
  CHECK(pile.count_traced_falls() > 0);
}

TEST_CASE("a pile stands through single deaths, and through a scene") {
  TallPile pile;
  const std::ptrdiff_t before = pile.count_above(1.5F);
  for (const float metres : {3.5F, -3.0F, 2.5F, -2.0F, 0.0F}) {
    const auto distance = [&](const Character& each) {
      return glm::distance(each.position, pile_foot + Vec3(metres, 0, 0));
    };
    pile.send(std::ranges::min(pile.zombies(), {}, distance).id, Damage{1000, PlayerId(1)});
    CHECK(pile.fewest_standing_within(1) > before * 3 / 4);
  }
  pile.send(the_director, BeginScene{.name = "talk"});
  CHECK(pile.fewest_standing_within(3) > before * 3 / 4);
  CHECK(pile.fullest_cubic_metre() <= 12);
}

}  // namespace zombs::testing
