// The characters that the generator has made, as the game loads them.

#include <algorithm>

#include <doctest/doctest.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/modelling/solid.hpp"
#include "assets/loaders/model.hpp"

namespace zombs::testing {

using namespace assets;
using namespace generator;

namespace {

constexpr std::array walkers{"walker", "walker_doctor", "walker_surgeon", "walker_visitor"};
constexpr std::array survivors{"nurse", "porter", "wife"};

/// Everybody who has feet.
std::vector<std::string> footed_characters() {
  std::vector<std::string> names{"player", "trooper", "crawler", "screamer", "brute"};
  names.insert(names.end(), walkers.begin(), walkers.end());
  names.insert(names.end(), survivors.begin(), survivors.end());
  return names;
}

Model load_character(const std::string& name) {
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
/// Of one that drags itself, only the hands are planted.
float ground_covered_per_frame(const Model& model, const Clip& clip) {
  constexpr float touching = 0.005;
  std::vector<float> moves;
  for (const ModelPart& part : model.levels[0].parts) {
    for (int frame = clip.first_frame; frame + 1 < clip.first_frame + clip.frame_count; ++frame) {
      const std::vector<glm::vec3>& before = part.mesh.frames[frame].positions;
      const std::vector<glm::vec3>& after = part.mesh.frames[frame + 1].positions;
      for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
        if (std::max(before[vertex].y, after[vertex].y) > touching) continue;
        if (clip.name == "drag" && part.regions[vertex] != BodyRegion::left_arm &&
            part.regions[vertex] != BodyRegion::right_arm)
          continue;
        moves.push_back(before[vertex].x - after[vertex].x);
      }
    }
  }
  std::ranges::sort(moves);
  return moves.at(moves.size() / 2);
}

/// The box around a part in one frame.
Extent extent_of(const DetailLevel& level, const std::string& part_name, int frame) {
  const auto part = std::ranges::find(level.parts, part_name, &ModelPart::name);
  REQUIRE_MESSAGE(part != level.parts.end(), part_name);
  Extent extent;
  for (const glm::vec3 position : part->mesh.frames[frame].positions)
    extent.include({position, position});
  return extent;
}

float speed_of(const Model& model, const std::string& gait) {
  const Clip& clip = clip_of(model, gait);
  return clip.metres_per_cycle / clip.seconds();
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

TEST_CASE("an upright character is as tall as a person, and ends its death on the floor") {
  for (const std::string name : {"walker", "walker_doctor", "walker_surgeon", "walker_visitor",
                                 "screamer", "player", "trooper"}) {
    CAPTURE(name);
    const Model model = load_character(name);
    for (const DetailLevel& level : model.levels) {
      const float height = furthest_in(level, clip_of(model, "idle").first_frame).y;
      CHECK(height > 1.55F);
      CHECK(height < 1.85F);
      CHECK(furthest_in(level, sample_clip(clip_of(model, "death"), 1).from).y < 0.4F);
      for (const ModelPart& part : level.parts) CHECK_FALSE(part.skin.empty());
    }
  }
}

TEST_CASE("a character's planted feet move with the ground") {
  for (const std::string& name : footed_characters()) {
    const Model model = load_character(name);
    CHECK(clip_of(model, "walk").metres_per_cycle > 0);
    for (const Clip& clip : model.clips) {
      if (clip.metres_per_cycle == 0) continue;
      INFO(name, " ", clip.name);
      const float covered = ground_covered_per_frame(model, clip) * clip.frame_count;
      CHECK(covered / clip.metres_per_cycle == doctest::Approx(1).epsilon(0.02));
    }
  }
}

TEST_CASE("no vertex of a character is left behind as a spike") {
  for (const std::string& name : footed_characters()) {
    const Model model = load_character(name);
    for (const ModelPart& part : model.levels[0].parts) {
      INFO(name, " ", part.name);
      if (!part.is_held) CHECK(longest_edge(part.mesh) < 0.4F);
    }
  }
}

TEST_CASE("a blow reaches furthest at the phase where it lands") {
  const auto reaches_furthest_at = [](const std::string& character, const std::string& blow) {
    const Model model = load_character(character);
    const Clip& clip = clip_of(model, blow);
    std::vector<float> reaches(clip.frame_count);
    for (int frame = 0; frame < clip.frame_count; ++frame) {
      reaches[frame] = furthest_in(model.levels[0], clip.first_frame + frame).x;
    }
    return (std::ranges::max_element(reaches) - reaches.begin()) / (clip.frame_count - 1.0);
  };
  for (const std::string zombie : {"walker", "crawler", "screamer", "brute"}) {
    CAPTURE(zombie);
    CHECK(std::abs(reaches_furthest_at(zombie, "attack") - 0.6) < 0.06);
  }
  CHECK(std::abs(reaches_furthest_at("player", "melee") - 0.35) < 0.06);
  CHECK(std::abs(reaches_furthest_at("trooper", "melee") - 0.35) < 0.06);
}

TEST_CASE("each of a character's three levels has under half the triangles of the one before") {
  for (const std::string& name : footed_characters()) {
    if (name == "trooper") continue;
    CAPTURE(name);
    std::vector<std::size_t> corners;
    for (const DetailLevel& level : load_character(name).levels) {
      corners.push_back(0);
      for (const ModelPart& part : level.parts) corners.back() += part.mesh.indices.size();
    }
    REQUIRE(corners.size() == 3);
    CHECK(corners[1] * 2 < corners[0]);
    CHECK(corners[2] * 2 < corners[1]);
  }
}

TEST_CASE("a brute is taller than a man, but fits through a door as it stands and walks") {
  const Model model = load_character("brute");
  for (const std::string name : {"idle", "walk"}) {
    const Clip& clip = clip_of(model, name);
    for (int frame = clip.first_frame; frame < clip.first_frame + clip.frame_count; ++frame) {
      INFO(name, " ", frame);
      const Extent body = extent_of(model.levels[0], "body", frame);
      CHECK(body.high.y > 1.8F);
      CHECK(body.high.y < 2.05F);
      CHECK(body.high.z - body.low.z < 1);
    }
  }
}

TEST_CASE("a brute carries its head at the height where shots look for it") {
  const Model model = load_character("brute");
  for (const std::string name : {"idle", "walk", "stalk", "search", "run"}) {
    const Clip& clip = clip_of(model, name);
    for (int frame = clip.first_frame; frame < clip.first_frame + clip.frame_count; ++frame) {
      INFO(name, " ", frame);
      const Extent head = extent_of(model.levels[0], "head", frame);
      CHECK(std::abs((head.low.y + head.high.y) / 2 - 1.6F) < 0.12F);
    }
  }
}

TEST_CASE("a screamer rises and spreads her arms as she draws breath, then lunges to scream") {
  const Model model = load_character("screamer");
  const auto at = [&](const std::string& part, float phase) {
    return extent_of(model.levels[0], part, sample_clip(clip_of(model, "scream"), phase).from);
  };
  CHECK(at("head", 0.55).high.y > at("head", 0.1).high.y + 0.2F);
  CHECK(at("body", 0.55).high.z > 0.7F);
  CHECK(at("head", 0.7).high.x > at("head", 0.55).high.x + 0.3F);
}

TEST_CASE("a walker's hands hang while it roams, and reach out when it hunts") {
  for (const std::string name : walkers) {
    CAPTURE(name);
    const Model model = load_character(name);
    const auto reach = [&](const std::string& clip) {
      return extent_of(model.levels[0], "body", sample_clip(clip_of(model, clip), 0.25).from)
          .high.x;
    };
    CHECK(reach("stalk") > reach("walk") + 0.15F);
    CHECK(reach("run") > reach("walk") + 0.3F);
  }
}

TEST_CASE("a zombie lands as a corpse lies, and rises from there to its full height") {
  for (const std::string name : {"walker", "walker_visitor", "screamer", "brute"}) {
    CAPTURE(name);
    const Model model = load_character(name);
    const auto at = [&](const std::string& clip, float phase) {
      return furthest_in(model.levels[0], sample_clip(clip_of(model, clip), phase).from);
    };
    CHECK(glm::distance(at("land", 1), at("death", 1)) < 0.01F);
    CHECK(glm::distance(at("rise", 0), at("death", 1)) < 0.01F);
    CHECK(at("rise", 1).y > 1.55F);
  }
}

TEST_CASE("in a pile a walker reaches far over its head, or is bent under those that it carries") {
  for (const std::string name : walkers) {
    CAPTURE(name);
    const Model model = load_character(name);
    const auto top = [&](const std::string& clip) {
      return furthest_in(model.levels[0], clip_of(model, clip).first_frame).y;
    };
    CHECK(top("reach") > 2.05F);
    CHECK(top("bear") < 1.45F);
  }
}

TEST_CASE("a survivor points ahead, waves overhead and kneels") {
  for (const std::string name : survivors) {
    CAPTURE(name);
    const Model model = load_character(name);
    const auto end_of = [&](const std::string& clip) {
      return furthest_in(model.levels[0], sample_clip(clip_of(model, clip), 1).to);
    };
    CHECK(end_of("point").x > 0.6F);
    CHECK(end_of("reach").x > end_of("talk").x);
    CHECK(end_of("wave").y > end_of("idle").y);
    CHECK(end_of("kneel").y < end_of("idle").y - 0.4F);
  }
}

TEST_CASE("a survivor who cowers is hidden by a counter") {
  for (const std::string name : survivors) {
    CAPTURE(name);
    const Model model = load_character(name);
    CHECK(furthest_in(model.levels[0], clip_of(model, "idle").first_frame).y > 1.6F);
    CHECK(furthest_in(model.levels[0], clip_of(model, "cower").first_frame).y < 1.15F);
  }
}

TEST_CASE("the player can hold each weapon at every level, and winds a bomb up behind his head") {
  const Model model = load_character("player");
  for (const DetailLevel& level : model.levels) {
    for (const std::string weapon : {"laser", "flamethrower", "extinguisher", "bomb", "lure"}) {
      CAPTURE(weapon);
      CHECK(extent_of(level, weapon, clip_of(model, "spray").first_frame).high.x > 0.5F);
    }
    const Extent bomb = extent_of(level, "bomb", clip_of(model, "wind_up").first_frame);
    CHECK(bomb.high.y > 1.7F);
    CHECK(bomb.low.x < -0.15F);
  }
}

TEST_CASE("a crawler keeps low and compact as it goes, with its head where shots look for it") {
  const Model model = load_character("crawler");
  CHECK(model.levels.size() == 3);
  CHECK(speed_of(model, "walk") == doctest::Approx(1.2));
  CHECK(speed_of(model, "run") == doctest::Approx(3.6));
  for (const std::string gait : {"walk", "run"}) {
    const Clip& clip = clip_of(model, gait);
    for (int frame = clip.first_frame; frame < clip.first_frame + clip.frame_count; ++frame) {
      INFO(gait, " ", frame);
      const Extent body = extent_of(model.levels[0], "body", frame);
      CHECK(body.high.y < 0.7F);
      CHECK(std::max({body.high.x, body.high.z, -body.low.x, -body.low.z}) < 0.75F);
      const Extent head = extent_of(model.levels[0], "head", frame);
      CHECK(glm::distance((head.low + head.high) / 2.0F, glm::vec3(0.3, 0.45, 0)) < 0.09F);
    }
  }
}

TEST_CASE("every zombie has a head, two arms and two legs to lose, at every level") {
  std::vector<std::string> zombies{"crawler", "screamer", "brute"};
  zombies.insert(zombies.end(), walkers.begin(), walkers.end());
  for (const std::string& name : zombies) {
    const Model model = load_character(name);
    for (const DetailLevel& level : model.levels) {
      INFO(name, " from ", level.from_metres);
      std::array<float, region_count> sideways{};
      std::array<int, region_count> vertices{};
      for (const ModelPart& part : level.parts) {
        REQUIRE(part.regions.size() == part.mesh.uvs.size());
        for (std::size_t vertex = 0; vertex < part.regions.size(); ++vertex) {
          const auto region = static_cast<std::size_t>(part.regions[vertex]);
          ++vertices[region];
          sideways[region] += part.mesh.frames[0].positions[vertex].z;
        }
      }
      CHECK(std::ranges::min(vertices) > 0);
      for (const BodyRegion left : {BodyRegion::left_arm, BodyRegion::left_leg}) {
        const auto index = static_cast<std::size_t>(left);
        CHECK(sideways[index] / vertices[index] < sideways[index + 1] / vertices[index + 1]);
      }
    }
  }
}

TEST_CASE("a zombie that drags itself keeps low, with its head where shots look for it") {
  for (const std::string name : {"walker", "walker_visitor", "screamer", "brute"}) {
    const Model model = load_character(name);
    const Clip& clip = clip_of(model, "drag");
    for (int frame = clip.first_frame; frame < clip.first_frame + clip.frame_count; ++frame) {
      INFO(name, " ", frame);
      CHECK(furthest_in(model.levels[0], frame).y < 0.8F);
      // Hair hangs down and trails, so the face is measured from the front and the top.
      const glm::vec3 face = extent_of(model.levels[0], "head", frame).high - 0.11F;
      CHECK(glm::distance(glm::vec2(face), glm::vec2(0.31, 0.45)) < 0.2F);
    }
  }
}

TEST_CASE("a waiting crawler cannot be told from a dead one") {
  const Model model = load_character("crawler");
  const int waiting = clip_of(model, "idle").first_frame;
  const int dead = sample_clip(clip_of(model, "death"), 1).to;
  CHECK(furthest_in(model.levels[0], waiting).y < 0.3F);
  const std::vector<Md2Frame>& frames = model.levels[0].parts[0].mesh.frames;
  CHECK(std::ranges::equal(frames[waiting].positions, frames[dead].positions));
}

TEST_CASE("a trooper has the player's layers, and holds his rifle level while he lives") {
  const Model model = load_character("trooper");
  const Model player = load_character("player");
  CHECK(std::ranges::equal(model.layers, player.layers, {}, &Layer::name, &Layer::name));
  CHECK(speed_of(model, "sprint") == doctest::Approx(8));
  for (const Clip& clip : model.clips) {
    if (clip.name == "death") continue;
    for (const DetailLevel& level : model.levels) {
      CAPTURE(clip.name);
      const Extent rifle = extent_of(level, "laser", sample_clip(clip, 0.5).from);
      CHECK(rifle.low.y > 1);
      CHECK(rifle.high.x - rifle.low.x > 0.62F);
      CHECK(rifle.high.z - rifle.low.z < 0.08F);
    }
  }
}

TEST_CASE("the first-person rifle rests with its muzzle where the beam starts, and kicks back") {
  const Model model = load_character("view_laser");
  const auto rifle_at = [&](const std::string& clip, float phase) {
    return extent_of(model.levels[0], "rifle", sample_clip(clip_of(model, clip), phase).from);
  };
  const Extent rest = rifle_at("idle", 0);
  const Md2Frame& resting = model.levels[0].parts[0].mesh.frames[0];
  const glm::vec3 muzzle =
      std::ranges::max(resting.positions, {}, [](glm::vec3 at) { return at.x; });
  CHECK(glm::distance(muzzle, glm::vec3(0.75, -0.16, 0.17)) < 0.015F);
  CHECK(clip_of(model, "fire").seconds() == doctest::Approx(0.13));
  CHECK(rifle_at("fire", 0.25).high.x < rest.high.x - 0.02F);
  CHECK(rifle_at("overheat", 0.5).high.y > rest.high.y + 0.1F);
  for (const std::string clip : {"fire", "overheat"}) {
    CHECK(glm::distance(rifle_at(clip, 1).high, rest.high) < 0.001F);
  }
}

}  // namespace zombs::testing
