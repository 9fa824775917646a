#include "levels/physics/queries.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/physics/character_index.hpp"
#include "levels/physics/objectives.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::levels {
namespace {

template <class T, class Test>
const T* find_one(const std::vector<T>& items, Test test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

/// The body's volume ends at the neck, for a thick bolt too. Its shoulders are round, so that they
/// hide the head only from nearly straight below.
std::optional<Contact> contact_with_trunk(const Line& line, float radius,
                                          const Character& character, const BodyRules& body) {
  const float girth = body.radius + radius;
  if (character.is_prone()) {
    return first_contact(
        line, Box::standing(character.position, character.up, girth, body.crawler_eye_height));
  }
  const float chest = body.eye_height - body.head_radius - girth;
  std::optional<Contact> first =
      first_contact(line, Box::standing(character.position, character.up, girth, chest));
  keep_nearer(
      first,
      first_contact(line, Sphere{character.position + direction_of(character.up) * chest, girth}));
  return first;
}

/// The objectives that can be completed now.
std::span<const ObjectivePlan> open_objectives(const Level& level, const WorldSnapshot& world) {
  const std::vector<ObjectivePlan>& chain = level.plan().objectives;
  if (!world.objective || *world.objective >= chain.size()) return {};
  return std::span(chain)
      .first(end_of_open_objectives(chain, *world.objective))
      .subspan(*world.objective);
}

}  // namespace

const Character* find_character(const WorldSnapshot& world, Address id) {
  const auto among =
      id.kind() == Kind::player ? player_characters(world) : std::span(world.characters);
  const auto found = std::partition_point(
      among.begin(), among.end(), [&](const Character& character) { return character.id < id; });
  return found != among.end() && found->id == id ? &*found : nullptr;
}

const PlayerStatus* find_player(const WorldSnapshot& world, PlayerId id) {
  return find_one(world.players, [&](const PlayerStatus& player) { return player.id == id; });
}

const WeaponStatus* find_weapon(const WorldSnapshot& world, PlayerId owner, WeaponKind kind) {
  return find_one(world.weapons, [&](const WeaponStatus& weapon) {
    return weapon.owner == owner && weapon.kind == kind;
  });
}

const WeaponStatus* find_weapon(const WorldSnapshot& world, Address id) {
  return find_one(world.weapons, [&](const WeaponStatus& weapon) { return weapon.id == id; });
}

const RouteField* find_field(const WorldSnapshot& world, const Chase& chase) {
  const auto* routes =
      find_one(world.routes, [&](const auto& each) { return each.chase == chase; });
  return routes != nullptr ? routes->field.get() : nullptr;
}

const SurvivorStatus* find_survivor(const WorldSnapshot& world, Address id) {
  return find_one(world.survivors, [&](const SurvivorStatus& each) { return each.id == id; });
}

const DoorStatus* find_door(const WorldSnapshot& world, Address id) {
  if (world.doors.empty()) return nullptr;
  // A floor's doors are started together, so their numbers are consecutive.
  const std::size_t index = id.number() - world.doors.front().id.number();
  return index < world.doors.size() && world.doors[index].id == id ? &world.doors[index] : nullptr;
}

const PersonStatus* find_person(const WorldSnapshot& world, Address id) {
  const auto person =
      std::ranges::find_if(world.people, [&](const auto& each) { return each.id == id; });
  return person != world.people.end() ? &*person : nullptr;
}

const WorldSnapshot& rewound(const WorldSnapshot& world, Ticks lag) {
  const auto back = std::min<std::ptrdiff_t>(lag, std::ssize(world.past));
  return back > 0 ? *world.past[back - 1] : world;
}

bool are_allies(const WorldSnapshot& world, Address one, Address other) {
  if (one.kind() == Kind::survivor || other.kind() == Kind::survivor) return true;
  const PlayerStatus* first = find_player(world, PlayerId::from(one));
  const PlayerStatus* second = find_player(world, PlayerId::from(other));
  if (first == nullptr || second == nullptr) return false;
  return traits_of(world.contest.mode).is_cooperative() ||
         (first->team != Team::none && first->team == second->team);
}

Team winning_team(const WorldSnapshot& world) {
  const Contest& contest = world.contest;
  if (const PlayerStatus* winner = find_player(world, contest.winner)) return winner->team;
  if (!contest.winner || !contest.teams) return Team::none;
  return contest.team_scores.red > contest.team_scores.blue ? Team::red : Team::blue;
}

Outcome outcome_for(PlayerId player, const WorldSnapshot& world) {
  const PlayerId winner = world.contest.winner;
  if (!winner) return world.outcome;
  const Team team = winning_team(world);
  const PlayerStatus* status = find_player(world, player);
  const bool is_on_its_side = team != Team::none && status != nullptr && status->team == team;
  return winner == player || is_on_its_side ? Outcome::won : Outcome::lost;
}

bool has_use_for(Item item, const Kit& kit, float health, const Rules& rules) {
  const ItemRole role = rules.of(item).role;
  if (role == ItemRole::coolant)
    return std::ranges::any_of(kit.weapons,
                               [&](WeaponKind kind) { return takes_coolant(kind, rules); });
  if (role == ItemRole::medkit) return health < rules.player.health;
  const std::optional<WeaponKind> weapon = rules.of(item).weapon;
  return !weapon || !kit.has(*weapon) || rules.tier_of(*weapon).ammunition == item;
}

bool would_take(const PickupStatus& pickup, const Kit& kit, float health, const Level& level,
                const WorldSnapshot& world, const Rules& rules) {
  return has_use_for(pickup.item, kit, health, rules) ||
         std::ranges::any_of(open_objectives(level, world), [&](const ObjectivePlan& objective) {
           return asks_for(objective, pickup.item, pickup.position, level);
         });
}

bool can_touch(const Space& space, const Character& user, Vec3 position, Axis up,
               const Rules& rules) {
  if (glm::length(flattened(position - user.position, user.up)) > rules.player.reach) return false;
  // The target is a post that sticks out of the object, so that neither the object nor a wall
  // beside it blocks the line of sight.
  const Box grip = Box::standing(position, up, rules.door.thickness, rules.body.height / 2);
  const Vec3 eyes = eyes_at(user.position, user.up, rules.body);
  const Vec3 nearest = glm::clamp(eyes, grip.min, grip.max);
  // Where cells are small, the post can poke through a floor, so its foot must be visible from the
  // touched point too.
  const Vec3 foot =
      approach(position + direction_of(up) * Space::tolerance, nearest, Space::tolerance);
  return std::abs((nearest - eyes)[dimension_of(user.up)]) <= rules.body.height &&
         space.is_clear(eyes, nearest) && space.without_obstacles().is_clear(nearest, foot);
}

std::optional<Usable> find_usable(const Level& level, const WorldSnapshot& world,
                                  const Character& user, const Kit& kit, const Rules& rules) {
  const Space space = level.space(world);
  std::optional<Usable> best;
  std::pair<bool, float> best_rank;
  const auto consider = [&](const Usable& thing, Vec3 grip, Axis up, bool is_useless = false) {
    // What lies behind counts as farther by a whole reach, and what lies beside by half of one.
    const Vec3 way = flattened(thing.position - user.position, user.up);
    const float facing = glm::dot(unit_or(way, user.forward), user.forward);
    const std::pair rank(is_useless, glm::length(way) + (1 - facing) * rules.player.reach / 2);
    if ((best && rank >= best_rank) || !can_touch(space, user, grip, up, rules)) return;
    best = thing;
    best_rank = rank;
  };
  // Among things in one place the first wins. Doors come last, because they never go away and would
  // hide the others.
  for (const PickupStatus& pickup : world.pickups) {
    consider({pickup.id, pickup.position}, pickup.position, pickup.up,
             !would_take(pickup, kit, user.health, level, world, rules));
  }
  for (const ObjectivePlan& objective : open_objectives(level, world)) {
    if (objective.deed == ObjectiveKind::use)
      consider({the_director, objective.position}, objective.position, objective.up);
  }
  for (std::size_t i = 0; i < world.doors.size(); ++i) {
    const Vec3 threshold = level.doorways()[i].position;
    const Vec3 handle = centre_at(threshold, level_up, rules.body);
    if (world.doors[i].id) consider({world.doors[i].id, threshold}, handle, level_up);
  }
  return best;
}

std::optional<std::uint32_t> door_ahead(const Level& level, const WorldSnapshot& world, Vec3 centre,
                                        Vec3 heading, float reach) {
  const Grid& grid = level.grid();
  const Line way{centre, centre + heading * reach};
  for (const Vec3 point : {way.from, way.to}) {
    const Cell cell = grid.cell_at(point);
    if (!grid.contains(cell)) continue;
    const std::optional<std::uint32_t> door = level.door_in(grid.index_of(cell));
    if (!door || *door >= world.doors.size() || world.doors[*door].open) continue;
    if (first_contact(way, level.doorways()[*door].box)) return door;
  }
  return std::nullopt;
}

std::optional<ShotHit> trace_shot(const Level& level, const WorldSnapshot& world, const Line& line,
                                  float radius, CharacterId shooter, const BodyRules& body,
                                  std::span<const CharacterId> pierced) {
  std::optional<Contact> first = level.space(world).trace(line);
  CharacterId victim;
  bool head = false;
  const Vec3 travel = line.at(first ? first->fraction : 1) - line.from;
  const Box swept = Box::around(line.from, Vec3(radius + body.head_radius)).stretched(travel);
  for (const Character* character : characters_in(level.grid(), world, swept, body)) {
    if (character->id == shooter || are_allies(world, shooter, character->id) ||
        std::ranges::count(pierced, character->id) > 0)
      continue;
    Sphere skull = head_of(*character, body);
    skull.radius += radius;
    const bool body_first = keep_nearer(first, contact_with_trunk(line, radius, *character, body));
    const bool head_first = keep_nearer(first, first_contact(line, skull));
    if (!body_first && !head_first) continue;
    victim = character->id;
    head = head_first;
  }
  if (!first) return std::nullopt;
  return ShotHit{*first, victim, head};
}

/// They lie on a sunflower's spiral, which covers the cone evenly however many there are.
std::vector<Bolt> bolts_of_shot(const Bolt& aim, const BoltRules& gun, Ticks tick) {
  constexpr float golden_angle = 2.399963F;
  const Vec3 ahead = unit_or(aim.direction, Vec3(0));
  std::vector<Bolt> bolts(gun.bolts_per_shot, Bolt{aim.position, ahead});
  if (gun.spread_degrees == 0) return bolts;

  // Multiples of the golden ratio's fraction keep any series of shots from repeating.
  const std::uint32_t mixed = static_cast<std::uint32_t>(tick) * 0x9e3779b9U;
  const float outwards = static_cast<float>(mixed >> 16U) / 0x10000;
  const float turn = static_cast<float>(mixed & 0xffffU) / 0x10000 * 2 * pi;
  const Vec3 side = unit_or(glm::cross(ahead, direction_of(level_up)), Vec3(1, 0, 0));
  const Vec3 above = glm::cross(side, ahead);
  for (std::size_t i = 0; i < bolts.size(); ++i) {
    const auto place = static_cast<float>(i);
    const float off = radians(gun.spread_degrees) *
                      std::sqrt((place + outwards) / static_cast<float>(bolts.size()));
    const float round = turn + place * golden_angle;
    bolts[i].direction =
        ahead * cosine(off) + (side * cosine(round) + above * sine(round)) * sine(off);
  }
  return bolts;
}

std::optional<ShotHit> fly_bolt(Bolt& bolt, const Level& level, const WorldSnapshot& world,
                                PlayerId shooter, const BoltRules& gun, const BodyRules& body,
                                std::span<const CharacterId> pierced) {
  const Line line{bolt.position, bolt.position + bolt.direction * (gun.bolt_speed * tick_seconds)};
  const std::optional<ShotHit> hit =
      trace_shot(level, world, line, gun.bolt_radius, shooter, body, pierced);
  bolt.position = hit ? line.at(hit->contact.fraction) : line.to;
  return hit;
}

bool is_exposed(const Character& character, Vec3 from, const Space& space, const BodyRules& body) {
  return space.is_clear(from, head_of(character, body).centre) ||
         space.is_clear(from, centre_of(character, body));
}

BlastHit blast_on(const Character& character, const Sphere& blast, const BodyRules& body) {
  const Vec3 way = centre_of(character, body) - blast.centre;
  return {1 - std::min(glm::length(way) / blast.radius, 1.0F) * 2 / 3,
          unit_or(flattened(way, character.up), Vec3(0))};
}

std::vector<ThrownZombie> thrown_by(const Sphere& blast, std::span<const Character* const> caught,
                                    float push, float lift, const Space& space,
                                    const BodyRules& body) {
  std::vector<ThrownZombie> thrown;
  for (const Character* each : caught) {
    if (!each->is_zombie() || !is_exposed(*each, blast.centre, space, body)) continue;
    const BlastHit hit = blast_on(*each, blast, body);
    thrown.push_back({ZombieId::from(each->id),
                      (hit.away + direction_of(each->up) * lift) * (push * hit.force)});
  }
  return thrown;
}

std::vector<const Character*> corpses_in(const WorldSnapshot& world, const Sphere& sphere,
                                         std::size_t most) {
  std::vector<const Character*> corpses;
  for (const Character& zombie : zombie_characters(world)) {
    if (corpses.size() == most) break;
    if (!zombie.is_alive() &&
        length_squared(zombie.position - sphere.centre) <= sphere.radius * sphere.radius) {
      corpses.push_back(&zombie);
    }
  }
  return corpses;
}

}  // namespace zombs::levels
