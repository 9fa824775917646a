#include <array>
#include <string>

#include <doctest/doctest.h>

#include "actors/app/data_folder.hpp"
#include "levels/format/unknown_sounds.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/toml.hpp"
#include "messages/system/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {
namespace {

/// Has the mods `lower` and `upper`, which are not installed.
struct TwoMods {
  TwoMods() {
    for (const char* file : {"lower/textures/grime.png", "lower/textures/grime_normal.png",
                             "upper/textures/GRIME.jpg", "secret.png"})
      system::write_file(folder / file, "");
  }

  ScratchFolder folder;
  app::DataFolder shipped{ZOMBS_DATA_DIR};
  std::array<app::Mod, 2> mods{{{"lower", folder / "lower"}, {"upper", folder / "upper"}}};
};

}  // namespace

TEST_CASE_FIXTURE(TwoMods, "a later mod's art wins, and takes no companion from under it") {
  const assets::AssetFolders textures = shipped.with_mods(mods).assets().within("textures");
  CHECK(textures.find("grime.png") == folder / "upper/textures/GRIME.jpg");
  CHECK(textures.find("grime_normal.png") == folder / "lower/textures/grime_normal.png");
  CHECK_FALSE(textures.down_to("grime.png").has("grime_normal.png"));
  CHECK_FALSE(textures.is_replaced("clouds.png"));
}

TEST_CASE_FIXTURE(TwoMods, "each of a mod's sound files is a sound in the rules") {
  for (const char* file : {"tray_1.wav", "tray_2.wav", "bell9.ogg", "door_open_1.wav", "read.txt"})
    system::write_file(folder / "lower/sounds" / file, "");
  const Shared<Rules> rules = shipped.with_mods(mods).rules();
  CHECK(rules->sounds.entries().size() == shipped.rules()->sounds.entries().size() + 2);
  CHECK(rules->sounds.find("tray") != nullptr);
  CHECK(rules->sounds.find("bell9") != nullptr);
  CHECK(to_json<SoundRules>(*rules->sounds.find("door_open"))
            .compare(to_json<SoundRules>(*shipped.rules()->sounds.find("door_open"))) == 0);
}

TEST_CASE_FIXTURE(TwoMods, "a level's sound is unknown unless the game or a mod has it") {
  system::write_file(folder / "lower/sounds/tray.wav", "");
  const auto play = [](const std::string& sound) {
    return levels::SendPlan{.type = "PlaySound", .body = parse_toml("sound = '" + sound + "'", "")};
  };
  const levels::LevelPlan plan{
      .objectives = {{.sound = "glass"}, {}, {.sound = "alarn"}},
      .triggers = {{.send = {play("tray"), play("$text")}}, {.one_of = {{}, {play("trax")}}}}};
  const auto unknown = levels::unknown_sounds(plan, shipped.with_mods(mods).rules()->sounds);
  REQUIRE(unknown.size() == 2);
  CHECK(unknown[0].owner.index == 2);
  CHECK(unknown[0].cause.compare("there is no sound 'alarn'; did you mean 'alarm'?") == 0);
  CHECK(unknown[1].owner.list.compare("triggers") == 0);
  CHECK(unknown[1].cause.ends_with("did you mean 'tray'?"));
}

TEST_CASE_FIXTURE(TwoMods, "an asset's name cannot lead out of the folders") {
  const assets::AssetFolders art = shipped.with_mods(mods).assets();
  CHECK(art.find("textures/../../secret.png").empty());
  CHECK(art.find(folder / "secret.png").empty());
}

TEST_CASE_FIXTURE(TwoMods, "a game's own names of mods are never taken for paths") {
  const std::array paths{(folder / "lower").string(), std::string(".."), std::string("../rules"),
                         std::string("."), std::string()};
  CHECK(shipped.assets_for(paths).all() == shipped.assets().all());

  const std::array names{std::string("upper"), std::string("lower")};
  CHECK(shipped.with_mods(mods).assets_for(names).all().front() == folder / "lower");
}

}  // namespace zombs::testing
