#include <doctest/doctest.h>

#include "tests/actors/game/siege.hpp"

namespace zombs::testing {

TEST_CASE("the snapshot shows what a zombie has lost, its posture, and where the hit came from") {
  Siege game(hall_of({8, 2, 8}), {.position = {1, 0, 1}});
  game.add_zombies(1, {.position = {6, 0, 6}, .forward = {1, 0, 0}, .passive = true});
  game.run(3);
  game.send(ZombieId(1), Damage{.amount = 40, .part = BodyPart::arm, .side = Side::right});
  game.run(1);
  CHECK(game.zombies()[0].wounds == wound_of(BodyPart::arm, Side::right));
  CHECK_FALSE(game.zombies()[0].is_prone());

  game.send(ZombieId(1), Damage{.amount = 40, .push = {1, 0, 0}, .part = BodyPart::leg});
  game.run(1);
  CHECK(is_lame(game.zombies()[0].wounds));
  CHECK(game.zombies()[0].is_prone());
  CHECK(game.zombies()[0].hit_from == Side::back);
}

TEST_CASE("a part that the rules give no share never comes off") {
  Siege game(hall_of({8, 2, 8}), {.position = {1, 0, 1}},
             {.rules = "walker.wounds = { head = 0, arm = 0, leg = 0 }"});
  game.add_zombies(1, {.position = {6, 0, 6}, .passive = true});
  game.run(3);
  game.send(ZombieId(1), Damage{.amount = 1000, .part = BodyPart::head});
  game.run(1);
  CHECK_FALSE(game.zombies()[0].is_alive());
  CHECK(game.zombies()[0].wounds == 0);
}

TEST_CASE("walkers climb each other with one arm, but not with none, nor with one leg") {
  const auto any_climb_without = [](std::initializer_list<BodyPart> parts) {
    constexpr std::uint32_t crowd = 70;
    Siege game(hall_of({10, 4, 10}), {.position = {7.5F, 6, 7.5F}, .up = Axis::minus_y});
    game.add_zombies(crowd, {.position = {7.5F, 0, 7.5F}, .hunting = true});
    game.run(3);
    for (std::uint32_t number = 1; number <= crowd; ++number) {
      for (const BodyPart part : parts)
        game.send(ZombieId(number), Damage{.amount = 40, .part = part});
    }
    game.pass(8);
    return game.count([](const Character& each) { return each.position.y > 0.3F; }) > 0;
  };
  CHECK(any_climb_without({BodyPart::arm}));
  CHECK_FALSE(any_climb_without({BodyPart::arm, BodyPart::arm}));
  CHECK_FALSE(any_climb_without({BodyPart::leg}));
}

}  // namespace zombs::testing
