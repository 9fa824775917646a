#include <string>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

constexpr const char* den_level = R"(
cell = 3.0
layers = ["....\n...."]
starts = [{ position = [1.5, 0, 1.5], weapons = ["melee"] }]
zombies = [{ position = [10.5, 0, 4.5], kind = "ghoul", passive = true }]
)";

/// Has the mod `dén mod`, with the zombie `ghoul` in the level `den`.
struct Modder : Terminal {
  Modder() {
    write("dén mod/rules.toml", "[ghoul]\nlike = 'walker'\nhealth = 77\n");
    write("dén mod/levels/den.toml", den_level);
  }

  /// Of the first zombie of `den`, under those flags.
  double ghoul_health(const std::string& flags) const {
    const Ran ran = shell("zombs sim den --ticks 2 --bots 0 --record g.zlog " + flags +
                          " >/dev/null && zombs trace g.zlog --state zombie/1 --json");
    REQUIRE_MESSAGE(ran.status == 0, ran.errors);
    const std::size_t at = ran.out.find("\"health\":");
    REQUIRE(at != std::string::npos);
    return std::stod(ran.out.substr(at + std::string("\"health\":").size()));
  }

  /// Both ways of meeting the mod `m` must give status 2 and this text.
  void expect_fault(const std::string& text) const {
    for (const std::string command : {"mod check m", "sim arena/cube --ticks 1 --mod m"}) {
      const Ran ran = shell("timeout 60 zombs-server " + command);
      INFO(command, " said ", ran.errors);
      CHECK(ran.status == 2);
      CHECK(has(ran.errors, text));
    }
  }

  void expect_fault_in_rules(const std::string& rules, const std::string& text) const {
    write("m/rules.toml", rules);
    expect_fault("m/rules.toml:" + text);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Modder, "mod check warns of a shipped level that the rules leave no room in") {
  write("m/rules.toml", "body.height = 3.5\n");
  const Ran ran = shell("zombs-server mod check m");
  CHECK(ran.status == 0);
  CHECK(has(ran.errors, "story/1 cannot be played under these rules"));
}

TEST_CASE_FIXTURE(Modder, "mod check names each sound that has no file") {
  write("m/rules.toml",
        "walker.sounds = { groan = 'wheeze', hurt = 'brute_grunt' }\nsounds.tray.gain = 1\n");
  const Ran ran = shell("zombs-server mod check m");
  CHECK(ran.status == 2);
  CHECK(has(ran.errors, "rules.toml:1:27: groan: there is no sounds/wheeze.wav"));
  CHECK(has(ran.errors, "there is no sounds/tray.wav"));
  CHECK_FALSE(has(ran.errors, "brute_grunt"));
}

TEST_CASE_FIXTURE(Modder, "a mod is a folder or an installed name, and a later one wins") {
  write("data/zombs/mods/tough/rules.toml", "[ghoul]\nhealth = 200\n");
  CHECK(ghoul_health("--mod 'dén mod/'") == 77);
  CHECK(ghoul_health("--mod 'dén mod' --mod tough") == 200);
  write("weak/rules.toml", "\xef\xbb\xbf[ghoul]\r\nhealth = 5\r\n");
  CHECK(ghoul_health("--mod weak --mod 'dén mod' --mod tough --mod weak") == 5);
  expect_bad_input("zombs sim den --mod tuogh",
                   "tuogh: no such folder, and no shipped or installed");
  expect_bad_input("zombs sim den --mod weak/rules.toml", "is a file, and a mod is a folder");
  expect_bad_input("zombs sim den --mod data", "data: is not a mod");
}

TEST_CASE_FIXTURE(Modder, "a mod's levels are checked, soaked and completed by name") {
  CHECK(shell("mkdir den && zombs level check den --mod 'dén mod'").status == 0);
  CHECK(has(shell("zombs soak den --ticks 20 --mod 'dén mod'").out, "pass den"));
  CHECK(has(shell("zombs --complete sim --mod 'dén mod' de").out, "den\t"));
  CHECK(shell("zombs sim 'dén mod/levels/den.toml' --ticks 1").status == 2);
}

TEST_CASE_FIXTURE(Modder, "a mod's level takes the place of a shipped one in the story") {
  write("m/levels/story/6.toml", "cell = 3.0\nlayers = ['...']\n");
  expect_bad_input("zombs sim story/5 --ticks 1 --mod m",
                   "m/levels/story/6.toml:1:1: a later floor needs starts and objectives");
}

TEST_CASE_FIXTURE(Modder, "a scenario names mods from its own folder, under its own rules") {
  write("tests/a.toml", R"(
    mods = ["../dén mod"]
    level = "den"
    ticks = 5
    rules.walker.flinch_damage = 1
    send = [{ tick = 3, to = "zombie/1", type = "Damage", body = { amount = 7 } }]
    expect = [{ type = "Hurt", body = { health = 70 } }])");
  const Ran ran = shell("zombs test tests");
  CHECK_MESSAGE(ran.status == 0, ran.out, ran.errors);
  write("b.toml", "level = 'den'\nticks = 5\nmods = ['nothing']\n");
  CHECK(has(shell("zombs test b.toml").errors, "b.toml:3:9: mods: nothing: no such folder"));
}

TEST_CASE_FIXTURE(Modder, "a shrunk scenario runs without --mod, whether it names the mod or not") {
  REQUIRE(shell("zombs sim den --ticks 5 --bots 0 --record g.zlog --mod 'dén mod'").status == 0);
  const std::string shrink =
      "zombs shrink g.zlog --type ZombieSpawned --where kind=ghoul --tries 5";
  CHECK(shell(shrink + " --mod 'dén mod' -o named.toml && zombs test named.toml").status == 0);
  CHECK(has(read("named.toml"), "mods = ["));
  CHECK(shell("rm -r 'dén mod' && " + shrink + " -o whole.toml && zombs test whole.toml").status ==
        0);
}

TEST_CASE_FIXTURE(Modder, "a fault in a mod's rules is named with its file, line and cause") {
  expect_fault_in_rules("[walker]\n\nhelth = 80\n",
                        "3:9: helth: unknown key; did you mean 'health'?");
  expect_fault_in_rules("[a]\nlike = 'wlker'\n",
                        "2:8: like: unknown kind 'wlker'; did you mean 'walker'?");
  expect_fault_in_rules("[a]\nlike = 'WALKER'\n",
                        "2:8: like: unknown kind 'WALKER'; did you mean 'walker'?");
  expect_fault_in_rules("[a]\nlike = '000'\n", "2:8: like: unknown kind '000'; expected one of ");
  expect_fault_in_rules("[a]\nlike = 'b'\n[b]\nlike = 'a'\n",
                        "4:8: like: these kinds form a cycle: a is like b is like a");
  expect_fault_in_rules("[a]\nlike = 'laser'\nbolt_speed = -1\n", "3:14: bolt_speed: must be");
  expect_fault_in_rules("[walker\n", "1:8: ");
}

TEST_CASE_FIXTURE(Modder, "mod check names the faults of every part in one run, and no others") {
  CHECK(shell("zombs mod check 'dén mod'").out == "dén mod: no faults\n");
  write("dén mod/mod.toml", "titel = 'Den'\n");
  write("dén mod/rules.toml", "[ghoul]\nlike = 'walker'\nhelth = 1\ndamage = -1\nmodel = 'gul'\n");
  write("dén mod/levels/bad.toml", "cell = 3.0\nlayers = ['.?.']\n");
  write("dén mod/levels/lost.toml.txt", "");
  write("dén mod/models/ghoul.md2", "not a model");
  write("dén mod/sounds/zombie_groan_1.wav", "not a sound");
  write("dén mod/sounds/zombie_groan_40.wav", "");
  write("dén mod/Textures/ward_wall.png", "");
  write("dén mod/README.md", "");
  const Ran ran = shell("zombs mod check 'dén mod' --json");
  INFO(ran.errors);
  CHECK(ran.status == 2);
  for (const std::string fault :
       {"mod.toml:1:9: titel: unknown key", "rules.toml:3:9: helth: ", "rules.toml:4:10: damage: ",
        "rules.toml:5:9: model: there is no models/gul.md2", "levels/bad.toml:2:",
        "lost.toml.txt: is not read", "models/ghoul.md2: ", "groan_1.wav: is not a readable sound",
        "groan_40.wav: is never used", "Textures: is not read; did you mean 'textures'?"}) {
    CHECK_MESSAGE(has(ran.errors, fault), fault);
  }
  CHECK(!has(ran.errors, "den.toml"));
  CHECK(!has(ran.errors, "README"));
  CHECK(parse_json(ran.out, "the report").at("faults").items.size() == lines_of(ran.errors).size());
}

TEST_CASE_FIXTURE(Modder, "mod check tells art that the game uses from art that it never will") {
  REQUIRE(shell("d='" ZOMBS_DATA_DIR "' && mkdir -p m/models m/textures && "
                "cp \"$d/models/bed.md2\" m/models/cot.md2 && cp \"$d/models/bed.png\" m/models && "
                "cp \"$d/textures/grime.png\" m/textures/Grime.png")
              .status == 0);
  CHECK(shell("zombs mod check m").errors == "");
  const Ran ran = shell(
      "mv m/models/cot.md2 m/models/cott.md2 && mv m/textures/Grime.png m/textures/grim.png && "
      "zombs mod check m");
  CHECK(has(ran.errors,
            "cott.md2: is never used: no kind or model has its name; did you mean 'cot'"));
  CHECK(has(ran.errors, "grim.png: is never used: it replaces no texture; did you mean 'grime'"));
}

TEST_CASE_FIXTURE(Modder, "a mod's links may not lead out of it, and its pipes are never opened") {
  write("outside.toml", "[walker]\nhealth = 1\n");
  write("m/own/rules.toml", "");
  const auto with = [&](const std::string& making, const std::string& fault) {
    REQUIRE(shell("cd m && rm -rf rules.toml levels sounds && " + making).status == 0);
    expect_fault(fault);
  };
  with("ln -s ../outside.toml rules.toml", "m/rules.toml: is a link, and does not lead to a file");
  with("ln -s .. levels", "m/levels: must be a folder, and not a link");
  with("mkdir levels && ln -s ../.. levels/up", "m/levels/up: is a link");
  with("mkdir levels && ln -s loop.toml levels/loop.toml", "m/levels/loop.toml: is a link");
  with("mkfifo rules.toml", "m/rules.toml: is not a regular file");
  with("mkdir sounds && mkfifo sounds/._a.wav", "m/sounds/._a.wav: is not a regular file");
  with("mkdir -p levels/1/2/3/4/5/6/7/8", "the limit is 8 folders deep");
  with("mkdir sounds && truncate -s 2G sounds/a.txt", "m: is larger than the limit of 1024 MiB");
  with("truncate -s 2M rules.toml", "m/rules.toml: is larger than the limit of 1 MiB");
  CHECK(shell("rm m/rules.toml && ln -s own/rules.toml m && zombs mod check m").status == 0);
}

TEST_CASE_FIXTURE(Modder, "a mod's level goes on only to a level that is shipped or in a mod") {
  const std::string floor = R"(
    mode = "story"
    cell = 3.0
    layers = ["..."]
    starts = [{ position = [1.5, 0, 1.5] }]
    objectives = [{ deed = "reach", position = [7.5, 0, 1.5], text = "Go" }])";
  for (const char* file : {"outside.toml", "m/levels/a/2.toml", "data/zombs/levels/own.toml"})
    write(file, floor);
  const auto with_next = [&](const std::string& next) {
    write("m/levels/a/1.toml", fmt::format("next = '{}'\n{}", next, floor));
    return shell("zombs-server level check a/1 --mod m");
  };
  for (const char* next : {"2.toml", "a/2", "../a/2.toml"}) CHECK(with_next(next).status == 0);
  for (const std::string& next : {std::string("../../../outside.toml"), std::string("own"),
                                  (folder / "outside.toml").string()}) {
    const Ran ran = with_next(next);
    CHECK(ran.status == 2);
    CHECK(has(ran.errors, "a/1.toml:1:8: next: "));
    CHECK(has(ran.errors, "a mod's level can go on only to"));
  }
}

TEST_CASE_FIXTURE(Modder, "mod list tells of each mod's title, levels and first fault") {
  write("dén mod/mod.toml", "title = 'The den'\ndescription = '''Ghouls\nsleep here.'''\n");
  write("data/zombs/mods/typo/rules.toml", "[walker]\nhelth = 1\n");
  const Ran ran = shell("mv 'dén mod' data/zombs/mods/den && zombs mod list");
  CHECK(has(ran.out, "den (installed): The den\n  Ghouls sleep here.\n  levels: den\n"));
  CHECK(has(ran.out, "typo/rules.toml:2:9: helth: unknown key"));
  CHECK(has(shell("zombs --complete sim --mod ty").out, "typo\t"));
}

TEST_CASE_FIXTURE(Terminal, "the shipped mods have no fault and no warning") {
  const Value list = parse_json(shell("zombs mod list --json").out, "the list");
  CHECK(list.at("mods").items.size() >= 3);
  for (const Value& mod : list.at("mods").items) {
    const Ran checked = shell("zombs mod check " + mod.at("name").text);
    CHECK(checked.status == 0);
    CHECK(checked.errors == "");
  }
}

TEST_CASE_FIXTURE(Modder, "a save is drawn with its mod's art once that mod is installed") {
  REQUIRE(shell("mkdir 'dén mod/textures' && cp '" ZOMBS_DATA_DIR "/textures/clouds.png' "
                "'dén mod/textures/ward_wall.png' && "
                "zombs sim den --mod 'dén mod' --ticks 2 --save a.zsave")
              .status == 0);
  const std::string play = "zombs play a.zsave --ticks 1 --size 64x36 --quality low --screenshot ";
  CHECK(has(shell(play + "without.png").errors, "the mod 'dén mod' is not installed"));
  REQUIRE(shell(play +
                "given.png --mod 'dén mod' && mkdir -p data/zombs/mods && "
                "mv 'dén mod' data/zombs/mods && " +
                play + "installed.png")
              .status == 0);
  CHECK(read("installed.png") != read("without.png"));
  CHECK(read("installed.png") == read("given.png"));
}

TEST_CASE_FIXTURE(Modder, "no output replaces a part of a mod") {
  expect_bad_input("zombs sim den --mod 'dén mod' --ticks 1 --record 'dén mod/rules.toml'",
                   "is an input of this command");
}

}  // namespace zombs::testing
