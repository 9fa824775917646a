#include <numbers>
#include <set>
#include <stdexcept>

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/charts.hpp"
#include "assets/generator/modelling/meshing.hpp"
#include "assets/generator/modelling/parallel.hpp"
#include "assets/generator/modelling/skin_canvas.hpp"

namespace zombs::testing {

using namespace generator;

namespace {

TriangleMesh unit_ball() {
  Solid ball;
  ball.add(ellipsoid({0, 0, 0}, {1, 1, 1}), glm::mat4(1));
  return mesh_field([&](glm::vec3 point) { return ball.distance(point); }, ball.extent(), 0.07);
}

}  // namespace

TEST_CASE("a carved shape leaves a hollow in the shapes before it") {
  Solid bead;
  bead.add(ellipsoid({0, 0, 0}, {1, 1, 1}), glm::mat4(1));
  bead.add(cylinder({0, -2, 0}, 0.25, {0, 2, 0}, 0.25).carved(0.01), glm::mat4(1));
  CHECK(bead.distance({0, 0.5, 0}) == doctest::Approx(0.25));
  CHECK(bead.distance({0.5, 0, 0}) == doctest::Approx(-0.25));
  CHECK(bead.distance({3, 0, 0}) == doctest::Approx(2));
}

TEST_CASE("a meshed ball is closed, faces outwards and has a ball's volume") {
  const TriangleMesh ball = unit_ball();
  const int triangles = static_cast<int>(ball.indices.size() / 3);
  CHECK(std::ssize(ball.positions) == triangles / 2 + 2);
  double volume = 0;
  for (int triangle = 0; triangle < triangles; ++triangle) {
    volume += glm::dot(area_vector(ball, triangle), ball.positions[ball.indices[triangle * 3]]) / 6;
  }
  CHECK(volume == doctest::Approx(4 * std::numbers::pi / 3).epsilon(0.01));
}

TEST_CASE("charts hold each triangle of a simplified shell once") {
  const TriangleMesh ball = simplify_mesh(unit_ball(), 200);
  CHECK(ball.indices.size() == 600);
  std::multiset<int> laid;
  for (const Chart& chart : cut_into_charts(ball, 1)) {
    laid.insert(chart.triangles.begin(), chart.triangles.end());
  }
  for (int triangle = 0; triangle < 200; ++triangle) CHECK(laid.count(triangle) == 1);
}

TEST_CASE("an atlas is filled as far as its gutters allow") {
  const std::vector<glm::vec2> four_squares(4, {1, 1});
  const float side = pack_atlas(four_squares, 64, 2).texels_per_unit;
  CHECK(side > 27);
  CHECK(side <= 28);
}

TEST_CASE("the gaps of a skin take the nearest colour") {
  SkinCanvas canvas(16);
  canvas.lay(0, {{{0, 0}, {4, 0}, {0, 4}}});
  canvas.lay(1, {{{16, 16}, {12, 16}, {16, 12}}});
  const assets::Image skin =
      canvas.paint([](int triangle, glm::vec3) { return glm::vec4(triangle * 0.5F, 0, 0, 1); });
  const auto red_at = [&](int x, int y) { return skin.rgba[(x + y * 16) * 4]; };
  CHECK(red_at(5, 5) == 0);
  CHECK(red_at(10, 10) == 188);  // A half, in sRGB.
}

TEST_CASE("a parallel job's exception reaches the caller") {
  const auto job = [](int index) {
    if (index == 5) throw std::range_error("five");
  };
  CHECK_THROWS_AS(for_each_in_parallel(8, job), std::range_error);
}

TEST_CASE("the few shapes selected about a point give the whole solid's distance there") {
  Solid beads;
  for (int bead = 0; bead < 30; ++bead) {
    const Shape ball = ellipsoid({0.05F * bead, 0, 0}, glm::vec3(0.03));
    beads.add(bead % 4 == 3 ? ball.carved(0.01) : ball.blended(0.02), glm::mat4(1));
  }
  for (int step = 0; step < 100; ++step) {
    const glm::vec3 centre(0.013F * step, 0.03, 0);
    const Solid::Selection few = beads.select(centre, 0.02);
    CHECK(few.size() < 8);
    for (const float aside : {-0.019F, 0.0F, 0.019F}) {
      const glm::vec3 point = centre + glm::vec3(aside, 0, 0);
      CHECK(std::abs(beads.distance(point, few) - beads.distance(point)) < 1e-4F);
    }
  }
}

}  // namespace zombs::testing
