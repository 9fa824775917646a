#include "levels/editing/validation.hpp"

#include "tests/levels/editing/drafting.hpp"

namespace zombs::testing {

using namespace editing;

namespace {

/// A corridor of nine cells: the start in 0, a blue door in 2 and a red one in 6.
struct LockedCorridor {
  LockedCorridor() {
    paint_rectangle(draft, {0, 0, 0}, {8, 0, 0}, {levels::Fill::ward, 2});
    put(draft, "start", 0, 0);
    put(draft, "blue door", 2, 0);
    put(draft, "red door", 6, 0);
    put(draft, "blue key", 1, 0);
  }

  ValidationReport review() const {
    const ValidationContext game{shipped_rules(),
                                 [](const levels::Level& level) { return level.plan().starts[0]; }};
    return validate_revision({LevelDocument::of().revision().source, draft}, {}, game);
  }

  LevelDraft draft = solid_draft(9, 1);
};

}  // namespace

TEST_CASE_FIXTURE(LockedCorridor, "a review names the thing that each problem is about") {
  const EntityRef zombie = put(draft, "walker", 4, 3);
  std::vector<LevelProblem> problems = review().problems;
  REQUIRE(problems.size() == 2);
  CHECK((problems[0].entity == EntityRef{EntityKind::doors, 1}));
  CHECK((problems[1].entity == zombie));

  draft.remove({&zombie, 1});
  const EntityRef key = put(draft, "red key", 8, 0);
  problems = review().problems;
  REQUIRE(problems.size() == 1);
  CHECK((problems[0].entity == key && problems[0].severity == LevelProblem::Severity::dead_end));

  move_entities(draft, {&key, 1}, {-6, 0, 0});
  CHECK(review().problems.empty());
}

TEST_CASE_FIXTURE(LockedCorridor,
                  "locked doors part the areas of zombies, and each key opens its own") {
  put(draft, "red key", 4, 0);
  const ValidationReport found = review();
  CHECK(std::ranges::equal(std::span(found.areas).first(9),
                           std::array{1U, 1U, 0U, 2U, 2U, 2U, 0U, 3U, 3U}));
  CHECK(found.access[1] == Access{Access::Way::at_once});
  CHECK(found.access[5] == Access{Access::Way::key, item_named("blue_key")});
  CHECK(found.access[8] == Access{Access::Way::key, item_named("red_key")});
}

TEST_CASE_FIXTURE(LockedCorridor, "a route says how long it is and which keys it needs") {
  const Shared<levels::Level> level = review().level;
  const auto route = route_between(*level, draft.floor_of({3, 0, 0}), draft.floor_of({8, 0, 0}));
  REQUIRE(route);
  CHECK(route->metres == 7.5F);
  CHECK((route->needs == std::vector{Access{Access::Way::key, item_named("red_key")}}));
  CHECK(!route_between(*level, draft.floor_of({3, 0, 0}), draft.floor_of({3, 0, 2})));
}

}  // namespace zombs::testing
