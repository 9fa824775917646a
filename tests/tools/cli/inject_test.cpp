#include "messages/codec/json.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

/// Runs `script` beside a paused game, with `inject` standing for the command and its socket.
struct Injector : Terminal {
  Ran beside_game(const std::string& script, const std::string& flags = "--record a.zlog") const {
    write("room.toml", "cell = 3\nlayers = ['....#']");
    return shell(
        "zombs sim room.toml --bots 0 --listen s --paused " + flags +
        " --json >summary & game=$!\n"
        "inject() { zombs inject --socket s --wait 60 \"$@\"; }\n" +
        script +
        "\nstatus=$?; echo '{\"control\":\"quit\"}' | inject; wait $game && (exit $status)");
  }
};

TEST_CASE_FIXTURE(Injector, "what is injected happens, is printed, and replays") {
  write("lines",
        "\xef\xbb\xbf"
        R"({"to":"director","type":"SpawnZombie","body":{"position":[1.5,0,1.5],"passive":true}})"
        "\r\n"
        "\r\n"
        R"({"control":"step","ticks":3})"
        "\r\n"
        R"({"to":"zombie/1","type":"Damage","body":{"amount":30}})");
  const Ran ran = beside_game(
      "inject --step 2 --type Hurt <lines && stat -c %a s && "
      R"(echo '{"control":"state","actor":"zombie/1"}' | inject)");
  CHECK(ran.status == 0);
  const std::vector<std::string> lines = lines_of(ran.out);
  REQUIRE(lines.size() == 3);
  CHECK(has(lines[0], R"(tick 4  zombie/1 -> topic/figures  Hurt {"amount":30,"health":70)"));
  CHECK(lines[1] == "600");
  CHECK(has(lines[2], R"("health":70)"));
  CHECK(has(read("summary"), R"("ticks":5,)"));
  CHECK(shell("zombs replay --verify a.zlog --json").out == read("summary"));
  CHECK(lines_of(shell("zombs trace a.zlog --actor inject").out).size() == 2);
  CHECK(shell("test -e s").status == 1);
}

TEST_CASE_FIXTURE(Injector, "the game refuses a filter that names a kind which it lacks") {
  const Ran ran = beside_game("inject --follow --type Died --where with=lazer </dev/null");
  CHECK(ran.status == 2);
  CHECK(has(ran.errors, "did you mean 'laser'?"));
}

TEST_CASE_FIXTURE(Injector, "the services answer the socket, and the answers replay") {
  write("lines",
        R"({"to":"director","type":"SpawnZombie","body":{"position":[1.5,0,1.5],"passive":true}})"
        "\n"
        R"({"control":"step"})"
        "\n"
        R"({"to":"spatial_index","type":"FindNearby","body":{"position":[2,0,1.5],"radius":1}})"
        "\n"
        R"({"to":"pathfinder","type":"FindRoute","body":{"from":[1.5,0,1.5],"to":[7.5,0,1.5]}})");
  const Ran ran = beside_game("inject --step 3 --to inject <lines");
  CHECK(ran.status == 0);
  const std::vector<std::string> lines = lines_of(ran.out);
  REQUIRE(lines.size() == 2);
  CHECK(has(lines[0], R"(spatial_index -> inject  NearbyFound {"actors":["zombie/1"]})"));
  CHECK(has(lines[1], R"(pathfinder -> inject  RouteFound {"points":[{"position":[1.5,0,1.5])"));
  CHECK(shell("zombs trace a.zlog --type DeadLetter").out.empty());
  CHECK(shell("zombs replay --verify a.zlog --json").out == read("summary"));
}

TEST_CASE_FIXTURE(Injector, "a script that steps and resumes prints only its steps, and returns") {
  const Ran ran = beside_game(
      "timeout 60 zombs inject --socket s --wait 60 --step 3 --resume --type Tick </dev/null",
      "--ticks 1000000000");
  CHECK(ran.status == 0);
  CHECK(lines_of(ran.out).size() == 3);
}

TEST_CASE_FIXTURE(Injector,
                  "a running game takes a script's messages together, and its steps whole") {
  std::string lines;
  for (int line = 0; line < 20; ++line)
    lines += R"({"to":"player/1","type":"Look","body":{"yaw":0.1}})"
             "\n";
  write("lines", R"({"control":"resume"})"
                 "\n" +
                     lines +
                     R"({"control":"pause"})"
                     "\n"
                     R"({"control":"step","ticks":70})"
                     "\n");
  const std::vector<std::string> answers =
      lines_of(beside_game("inject --json <lines", "--ticks 1000000000 --no-auto-record").out);
  REQUIRE(answers.size() >= 23);
  const auto tick_of = [&](std::size_t answer) {
    return parse_json(answers[answer], "an answer").at("tick").integer;
  };
  CHECK(tick_of(20) == tick_of(1));
  CHECK(tick_of(22) == tick_of(21) + 70);
}

TEST_CASE_FIXTURE(Injector, "a script that never stops asking does not keep a game from ending") {
  write("room.toml", "cell = 3\nlayers = ['....#']");
  const Ran ran = shell(R"sh(
    timeout -s KILL 120 zombs sim room.toml --listen s --paused --json & game=$!
    yes '{"control":"state","actor":"bus"}' | zombs inject --socket s --wait 60 2>answers &
    until test -s answers; do sleep 0.05; done
    kill $game; wait $game)sh");
  CHECK(ran.status == 0);
  CHECK(has(ran.out, "hash"));
}

TEST_CASE_FIXTURE(Injector, "a bad line is answered with its cause, and the game goes on") {
  const std::vector<std::pair<std::string, std::string>> bad{
      {"hello", "is not JSON"},
      {"[1]", "expected a table"},
      {R"({"to":"player/1","type":"Pres"})", "did you mean 'Press'?"},
      {R"({"to":"player/1","type":"Damage","body":{"amout":1}})", "did you mean 'amount'?"},
      {R"({"to":"player/1","type":"Damage","body":{"amount":1e999}})", "is not JSON"},
      {R"({"to":"bus","type":"Despawn"})", "takes no such messages"},
      {R"({"to":"director","type":"SpawnZombie","body":{"position":[13,0,1]}})", "inside a wall"},
      {R"({"control":"paws"})", "unknown name 'paws'"},
      {std::string(5000, '['), "nested more than 32 deep"},
      {std::string(3'000'000, ' ') + "1", "longer than 64 KiB"}};
  std::string text;
  for (const auto& [line, cause] : bad) text += line + "\n";
  write("lines", text + R"({"to":"player/1","type":"Damage","body":{"amount":5}})");
  const Ran ran = beside_game("inject --step 1 --type Hurt <lines");
  CHECK(ran.status == 2);
  CHECK(has(ran.out, R"("health":95)"));
  const std::vector<std::string> errors = lines_of(ran.errors);
  REQUIRE(errors.size() == bad.size());
  for (std::size_t i = 0; i < bad.size(); ++i) {
    CHECK(has(errors[i], "standard input:" + std::to_string(i + 1) + ": "));
    CHECK_MESSAGE(has(errors[i], bad[i].second), errors[i]);
  }
}

TEST_CASE_FIXTURE(Injector, "a socket takes the place of a dead game's, and of nothing else") {
  const Ran second = beside_game("inject </dev/null; zombs sim room.toml --listen s");
  CHECK(has(second.errors, "s: another game listens there"));
  CHECK(
      shell(
          "zombs sim room.toml --listen s --paused & zombs inject --socket s --wait 60 </dev/null; "
          "kill -KILL $!; wait; test -S s && zombs sim room.toml --listen s --ticks 1")
          .status == 0);
  expect_bad_input("zombs sim room.toml --listen room.toml", "is there, and is not a socket");
  CHECK(has(read("room.toml"), "cell"));
  expect_bad_input("zombs sim room.toml --listen " + std::string(200, 'x'), "1 to 107 bytes");
  expect_bad_input("zombs inject --socket s", "no game listens there");
}

}  // namespace zombs::testing
