// What a server tells its clients.

#include <algorithm>
#include <utility>

#include "actors/io/network/event_rows.hpp"
#include "actors/io/network/server.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::network {
namespace {

/// Where it happened, for an event of which a horde can cause hundreds.
std::optional<Vec3> place_in_horde(const Envelope& event, const WorldSnapshot& world) {
  const auto* hit = event.body.as<Hit>();
  const Address subject = hit != nullptr ? hit->victim : event.from;
  if (subject.kind() != Kind::zombie) return std::nullopt;
  const Character* zombie = levels::find_character(world, subject);
  return zombie != nullptr ? std::optional(zombie->position) : std::nullopt;
}

/// Those that fit in a part of a frame: of a horde's, the nearest.
WireRow nearest_events(const std::vector<Envelope>& events, const WorldSnapshot& world,
                       Vec3 viewer) {
  constexpr std::size_t most_bytes = ReplicationState::frame_bytes / 2;
  constexpr float earshot_metres = 50;
  std::vector<std::pair<float, std::size_t>> by_distance;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const float metres = glm::distance(place_in_horde(events[i], world).value_or(viewer), viewer);
    if (metres < earshot_metres) by_distance.emplace_back(metres, i);
  }
  std::sort(by_distance.begin(), by_distance.end());
  WireRow row;
  for (const auto& [metres, index] : by_distance) {
    if (packed_bytes(row) > most_bytes) break;
    append_event(row, events[index], world.tick);
  }
  return row;
}

}  // namespace

bus::Interest Server::interest() {
  return {
      {Topic::figures, Topic::weapons, Topic::things, Topic::noises, Topic::story, Topic::faults}};
}

void Server::tell(const bus::News& news) {
  if (!news.snapshot) return;
  if (const std::uint32_t floor = news.snapshot->chapter.floor; floor != world_->chapter.floor)
    welcome_ = pack(Welcome{game_, setting_, floor});
  world_ = news.snapshot;
  slots_.follow(*world_);
  std::vector<PersonStatus> people = world_->people;
  bool is_watched = false;
  for (auto& [peer, client] : clients_) {
    const auto person = std::ranges::find(people, client.ticket.name, &PersonStatus::name);
    if (!client.play.has_joined || person == people.end() || person->is_away) continue;
    client.play.player = person->id;
    person->ping_ms = transport_.ping_ms(peer);
    pass_on(peer, client.play, news.events);
    is_watched = true;
  }
  // A skipped scene runs many times faster than the clock, and nobody sees it.
  const Ticks gap = world_->staging.was_skipped(framed_at_) && world_->staging.is_skipping()
                        ? ticks_per_second
                        : frame_ticks;
  if (!is_watched || world_->tick < framed_at_ + gap) return;
  framed_at_ = world_->tick;
  const std::vector<KeyedRow> characters = character_rows(*world_);
  for (auto& [peer, client] : clients_) {
    if (client.play.player) send_frames(peer, client.play, characters, people);
  }
}

void Server::pass_on(PeerId peer, Play& play, std::span<const Envelope> events) {
  ReliableEvents reliable{game_, world_->tick, play.player};
  for (const Envelope& event : events) {
    const auto* steered = event.body.as<Steered>();
    if (steered != nullptr && event.from == play.player) play.steered = *steered;
    const std::optional<Transport::Reliability> reliability =
        reliability_of(event, play.player, *setting_.rules);
    if (reliability == Transport::Reliability::unreliable) play.unreliable_events.push_back(event);
    if (reliability == Transport::Reliability::reliable)
      append_event(reliable.events, event, reliable.tick);
  }
  if (!reliable.events.empty())
    transport_.send(peer, pack(reliable), Transport::Reliability::reliable);
}

void Server::send_frames(PeerId peer, Play& play, std::span<const KeyedRow> characters,
                         std::span<const PersonStatus> people) {
  const Character* character = levels::find_character(*world_, play.player);
  const Vec3 viewer = character != nullptr ? character->position : Vec3(0);
  std::vector<KeyedRow> rows = own_rows(*world_, people, play.player, *setting_.rules);
  rows.insert(rows.end(), characters.begin(), characters.end());
  WorldFrame first{
      .game = game_,
      .tick = world_->tick,
      .player = play.player,
      .steered = std::exchange(play.steered, std::nullopt),
      .events = nearest_events(std::exchange(play.unreliable_events, {}), *world_, viewer)};
  for (WorldFrame& frame : play.replication.fill(std::move(first), rows, viewer))
    transport_.send(peer, pack(std::move(frame)), Transport::Reliability::unreliable);
}

}  // namespace zombs::network
