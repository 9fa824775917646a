#include "actors/app/application.hpp"

#include <doctest/doctest.h>

namespace zombs::testing {

using namespace app;
using namespace bus;

namespace {

/// A game that only counts its ticks.
struct CountingGame final : GameSource {
  Services& services() override { return own_services; }
  const Bus* simulation() const override { return nullptr; }
  bool is_over() const override { return ticks == last_tick; }
  void advance(Outbox& /*out*/) override {
    if (++ticks == failing_tick) throw BadInput("a game", "fails as this test wants");
  }
  void send(Kind from, const Body& body) { own_services.send(Address(from), the_app, body); }

  Runtime runtime{1};
  Services own_services{runtime};
  Ticks ticks = 0;
  Ticks last_tick = -1;
  Ticks failing_tick = -1;
};

}  // namespace

TEST_CASE("a game stands until everybody who has paused it resumes") {
  CountingGame game;
  Application app(game, Pace::flat_out);
  CHECK(app.frame());
  game.send(Kind::render, Pause{});
  game.send(Kind::inject, Pause{});
  CHECK_FALSE(app.frame());
  game.send(Kind::render, Resume{});
  CHECK_FALSE(app.frame());
  game.send(Kind::inject, Resume{});
  CHECK(app.frame());
}

TEST_CASE("steps run through their asker's own pause, and wait for anybody else's") {
  CountingGame game;
  Application app(game, Pace::flat_out);
  game.send(Kind::render, Pause{});
  game.send(Kind::inject, Pause{});
  game.send(Kind::inject, StepTicks{3});
  CHECK_FALSE(app.frame());
  game.send(Kind::render, Resume{});
  while (app.frame()) REQUIRE(game.ticks <= 3);
  CHECK(game.ticks == 3);
}

TEST_CASE("a clock's speed is kept within its limits") {
  const auto ticks_in_32_frames = [](float speed) {
    GameClock clock;
    clock.set_speed(speed);
    int ticks = 0;
    for (int frame = 0; frame < 32; ++frame) ticks += clock.ticks_due();
    return ticks;
  };
  CHECK(ticks_in_32_frames(1) == 32);
  CHECK(ticks_in_32_frames(0.25F) == 8);
  CHECK(ticks_in_32_frames(0) == 2);
  CHECK(ticks_in_32_frames(1000) == 512);
}

TEST_CASE("at either pace a game runs to its last tick and no further, through a crash") {
  for (const Pace pace : {Pace::real_time, Pace::flat_out}) {
    CountingGame game;
    game.last_tick = 5;
    Application app(game, pace);
    game.send(Kind::inject, Crash{});
    app.run();
    app.finish();
    CHECK(game.ticks == 5);
  }
}

TEST_CASE("what ends a game on the application's thread is thrown on its owner's") {
  CountingGame game;
  game.failing_tick = 2;
  Application app(game, Pace::real_time);
  CHECK_THROWS_AS(app.run(), BadInput);
}

}  // namespace zombs::testing
