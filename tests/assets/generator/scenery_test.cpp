#include <cstdlib>
#include <string>

#include <doctest/doctest.h>
#include <glm/common.hpp>

#include "assets/loaders/image.hpp"
#include "assets/loaders/model.hpp"
#include "messages/rules/rules_reader.hpp"

namespace zombs::testing {

using namespace assets;

namespace {

std::filesystem::path shipped(const std::string& name) {
  return std::filesystem::path(ZOMBS_DATA_DIR) / name;
}

/// The summed difference in the channel that differs most between two columns.
int column_contrast(const Image& image, int first, int second) {
  int sum = 0;
  for (int row = 0; row < image.height; ++row) {
    const auto pixel = [&](int column) { return &image.rgba[(row * image.width + column) * 4]; };
    int most = 0;
    for (int channel = 0; channel < 3; ++channel)
      most = std::max(most, std::abs(pixel(first)[channel] - pixel(second)[channel]));
    sum += most;
  }
  return sum;
}

TEST_CASE("furniture looks as large as the box that bodies collide with") {
  constexpr float slack_metres = 0.07F;
  const Rules rules = load_rules(shipped("rules"));
  REQUIRE_FALSE(rules.furniture.empty());
  for (const FurnitureRules& furniture : rules.furniture) {
    const std::string name(rules.names.of(furniture.kind));
    CAPTURE(name);
    const Model model = load_model(shipped("models"), name);
    // A helicopter's tail reaches beyond its box, but over people's heads.
    glm::vec3 low(0);
    glm::vec3 high(0);
    for (const glm::vec3 point : model.levels.at(0).parts.at(0).mesh.frames.at(0).positions) {
      if (point.y > rules.body.height) continue;
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
    for (const int axis : {0, 2}) {
      CHECK(std::abs(high[axis] - furniture.size[axis] / 2) < slack_metres);
      CHECK(std::abs(low[axis] + furniture.size[axis] / 2) < slack_metres);
    }
    CHECK(std::abs(model.bounds_min.y) < slack_metres);
    CHECK(model.bounds_max.y > furniture.size.y - slack_metres);  // A lamp may stand above it.
  }
}

TEST_CASE("furniture has a skin, and is light enough for a software renderer") {
  const Rules rules = load_rules(shipped("rules"));
  for (const FurnitureRules& furniture : rules.furniture) {
    const std::string name(rules.names.of(furniture.kind));
    CAPTURE(name);
    const Model model = load_model(shipped("models"), name);
    const ModelPart& part = model.levels.at(0).parts.at(0);
    CHECK(part.mesh.indices.size() / 3 <= 1400);
    CHECK_FALSE(part.skin.empty());
  }
}

TEST_CASE("a wall shows no seam where it repeats") {
  for (const std::string style :
       {"ward", "tiled", "service", "office", "nursery", "morgue", "burnt", "roof"}) {
    CAPTURE(style);
    const Image wall = load_image(shipped("textures/" + style + "_wall.png"));
    // Joints between tiles and panels fall at the middle as they do at the ends.
    const int middle = wall.width / 2;
    CHECK(column_contrast(wall, wall.width - 1, 0) <
          2 * column_contrast(wall, middle - 1, middle) + wall.height);
  }
}

}  // namespace
}  // namespace zombs::testing
