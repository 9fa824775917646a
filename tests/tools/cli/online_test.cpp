#include <algorithm>

#include "messages/codec/json.hpp"
#include "tests/tools/cli/lan.hpp"

namespace zombs::testing {

/// As a packet holds text: each letter is doubled, and is then a msgpack number.
inline std::string as_in_a_packet(std::string_view text) {
  std::string packed;
  for (const char letter : text) {
    if (2 * letter > INT8_MAX) packed += '\xcc';
    packed += static_cast<char>(2 * letter);
  }
  return packed;
}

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
    // tests/actors/io/network/play_test.cpp counts them exactly, in logical time.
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

TEST_CASE_FIXTURE(Lan,
                  "a captured game shows nothing, and goes on amid altered and replayed copies") {
  write("password", "correct horse\r\n");
  const Ran ran = run(R"sh(
    sed -i s/Hall/Infirmary/ hall.toml
    serve hall.toml --bots 0 --score-limit 999 --password-file password --listen bus --record a.zlog
    spoil capture
    join Rosalind --password 'correct horse'; await playing Rosalind.log
    echo '{"to":"director","type":"Say","body":{"name":"Rosalind","text":"meet at the morgue"}}' |
      zombs inject --socket bus >inject.out
    cat password | zombs join 127.0.0.1:$port --name Benedict --password-file /dev/stdin \
      --ticks 120 >Benedict.out 2>Benedict.log; echo $?
    await 'Benedict has \(left\|lost\)' server.log
    kill $server; ended $server; ended $client)sh");
  REQUIRE(ran.out == "0\n0\n0\n");
  CHECK(has(read("Rosalind.log"), "the server has closed"));
  const std::string trace = shell("zombs trace a.zlog --type Join,Said,Leave").out;
  CHECK(has(shell("zombs trace a.zlog --type Said").out, "meet at the morgue"));
  CHECK(lines_of(shell("zombs trace a.zlog --type Join").out).size() == 2);

  const std::string capture = read("capture");
  REQUIRE(capture.size() > 20'000);
  for (const char* text : {"correct horse", "Rosalind", "Benedict", "the morgue", "Infirmary"}) {
    CHECK_MESSAGE(!has(capture, text), text);
    CHECK_MESSAGE(!has(capture, as_in_a_packet(text)), text);
  }
  // Packets are mostly small numbers, of which random bytes have one in sixteen.
  const std::size_t small = std::ranges::count_if(capture, [](unsigned char b) { return b < 16; });
  CHECK(small < capture.size() / 6);

  const std::string secret_key = read("data/zombs/key").substr(20, 32);
  for (const std::string& text : {trace, read("server.log"), read("Rosalind.log")}) {
    CHECK_FALSE(has(text, "correct horse"));
    CHECK_FALSE(has(text, secret_key));
  }
}

TEST_CASE_FIXTURE(Lan, "a client stops when a server's key changes, until the new one is listed") {
  const Ran ran = run(R"sh(
    visit() { be guest; join $1 --ticks 1; ended $client; }
    host() { be $1; serve hall.toml; same_port=$port; }
    close() { kill $server; wait $server; }
    host ada; visit first; close
    host ada; visit again; close
    host bo; visit alarmed
    echo "127.0.0.1:$port $(sed -n "s/.*server's key is //p" server.log)" >>guest/zombs/known_servers
    visit assured; close
    stat -c %a guest/zombs/key)sh");
  CHECK(ran.out == "0\n0\n2\n0\n600\n");
  CHECK(has(read("alarmed.log"), "the server's key has changed"));
  CHECK(has(read("alarmed.log"), "guest/zombs/known_servers"));
}

TEST_CASE_FIXTURE(Lan,
                  "a client that stalls loses its place neither to a stranger nor to its user") {
  const Ran ran = run(R"sh(
    serve hall.toml --bots 0 --score-limit 999
    be ada; join Player; await playing Player.log; mv Player.log stalled.log; stalled=$client
    kill -STOP $stalled; sleep 1.1
    zombs join 127.0.0.1:$port --ticks 30 --json >twin.json 2>twin.log & twin=$!
    be eve; zombs join 127.0.0.1:$port --ticks 30 --json >stranger.json 2>stranger.log & eve=$!
    ended $twin; ended $eve
    kill -KILL $stalled; wait $stalled
    be ada; join Player --ticks 30; ended $client
    unset XDG_DATA_HOME HOME; join Homeless --ticks 30; ended $client
    kill $server; wait $server)sh");
  CHECK(ran.out == "0\n0\n0\n0\n");
  CHECK(has(read("stalled.log"), "playing as player/1"));
  CHECK(report_of("twin").at("player").text != "player/1");
  CHECK(report_of("stranger").at("player").text != "player/1");
  CHECK(report_of("Player").at("player").text == "player/1");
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

TEST_CASE_FIXTURE(Lan, "a server's services restart when they crash, and its client plays on") {
  const Ran ran = run(R"sh(
    serve hall.toml --bots 0 --record match.zlog --listen game.sock
    join Ada; await playing Ada.log
    for service in network recorder app inject; do
      echo '{"to": "'$service'", "type": "Crash"}'
    done | zombs inject --socket game.sock --step 30 --type ActorRestarted >restarts
    zombs inject --socket game.sock --step 60 --type Steer --resume </dev/null >steers
    kill $client; ended $client; kill $server; ended $server)sh");
  REQUIRE(ran.out == "0\n0\n");
  for (const std::string service : {"network", "recorder", "app", "inject"})
    CHECK(has(read("restarts"), R"(ActorRestarted {"actor":")" + service));
  CHECK(has(read("steers"), "network -> player/1  Steer"));
  CHECK_FALSE(has(read("server.log"), "lost the connection"));
  CHECK(has(shell("zombs replay --verify match.zlog --json").out,
            report_of("server").at("hash").text));
}

}  // namespace zombs::testing
