#include "actors/io/network/client.hpp"

#include <algorithm>

#include "actors/io/network/event_rows.hpp"
#include "levels/physics/queries.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::network {

Client::Client(PacketSink& transport, PeerId server, const Welcome& welcome)
    : transport_(transport),
      server_(server),
      setting_(welcome.setting),
      steering_{welcome.game},
      replica_(welcome.setting) {}

void Client::receive(const WorldFrame& frame) {
  constexpr std::size_t most_corrections = 32;
  if (frame.game != steering_.game || !replica_.take(frame)) return;
  keep(frame.events, frame.tick, frame.player);
  if (!frame.steered) return;
  if (corrections_.size() == most_corrections) corrections_.pop_front();
  corrections_.emplace_back(frame.tick, *frame.steered);
}

void Client::receive(const ReliableEvents& reliable) {
  if (reliable.game == steering_.game) keep(reliable.events, reliable.tick, reliable.player);
}

void Client::keep(const WireRow& events, Ticks tick, PlayerId player) {
  constexpr std::size_t most_waiting = 8192;
  if (!player) reject_packet("is for no player");
  player_ = player;
  for (Envelope& event : take_events(events, tick, setting_.rules->names)) {
    if (events_.size() < most_waiting) events_.push_back(std::move(event));
  }
}

std::optional<ClientTick> Client::step(std::span<const Input> controls) {
  for (const Input& control : controls) {
    steer_builder_.take(control.body);
    if (const auto* say = control.body.as<Say>()) {
      const ChatLine line{plain_text(say->text, most_chat_letters)};
      transport_.send(server_, pack(line), Transport::Reliability::reliable);
    }
  }
  std::optional<ClientTick> client_tick;
  if (replica_.newest_tick() > 0) {
    std::optional<WorldSnapshot> world = replica_.world_at(clock_.advance(replica_.newest_tick()));
    if (world && levels::find_player(*world, player_) != nullptr)
      client_tick = play(std::make_shared<WorldSnapshot>(*std::move(world)));
  }
  steering_.ack = replica_.ack();
  transport_.send(server_, pack(steering_), Transport::Reliability::unreliable);
  return client_tick;
}

ClientTick Client::play(const std::shared_ptr<WorldSnapshot>& shown) {
  WorldSnapshot& world = *shown;
  const levels::Level& level = *setting_.floors[world.chapter.floor];
  const levels::PlayerMovement movement{level, world, *setting_.rules, player_};
  std::optional<Steered> truth;
  for (; !corrections_.empty() && corrections_.front().first <= world.tick;
       corrections_.pop_front())
    truth = corrections_.front().second;
  std::vector<Envelope> events = take_events_up_to(world);
  if (truth) prediction_.correct(*truth, movement, events);

  std::vector<Steer>& steers = steering_.steers;
  if (steers.size() == Steering::most_steers) steers.erase(steers.begin());
  const Steer& steer = steers.emplace_back(steer_builder_.build(world.tick));
  // In a scene the server moves him, so he is shown as the others are, and he fires nothing.
  const bool is_held = world.staging.is_in_scene();
  Prediction::Aims aims;
  if (is_held) {
    prediction_ = {};
  } else {
    aims = prediction_.steer(steer, shown, movement, events);
    prediction_.show(movement, world);
  }
  std::ranges::find(world.players, player_, &PlayerStatus::id)->look_sequence =
      steer_builder_.look_sequence();
  tracers_.advance(player_, is_held ? Steer{} : steer, aims, level, *setting_.rules, world, events);
  return {shown, std::move(events), player_};
}

std::vector<Envelope> Client::take_events_up_to(const WorldSnapshot& world) {
  // `GameEnded` waits until the snapshot shows the end too, since `outcome_for` needs that
  // snapshot.
  const auto is_due = [&](const Envelope& event) {
    return event.tick <= world.tick &&
           (event.body.as<GameEnded>() == nullptr || world.outcome != Outcome::running);
  };
  const auto later = std::stable_partition(events_.begin(), events_.end(), is_due);
  std::vector<Envelope> due(events_.begin(), later);
  events_.erase(events_.begin(), later);
  return due;
}

}  // namespace zombs::network
