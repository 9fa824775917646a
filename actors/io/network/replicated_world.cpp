#include "actors/io/network/replicated_world.hpp"

#include <algorithm>
#include <utility>

#include "actors/io/network/wire_row.hpp"
#include "levels/geometry/props.hpp"
#include "levels/physics/character_index.hpp"

namespace zombs::network {
namespace {

constexpr Wounds every_wound = wound_of(BodyPart::head) | wound_of(BodyPart::arm, Side::left) |
                               wound_of(BodyPart::arm, Side::right) |
                               wound_of(BodyPart::leg, Side::left) |
                               wound_of(BodyPart::leg, Side::right);

/// A character and its status may come in different frames, and neither is of use alone.
template <class Status>
void keep_those_with_characters(std::vector<Status>& statuses, const WorldSnapshot& world) {
  // `find_character` cannot be used here, because it assumes that every player has a character.
  std::erase_if(statuses, [&](const Status& each) {
    return !std::ranges::binary_search(
        world.characters, each.id.bits(), {},
        [](const Character& character) { return character.id.bits(); });
  });
  std::sort(statuses.begin(), statuses.end(),
            [](const Status& one, const Status& other) { return one.id < other.id; });
  const auto are_one = [](const Status& one, const Status& other) { return one.id == other.id; };
  if (std::adjacent_find(statuses.begin(), statuses.end(), are_one) != statuses.end())
    reject_packet("has somebody twice");
}

/// The keys give the indices, which keeps the lists in order and within the level's limits.
void add_scenery(RowKey key, RowReader row, const levels::LevelPlan& plan, WorldSnapshot& world) {
  const std::uint32_t index = number_of(key);
  const auto is_named_in = [&](const auto& list) {
    return index < list.size() && !list[index].id.empty();
  };
  SceneryStatus& scenery = world.scenery;
  if (kind_of(key) == RowKind::lamp && is_named_in(plan.lamps)) {
    scenery.lamps.emplace_back(row.take<LampStatus>()).index = index;
  } else if (kind_of(key) == RowKind::prop && is_named_in(plan.furniture)) {
    PropStatus& prop = scenery.props.emplace_back(row.take<PropStatus>());
    prop.index = index;
    levels::update_bounds(prop, world.tick);
  } else if (kind_of(key) == RowKind::breakable && index < scenery.breakables.size()) {
    scenery.breakables[index] = row.take<BreakableStatus>();
  }
}

}  // namespace

bool ReplicatedWorld::take(const WorldFrame& frame) {
  constexpr std::size_t most_things = 500'000;
  constexpr Ticks last_tick = std::numeric_limits<Ticks>::max() / 2;
  if (frame.tick < 1 || frame.tick > last_tick) reject_packet("has no such tick");
  if (frame.tick < newest_tick_ || !acknowledge(frame.number)) return false;
  newest_tick_ = frame.tick;
  RowKey key = 0;
  for (RowReader in(frame.changes); !in.is_done();) {
    key += in.next_between(0, last_row_key - key);
    const Ticks age = in.next_between(0, frame.tick);
    const auto known = tracks_.find(key);
    const WireRow* base =
        known != tracks_.end() ? known->second.row_of_tick(frame.tick - age) : nullptr;
    if (age > 0 && base == nullptr) reject_packet("changes a row that never came");
    WireRow row = age > 0 ? take_change(in, *base) : in.take<WireRow>();
    if (tracks_.size() >= most_things) reject_packet("has too many things");
    tracks_[key].add({frame.tick, std::move(row)});
  }
  return true;
}

bool ReplicatedWorld::acknowledge(std::uint32_t number) {
  constexpr std::uint32_t bits = 32;
  if (number > ack_.newest) {
    const std::uint32_t ahead = number - std::exchange(ack_.newest, number);
    ack_.earlier = ahead > bits ? 0 : (std::uint64_t{ack_.earlier} * 2 + 1) << (ahead - 1);
    return true;
  }
  const std::uint32_t back = ack_.newest - number;
  if (back == 0 || back > bits || (ack_.earlier >> (back - 1) & 1U) != 0) return false;
  ack_.earlier |= 1U << (back - 1);
  return true;
}

std::optional<WorldSnapshot> ReplicatedWorld::world_at(Ticks tick) {
  std::erase_if(tracks_, [&](const auto& entry) { return entry.second.is_over(tick); });
  const auto game_state = tracks_.find(key_of(RowKind::game_state, 0));
  if (game_state == tracks_.end() || game_state->second.at(tick) == nullptr) return std::nullopt;

  const KindNames& names = setting_.rules->names;
  WorldSnapshot world{.tick = tick};
  // The order of the keys is the order of addresses, which a snapshot's characters must have.
  for (auto& [key, track] : tracks_) {
    const Track::Sample* sample = track.at(tick);
    if (sample == nullptr) continue;
    // The removal of the last floor's things may not have arrived yet.
    const RowKind kind = kind_of(key);
    const bool is_of_floor = kind > RowKind::player_status && kind != RowKind::player;
    if (is_of_floor && sample->tick < world.chapter.entered_at) continue;
    kind >= RowKind::player
        ? add_character(key, track.pose_at(tick, level_of(world), *setting_.rules), world)
        : add_thing(key, RowReader(sample->row, &names), world);
  }
  keep_those_with_characters(world.players, world);
  keep_those_with_characters(world.survivors, world);
  levels::index_characters(level_of(world).grid(), world, setting_.rules->body);
  return world;
}

void ReplicatedWorld::add_character(RowKey key, const Track::Pose& pose,
                                    WorldSnapshot& world) const {
  const Kind kind = kind_of(key) == RowKind::player   ? Kind::player
                    : kind_of(key) == RowKind::zombie ? Kind::zombie
                                                      : Kind::survivor;
  const auto id = CharacterId::from(Address(kind, number_of(key)));
  const auto is_his = [&](const auto& status) { return status.id == id; };
  if (kind == Kind::player) {
    const auto status = std::ranges::find_if(world.players, is_his);
    if (status == world.players.end()) return;
    status->pitch = std::clamp(pose.row.pitch, -levels::pi / 2, levels::pi / 2);
  } else if (kind == Kind::survivor && std::ranges::none_of(world.survivors, is_his)) {
    return;
  }
  const levels::Grid& grid = level_of(world).grid();
  const CharacterRow& row = pose.row;
  const Wounds possible = kind == Kind::zombie ? every_wound : 0;
  if ((row.wounds & ~possible) != 0 || (kind != Kind::zombie && row.posture != Posture::upright))
    reject_packet("has a body that no character can have");
  world.characters.push_back(
      {id, glm::clamp(pose.position, Vec3(0), Vec3(grid.size()) * grid.cell_metres()), pose.forward,
       pose.velocity, row.health, std::clamp(row.activity_since, 0, world.tick), row.activity,
       row.up, row.zombie_kind, row.mind, row.posture, row.wounds, row.hit_from});
}

void ReplicatedWorld::add_thing(RowKey key, RowReader row, WorldSnapshot& world) const {
  switch (kind_of(key)) {
    case RowKind::game_state: {
      const auto game_state = row.take<GameState>();
      if (number_of(key) != 0 || game_state.chapter.floor >= setting_.floors.size())
        reject_packet("has no such floor");
      world.objective = game_state.objective;
      world.objective_since = game_state.objective_since;
      world.outcome = game_state.outcome;
      world.contest = game_state.contest;
      world.chapter = game_state.chapter;
      world.staging = game_state.staging;
      world.doors = level_of(world).initial_doors();
      world.scenery = {.is_power_cut = game_state.is_power_cut,
                       .breakables = level_of(world).initial_scenery().breakables};
      if (world.objective >= level_of(world).plan().objectives.size()) world.objective.reset();
      return;
    }
    case RowKind::person: return world.people.push_back(row.take<PersonStatus>());
    case RowKind::player_status: {
      const Kit& kit = world.players.emplace_back(row.take<PlayerStatus>()).kit;
      if (kit.tiers.size() != kit.weapons.size()) reject_packet("has a weapon without a tier");
      return;
    }
    case RowKind::survivor_status:
      if (const auto survivor = row.take<SurvivorStatus>();
          survivor.index < level_of(world).plan().survivors.size()) {
        world.survivors.push_back(survivor);
      }
      return;
    case RowKind::weapon: return world.weapons.push_back(row.take<WeaponStatus>());
    case RowKind::door:
      if (number_of(key) < world.doors.size()) world.doors[number_of(key)] = row.take<DoorStatus>();
      return;
    case RowKind::lamp:
    case RowKind::prop:
    case RowKind::breakable: return add_scenery(key, row, level_of(world).plan(), world);
    default: return world.pickups.push_back(row.take<PickupStatus>());
  }
}

}  // namespace zombs::network
