#include "tests/tools/cli/program.hpp"

namespace zombs::testing {
namespace {

/// A game that is ended from outside.
struct Ending : Terminal {
  Ending() { write("room.toml", "cell = 3\nlayers = ['....']"); }

  const std::string flags =
      " room.toml --json --record a.zlog --save a.zsave --listen game.sock & "
      "game=$!\n"
      "until zombs trace a.zlog --type Tick --tick 3 2>/dev/null | grep -q .; do\n"
      "  kill -0 $game || break; sleep 0.05\n"
      "done\n";

  void expect_clean(const Ran& ended) const {
    INFO(ended.errors);
    CHECK(ended.status == 0);
    CHECK(!std::filesystem::exists(folder / "game.sock"));
    for (const std::string recording : {"a.zlog", "last"}) {
      const Ran replay = shell("zombs replay --verify --json " + recording);
      CHECK(replay.out == ended.out);
      CHECK(replay.errors.empty());
    }
    CHECK(shell("zombs sim a.zsave --ticks 1").status == 0);
  }

  const std::string x_server = R"(Xvfb -displayfd 3 -nolisten tcp -noreset 3>display 2>/dev/null &
    server=$!
    until [ -s display ]; do kill -0 $server || exit; sleep 0.05; done
    export DISPLAY=:$(cat display) ALSOFT_DRIVERS=null
  )";
  /// Weston is given a window, since SDL needs a compositor that has a pointer.
  const std::string compositor = R"(export XDG_RUNTIME_DIR="$PWD"
    printf 'leak:%s\n' libSDL2 libdecor libwayland-client >leaks
    export LSAN_OPTIONS=suppressions=leaks
    trap 'kill $server' EXIT
    weston --backend=x11-backend.so --use-pixman --no-config --shell=kiosk-shell.so \
      --width=320 --height=240 --socket=screen 2>/dev/null &
    weston=$!
    until [ -S screen ]; do kill -0 $weston || exit; sleep 0.05; done
    export WAYLAND_DISPLAY=screen SDL_VIDEODRIVER=wayland
  )";
  const std::string play = "zombs play --size 160x120 --quality low";
};

}  // namespace

TEST_CASE_FIXTURE(Ending, "a hang-up ends a game cleanly") {
  expect_clean(shell("env --default-signal=HUP zombs sim --ticks 1000000000" + flags +
                     "kill -HUP $game; wait $game"));
}

TEST_CASE_FIXTURE(Ending, "a game that was started with nohup outlives a hang-up") {
  const Ran ran = shell(R"(nohup zombs sim room.toml --ticks 9 --paused --listen game.sock &
    zombs inject --socket game.sock --wait 60 --step 1 >/dev/null
    kill -HUP $!
    zombs inject --socket game.sock --resume >/dev/null
    wait)");
  CHECK(has(ran.out, "after 9 ticks"));
}

TEST_CASE_FIXTURE(Ending, "the loss of an X server ends a game cleanly") {
  expect_clean(
      shell(x_server + "SDL_VIDEODRIVER=x11 " + play + flags + "kill $server; wait $game"));
}

TEST_CASE_FIXTURE(Ending, "the loss of a Wayland compositor ends a game cleanly") {
  expect_clean(shell(x_server + compositor + play + flags + "kill $weston; wait $game"));
}

TEST_CASE_FIXTURE(Ending, "an editor that has lost its compositor ends, and keeps its autosave") {
  write("yard.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
  std::string meanwhile;
  SUBCASE("while it draws") {
    meanwhile = ":";
  }
  SUBCASE("while it rests") {
    meanwhile = "until cmp -s talk seen; do cp talk seen; sleep 1; done";
  }
  const Ran ran = shell(x_server + compositor + R"(
    WAYLAND_DEBUG=client timeout -s KILL 120 zombs edit yard.map 2>talk &
    until ls state/zombs/autosaves/*.toml >/dev/null; do kill -0 $! || exit; sleep 0.05; done
    )" + meanwhile + R"(
    kill $weston
    wait $! && cat state/zombs/autosaves/*.toml)");
  CHECK(ran.status == 0);
  CHECK(has(ran.out, "layers"));
}

TEST_CASE_FIXTURE(Ending, "a client that has lost its X server leaves, and reports its game") {
  const Ran ran = shell(x_server + R"(zombs serve room.toml --bind 127.0.0.1 --port 0 >served 2>&1 &
    host=$!
    until grep -q serving served; do kill -0 $host || exit; sleep 0.05; done
    SDL_VIDEODRIVER=x11 zombs join $(grep -o '127.0.0.1:[0-9]*' served | head -n 1) \
      --size 160x120 --quality low --json 2>joined &
    until grep -qs 'playing as' joined; do kill -0 $! || break; sleep 0.05; done
    kill $server
    wait $!; status=$?
    kill $host; wait $host; exit $status)");
  CHECK_MESSAGE(ran.status == 0, read("joined"));
  CHECK(has(ran.out, R"("player":"player/1")"));
}

}  // namespace zombs::testing
