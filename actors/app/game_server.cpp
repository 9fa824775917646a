#include "actors/app/game_server.hpp"

#include <spdlog/spdlog.h>

#include "actors/app/application.hpp"
#include "actors/io/network/identity.hpp"
#include "actors/storage/format.hpp"
#include "levels/physics/queries.hpp"
#include "messages/system/user_folders.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::app {
namespace {

network::Endpoint own_endpoint(const ServeOptions& options) {
  if (options.bind.find(':') != std::string::npos)
    throw BadInput("--bind", "takes an IPv4 address or a name, and --port the port");
  return network::Endpoint::named(options.bind, options.port);
}

bus::ServerCredentials credentials_for(const ServeOptions& options) {
  if (plain_text(options.password, most_password_letters) != options.password) {
    throw BadInput("the password", fmt::format("has at most {} letters, and no space at either end",
                                               most_password_letters));
  }
  return {network::Identity(system::users_data_folder()).server_keys(), options.password};
}

}  // namespace

GameServer::GameServer(ServeOptions options, std::vector<ServedLevel> rotation, unsigned threads)
    : options_(std::move(options)),
      rotation_(std::move(rotation)),
      credentials_(credentials_for(options_)),
      network_(own_endpoint(options_), std::string(storage::build_id()), credentials_),
      endpoint_(network_.endpoint()),
      script_socket_(options_.game.listen),
      workers_(gather_workers(options_.game.workers)),
      runtime_(threads),
      ticks_left_(options_.game.ticks) {
  begin_game();
  spdlog::info("serving {} at {}", printable(level().name), endpoint_.text());
  spdlog::info("the server's key is {}", key().fingerprint());
}

GameServer::Result GameServer::run(const std::function<bool()>& goes_on) {
  while (serve_game(goes_on)) {
    game_->finish();
    if (ticks_left_) *ticks_left_ -= game_->bus().tick();
    const std::uint64_t seed = level().plan.setting.seed + 1;
    ++games_played_;
    level().plan.setting.seed = seed;
    level().plan.needs_mixer = game_->is_mixing();
    begin_game();
    if (rotation_.size() > 1) spdlog::info("serving {}", printable(level().name));
  }
  network_.close(ending_ ? "the game is over" : "the server has closed");
  std::vector<ScoreLine> scores = scores_in(ending_ ? *ending_ : *game_->bus().world());
  return {game_->finish(), std::move(scores)};
}

void GameServer::begin_game() {
  const GamePlan& plan = level().plan;
  network_.begin(plan.setting, is_followed());
  LocalGame& game = game_.emplace(runtime_, plan.setting, plan.script,
                                  options_.game.recordings(storage::GameGroup::serve));
  options_.game.record.clear();
  ending_ = nullptr;
  game.employ(workers_);
  game.end_when([this, mode = plan.mode()](const bus::Bus& bus) {
    if (!ending_ && levels::ends_the_game(bus.world()->outcome, mode)) ending_ = bus.world();
    return bus.tick() == ticks_left_ || has_shown_scores(bus);
  });
  game.services().add(network_);
  game.add_silent_mixer({.script = plan.needs_mixer, .socket = script_socket_.is_listening()});
  script_socket_.join(game.services(), game.bus());
}

bool GameServer::serve_game(const std::function<bool()>& goes_on) {
  Application app(*game_, Pace::real_time);
  app.run(goes_on);
  app.finish();
  return is_followed() && has_shown_scores(game_->bus()) && game_->bus().tick() != ticks_left_;
}

bool GameServer::has_shown_scores(const bus::Bus& bus) const {
  constexpr Ticks scoreboard_ticks = 10 * ticks_per_second;
  return ending_ && bus.tick() >= ending_->tick + scoreboard_ticks;
}

}  // namespace zombs::app
