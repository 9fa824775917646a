// Whole fights, played by scripts that watch the snapshot as a person watches the screen.

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {
namespace {

constexpr std::array fighting_modes{Mode::sandbox, Mode::story, Mode::horde};

/// One player with only the pipe, in the middle of a long hall or corridor.
class Fight {
public:
  Fight(int rows, Mode mode, std::uint64_t seed, Difficulty difficulty = Difficulty::normal)
      : middle_(120, 0, 1.5F * static_cast<float>(rows)),
        game_(room_for(rows, mode), {.mode = mode, .people = 1}, seed, 1, {},
              rules_without_arrivals(difficulty)),
        random_{seed} {
    game_.run(3);
  }

  /// They stand in ranks in front of him.
  void add(int count, std::string_view kind = "walker") {
    const int abreast = middle_.z < 3 ? 2 : count < 100 ? 4 : 30;
    for (int i = 0; i < count; ++i) {
      const int rank = i / abreast;
      const Vec3 place(6 + 0.9F * static_cast<float>(rank) + random_.between(0, 0.3F), 0,
                       static_cast<float>(i % abreast) - static_cast<float>(abreast - 1) / 2);
      game_.send(the_director, SpawnZombie{.position = middle_ + place,
                                           .kind = zombie_named(kind),
                                           .forward = {-1, 0, 0},
                                           .hunting = true});
    }
    game_.run(2);
  }

  /// Until one side is dead, or for a minute and a half.
  void play(const std::function<void(Fight&)>& script) {
    while (own().is_alive() && nearest() != nullptr && tick() < 90 * ticks_per_second) {
      script(*this);
      game_.run(1);
      if (first_hurt_at == 0 && own().health < 100) first_hurt_at = tick();
      REQUIRE(game_.all<ActorRestarted>().empty());
      game_.forget_log();
    }
  }

  Ticks tick() const { return game_.world().tick; }
  const Character& own() const { return game_.world().characters.front(); }
  const PlayerStatus& status() const { return game_.world().players.front(); }
  std::span<const Character> zombies() const { return levels::zombie_characters(game_.world()); }
  float metres_to(const Character& zombie) const {
    return glm::distance(zombie.position, own().position);
  }
  const Character* nearest() const {
    const Character* found = nullptr;
    for (const Character& zombie : zombies()) {
      if (zombie.is_alive() && (found == nullptr || metres_to(zombie) < metres_to(*found)))
        found = &zombie;
    }
    return found;
  }

  void face(const Character& zombie) {
    game_.send(first_player, AimAt{zombie.position + Vec3(0, 1.2F, 0)});
  }
  void hold(Action action, bool down) {
    if (is_down(held_, action) == down) return;
    held_ ^= button_of(action);
    game_.send(first_player, down ? Body(Press{action}) : Body(Release{action}));
  }
  void tap(Action action) {
    game_.send(first_player, Press{action});
    game_.send(first_player, Release{action});
  }

  Ticks first_hurt_at = 0;

private:
  Shared<levels::Level> room_for(int rows, Mode mode) const {
    std::string cells;
    for (int row = 0; row < rows; ++row) cells += std::string(80, '.') + "\n";
    return level_from(fmt::format(
        R"(
cell = 3.0
layers = ["""
{0}"""]
starts = [{{ position = [{1}, 0, {2}] }}]
{3})",
        cells, middle_.x, middle_.z,
        mode == Mode::story
            ? R"(objectives = [{ deed = "wait", position = [1.5, 0, 1.5], seconds = 900, text = "Live" }])"
            : ""));
  }

  static Shared<Rules> rules_without_arrivals(Difficulty difficulty) {
    Rules rules = shipped_rules()->at(difficulty);
    rules.director.most_nearby = 0;
    rules.waves.rest_ticks = 1'000'000;
    return std::make_shared<Rules>(std::move(rules));
  }

  Vec3 middle_;
  Playthrough game_;
  bus::Random random_;
  Buttons held_ = 0;
};

using FightScript = std::function<void(Fight&)>;

FightScript keeps_moving(const std::vector<Action>& keys, Action blow, Ticks rhythm) {
  return [=](Fight& fight) {
    fight.face(*fight.nearest());
    for (const Action key : keys) fight.hold(key, true);
    if (fight.tick() % rhythm == 0) fight.tap(blow);
  };
}

/// It swings whenever a blow would land, and backs away from all that is nearer than `room`.
FightScript keeps_its_distance(float room, bool shoves) {
  return [=](Fight& fight) {
    const float metres = fight.metres_to(*fight.nearest());
    fight.face(*fight.nearest());
    fight.hold(Action::back, metres < room);
    if (metres < 2) fight.tap(Action::melee);
    if (shoves) fight.tap(Action::shove);
  };
}

/// It taps six times a second while it is held.
FightScript struggling(FightScript otherwise) {
  return [otherwise = std::move(otherwise)](Fight& fight) {
    if (fight.own().activity != Activity::held) return otherwise(fight);
    if (fight.tick() % 10 == 0) fight.tap(Action::melee);
  };
}

/// It swings at what is in reach, and shoves when it is crowded.
void stands_its_ground(Fight& fight) {
  const auto is_near = [&](const Character& zombie) {
    return zombie.is_alive() && fight.metres_to(zombie) < 1.5F;
  };
  fight.face(*fight.nearest());
  if (fight.metres_to(*fight.nearest()) < 1.8F) fight.tap(Action::melee);
  if (std::ranges::count_if(fight.zombies(), is_near) > 1) fight.tap(Action::shove);
}

/// A quarter of a second after a zombie crouches, it turns to that one and strikes or shoves it.
void answers_each_lunge(Fight& fight) {
  constexpr Ticks reaction_ticks = 15;
  const std::span<const Character> zombies = fight.zombies();
  const auto lunger = std::ranges::find_if(zombies, [&](const Character& zombie) {
    const Ticks lasted = fight.tick() - zombie.activity_since;
    return zombie.activity == Activity::lunging && lasted >= reaction_ticks && lasted < 33;
  });
  const Character& target = lunger != zombies.end() ? *lunger : *fight.nearest();
  const bool is_ready = fight.tick() >= fight.status().swung_at + 43;
  fight.face(target);
  fight.hold(Action::back, !is_ready);
  if (fight.metres_to(target) > 1.8F) return;
  if (is_ready) fight.tap(Action::melee);
  if (lunger != zombies.end() && fight.tick() > fight.status().swung_at + 10 && !is_ready)
    fight.tap(Action::shove);
}

/// Calls `check` with each mode, in a corridor and in a hall, each on a seed of its own.
void in_every_setting(const std::function<void(Fight&)>& check) {
  std::uint64_t seed = 0;
  for (const Mode mode : fighting_modes) {
    for (const int rows : {1, 20}) {
      Fight fight(rows, mode, ++seed);
      INFO(name_of(mode), ", ", rows, " rows, seed ", seed);
      check(fight);
    }
  }
}

std::vector<std::pair<const char*, FightScript>> retreats() {
  return {
      {"backs and swings", keeps_moving({Action::back}, Action::melee, 43)},
      {"backs and swings wildly", keeps_moving({Action::back}, Action::melee, 1)},
      {"backs and swings slowly", keeps_moving({Action::back}, Action::melee, 60)},
      {"sprints backwards", keeps_moving({Action::back, Action::sprint}, Action::melee, 43)},
      {"backs in a circle", keeps_moving({Action::back, Action::left}, Action::melee, 43)},
      {"strafes", keeps_moving({Action::left}, Action::melee, 43)},
      {"backs and shoves", keeps_moving({Action::back}, Action::shove, 1)},
      {"steps back and times its swings", keeps_its_distance(1.7F, false)},
      {"backs and times its swings", keeps_its_distance(100, false)},
      {"backs, swings and shoves", keeps_its_distance(100, true)},
  };
}

}  // namespace

TEST_CASE("stepping back and swinging costs half one's health against sixteen walkers") {
  for (const auto& retreat : retreats()) {
    INFO(std::string(retreat.first));
    in_every_setting([&](Fight& fight) {
      fight.add(16);
      fight.play(struggling(retreat.second));
      CHECK(fight.own().health <= 50);
    });
  }
}

TEST_CASE("stepping back and swinging does not beat a brute for nothing") {
  for (const FightScript& script :
       {keeps_moving({Action::back}, Action::melee, 43), keeps_its_distance(1.7F, true)}) {
    in_every_setting([&](Fight& fight) {
      fight.add(1, "brute");
      fight.play(script);
      CHECK(fight.own().health < 100);
    });
  }
}

TEST_CASE("a careful player beats three walkers with the pipe") {
  for (const FightScript& script : {FightScript(stands_its_ground), FightScript(answers_each_lunge),
                                    keeps_its_distance(1.7F, true)}) {
    in_every_setting([&](Fight& fight) {
      fight.add(3);
      fight.play(struggling(script));
      CHECK(fight.nearest() == nullptr);
    });
  }
}

TEST_CASE("a death from full health takes four seconds or more, and a crowd does not spare him") {
  const auto check = [](Difficulty difficulty, int walkers, int others) {
    INFO(name_of(difficulty), ", ", walkers, " walkers");
    Fight fight(20, Mode::sandbox, walkers, difficulty);
    fight.add(others, "brute");
    fight.add(others, "crawler");
    fight.add(walkers);
    fight.play([](Fight& /*fight*/) {});
    CHECK(!fight.own().is_alive());
    CHECK(fight.tick() - fight.first_hurt_at >= 4 * ticks_per_second);
    CHECK(fight.tick() - fight.first_hurt_at <= 8 * ticks_per_second);
  };
  check(Difficulty::normal, 1, 0);
  check(Difficulty::normal, 1000, 0);
  check(Difficulty::normal, 0, 8);
  check(Difficulty::hard, 30, 4);
}

}  // namespace zombs::testing
