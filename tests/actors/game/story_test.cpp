#include <algorithm>
#include <regex>

#include <doctest/doctest.h>

#include "levels/physics/queries.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

constexpr Ticks ticks_per_minute = 60 * ticks_per_second;

struct Campaign {
  Outcome outcome = Outcome::running;
  Ticks ticks = 0;
  Ticks first_fight = 0;
  float damage_taken = 0;
};

void check_that_none_arrive_in_view(const Playthrough& game, const Floors& floors) {
  const WorldSnapshot& world = game.world();
  if (world.tick <= world.chapter.entered_at + 1) return;
  const Space space = floors[world.chapter.floor]->space(world);
  for (const Envelope& spawned : game.all<ZombieSpawned>()) {
    const Vec3 head = head_of(*find_character(world, spawned.from), body_rules()).centre;
    if (space.is_clear(head_of(world.characters.front(), body_rules()).centre, head)) {
      FAIL(spawned.from.text(), " arrived in view at tick ", world.tick);
    }
  }
}

Campaign play_campaign(const Floors& floors, Skill skill, std::uint64_t seed) {
  Playthrough game(floors, {.mode = Mode::story, .bots = 1, .skill = skill}, seed);
  Campaign campaign;
  while (game.world().outcome == Outcome::running && game.bus().tick() < 30 * ticks_per_minute) {
    game.forget_log();
    game.run(1);
    check_that_bots_only_play(game.log());
    check_that_none_arrive_in_view(game, floors);
    for (const Envelope& message : game.log()) {
      if (message.body.as<ActorRestarted>() != nullptr)
        FAIL(to_json(message.body, shipped_names()));
      const auto* hurt = message.body.as<Hurt>();
      if (hurt != nullptr && campaign.first_fight == 0) campaign.first_fight = message.tick;
      if (hurt != nullptr && message.from == first_player) campaign.damage_taken += hurt->amount;
    }
  }
  campaign.outcome = game.world().outcome;
  campaign.ticks = game.bus().tick();
  return campaign;
}

TEST_CASE("the autopilot finishes the story on four seeds of five, fairly, slowly and in pain") {
  const Floors floors = shipped_story();
  int wins = 0;
  for (std::uint64_t seed = 1; seed <= 5 && wins < 4; ++seed) {
    CAPTURE(seed);
    const Campaign campaign = play_campaign(floors, Skill::normal, seed);
    CHECK(campaign.first_fight > ticks_per_minute);
    if (campaign.outcome != Outcome::won) continue;
    ++wins;
    CHECK(campaign.ticks >= 8 * ticks_per_minute);
    CHECK(campaign.damage_taken >= shipped_rules()->player.health / 2);
  }
  CHECK(wins == 4);
}

TEST_CASE("a bot that never fights or sprints loses the story") {
  const Floors floors = shipped_story();
  for (const std::uint64_t seed : {1, 2, 3})
    CHECK(play_campaign(floors, Skill::meek, seed).outcome == Outcome::lost);
}

TEST_CASE(
    "each of at least five floors is 50 by 50, with a set piece, a checkpoint and a trace of her") {
  const Floors floors = shipped_story();
  CHECK(floors.size() >= 5);
  for (const Shared<Level>& floor : floors) {
    const LevelPlan& plan = floor->plan();
    CAPTURE(plan.name);
    CHECK(floor->grid().size().x == 50);
    CHECK(floor->grid().size().z == 50);
    CHECK(!plan.ending.empty());
    CHECK(std::ranges::any_of(plan.objectives,
                              [](const ObjectivePlan& each) { return !each.ambush.empty(); }));
    CHECK(std::ranges::any_of(plan.objectives, &ObjectivePlan::checkpoint));
    CHECK(std::ranges::count(plan.pickups, item_named("keepsake"), &SpawnPickup::item) +
              std::ranges::count(plan.survivors, survivor_named("wife"), &SurvivorPlan::person) >
          0);
  }
}

TEST_CASE("the story's hints teach every control") {
  std::string hints;
  for (const Shared<Level>& floor : shipped_story()) {
    for (const ObjectivePlan& objective : floor->plan().objectives)
      hints += " " + objective.hint + " ";
  }
  for (const char* control : {"W", "mouse", "left button", "right button", "Space", "Shift", "Ctrl",
                              "R", "G", "Z", "X", "Q", "E", "F", "M", "H", "[1-7]"}) {
    CHECK_MESSAGE(std::regex_search(hints, std::regex(std::string("\\b") + control + "\\b")),
                  std::string(control));
  }
}

TEST_CASE("two hundred zombies pass through one door, and none is stuck") {
  std::string rows;
  for (int row = 0; row < 13; ++row)
    rows += std::string(12, '.') + (row == 6 ? "." : "#") + std::string(16, '.') + "\\n";
  const Shared<Level> level = level_from("cell = 1.5\nlayers = [\"" + rows + "\", \"" + rows +
                                         "\"]\n" + "doors = [{ position = [18.75, 0, 9.75] }]");
  auto harmless = std::make_shared<Rules>(*shipped_rules());
  harmless->zombie_kinds.front().damage = 0;
  Playthrough game(level, {}, 1, 1, {}, harmless);
  game.send(the_director, SpawnPlayer{{42, 0, 9.75F}});
  constexpr int crowd = 200;
  for (int i = 0; i < crowd; ++i) {
    const Cell place(i % 10, 0, i / 10);
    game.send(the_director,
              SpawnZombie{.position = Vec3(place) * Vec3(1.7F, 0, 0.95F) + Vec3(0.7F, 0, 0.7F),
                          .hunting = true});
  }
  const auto count_through = [&] {
    return std::ranges::count_if(zombie_characters(game.world()),
                                 [](const Character& zombie) { return zombie.position.x > 20; });
  };
  while (game.bus().tick() < ticks_per_minute &&
         (game.bus().tick() == 0 || count_through() < crowd)) {
    game.forget_log();
    game.run(ticks_per_second);
  }
  INFO("by tick ", game.bus().tick());
  CHECK(count_through() == crowd);
}

TEST_CASE(
    "each level of awareness makes hunters faster, and the top lies between a run and a sprint") {
  const Shared<Level> level = level_from("cell = 3\nlayers = ['" + std::string(20, '.') + "']");
  const PaceRules& pace = shipped_rules()->player.pace;
  for (const ZombieKind kind : {zombie_named("walker"), zombie_named("crawler"),
                                zombie_named("screamer"), zombie_named("brute")}) {
    float slower = 0;
    for (std::size_t index = 0; index < names_of(Awareness{}).size(); ++index) {
      const auto awareness = static_cast<Awareness>(index);
      INFO(shipped_names().of(kind), " at ", name_of(awareness));
      Playthrough game(level, {});
      game.send(the_director, SpawnPlayer{{58, 0, 1.5F}});
      game.send(the_director,
                SpawnZombie{.position = {1.5F, 0, 1.5F}, .kind = kind, .hunting = true});
      game.send(the_director, SetAwareness{awareness});
      game.run(2 * ticks_per_second);
      const float speed = glm::length(game.world().characters.back().velocity);
      // A crawler is at the limit long before the top.
      CHECK(speed > std::exchange(slower, speed) - (kind == zombie_named("crawler") ? 0.01F : 0));
      if (awareness != Awareness::frenzy) continue;
      CHECK(speed > pace.run_speed);
      CHECK(speed < pace.sprint_speed);
    }
  }
}

TEST_CASE("nothing finds a player who stays in bed") {
  Playthrough game(shipped_level("story/1"), {.mode = Mode::story, .people = 1});
  game.run(ticks_per_minute);
  CHECK(game.all<Hurt>().empty());
  for (const Envelope& change : game.all<MindChanged>())
    CHECK(change.body.as<MindChanged>()->mind != Mind::hunting);
  CHECK_MESSAGE(game.log().size() < 10 * game.bus().tick(), "idle actors sleep");
}

TEST_CASE("hunters get to the player from all over the hospital, and never into a wall") {
  auto harmless = std::make_shared<Rules>(*shipped_rules());
  harmless->zombie_kinds.front().damage = 0;
  const Shared<Level> sealed = shipped_level("story/1");
  LevelPlan plan = sealed->plan();
  for (DoorPlan& door : plan.doors) door.sealed = false;
  const auto level = std::make_shared<const Level>(plan, sealed->grid(), *harmless);
  Playthrough game(level, {.people = 1, .zombies = 40}, 1, 1, {}, harmless);
  for (int second = 0; second < 100; ++second) {
    game.forget_log();
    game.run(ticks_per_second);
    for (const Character& character : game.world().characters) {
      REQUIRE(level->space(game.world()).fits(bounds_of(character, body_rules())));
    }
  }
  const Vec3 prey = game.world().characters.front().position;
  for (const Character& character : game.world().characters) {
    if (character.mind == Mind::hunting) CHECK(glm::distance(character.position, prey) < 6);
  }
}

TEST_CASE("with no start given, a player begins on the largest floor and not in a pit") {
  Playthrough game(level_from("cell = 3\nlayers = [\"###\\n#.#\\n###\", \"...\\n...\\n...\"]"),
                   {.people = 1});
  game.run(1);
  CHECK(game.world().characters.at(0).position.y == 3);
}

}  // namespace zombs::testing
