#include "messages/codec/json.hpp"
#include "messages/codec/json_reader.hpp"
#include "tests/tools/commands/program.hpp"

namespace zombs::testing {

/// Runs servers, clients and the relay of tests/online/relay.cpp on loopback. Scripts wait for what
/// is printed, and `timeout` ends all of one that hangs.
struct Lan : Terminal {
  /// In `script`, `serve ARGS` sets `$server` and `$port`, `spoil` puts the relay in front of that
  /// port, and `join NAME ARGS` sets `$client`. Each leaves NAME.json and NAME.log.
  Ran run(const std::string& script) const {
    write("hall.toml", "name = 'Hall'\nmode = 'hook'\ncell = 3\nlayers = [\"....\\n....\\n....\"]");
    write("script", "relay='" ZOMBS_RELAY R"sh('
      await() { until grep -qs "$1" "$2"; do sleep 0.05; done; }
      serve() {
        rm -f server.log
        zombs serve "$@" --bind 127.0.0.1 --port 0 --json >server.json 2>server.log & server=$!
        await serving server.log
        port=$(sed -n 's/.*serving .* at 127.0.0.1://p' server.log)
      }
      spoil() {
        "$relay" $port >relay.port & trap "kill $!" EXIT
        await . relay.port
        port=$(cat relay.port)
      }
      join() {
        name=$1; shift
        rm -f $name.log
        zombs join 127.0.0.1:$port --name $name --autopilot --json "$@" >$name.json 2>$name.log &
        client=$!
      }
      ended() { wait "$1"; echo $?; }
    )sh" + script);
    return shell("timeout 300 sh script");
  }

  Value report_of(const std::string& name) const { return parse_json(read(name + ".json"), name); }
};

TEST_CASE_FIXTURE(Lan, "two autopilots finish a match over a bad network, and all agree on it") {
  const Ran ran = run(R"sh(
    serve hall.toml --bots 0 --score-limit 2 --record match.zlog; spoil
    rm hall.toml
    join Ada --skill hard; ada=$client; join Bo --skill hard
    ended $ada; ended $client; ended $server)sh");
  REQUIRE(ran.out == "0\n0\n0\n");
  const Value server = report_of("server");
  REQUIRE(server.at("scores").items.size() == 2);
  for (const std::string name : {"Ada", "Bo"}) {
    const Value client = report_of(name);
    const std::string& player = client.at("player").text;
    CHECK(to_json(client.at("scores")) == to_json(server.at("scores")));
    CHECK(client.at("outcome").text == (player == server.at("winner").text ? "won" : "lost"));
    CHECK(client.at("ping_ms").integer >= 80);
    // tests/online/play_test.cpp counts them exactly, in logical time.
    if (player == server.at("winner").text) CHECK(client.at("hits_seen").integer > 0);
  }

  CHECK(has(shell("zombs replay --verify match.zlog --json").out, server.at("hash").text));
  CHECK(has(shell("zombs replay --verify last --json").out, server.at("hash").text));
  const std::string death = shell("zombs trace match.zlog --type Died").out;
  const Ran why = shell("zombs trace match.zlog --why " + death.substr(1, death.find(' ') - 1));
  CHECK(has(lines_of(why.out).at(0), "network -> player/"));
}

TEST_CASE_FIXTURE(Lan, "when a client or the server is killed, the other side says so") {
  const Ran ran = run(R"sh(
    serve hall.toml --score-limit 999; mv server.log doomed.log; doomed=$server
    join Orphan; orphan=$client; await playing Orphan.log
    serve hall.toml --score-limit 999
    join Ada; await playing Ada.log; mv Ada.log first.log
    kill -KILL $client $doomed
    ended $orphan
    await 'Ada has lost the connection' server.log
    join Ada; await playing Ada.log
    kill $server; ended $server; ended $client)sh");
  CHECK(ran.out == "2\n0\n0\n");
  CHECK(has(read("Orphan.log"), "the connection to the server is lost"));
  CHECK(has(read("first.log"), report_of("Ada").at("player").text));
  CHECK(has(read("Ada.log"), "the server has closed"));
}

TEST_CASE_FIXTURE(Lan, "a game is found, guards its password and its port, and can be watched") {
  const Ran ran = run(R"sh(
    serve hall.toml --password 'öffne dich'
    until zombs find 127.0.0.1:$port --json | grep . >found.json; do :; done
    join Eve --password sesame; ended $client
    zombs serve hall.toml --bind 127.0.0.1 --port $port 2>twin.log; echo $?
    join Ada --password 'öffne dich' --ticks 30 --size 160x90 --quality low --screenshot seen.png
    ended $client
    await 'Ada has left' server.log
    kill $server; ended $server)sh");
  CHECK(ran.out == "2\n2\n0\n0\n");
  CHECK(has(read("found.json"),
            R"("level":"Hall","mode":"hook","people":0,"places":16,"has_password":true)"));
  CHECK(has(read("Eve.log"), "turned away: the password is wrong"));
  CHECK(has(read("twin.log"), "cannot be opened: Address already in use"));
  CHECK(has(read("seen.png"), "PNG"));
  expect_bad_input("zombs join 127.0.0.1:99999 --ticks 1", "is not like HOST or HOST:PORT");
  expect_bad_input("zombs join 127.0.0.1", "it needs --autopilot or --ticks");
}

}  // namespace zombs::testing
