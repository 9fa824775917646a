#pragma once

#include <string>

#include "messages/codec/json.hpp"
#include "tests/tools/cli/program.hpp"

namespace zombs::testing {

/// Runs servers, clients and the relay of tests/actors/io/network/relay.cpp on loopback. Scripts
/// wait for what is printed, and `timeout` ends all of one that hangs.
struct Lan : Terminal {
  /// In `script`, `serve ARGS` sets `$server` and `$port`, `spoil ARGS` puts the relay in front of
  /// that port, and `join NAME ARGS` sets `$client`. Each leaves NAME.json and NAME.log. What
  /// follows `be USER` is done by that user.
  Ran run(const std::string& script) const {
    write("hall.toml", "name = 'Hall'\nmode = 'hook'\ncell = 3\nlayers = [\"....\\n....\\n....\"]");
    write("script", "relay='" ZOMBS_RELAY R"sh('
      await() { until grep -qs "$1" "$2"; do sleep 0.05; done; }
      serve() {
        rm -f server.log
        zombs serve "$@" --bind 127.0.0.1 --port ${same_port:-0} --json >server.json 2>server.log & server=$!
        await serving server.log
        port=$(sed -n 's/.*serving .* at 127.0.0.1://p' server.log)
      }
      spoil() {
        "$relay" $port "$@" >relay.port & trap "kill $!" EXIT
        await . relay.port
        port=$(cat relay.port)
      }
      join() {
        name=$1; shift
        rm -f $name.log
        zombs join 127.0.0.1:$port --name $name --autopilot --json "$@" >$name.json 2>$name.log &
        client=$!
      }
      be() { export XDG_DATA_HOME="$PWD/$1"; }
      ended() { wait "$1"; echo $?; }
    )sh" + script);
    return shell("timeout 300 sh script");
  }

  Value report_of(const std::string& name) const { return parse_json(read(name + ".json"), name); }
};

}  // namespace zombs::testing
