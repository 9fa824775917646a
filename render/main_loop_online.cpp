// The main loop's games that are played with others.

#include <atomic>
#include <future>

#include <spdlog/spdlog.h>

#include "actors/app/game_server.hpp"
#include "actors/io/network/discovery.hpp"
#include "actors/storage/format.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/text/plain_text.hpp"
#include "render/available_games.hpp"
#include "render/main_loop.hpp"

namespace zombs::render {
namespace {

constexpr const char* this_machine = "127.0.0.1";

app::ServeOptions serving(const ui::GameChoice& choice, const ui::MultiplayerChoice& multiplayer,
                          const app::DataFolder& data) {
  const Mode mode = data.floor_files(choice.level).front().level->plan().mode;
  // The host takes the place of one.
  const std::uint32_t bots =
      std::min(choice.bots.value_or(0) + 1, data.rules()->company.most_people_in(mode));
  app::ServeOptions options{.game = {.level = choice.level,
                                     .difficulty = choice.difficulty,
                                     .bots = bots > 1 ? bots : 0,
                                     .skill = choice.skill,
                                     .teams = choice.teams && traits_of(mode).is_match()},
                            .password = multiplayer.password,
                            .repeats = true};
  if (multiplayer.is_private) options.bind = this_machine;
  return options;
}

/// The server of a game that is hosted from the title screen. Its games follow one another on a
/// thread of its own, whatever the window is doing.
class ListenServer {
public:
  ListenServer(const app::ServeOptions& options, const app::DataFolder& data, unsigned threads)
      : server_(options,
                {{options.game.level, app::GamePlan(options.game, data, app::Pilot::guest)}},
                threads),
        result_(std::async(std::launch::async,
                           [this] { return server_.run([this] { return is_wanted_.load(); }); })) {}
  ListenServer(const ListenServer&) = delete;
  ListenServer& operator=(const ListenServer&) = delete;
  ~ListenServer() { is_wanted_ = false; }

  const bus::PublicKey& key() const { return server_.key(); }

  /// Throws what the server did.
  void finish() {
    is_wanted_ = false;
    result_.get();
  }

private:
  app::GameServer server_;
  std::atomic<bool> is_wanted_ = true;
  std::future<app::GameServer::Result> result_;
};

}  // namespace

std::vector<ui::NearbyGame> MainLoop::search_nearby() {
  constexpr std::size_t most_letters_in_row = 22;
  std::vector<ui::NearbyGame> nearby;
  for (const auto& [address, advert] : network::find_games(network::Endpoint::named(
           std::string(network::broadcast_address), network::default_port))) {
    nearby.push_back(
        {address,
         fmt::format("{}   {} / {}", plain_text(advert.level, most_letters_in_row), advert.people,
                     advert.places),
         address + (advert.version != storage::build_id() ? ". It is of another version."
                    : advert.has_password                 ? ". It needs a password."
                                                          : "")});
  }
  return nearby;
}

void MainLoop::join(const app::ClientOptions& options, const std::filesystem::path& screenshot,
                    const std::function<void(const app::RemoteGame&)>& report) {
  std::optional<ui::GameChoice> next;
  {
    std::optional<app::RemoteGame> game(std::in_place, options, runtime_);
    const system::ShutdownStep without_display([&] {
      report(*game);
      game.reset();
      refuse_screenshot(screenshot);
    });
    next = play_remote(*game, options.autopilot, screenshot);
    if (!next) report(*game);
  }
  go_on_to(next);
}

/// A host plays as a client of their own server, like everybody else.
std::optional<ui::GameChoice> MainLoop::play_with_others(const ui::GameChoice& choice) {
  const ui::MultiplayerChoice& multiplayer = choice.multiplayer.value();
  std::string trouble;
  try {
    std::optional<ListenServer> server;
    network::ConnectOptions connection{multiplayer.address, multiplayer.name, multiplayer.password};
    if (!choice.level.empty()) {
      const app::DataFolder data = data_for(choice, data_);
      server.emplace(serving(choice, multiplayer, data), data, runtime_.threads());
      connection.address = this_machine;
      connection.server_key = server->key();
    }
    std::optional<app::RemoteGame> game(std::in_place, app::ClientOptions{std::move(connection)},
                                        runtime_);
    const auto leave = [&] {
      game.reset();
      if (server) server->finish();
    };
    const system::ShutdownStep without_display(leave);
    std::optional<ui::GameChoice> next = play_remote(*game, false, {});
    trouble = game->close_reason();
    const bool has_chosen_to_leave = next || (trouble.empty() && game->has_begun());
    leave();
    if (has_chosen_to_leave) return next;
  } catch (const BadInput& error) {
    return show_trouble(ui::TitlePage::multiplayer, error);
  }
  return visit_title({.page = trouble.empty() ? ui::TitlePage::first : ui::TitlePage::multiplayer,
                      .trouble = trouble})
      .chosen();
}

std::optional<ui::GameChoice> MainLoop::play_remote(app::RemoteGame& game, bool spectate,
                                                    const std::filesystem::path& screenshot) {
  const bool is_watched = !display_.is_offscreen();
  RenderOptions render_options = render_options_;
  render_options.spectate = spectate;
  render_options.is_online = true;
  while (game.begin_next([&] { return !is_watched || title_.wait("Connecting…"); })) {
    const bus::Setting& setting = game.welcome().setting;
    display_.use_assets(data_.assets_for(setting.mods));
    RenderActor render(display_, setting.floors, setting.rules, render_options);
    FrameLoop frames(game, setting, render, display_.assets(), is_watched);
    if (is_watched) render.warm_up(game.welcome().floor);
    const std::optional<Exit> exit = run(frames);
    frames.finish();
    render_options.crosshair = render_options_.crosshair = render.crosshair();
    if (exit && exit->next) return exit->next;
    if (!exit && !system::was_interrupted() && game.has_next()) continue;
    save_screenshot(render, screenshot);
    break;
  }
  return std::nullopt;
}

}  // namespace zombs::render
