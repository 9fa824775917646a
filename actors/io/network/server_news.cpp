// What a server tells its clients.

#include <algorithm>
#include <utility>

#include "actors/io/network/event_rows.hpp"
#include "actors/io/network/server.hpp"
#include "levels/physics/queries.hpp"

namespace zombs {
namespace {

/// Those that fit in a part of a frame: of a horde's, the nearest.
WireRow passing_events(const std::vector<Envelope>& events, const WorldSnapshot& world,
                       Vec3 viewer) {
  constexpr std::size_t most_bytes = Ledger::frame_bytes / 2;
  constexpr float earshot_metres = 50;
  std::vector<std::pair<float, std::size_t>> by_distance;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Character* zombie =
        events[i].from.kind() == Kind::zombie ? find_character(world, events[i].from) : nullptr;
    const float metres = zombie != nullptr ? glm::distance(zombie->position, viewer) : 0;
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

Interest Server::interest() {
  return {
      {Topic::figures, Topic::weapons, Topic::things, Topic::noises, Topic::story, Topic::faults}};
}

void Server::tell(const News& news) {
  if (!news.snapshot) return;
  if (const std::uint32_t floor = news.snapshot->chapter.floor; floor != world_->chapter.floor)
    welcome_ = pack(Welcome{game_, setting_, floor});
  world_ = news.snapshot;
  guest_list_.follow(*world_);
  std::vector<PersonStatus> people = world_->people;
  bool is_watched = false;
  for (auto& [peer, guest] : guests_) {
    const auto person = std::ranges::find(people, guest.ticket.name, &PersonStatus::name);
    if (!guest.play.has_joined || person == people.end() || person->is_away) continue;
    guest.play.player = person->id;
    person->ping_ms = outlet_.ping_ms(peer);
    pass_on(peer, guest.play, news.events);
    is_watched = true;
  }
  if (!is_watched || world_->tick < framed_at_ + frame_ticks) return;
  framed_at_ = world_->tick;
  const std::vector<KeyedRow> characters = character_rows(*world_);
  for (auto& [peer, guest] : guests_) {
    if (guest.play.player) send_frames(peer, guest.play, characters, people);
  }
}

void Server::pass_on(PeerId peer, Play& play, std::span<const Envelope> events) {
  Tidings tidings{game_, world_->tick, play.player};
  for (const Envelope& event : events) {
    const auto* steered = event.body.as<Steered>();
    if (steered != nullptr && event.from == play.player) play.steered = *steered;
    const std::optional<Outlet::Care> care = care_for(event, play.player);
    if (care == Outlet::Care::may_be_lost) play.passing.push_back(event);
    if (care == Outlet::Care::must_arrive) append_event(tidings.events, event, tidings.tick);
  }
  if (!tidings.events.empty()) outlet_.send(peer, pack(tidings), Outlet::Care::must_arrive);
}

void Server::send_frames(PeerId peer, Play& play, std::span<const KeyedRow> characters,
                         std::span<const PersonStatus> people) {
  const Character* character = find_character(*world_, play.player);
  const Vec3 viewer = character != nullptr ? character->position : Vec3(0);
  std::vector<KeyedRow> rows = own_rows(*world_, people, play.player);
  rows.insert(rows.end(), characters.begin(), characters.end());
  WorldFrame first{.game = game_,
                   .tick = world_->tick,
                   .player = play.player,
                   .steered = std::exchange(play.steered, std::nullopt),
                   .events = passing_events(std::exchange(play.passing, {}), *world_, viewer)};
  for (WorldFrame& frame : play.ledger.fill(std::move(first), rows, viewer))
    outlet_.send(peer, pack(std::move(frame)), Outlet::Care::may_be_lost);
}

}  // namespace zombs
