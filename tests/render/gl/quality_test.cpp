#include "render/gl/quality.hpp"

#include <algorithm>
#include <array>

#include <doctest/doctest.h>

namespace zombs::testing {

using namespace render::gl;

namespace {

/// What a frame costs at `low`, `medium` and `high`, in milliseconds.
using FrameCosts = std::array<float, 3>;

struct GovernedScreen {
  /// Returns how often the quality changed.
  int run(float seconds, FrameCosts costs, float refresh_seconds = 1.0F / 60) {
    int changes = 0;
    while (seconds > 0) {
      const Quality before = quality();
      const float cost = costs.at(static_cast<std::size_t>(before)) / 1000;
      const float interval = std::max(cost, refresh_seconds);
      governor.count({interval, cost, refresh_seconds});
      changes += quality() != before ? 1 : 0;
      seconds -= interval;
    }
    return changes;
  }
  Quality quality() const { return governor.quality(); }

  QualityGovernor governor{Quality::high};
};

}  // namespace

TEST_CASE_FIXTURE(GovernedScreen,
                  "the quality steps down to what the machine can draw, and stays") {
  CHECK(run(3600, {4, 11, 40}) == 1);
  CHECK(quality() == Quality::medium);
  CHECK(run(3600, {9, 30, 100}) == 1);
  CHECK(quality() == Quality::low);
}

TEST_CASE_FIXTURE(GovernedScreen,
                  "the quality steps up again under vertical sync when a load goes") {
  for (int load = 0; load < 10; ++load) {
    run(10, {30, 60, 120});
    REQUIRE(quality() == Quality::low);
    CHECK(run(60, {2, 5, 14}) == 2);
    CHECK(quality() == Quality::high);
  }
}

TEST_CASE_FIXTURE(GovernedScreen, "one step up that is taken back teaches what it costs") {
  CHECK(run(3600, {2, 6, 25}) == 3);
  CHECK(quality() == Quality::medium);
}

TEST_CASE_FIXTURE(GovernedScreen,
                  "a quality that keeps proving too dear is tried ever more rarely") {
  // So steep a step cannot be foreseen from the cost of the quality below.
  constexpr FrameCosts costs{1, 2, 60};
  CHECK(run(300, costs) <= 7);
  CHECK(run(3600, costs) <= 20);
}

TEST_CASE_FIXTURE(GovernedScreen, "stalls, a slow screen and a covered window cost no quality") {
  for (int stall = 0; stall < 20; ++stall) {
    CHECK(run(1, {250, 250, 250}) + run(4, {1, 3, 9}) == 0);
  }
  // A compositor lets a covered window show one frame a second.
  for (int frame = 0; frame < 100; ++frame) governor.count({1, 0.009F, 1.0F / 60});
  CHECK(quality() == Quality::high);
  CHECK(run(60, {5, 12, 30}, 1.0F / 30) == 0);
}

}  // namespace zombs::testing
