#include "actors/app/hosting.hpp"

#include <spdlog/spdlog.h>

#include "actors/io/network/identity.hpp"
#include "actors/io/recorder/format.hpp"
#include "levels/physics/queries.hpp"
#include "messages/codec/plain_text.hpp"
#include "messages/system/user_folders.hpp"

namespace zombs {
namespace {

Endpoint own_endpoint(const ServeOptions& options) {
  if (options.bind.find(':') != std::string::npos)
    throw BadInput("--bind", "takes an IPv4 address or a name, and --port the port");
  return Endpoint::named(options.bind, options.port);
}

ServerCredentials credentials_for(const ServeOptions& options) {
  if (plain_text(options.password, most_password_letters) != options.password) {
    throw BadInput("the password", fmt::format("has at most {} letters, and no space at either end",
                                               most_password_letters));
  }
  return {Identity(users_data_folder()).server_keys(), options.password};
}

}  // namespace

Hosting::Hosting(ServeOptions options, const Invocation& invocation)
    : options_(std::move(options)),
      plan_(options_.game, invocation.data, Pilot::guest),
      credentials_(credentials_for(options_)),
      network_(own_endpoint(options_), std::string(build_id()), credentials_),
      remote_(options_.game.remote),
      workers_(gather_workers(options_.game.workers)),
      runtime_(invocation.threads) {
  begin_game();
  spdlog::info("serving {} at {}", printable(options_.game.level), endpoint().text());
  spdlog::info("the server's key is {}", key().fingerprint());
  pacer_.emplace([this] { return step(); }).set_paused(false);
}

Hosting::~Hosting() {
  stop();
}

Hosting::Result Hosting::finish() {
  stop();
  std::vector<ScoreLine> scores = scores_in(ending_ ? *ending_ : *(*game_)->bus().world());
  return {game_->finish(), std::move(scores)};
}

void Hosting::begin_game() {
  network_.begin(plan_.setting);
  RecordedGame& game = game_.emplace(runtime_, plan_.setting, plan_.script,
                                     options_.game.recordings(GameGroup::serve));
  game->employ(workers_);
  game->audience().add(network_);
  options_.game.record.clear();
  ending_ = nullptr;
}

bool Hosting::step() {
  constexpr Ticks curtain_ticks = 10 * ticks_per_second;  // For all to read the scores.
  Game& game = **game_;
  if (!remote_.step(game, [&](std::vector<Input>& inputs) { network_.add_inputs(inputs); }))
    return !remote_.wants_to_quit();
  if (++ticks_ == options_.game.ticks || remote_.wants_to_quit()) return false;
  if (!ending_ && ends_the_game(game.outcome(), plan_.mode())) ending_ = game.bus().world();
  if (!ending_) return true;
  const bool is_curtain_down = game.bus().tick() >= ending_->tick + curtain_ticks;
  if (!options_.repeats) return !is_curtain_down && network_.has_guests();
  if (is_curtain_down) {
    game_->finish();
    ++plan_.setting.seed;
    begin_game();
  }
  return true;
}

void Hosting::stop() {
  pacer_.reset();
  network_.close(ending_ ? "the game is over" : "the server has closed");
}

}  // namespace zombs
