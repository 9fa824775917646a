#include <spdlog/spdlog.h>

#include "actors/storage/format.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "tools/cli/commands/game_commands.hpp"

namespace zombs {

ExitStatus run(const FindOptions& options, const Invocation& invocation) {
  const std::vector<FoundGame> games = find_games(Endpoint::named(options.address, default_port));
  if (games.empty()) spdlog::info("no game was found");
  for (const auto& [address, advert] : games) {
    if (invocation.json) {
      Value line = to_value(advert);
      line.set("address", to_value(address));
      fmt::print("{}\n", to_json(line));
      continue;
    }
    fmt::print("{}  {} ({}), {} of {} places taken{}{}\n", address, advert.level,
               name_of(advert.mode), advert.people, advert.places,
               advert.has_password ? ", with a password" : "",
               advert.version == build_id() ? "" : ", of another version");
  }
  return ExitStatus::success;
}

}  // namespace zombs
