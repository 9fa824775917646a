#include "assets/loaders/image.hpp"
#include "assets/loaders/md2.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

using namespace assets;

namespace {

Image plain_image(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
  return {1, 1, {red, green, blue, 255}};
}

/// A terminal with a red `flag.md2`, which faces +X and shrinks to nothing in its last frame.
struct ModelTerminal : Terminal {
  ModelTerminal() {
    Md2 model{{.uvs = {3, {0, 0}}, .indices = {0, 1, 2}}, {"C:\\art\\CLOTH.pcx"}, 8, 8};
    for (const auto& [name, size] : {std::pair("fly1", 1.F), {"furl1", 1.F}, {"furl2", 0.F}}) {
      model.mesh.frames.push_back(
          {name, {{0, 0, size}, {0, 0, -size}, {0, 2 * size, 0}}, {3, glm::vec3(1, 0, 0)}});
    }
    save_md2(folder / "flag.md2", model);
    save_png(folder / "cloth.png", plain_image(255, 0, 0));
  }

  /// How many pixels of a command's screenshot are purely of one channel.
  int pixels_of(int channel, const std::string& command) const {
    const Ran ran = shell(command + " --size 160x120 --screenshot shot.png");
    REQUIRE_MESSAGE(ran.status == 0, ran.errors);
    const Image shot = load_image(folder / "shot.png");
    CHECK(shot.width == 160);
    int count = 0;
    for (std::size_t at = 0; at < shot.rgba.size(); at += 4) {
      const auto level = [&](int offset) { return shot.rgba[at + (channel + offset) % 3]; };
      count += level(0) > 40 + 2 * (level(1) + level(2)) ? 1 : 0;
    }
    return count;
  }
};

}  // namespace

TEST_CASE_FIXTURE(ModelTerminal, "model info gives the header's counts, the clips and the bounds") {
  const Ran ran = shell("zombs model info flag.md2 --json | jq -c '.bounds[][] |= round + 0'");
  CHECK(ran.out == R"({"frames":3,"vertices":3,"triangles":1,"skins":1,"clips":["fly","furl"],)"
                   R"("bounds":{"min":[0,-32,0],"max":[0,32,64]}})"
                   "\n");
  const std::string text = shell("zombs model info flag.md2").out;
  CHECK(has(text, "cloth.png"));
  CHECK(has(text, "frames 1 to 2"));
}

TEST_CASE_FIXTURE(Terminal, "model info agrees with what is known of other people's models" *
                                doctest::skip(lacks_outside_data())) {
  write("compare.jq", R"($known[0][$file] as $it
    | ([.frames, .vertices, .triangles, .skins] == ($it | [.frames, .vertices, .triangles, .skins]))
      and ([[.bounds.min[], .bounds.max[]], [$it.bounds.min[], $it.bounds.max[]]]
           | transpose | all(.[0] - .[1] | fabs < 0.001)))");
  const Ran ran = shell("data='" + (outside_data() / "md2").string() + R"('
    for file in $(jq -r 'keys[]' "$data/expected.json"); do
      zombs model info "$data/$file" --json |
        jq --arg file "$file" --slurpfile known "$data/expected.json" -f compare.jq
    done)");
  INFO(ran.errors);
  CHECK(lines_of(ran.out) == std::vector<std::string>(12, "true"));
}

TEST_CASE_FIXTURE(ModelTerminal, "the model commands refuse what they cannot show") {
  shell("head -c -9 flag.md2 > cut.md2");
  expect_bad_input("zombs model info cut.md2 --json", "cut.md2: is cut short");
  expect_bad_input("zombs model view cut.md2 --screenshot shot.png", "cut.md2: is cut short");
  expect_bad_input("zombs model view flag.md2", "there is no display");
  expect_bad_input("zombs model view flag.md2 --clip wave", "there are fly, furl");
  expect_bad_input("zombs model view flag.md2 --clip furl --frame 2", "the last is 1");
  expect_bad_input("zombs model view flag.md2 --frame 3", "the last is 2");
}

TEST_CASE_FIXTURE(ModelTerminal, "model view draws the frame asked for, in the model's skin") {
  CHECK(pixels_of(0, "zombs model view flag.md2 --clip furl --frame 0") > 500);
  CHECK(pixels_of(0, "zombs model view flag.md2 --frame 2") == 0);
}

TEST_CASE_FIXTURE(ModelTerminal, "the game is drawn with the textures in the user's folder") {
  write("room.toml", "cell = 3.0\nlayers = ['''\n...\n...\n...\n''']\n");
  const std::string play = "zombs play room.toml --ticks 60 --quality low";
  CHECK(pixels_of(1, play) == 0);
  save_png(folder / ".local/share/zombs/assets/textures/ward_wall.png", plain_image(0, 255, 0));
  CHECK(pixels_of(1, "XDG_DATA_HOME= HOME=$PWD " + play) > 100);
  CHECK(pixels_of(1, "XDG_DATA_HOME=$PWD/.local/share " + play) > 100);

  write("data/zombs/assets/sounds/no_such_sound_1.ogg", "");
  CHECK(has(shell("zombs model view flag.md2 --size 160x120 --screenshot shot.png").errors,
            "no_such_sound_1.ogg: replaces no asset"));
}

}  // namespace zombs::testing
