#include "assets/loaders/model.hpp"

#include <array>

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "assets/loaders/image.hpp"
#include "assets/loaders/unused_replacements.hpp"
#include "messages/system/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace assets;
using namespace system;

namespace {

/// A triangle that rises by a metre with each frame.
void save_rising_triangle(const std::filesystem::path& path,
                          const std::vector<std::string>& frame_names,
                          const std::vector<std::string>& skins = {}) {
  Md2 model{{.uvs = {{0, 0}, {1, 0}, {0, 1}}, .indices = {0, 1, 2}}, skins, 8, 8};
  for (const std::string& name : frame_names) {
    const auto height = static_cast<float>(model.mesh.frames.size());
    model.mesh.frames.push_back(
        {name, {{0, height, 0}, {0, height, 1}, {1, height, 0}}, {3, glm::vec3(0, 1, 0)}});
  }
  save_md2(path, model);
}

/// From the first frame to the second, the torso's joint rises a metre and turns to the left.
constexpr std::string_view two_layers = R"(
finish_in_alpha = true
layer = [
  { name = 'legs' },
  { name = 'torso', parent = 'legs', joints = [[0,1,0, 0,0,0,1], [0,2,0, 0,0.7071,0,0.7071]] },
]
clip = [{ name = 'walk', frames_per_second = 4, loops = false, metres_per_cycle = 1.5 }]
[[level]]
parts = [
  { name = 'legs', file = 'part.md2' },
  { name = 'pipe', file = 'part.md2', layer = 'torso', held = true },
]
[[level]]
from_metres = 10
parts = [{ name = 'legs', file = 'part.md2' }]
)";

Model load_with_side_file(std::string_view text) {
  const ScratchFolder folder;
  save_rising_triangle(folder / "part.md2", {"idle1", "walk1"});
  save_rising_triangle(folder / "short.md2", {"idle1"});
  write_file(folder / "part.toml", text);
  return load_model(folder / "", "part");
}

}  // namespace

TEST_CASE("a plain model has one part, and clips named after its frames") {
  const ScratchFolder folder;
  save_rising_triangle(folder / "bed.md2", {"stand01", "stand02", "run_1", "run_2", "run_3"});
  const Model model = load_model(folder / "", "bed");
  CHECK(model.layers.size() == 1);
  CHECK(model.levels.at(0).parts.at(0).skin.empty());
  CHECK(model.bounds_max.y == doctest::Approx(4));
  REQUIRE(model.clips.size() == 2);
  CHECK(find_clip(model, "run") == &model.clips[1]);
  CHECK(model.clips[1].first_frame == 2);
  CHECK(model.clips[1].frame_count == 3);
  CHECK(find_clip(model, "swim") == nullptr);
}

TEST_CASE("a side file gives each vertex a region, but not those of a mesh that replaces its own") {
  const auto side_file = [](const std::string& letters) {
    return "[[level]]\nparts = [{ name = 'body', file = 'part.md2', regions = '" + letters + "' }]";
  };
  const auto regions_of = [](const Model& model) { return model.levels[0].parts[0].regions; };
  CHECK(regions_of(load_with_side_file(side_file(".hL"))) ==
        std::vector{BodyRegion::trunk, BodyRegion::head, BodyRegion::right_leg});
  CHECK_THROWS_WITH(load_with_side_file(side_file(".h")),
                    doctest::Contains("has 2 letters for 3 vertices"));
  CHECK_THROWS_WITH(load_with_side_file(side_file(".hx")), doctest::Contains("only the letters"));

  const ScratchFolder shipped;
  const ScratchFolder own;
  write_file(shipped / "body.toml", side_file(".hLLLL"));
  save_rising_triangle(own / "part.md2", {"idle1"});
  CHECK(regions_of(load_model({shipped / "", own / ""}, "body")).empty());
}

TEST_CASE("a skin is found by its stem, whatever machine named it") {
  const ScratchFolder folder;
  write_file(folder / "Sheets.PNG", "");
  write_file(folder / "cot.bmp", "");
  save_rising_triangle(folder / "bed.md2", {"still"}, {"C:\\art\\SHEETS.pcx"});
  save_rising_triangle(folder / "cot.md2", {"still"});
  CHECK(load_model(folder / "", "bed").levels[0].parts[0].skin.filename() == "Sheets.PNG");
  CHECK(load_model(folder / "", "cot").levels[0].parts[0].skin.filename() == "cot.bmp");
}

TEST_CASE("other people's models load with their skins" * doctest::skip(lacks_outside_data())) {
  for (const auto& [file, skin] : std::initializer_list<std::pair<std::string, std::string>>{
           {"acidrain/tris.md2", ""},
           {"battleaxe/tris.md2", "tris0.bmp"},
           {"dolphin/dolphin.md2", "dolphin_f.bmp"},
           {"dragon/dragon.md2", "dragon.bmp"},
           {"flag/flag.md2", ""},
           {"fortunecookie/tris.md2", "tris0.png"},
           {"gargoyle/Gargoyle.md2", "GargoyleSkin.PCX"},
           {"lumpkin/tris.md2", "tris0.bmp"},
           {"necroman/tris.md2", "tris0.bmp"},
           {"rsword/tris.md2", "tris0.bmp"},
           {"sydney/sydney.md2", "sydney.bmp"},
           {"ton/tris.md2", "skin.jpg"}}) {
    const std::filesystem::path found =
        load_model_file(outside_data() / "md2" / file).levels[0].parts[0].skin;
    CHECK(found.filename().string() == skin);
    if (!found.empty()) CHECK(load_image(found).width >= 32);
  }
}

TEST_CASE("a user's skin, part or whole model replaces the shipped one") {
  const ScratchFolder folder;
  const auto body = [&] {
    return load_model({folder / "shipped", folder / "own"}, "imp").levels.at(0).parts.at(0);
  };
  write_file(folder / "shipped/imp.toml", "level = [{ parts = [{ name = 'a', file = 'a.md2' }] }]");
  write_file(folder / "shipped/hide.png", "");
  save_rising_triangle(folder / "shipped/a.md2", {"shipped"}, {"hide.png"});
  CHECK(body().skin == folder / "shipped/hide.png");

  save_rising_triangle(folder / "own/a.md2", {"own_part"}, {"hide.png"});
  CHECK(body().mesh.frames[0].name == "own_part");
  CHECK(body().skin == folder / "shipped/hide.png");

  write_file(folder / "own/Hide.pcx", "");
  CHECK(body().skin == folder / "own/Hide.pcx");

  save_rising_triangle(folder / "own/imp.md2", {"own_whole"});
  CHECK(body().mesh.frames[0].name == "own_whole");
}

TEST_CASE("a user's model wears no shipped skin, even one that it names") {
  const ScratchFolder folder;
  const auto skin = [&] {
    return load_model({folder / "shipped", folder / "own"}, "bed").levels.at(0).parts.at(0).skin;
  };
  write_file(folder / "shipped/bed.png", "");
  save_rising_triangle(folder / "shipped/bed.md2", {"shipped"}, {"bed.png"});
  save_rising_triangle(folder / "own/Bed.MD2", {"own"}, {"models/bed.pcx"});
  CHECK(skin().empty());
  write_file(folder / "own/skin.jpg", "");
  CHECK(skin() == folder / "own/skin.jpg");
}

TEST_CASE("a replaced skin or part is seen at every distance") {
  const ScratchFolder folder;
  const auto imp = [&] { return load_model({folder / "shipped", folder / "own"}, "imp"); };
  write_file(folder / "shipped/imp.toml", R"(level = [
    { parts = [{ name = 'a', file = 'near.md2' }] },
    { parts = [{ name = 'a', file = 'far.md2' }], from_metres = 8 }])");
  for (const std::string name : {"near", "far"}) {
    write_file(folder / "shipped" / (name + ".png"), "");
    save_rising_triangle(folder / "shipped" / (name + ".md2"), {"still"}, {name + ".png"});
  }
  CHECK(imp().levels.size() == 2);
  SUBCASE("a skin") {
    write_file(folder / "own/near.bmp", "");
    CHECK(imp().levels.at(0).parts.at(0).skin == folder / "own/near.bmp");
  }
  SUBCASE("a part") {
    save_rising_triangle(folder / "own/near.md2", {"still"});
    CHECK(imp().levels.at(0).parts.at(0).skin.empty());
  }
  CHECK(imp().levels.size() == 1);
  write_file(folder / "own/far.png", "");
  CHECK(imp().levels.size() == 2);
}

TEST_CASE("the user's files that replace nothing are listed") {
  const ScratchFolder folder;
  for (const char* file :
       {"shipped/sounds/hum_1.wav", "shipped/textures/wall.png", "shipped/models/bed.md2",
        "shipped/models/cot.png", "shipped/rules.toml", "own/sounds/hum_1.ogg",
        "own/sounds/hum_2.flac", "own/textures/Wall.JPG", "own/models/cot.pcx",
        "own/models/quilt.png", "own/readme.txt", "own/.git/a.pack"}) {
    write_file(folder / file, "");
  }
  save_rising_triangle(folder / "own/models/bed.md2", {"own"}, {"quilt.png"});
  const std::vector unused{folder / "own/models/tris.md2", folder / "own/rules.toml",
                           folder / "own/sounds/hum_3.m4a", folder / "own/sounds/hum_4.wav",
                           folder / "own/textures/wal.png"};
  for (const std::filesystem::path& file : unused) write_file(file, "");
  CHECK(unused_replacements({folder / "shipped", folder / "own"}) == unused);
}

TEST_CASE("a missing model is named") {
  const ScratchFolder folder;
  CHECK(complaint([&] { load_model(folder / "", "ghost"); }) == doctest::Contains("ghost.md2"));
}

TEST_CASE("a side file gives parts, levels of detail and paces") {
  const Model model = load_with_side_file(two_layers);
  CHECK(model.has_finish_in_alpha);
  const ModelPart& pipe = model.levels.at(0).parts.at(1);
  CHECK(pipe.is_held);
  CHECK(pipe.layer == 1);
  CHECK(level_at(model, 9) == 0);
  CHECK(level_at(model, 11) == 1);
  const Clip& walk = model.clips.at(1);
  CHECK(walk.frames_per_second == 4);
  CHECK_FALSE(walk.loops);
  CHECK(walk.metres_per_cycle == 1.5F);
}

TEST_CASE("a layer rides on its parent's joint") {
  const Model model = load_with_side_file(two_layers);
  const auto place = [&](int legs_frame, int torso_frame) {
    const std::array<LayerPose, 2> poses{
        {{.playing = {.from = legs_frame}}, {.playing = {.from = torso_frame}}}};
    return glm::vec3(place_layer(model, 1, poses) * glm::vec4(1, 1, 0, 1));
  };
  CHECK(glm::distance(place(1, 1), {1, 1, 0}) < 1e-4F);
  CHECK(glm::distance(place(1, 0), {0, 2, -1}) < 1e-4F);
}

TEST_CASE("a faulty side file is refused with its place and cause") {
  const auto refuses = [](std::string_view text, const char* cause) {
    const doctest::String error = complaint([&] { load_with_side_file(text); });
    CHECK(error == doctest::Contains("part.toml:1:"));
    CHECK(error == doctest::Contains(cause));
  };
  refuses("clips = []", "clip");
  refuses("clip = [{ name = 'wakl' }]", "walk");
  refuses("clip = [{ name = 'walk', frames_per_second = 0 }]", "must be more than 0");
  refuses("level = [{ parts = [] }]", "must list 1 to 32 parts");
  refuses("level = [{ parts = [{ name = 'a', file = '../part.md2' }] }]", "in the same folder");
  refuses("level = [{ parts = [{ name = 'a', file = 'part.md2', layer = 'tail' }] }]", "tail");
  refuses("level = [{parts = [{name = 'a', file = 'part.md2'}, {name = 'b', file = 'short.md2'}]}]",
          "has 1 frames, but the first part has 2");
  refuses("layer = [{ name = 'ouroboros', parent = 'ouroboros' }]", "ouroboros");
  refuses("layer = [{ name = 'a' }, { name = 'b', parent = 'a' }]", "has 0 joints for 2 frames");
  refuses("layer = [{ name = 'a', joints = [[0,0,0, 0,0,0,0]] }]", "unit quaternion");
}

TEST_CASE("a looping clip wraps in both directions") {
  const Clip clip{.first_frame = 10, .frame_count = 4, .frames_per_second = 8};
  CHECK(clip.seconds() == 0.5F);
  for (const float phase : {-0.125F, 0.875F, 2.875F}) {
    const FrameBlend blend = sample_clip(clip, phase);
    CHECK(blend.from == 13);
    CHECK(blend.to == 10);
    CHECK(blend.amount == 0.5F);
  }
}

TEST_CASE("a clip that does not loop holds its last frame") {
  const Clip clip{.first_frame = 10, .frame_count = 5, .frames_per_second = 8, .loops = false};
  CHECK(clip.seconds() == 0.5F);
  CHECK(sample_clip(clip, 0.5F).from == 12);
  CHECK(sample_clip(clip, 7).from == 14);
  CHECK(sample_clip(clip, 7).to == 14);
}

}  // namespace zombs::testing
