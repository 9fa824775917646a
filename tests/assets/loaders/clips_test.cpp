#include <doctest/doctest.h>
#include <fmt/format.h>

#include "assets/loaders/model.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace assets;

namespace {

std::vector<Md2Frame> frames_named(const std::vector<std::string>& names) {
  std::vector<Md2Frame> frames;
  frames.reserve(names.size());
  for (const std::string& name : names) frames.push_back({name});
  return frames;
}

std::string outline_of(const std::vector<Clip>& clips) {
  std::string outline;
  for (const Clip& clip : clips) outline += fmt::format("{}:{} ", clip.name, clip.frame_count);
  return outline;
}

TEST_CASE("variants of a clip are told apart by their hundreds, and namesakes are numbered") {
  CHECK(outline_of(clips_of(frames_named(
            {"pain101", "pain102", "pain201", "run099", "run100", "pain1", "", "7"}))) ==
        "pain:2 pain2:1 run:2 pain3:1 frame:2 ");
}

TEST_CASE("198 frames with no names to go by are the usual 21 clips") {
  const Model model{.clips = clips_of(std::vector<Md2Frame>(198))};
  REQUIRE(model.clips.size() == 21);
  CHECK(find_clip(model, "run")->first_frame == 40);
  CHECK(find_clip(model, "death3")->first_frame == 190);
  CHECK_FALSE(find_clip(model, "death3")->loops);
  CHECK(find_clip(model, "boom")->first_frame == 197);
}

TEST_CASE("198 frames that are laid out otherwise keep their own clips") {
  std::vector<std::string> names(198);
  for (int frame = 0; frame < 198; ++frame) names[frame] = std::string(1, 'a' + frame / 11);
  CHECK(clips_of(frames_named(names)).size() == 18);
}

TEST_CASE("a clip that the game asks for is found in any case, or by its stand-in") {
  const Model model{.clips = clips_of(frames_named({"wave", "Stand", "RUN"}))};
  CHECK(find_likeliest_clip(model, "run") == &model.clips[2]);
  CHECK(find_likeliest_clip(model, "idle") == &model.clips[1]);
  CHECK(find_likeliest_clip(model, "death") == nullptr);
}

TEST_CASE("real player models have the usual clips, and stand on the floor" *
          doctest::skip(lacks_outside_data())) {
  for (const char* file : {"md2/sydney/sydney.md2", "md2/dragon/dragon.md2"}) {
    const Model model = load_model_file(outside_data() / file);
    REQUIRE(model.clips.size() >= 21);
    CHECK(model.clips[4].name == "pain2");
    CHECK(model.clips[4].first_frame == 58);
    float lowest = 1;
    for (const glm::vec3 point : model.levels[0].parts[0].mesh.frames[0].positions) {
      lowest = std::min(lowest, point.y);
    }
    CHECK(std::abs(lowest) < 0.03F);
  }
}

}  // namespace
}  // namespace zombs::testing
