// The figures that the generator has made, as the game loads them.

#include <algorithm>

#include <doctest/doctest.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/model.hpp"

namespace zombs::testing {
namespace {

Model load_figure(const std::string& name) {
  return load_model(std::filesystem::path(ZOMBS_DATA_DIR) / "models", name);
}

const Clip& clip_of(const Model& model, const std::string& name) {
  const Clip* clip = find_clip(model, name);
  REQUIRE_MESSAGE(clip != nullptr, name);
  return *clip;
}

/// The greatest X and Y that a level's parts reach in one frame.
glm::vec3 furthest_in(const DetailLevel& level, int frame) {
  glm::vec3 furthest(0);
  for (const ModelPart& part : level.parts) {
    for (const glm::vec3 position : part.mesh.frames[frame].positions) {
      furthest = glm::max(furthest, position);
    }
  }
  return furthest;
}

/// The median distance by which what touches the floor moves back, from one frame to the next.
float ground_covered_per_frame(const Model& model, const Clip& clip) {
  constexpr float touching = 0.005;
  std::vector<float> moves;
  for (const ModelPart& part : model.levels[0].parts) {
    for (int frame = clip.first_frame; frame + 1 < clip.first_frame + clip.frame_count; ++frame) {
      const std::vector<glm::vec3>& before = part.mesh.frames[frame].positions;
      const std::vector<glm::vec3>& after = part.mesh.frames[frame + 1].positions;
      for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
        if (std::max(before[vertex].y, after[vertex].y) > touching) continue;
        moves.push_back(before[vertex].x - after[vertex].x);
      }
    }
  }
  std::ranges::sort(moves);
  return moves.at(moves.size() / 2);
}

float longest_edge(const KeyframeMesh& mesh) {
  float longest = 0;
  for (std::size_t frame = 0; frame < mesh.frames.size(); frame += 8) {
    const std::vector<glm::vec3>& positions = mesh.frames[frame].positions;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      longest = std::max(longest, glm::distance(positions[mesh.indices[first]],
                                                positions[mesh.indices[first + 1]]));
    }
  }
  return longest;
}

}  // namespace

TEST_CASE("every figure stands as tall as a person, and ends its death on the floor") {
  for (const std::string name : {"walker", "player"}) {
    CAPTURE(name);
    const Model model = load_figure(name);
    for (const DetailLevel& level : model.levels) {
      const float height = furthest_in(level, clip_of(model, "idle").first_frame).y;
      CHECK(height > 1.6F);
      CHECK(height < 1.8F);
      CHECK(furthest_in(level, sample_clip(clip_of(model, "death"), 1).from).y < 0.4F);
      for (const ModelPart& part : level.parts) CHECK_FALSE(part.skin.empty());
    }
  }
}

TEST_CASE("a figure's planted feet move with the ground") {
  for (const std::string name : {"walker", "player"}) {
    const Model model = load_figure(name);
    CHECK(clip_of(model, "walk").metres_per_cycle > 0);
    for (const Clip& clip : model.clips) {
      if (clip.metres_per_cycle == 0) continue;
      INFO(name, " ", clip.name);
      const float covered = ground_covered_per_frame(model, clip) * clip.frame_count;
      CHECK(covered / clip.metres_per_cycle == doctest::Approx(1).epsilon(0.02));
    }
  }
}

TEST_CASE("no vertex of a figure is left behind as a spike") {
  for (const std::string name : {"walker", "player"}) {
    const Model model = load_figure(name);
    for (const ModelPart& part : model.levels[0].parts) {
      INFO(name, " ", part.name);
      if (!part.is_held) CHECK(longest_edge(part.mesh) < 0.4F);
    }
  }
}

TEST_CASE("a blow reaches furthest at the phase where it lands") {
  const auto reaches_furthest_at = [](const std::string& figure, const std::string& blow) {
    const Model model = load_figure(figure);
    const Clip& clip = clip_of(model, blow);
    std::vector<float> reaches(clip.frame_count);
    for (int frame = 0; frame < clip.frame_count; ++frame) {
      reaches[frame] = furthest_in(model.levels[0], clip.first_frame + frame).x;
    }
    return (std::ranges::max_element(reaches) - reaches.begin()) / (clip.frame_count - 1.0);
  };
  CHECK(std::abs(reaches_furthest_at("walker", "attack") - 0.6) < 0.06);
  CHECK(std::abs(reaches_furthest_at("player", "melee") - 0.35) < 0.06);
}

}  // namespace zombs::testing
