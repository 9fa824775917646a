#include "tools/shrink/input_fuzzer.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/queries.hpp"

namespace zombs::shrink {
namespace {

Input script_input(Address to, Body body) {
  return {Address(Kind::script), to, std::move(body)};
}

/// Round numbers make a shrunk scenario easier to read.
float in_tenths(float number) {
  return std::round(number * 10) / 10;
}

}  // namespace

std::vector<Input> InputFuzzer::next_inputs(const bus::Bus& bus) {
  std::vector<Input> inputs;
  for (const PlayerStatus& player : bus.world()->players) {
    while (random_.below(5) == 0) inputs.push_back(script_input(player.id, control(bus.names())));
  }
  if (bus.world()->characters.empty()) return inputs;
  for (const auto make_input :
       {&InputFuzzer::spawn, &InputFuzzer::disturb, &InputFuzzer::disturb}) {
    if (random_.below(15) != 0) continue;
    if (std::optional<Input> input = (this->*make_input)(bus)) inputs.push_back(*input);
  }
  return inputs;
}

Vec3 InputFuzzer::any_offset(float metres) {
  Vec3 offset;
  for (int i = 0; i < 3; ++i) offset[i] = in_tenths(random_.between(-metres, metres));
  return offset;
}

Body InputFuzzer::control(const KindNames& names) {
  switch (random_.below(8)) {
    case 0:
    case 1:
    case 2: return Press{any<Action>()};
    case 3: return Press{Action::jump};
    case 4: return Release{static_cast<Action>(random_.below(static_cast<int>(Action::fire) + 1))};
    case 5: return SelectWeapon{any<WeaponKind>(names)};
    default: return Look{in_tenths(random_.between(-2, 2)), in_tenths(random_.between(-1, 1))};
  }
}

/// It is often a medkit, so that players live long enough to test something.
Item InputFuzzer::any_gift(const Rules& rules) {
  const auto medkit = std::ranges::find(rules.items, ItemRole::medkit, &ItemRules::role);
  return random_.below(3) == 0 && medkit != rules.items.end() ? medkit->item
                                                              : any<Item>(rules.names);
}

/// Spawns something near a player, where it will have an effect.
std::optional<Input> InputFuzzer::spawn(const bus::Bus& bus) {
  constexpr std::size_t most_players = 4;
  const WorldSnapshot& world = *bus.world();
  const levels::Level& level = *bus.setting().floors.at(world.chapter.floor);
  const BodyRules& body = bus.setting().rules->body;
  const Vec3 centre =
      (world.players.empty() ? any_of(world.characters) : any_of(levels::player_characters(world)))
          .position;
  const Axis up = random_.below(4) == 0 ? any<Axis>() : levels::level_up;
  const Cell cell = level.grid().cell_at(centre + any_offset(6));
  const Vec3 place = level.grid().floor_of(cell, up);
  if (!level.grid().can_hold(cell, up) || level.standing_place(place, up, body) != place)
    return std::nullopt;
  const std::uint32_t what = random_.below(8);
  if (what == 0 && world.players.size() < most_players) {
    SpawnPlayer spawn{.position = place, .up = up, .weapons = {any<WeaponKind>(bus.names())}};
    for (const WeaponRules& weapon : bus.setting().rules->weapon_kinds) {
      if (weapon.is<HookRules>()) spawn.weapons.push_back(weapon.kind);
    }
    return script_input(the_director, std::move(spawn));
  }
  if (what < 4) return script_input(the_director, SpawnPickup{any<Item>(bus.names()), place, up});
  return script_input(the_director, SpawnZombie{.position = place,
                                                .kind = any<ZombieKind>(bus.names()),
                                                .hunting = random_.below(2) == 0,
                                                .up = up});
}

std::optional<Input> InputFuzzer::disturb(const bus::Bus& bus) {
  const WorldSnapshot& world = *bus.world();
  const Character& character =
      random_.below(2) == 0 ? world.characters.front() : any_of(world.characters);
  switch (random_.below(6)) {
    case 0:
    case 1: {
      const auto kind = static_cast<Kind>(static_cast<std::size_t>(Kind::director) +
                                          random_.below(static_cast<std::size_t>(Kind::app) -
                                                        static_cast<std::size_t>(Kind::director)));
      if (kind == Kind::zombie) return script_input(any_of(world.characters).id, Crash{});
      return script_input(Address(kind, is_numbered(kind) ? 1 + random_.below(4) : 1), Crash{});
    }
    case 2:
      if (character.is_survivor()) break;
      return script_input(
          character.id, Damage{static_cast<float>(random_.below(character.is_player() ? 10 : 150)),
                               {},
                               any_offset(30)});
    case 3:
      // Dead players are brought back, because a run without them tests little.
      if (!character.is_player() || character.is_alive() ||
          traits_of(world.contest.mode).has_checkpoints())
        break;
      return script_input(the_director, RespawnPlayer{PlayerId::from(character.id)});
    default:
      if (!character.is_player()) break;
      return script_input(character.id, ReceiveItem{any_gift(*bus.setting().rules)});
  }
  return std::nullopt;
}

}  // namespace zombs::shrink
