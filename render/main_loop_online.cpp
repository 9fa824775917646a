// The games of a sitting that are played with others.

#include <spdlog/spdlog.h>

#include "actors/app/connection.hpp"
#include "actors/app/hosting.hpp"
#include "actors/io/audio_mixer/mixer.hpp"
#include "actors/io/network/finder.hpp"
#include "actors/io/recorder/format.hpp"
#include "messages/codec/plain_text.hpp"
#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"

namespace zombs {
namespace {

constexpr const char* this_machine = "127.0.0.1";

ServeOptions serving(const GameChoice& choice, const Meeting& meeting, const DataFolder& data) {
  const Mode mode = data.floor_files(choice.level).front().level->plan().mode;
  // The host takes the place of one.
  const std::uint32_t bots =
      std::min(choice.bots.value_or(0) + 1, data.rules()->company.most_people_in(mode));
  ServeOptions options{.game = {.level = choice.level,
                                .difficulty = choice.difficulty,
                                .bots = bots > 1 ? bots : 0,
                                .skill = choice.skill,
                                .teams = choice.teams && mode == Mode::hook},
                       .password = meeting.password,
                       .repeats = true};
  if (meeting.is_private) options.bind = this_machine;
  return options;
}

}  // namespace

std::vector<NearbyGame> Sitting::search_nearby() {
  constexpr std::size_t most_letters_in_row = 22;
  std::vector<NearbyGame> nearby;
  for (const auto& [address, advert] :
       find_games(Endpoint::named(std::string(everybody_nearby), default_port))) {
    nearby.push_back({address,
                      fmt::format("{}   {} / {}", plain_text(advert.level, most_letters_in_row),
                                  advert.people, advert.places),
                      address + (advert.version != build_id() ? ". It is of another version."
                                 : advert.has_password        ? ". It needs a password."
                                                              : "")});
  }
  return nearby;
}

/// A host plays as a client of his own server, like everybody else.
std::optional<GameChoice> Sitting::meet(const GameChoice& choice) {
  const Meeting& meeting = choice.meeting.value();
  std::string news;
  try {
    std::optional<Hosting> hosting;
    JoinTerms terms{meeting.address, meeting.name, meeting.password};
    if (!choice.level.empty()) {
      hosting.emplace(serving(choice, meeting, invocation_.data), invocation_);
      terms.address = this_machine;
      terms.server_key = hosting->key();
    }
    std::optional<Connection> connection;
    connection.emplace(std::move(terms), runtime_);
    const auto leave = [&] {
      connection.reset();
      if (hosting) hosting->finish();
    };
    const ShutdownStep without_display(leave);
    std::optional<GameChoice> next = play_online(*connection, false, {});
    news = connection->farewell();
    const bool has_chosen_to_leave = next || (news.empty() && connection->welcome());
    leave();
    if (has_chosen_to_leave) return next;
  } catch (const BadInput& error) {
    spdlog::error("{}", error.what());
    news = error.what();
  }
  return visit_title(
             {.page = news.empty() ? TitlePage::first : TitlePage::meeting, .trouble = news})
      .chosen();
}

std::optional<GameChoice> Sitting::play_online(Connection& connection, bool spectate,
                                               const std::filesystem::path& screenshot) {
  const auto is_connecting = [&] { return connection.is_open() && !connection.welcome(); };
  wait_while(
      [&] { return is_connecting() && (display_.is_offscreen() || title_.wait("Connecting…")); });
  RenderOptions look = look_;
  look.spectate = spectate;
  look.is_online = true;
  look.can_save = false;
  while (const std::optional<Welcome> welcome = connection.welcome()) {
    const Setting& setting = welcome->setting;
    RenderActor render(display_, setting.floors, setting.rules, look);
    if (!display_.is_offscreen()) render.warm_up(welcome->floor);
    std::optional<Mixer> mixer;
    Audience audience(runtime_);
    if (!display_.is_offscreen())
      audience.add(mixer.emplace(invocation_.data.assets(), setting.floors, setting.rules));
    Attendance& attendance = audience.attend(Address(Kind::render), RenderActor::interest());
    Connection::Playing playing(connection, *welcome, &audience);

    std::optional<Departure> departure;
    if (display_.is_offscreen())
      wait_while([&] { return render.follow(attendance), playing.goes_on(); });
    while (!departure && !was_interrupted() && playing.goes_on()) {
      if (mixer) mixer->set_loudness(display_.settings().loudness);
      departure = departure_for(render.frame(attendance));
    }
    look.crosshair = look_.crosshair = render.crosshair();
    if (departure && departure->next) return departure->next;
    if (!departure && !was_interrupted() && connection.is_open()) continue;
    save_screenshot(render, screenshot);
    break;
  }
  return std::nullopt;
}

}  // namespace zombs
