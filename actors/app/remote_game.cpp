#include "actors/app/remote_game.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "levels/physics/queries.hpp"
#include "messages/codec/hash.hpp"
#include "messages/system/interrupt.hpp"

namespace zombs::app {

RemoteGame::RemoteGame(ClientOptions options, bus::Runtime& runtime)
    : options_(std::move(options)), runtime_(runtime), connection_(options_.connection) {}

bool RemoteGame::has_next() const {
  return connection_.is_open() && connection_.has_new_game() && !is_over();
}

bool RemoteGame::begin_next(const std::function<bool()>& goes_on) {
  if (is_over()) return false;
  system::wait_while([&] {
    connection_.poll();
    return connection_.is_open() && !connection_.has_new_game() && (!goes_on || goes_on());
  });
  if (system::was_interrupted() || !has_next()) return false;

  welcome_ = connection_.take_new_game();
  client_.emplace(outgoing_, connection_.server(), welcome_);
  shown_ = nullptr;
  ticks_since_end_ = 0;
  if (ticks_ == 0) received_before_play_ = connection_.link().bytes_received();
  if (options_.autopilot) {
    bus::Setting setting = welcome_.setting;
    setting.seed = hash_bytes(options_.connection.name);
    autopilot_.emplace(runtime_, setting, options_.skill);
  }
  services_.emplace(runtime_).add(connection_);
  return true;
}

bool RemoteGame::is_over() const {
  // Time for the other clients to see the scores with this one still among them.
  constexpr Ticks scoreboard_ticks = 2 * ticks_per_second;
  return ticks_ == options_.ticks || (autopilot_ && ticks_since_end_ >= scoreboard_ticks);
}

void RemoteGame::receive(const network::IncomingPackets& packets, bus::Outbox& /*out*/) {
  for (const auto& packet : packets.all)
    std::visit([&](const auto& each) { client_.value().receive(each); }, packet);
}

void RemoteGame::advance(bus::Outbox& out) {
  const std::optional<network::ClientTick> client_tick =
      client_.value().step(services().take_inputs());
  out.send(the_network, SendPackets{attach(std::exchange(outgoing_, {}))});
  if (client_tick) show(*client_tick);
}

void RemoteGame::show(const network::ClientTick& client_tick) {
  if (!shown_) spdlog::info("playing as {}", client_.value().player().text());
  const bool has_ended = shown_ && levels::ends_the_game(shown_->outcome, shown_->contest.mode);
  ticks_since_end_ = has_ended ? ticks_since_end_ + 1 : 0;
  if (ticks_since_end_ == 0) shown_ = client_tick.world;
  ++ticks_;
  services().set_viewer(client_tick.player);
  services().publish(client_tick.events, client_tick.world);
  if (!autopilot_) return;
  for (Input& control : autopilot_->play(client_tick)) services().add_input(std::move(control));
}

ClientSummary RemoteGame::summary() const {
  if (!shown_) return {};
  const PlayerId player = client_.value().player();
  const PersonStatus* person = levels::find_person(*shown_, player);
  const auto a_second = [&](std::uint64_t bytes) { return bytes * ticks_per_second / ticks_; };
  return {ticks_,
          player,
          levels::outcome_for(player, *shown_),
          shown_->contest.winner,
          scores_in(*shown_),
          person != nullptr ? person->ping_ms : 0,
          client_.value().tracers().own_hits(),
          a_second(connection_.link().bytes_received() - received_before_play_),
          a_second(connection_.link().bytes_sent())};
}

}  // namespace zombs::app
