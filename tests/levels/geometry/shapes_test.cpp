#include "levels/geometry/shapes.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

TEST_CASE("spheres and boxes overlap when they touch, and not before") {
  const Box unit{Vec3(0), Vec3(1)};
  CHECK(overlap(Sphere{Vec3(0), 1}, Sphere{{3, 0, 0}, 2}));
  CHECK(!overlap(Sphere{Vec3(0), 1}, Sphere{{3, 0.1F, 0}, 2}));
  CHECK(overlap(unit, unit.moved({1, 0, 0})));
  CHECK(!overlap(unit, unit.moved({0, 0, 1.01F})));
  CHECK(overlap(unit, Sphere{Vec3(0.5F), 0.1F}));
  CHECK(overlap(unit, Sphere{Vec3(2), 1.74F}));
  CHECK_MESSAGE(!overlap(unit, Sphere{Vec3(2), 1.72F}), "a corner is farther than a face");
}

TEST_CASE("a line meets a shape where a walk along it first does") {
  constexpr int steps = 400;
  bus::Random random{3};
  int contacts = 0;
  const auto compare = [&](const Line& line, const auto& shape) {
    int step = 0;
    while (step <= steps && !overlap(shape, Sphere{line.at(1.0F * step / steps), 0})) ++step;
    const std::optional<Contact> contact = first_contact(line, shape);
    if (step <= steps) REQUIRE(contact);
    if (!contact) return;
    ++contacts;
    REQUIRE(contact->fraction <= 1.0F * step / steps + 1e-4F);
    REQUIRE(overlap(shape, Sphere{line.at(contact->fraction), 1e-3F}));
    REQUIRE(glm::dot(contact->normal, line.to - line.from) <= 1e-3F);
  };
  for (int i = 0; i < 300; ++i) {
    Line line{random_point(random, -3, 3), random_point(random, -3, 3)};
    if (i % 3 == 0) line.to.y = line.from.y;
    compare(line, Sphere{random_point(random, -1, 1), random.between(0.2F, 2)});
    compare(line, Box::around(random_point(random, -1, 1), random_point(random, 0.1F, 2)));
  }
  CHECK(contacts > 100);
}

TEST_CASE("our trigonometry agrees with the library's") {
  bus::Random random{4};
  for (int i = 0; i < 2000; ++i) {
    const Vec3 sample = random_point(random, -20, 20);
    REQUIRE(std::abs(sine(sample.x) - std::sin(sample.x)) < 1e-6F);
    REQUIRE(std::abs(cosine(sample.x) - std::cos(sample.x)) < 1e-6F);
    REQUIRE(std::abs(arctangent(sample.y, sample.z) - std::atan2(sample.y, sample.z)) < 1e-6F);
  }
}

TEST_CASE("the nearest axis breaks ties towards X, then Y") {
  CHECK(nearest_axis(glm::normalize(Vec3(-1, 0, 1))) == Axis::minus_x);
  CHECK(nearest_axis(glm::normalize(Vec3(0, 1, -1))) == Axis::plus_y);
  CHECK(nearest_axis({0.1F, 0.2F, -0.9F}) == Axis::minus_z);
}

}  // namespace zombs::testing
