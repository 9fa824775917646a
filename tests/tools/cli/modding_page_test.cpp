// The mod that docs/modding.md teaches, taken from the page itself.

#include <fmt/core.h>

#include "tests/support/manual_mod.hpp"
#include "tests/tools/cli/lan.hpp"

namespace zombs::testing {
namespace {

struct PageReader : Lan {
  /// The power fails and the ghoul comes because a player steps under the lamp, and the stapler
  /// kills the ghoul.
  void expect_the_scare(const std::string& recording) const {
    const std::string trace = "zombs trace " + recording;
    for (const std::string filter :
         {" --type PowerSwitched --where on=false", " --type ZombieSpawned --where kind=ghoul"}) {
      const std::vector<std::string> found = lines_of(shell(trace + filter).out);
      REQUIRE_MESSAGE(found.size() == 1, filter);
      const std::string id = found[0].substr(1, found[0].find(' ') - 1);
      CHECK(has(shell(fmt::format("{} --why {}", trace, id)).out, "RegionEntered"));
    }
    CHECK(lines_of(shell(trace + " --type Died --from zombie/1 --where with=stapler").out).size() ==
          1);
  }

  std::string hash_in(const Ran& ran) const {
    REQUIRE_MESSAGE(ran.status == 0, ran.errors);
    return parse_json(ran.out, "the summary").at("hash").text;
  }

  std::size_t lines = write_manual_mod(folder / "");
};

}  // namespace

TEST_CASE_FIXTURE(PageReader, "the manual's mod has under 30 lines, and no fault") {
  CHECK(lines < 30);
  const Ran checked = shell("zombs mod check night_shift");
  CHECK(checked.status == 0);
  CHECK(checked.errors == "");
}

TEST_CASE_FIXTURE(PageReader,
                  "the manual's mod is played, recorded, and verified without the mod") {
  const Ran played = shell("zombs sim corridor --mod night_shift --record game.zlog --json");
  CHECK(has(played.out, R"("outcome":"won")"));
  CHECK(hash_in(shell("rm -r night_shift && zombs replay --verify game.zlog --json")) ==
        hash_in(played));
  expect_the_scare("game.zlog");
}

TEST_CASE_FIXTURE(PageReader,
                  "the manual's mod is saved before its scare, and goes on without the mod") {
  REQUIRE(shell("zombs sim corridor --mod night_shift --ticks 20 --save a.zsave").status == 0);
  const Ran played = shell("rm -r night_shift && zombs sim a.zsave --record rest.zlog --json");
  CHECK(has(played.out, R"("outcome":"won")"));
  expect_the_scare("rest.zlog");
}

// tests/actors/io/network/mod_test.cpp has what such a client sees and hears.
TEST_CASE_FIXTURE(PageReader, "the manual's mod is played by a client that lacks it") {
  const Ran ran = run(R"sh(
    serve corridor --mod night_shift --record served.zlog
    rm -r night_shift
    be guest; join Ada --skill hard; ended $client; ended $server)sh");
  REQUIRE_MESSAGE(ran.out == "0\n0\n", read("Ada.log"), read("server.log"));
  const Value client = report_of("Ada");
  CHECK(client.at("outcome").text == "won");
  CHECK(client.at("hits_seen").integer > 0);
  expect_the_scare("served.zlog");
}

}  // namespace zombs::testing
