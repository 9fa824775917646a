#include "tools/scenario/invariants.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "messages/codec/json.hpp"
#include "messages/reference.hpp"

namespace zombs::scenario {
namespace {

std::optional<Violation> check_character(const Character& character, const levels::Grid& grid,
                                         const Rules& rules) {
  // This reads the cells directly, because the collision code is what is being tested.
  const levels::Box core = levels::bounds_of(character, rules.body).grown(Vec3(-0.005F));
  if (levels::any_cell(grid.cell_at(core.min), grid.cell_at(core.max),
                       [&](Cell cell) { return grid.is_solid(cell); })) {
    return Violation{Invariant::nobody_in_a_wall, 0,
                     fmt::format("{} is at {}", character.id.text(), to_json(character.position))};
  }
  if (character.is_survivor()) return std::nullopt;
  const float most =
      character.is_zombie() ? rules.of(character.zombie_kind).health : rules.player.health;
  if (character.is_alive() ? character.health > 0 && character.health <= most
                           : character.health == 0) {
    return std::nullopt;
  }
  return Violation{Invariant::health_in_range, 0,
                   fmt::format("{} is {} with {} of {}", character.id.text(),
                               character.is_alive() ? "alive" : "dead", character.health, most)};
}

template <class Item, class Key>
bool has_duplicates(const std::vector<Item>& items, Key key_of) {
  std::set<decltype(key_of(items.front()))> seen;
  return !std::all_of(items.begin(), items.end(),
                      [&](const Item& item) { return seen.insert(key_of(item)).second; });
}

std::optional<Violation> check_for_duplicates(const WorldSnapshot& world) {
  const auto duplicate = [](const std::string& what) {
    return Violation{Invariant::nothing_duplicated, 0, what + " twice"};
  };
  const auto id_of = [](const auto& thing) { return thing.id.bits(); };
  if (has_duplicates(world.characters, id_of)) return duplicate("a character is in the world");
  if (has_duplicates(world.pickups, id_of)) return duplicate("a pickup is in the world");
  for (const PlayerStatus& player : world.players) {
    if (has_duplicates(player.kit.weapons, [](WeaponKind kind) { return kind; })) {
      return duplicate(player.id.text() + " carries a weapon");
    }
  }
  if (has_duplicates(world.weapons, [](const WeaponStatus& weapon) {
        return std::pair(weapon.owner.bits(), weapon.kind);
      })) {
    return duplicate("a player's weapon is in the world");
  }
  return std::nullopt;
}

}  // namespace

std::string Violation::in_words() const {
  return fmt::format("tick {} breaks {}: {}", tick, name_of(invariant), detail);
}

std::optional<Violation> check_senders(std::span<const Envelope> log) {
  for (const Envelope& message : log) {
    const MessageInfo& type = info_of(message.body);
    if (type.is_sent_by(message.from.kind()) || is_outside(message.from.kind())) continue;
    return Violation{Invariant::senders_declared, message.tick,
                     fmt::format("{} sent {}, which messages/senders.hpp does not list for it",
                                 message.from.text(), type.name)};
  }
  return std::nullopt;
}

std::optional<Violation> Invariants::check(const bus::Setting& setting,
                                           std::span<const Envelope> log,
                                           const WorldSnapshot& world) {
  std::optional<Violation> found = check_senders(log);
  for (auto message = log.begin(); !found && message != log.end(); ++message) {
    found = check_message(*message, log);
  }
  const levels::Grid& grid = setting.floors.at(world.chapter.floor)->grid();
  for (auto character = world.characters.begin(); !found && character != world.characters.end();
       ++character) {
    found = check_character(*character, grid, *setting.rules);
  }
  if (!found) found = check_for_duplicates(world);
  if (found) found->tick = world.tick;
  return found;
}

std::optional<Violation> Invariants::check_message(const Envelope& message,
                                                   std::span<const Envelope> log) {
  const Body& body = message.body;
  if (body.as<Respawned>() != nullptr) dead_.erase(message.from);
  if (body.as<Died>() != nullptr && !dead_.insert(message.from).second) {
    return Violation{Invariant::one_death_each, 0, message.from.text() + " died again"};
  }
  if (body.as<PickupTaken>() != nullptr && !taken_.insert(message.from).second) {
    return Violation{Invariant::nothing_duplicated, 0, message.from.text() + " was taken again"};
  }
  const auto* restart = body.as<ActorRestarted>();
  const auto is_its_crash = [&](const Envelope& other) {
    return other.id == message.cause && other.body.as<Crash>() != nullptr;
  };
  if (restart == nullptr || std::any_of(log.begin(), log.end(), is_its_crash)) return std::nullopt;
  return Violation{Invariant::nothing_throws, 0,
                   restart->actor.text() + " threw: " + restart->reason};
}

}  // namespace zombs::scenario
