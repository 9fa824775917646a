#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

/// A map with a way round a wall, and a cell that no way leads to.
struct BenchGrids : Terminal {
  BenchGrids() {
    std::filesystem::create_directory(folder / "grids");
    write("grids/a.map", "type octile\nheight 3\nwidth 6\nmap\n.@..@.\n.@..@@\n.....@\n");
    write("grids/a.map.scen", "version 1\n0 a 6 3 0 0 3 0 6.41421\n0 a 6 3 0 0 5 0 -1\n");
  }

  /// What the peers got wrong, as `program` reports it.
  std::string peers_mistakes(const std::string& program) const {
    return shell(program + " bench path --grids grids --json | jq -c '[.rows[] | " +
                 "select(.name == \"path not optimal\") | [.peer_name, .size, .ours, .peer]]'")
        .out;
  }
};

bool lacks_path_peers() {
  const std::filesystem::path peers = std::filesystem::path(ZOMBS_PROGRAM).parent_path() / "peers";
  return !exists(peers / "boost.so") || !exists(peers / "libtcod.so");
}

}  // namespace

TEST_CASE_FIXTURE(BenchGrids, "the path benchmark's peers find the same lengths" *
                                  doctest::skip(lacks_path_peers())) {
  CHECK(peers_mistakes("zombs") == "[[\"boost\",2,0,0],[\"libtcod\",2,0,0]]\n");
}

TEST_CASE_FIXTURE(BenchGrids, "the game's own pathfinder is timed too, thread for thread") {
  CHECK(
      shell(
          "zombs bench path --grids grids --json | jq -c '[.rows[] | "
          "select(.name == \"game path not optimal\") | [.size, .ours, .threads, .peer_threads]]'")
          .out == "[[2,0,1,1],[2,0,1,1]]\n");
}

TEST_CASE_FIXTURE(BenchGrids,
                  "a peer that is not there is null, and one that is damaged is named") {
  REQUIRE(shell("cp \"$(command -v zombs)\" . && mkdir share && ln -s '" ZOMBS_DATA_DIR "' share/")
              .status == 0);
  CHECK(peers_mistakes("./zombs") == "[[\"boost\",2,0,null],[\"libtcod\",2,0,null]]\n");
  expect_bad_input("mkdir peers && echo x >peers/boost.so && ./zombs bench path --grids grids",
                   "peers/boost.so");
}

TEST_CASE_FIXTURE(BenchGrids, "the path benchmark refuses missing maps and wrong lengths") {
  expect_bad_input("zombs bench path", "../shared/data/grids: No such file or directory; give");
  expect_bad_input("zombs bench path --grids .", "it has no .map file");
  write("grids/a.map.scen", "version 1\n0 a 6 3 0 0 3 0 3\n");
  expect_bad_input("zombs bench path --grids grids", "a.map.scen: 1 of its lengths are not");
}

}  // namespace zombs::testing
