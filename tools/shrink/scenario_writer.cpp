#include "tools/shrink/scenario_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/editing/toml_formatting.hpp"
#include "levels/geometry/props.hpp"
#include "levels/physics/queries.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/rules/rule_layers.hpp"
#include "tools/scenario/scenario_file.hpp"
#include "tools/trace/difference.hpp"

namespace zombs::shrink {
namespace {

/// TOML has no way to write nothing, and a key that is left out means the same.
Value without_nulls(Value value) {
  std::erase_if(value.items, [](const Value& item) { return item.shape == Value::Shape::nothing; });
  for (Value& item : value.items) item = without_nulls(std::move(item));
  return value;
}

/// The parts of `value` that differ from `usual`, or nothing if they are the same. A kind that is
/// like another takes nothing from the usual kind of its name, so it is kept whole.
Value overrides_of(const Value& value, const Value& usual) {
  if (trace::are_identical(value, usual)) return {};
  if (value.shape != Value::Shape::table || usual.shape != Value::Shape::table || has_parent(value))
    return without_nulls(value);
  Value rest{Value::Shape::table};
  for (const Value& item : value.items) {
    const Value* known = usual.find(item.key);
    Value differing = known != nullptr ? overrides_of(item, *known) : without_nulls(item);
    if (differing.shape != Value::Shape::nothing) rest.set(item.key, std::move(differing));
  }
  return rest;
}

/// `later_floors` takes the place of `next`, so that the scenario needs no other file.
Value level_table(levels::LevelPlan plan, const KindNames& names) {
  plan.next.clear();
  Value level = to_value(plan, names);
  std::erase_if(level.items, [usual = to_value(levels::LevelPlan{}, names)](const Value& part) {
    return trace::are_identical(part, usual.at(part.key));
  });
  return level;
}

Value base_scenario(const bus::Setting& setting, Ticks ticks, const Rules& usual_rules) {
  Value scenario = to_value(Value{Value::Shape::table}, "the scenario");
  scenario.set("ticks", to_value(ticks));
  scenario.set("seed", to_value(setting.seed));
  Value overrides = overrides_of(to_value(*setting.rules), to_value(usual_rules));
  if (overrides.shape != Value::Shape::nothing) scenario.set("rules", std::move(overrides));
  return scenario;
}

void add_player(const Character& character, const bus::Bus& bus, std::vector<Value>& sends) {
  const PlayerStatus& status = *levels::find_player(*bus.world(), PlayerId::from(character.id));
  const Kit& kit = status.kit;
  SpawnPlayer spawn{character.position, character.forward, character.up,
                    {kit.in_hand},      status.team,       kit.keys};
  std::remove_copy(kit.weapons.begin(), kit.weapons.end(), std::back_inserter(spawn.weapons),
                   kit.in_hand);
  sends.push_back(send_table(1, the_director, spawn, bus.names()));
  sends.push_back(send_table(2, character.id, Look{0, status.pitch}, bus.names()));
  const std::int64_t held = bus.state_of(character.id).value().at("held").integer;
  for (unsigned bit = 0; bit < names_of(Action{}).size(); ++bit) {
    if (is_down(held, static_cast<Action>(bit)))
      sends.push_back(send_table(2, character.id, Press{static_cast<Action>(bit)}, bus.names()));
  }
  const float lost = bus.setting().rules->player.health - character.health;
  if (lost > 0) sends.push_back(send_table(2, character.id, Damage{lost}, bus.names()));
}

void add_zombies(const WorldSnapshot& world, const Rules& rules, std::vector<Value>& sends) {
  std::vector<Character> zombies(levels::zombie_characters(world).begin(),
                                 levels::zombie_characters(world).end());
  std::erase_if(zombies, [](const Character& zombie) { return !zombie.is_alive(); });
  const Vec3 centre = world.characters.empty() ? Vec3() : world.characters.front().position;
  std::stable_sort(zombies.begin(), zombies.end(),
                   [&](const Character& one, const Character& other) {
                     return levels::length_squared(one.position - centre) <
                            levels::length_squared(other.position - centre);
                   });
  std::uint32_t number = 0;
  for (const Character& zombie : zombies) {
    sends.push_back(send_table(1, the_director,
                               SpawnZombie{zombie.position, zombie.zombie_kind, zombie.forward,
                                           false, zombie.mind == Mind::hunting, zombie.up},
                               rules.names));
    const float lost = rules.of(zombie.zombie_kind).health - zombie.health;
    ++number;
    if (lost > 0) sends.push_back(send_table(2, ZombieId(number), Damage{lost}, rules.names));
  }
}

levels::LevelPlan plan_as_it_stands(const bus::Bus& bus) {
  const WorldSnapshot& world = *bus.world();
  const levels::Level& level = *bus.setting().floors.at(world.chapter.floor);
  const levels::LevelPlan& original = level.plan();
  levels::LevelPlan plan{.cell = original.cell,
                         .layers = original.layers,
                         .doors = original.doors,
                         .furniture = original.furniture,
                         .stairs = original.stairs};
  for (const PropStatus& prop : world.scenery.props) {
    const PropPose pose = levels::pose_at(prop.move, world.tick);
    if (level.grid().is_solid(level.grid().cell_at(pose.position))) continue;
    plan.furniture[prop.index].position = pose.position;
    plan.furniture[prop.index].forward = pose.forward;
  }
  for (std::uint32_t i = 0; i < original.breakables.size(); ++i) {
    if (levels::is_whole(world.scenery.breakables, i))
      plan.breakables.push_back(original.breakables[i]);
  }
  for (std::size_t i = 0; i < std::min(world.doors.size(), plan.doors.size()); ++i) {
    plan.doors[i] = {plan.doors[i].position, {}, world.doors[i].open};
  }
  for (const PickupStatus& pickup : world.pickups) {
    plan.pickups.push_back({pickup.item, pickup.position, pickup.up});
  }
  return plan;
}

void sort_by_tick(std::vector<Value>& sends) {
  std::ranges::stable_sort(sends, {}, [](const Value& send) { return send.at("tick").integer; });
}

bool is_list_of_tables(const Value& value) {
  return value.shape == Value::Shape::list && !value.items.empty() &&
         value.items.front().shape == Value::Shape::table;
}

/// Unlike those of a level, numbers are written exactly, down to the sign of a zero.
std::string on_one_line(const Value& value) {
  if (value.shape == Value::Shape::text) return editing::format_toml_value(value);
  if (value.shape < Value::Shape::list) {
    const std::string number = to_json(value);
    return number == "-0" ? "-0.0" : number;
  }
  const bool is_table = value.shape == Value::Shape::table;
  std::string items;
  for (const Value& item : value.items) {
    if (item.shape == Value::Shape::nothing) continue;
    items += (items.empty() ? "" : ", ") + (is_table ? item.key + " = " : "") + on_one_line(item);
  }
  return !is_table ? "[" + items + "]" : items.empty() ? "{}" : "{ " + items + " }";
}

std::string entry_text(const Value& entry) {
  if (entry.shape == Value::Shape::nothing) return "";
  if (!is_list_of_tables(entry)) return fmt::format("{} = {}\n", entry.key, on_one_line(entry));
  std::string text = entry.key + " = [\n";
  for (const Value& table : entry.items) text += fmt::format("  {},\n", on_one_line(table));
  return text + "]\n";
}

std::string section_text(const std::string& heading, const Value& table) {
  std::string text = "\n" + heading + "\n";
  for (const Value& entry : table.items) text += entry_text(entry);
  return text;
}

}  // namespace

Value send_table(Ticks tick, Address to, const Body& body, const KindNames& names) {
  Value send = to_value(Value{Value::Shape::table});
  send.set("tick", to_value(tick));
  send.set("to", to_value(to));
  send.set("type", to_value(info_of(body).name));
  if (!info_of(body).fields.empty()) send.set("body", to_value(FieldsOf{body}, names));
  return send;
}

Value scenario_of_floors(const levels::Floors& floors, const KindNames& names) {
  Value scenario = to_value(Value{Value::Shape::table}, "the scenario");
  scenario.set("level", level_table(floors.front()->plan(), names));
  Value later{Value::Shape::list};
  for (const Shared<levels::Level>& floor : std::span(floors).subspan(1)) {
    later.items.push_back(level_table(floor->plan(), names));
  }
  if (!later.items.empty()) scenario.set("later_floors", std::move(later));
  return scenario;
}

void name_mods(Value& scenario, std::span<const app::Mod> mods) {
  if (mods.empty() || scenario.find("start") != nullptr) return;
  std::vector<std::string> names;
  for (const app::Mod& mod : mods) {
    const bool has_name = mod.source != app::ModSource::folder;
    names.push_back(has_name ? mod.name : absolute(mod.folder).lexically_normal().string());
  }
  scenario.set("mods", to_value(names));
}

Value scenario_of_game(app::Replayer& replayer, Ticks last_tick, const Rules& usual_rules,
                       const std::string& recording_path) {
  const storage::SeekPoint beginning = replayer.recording().seek_index().beginning();
  replayer.go_to(beginning);
  const bus::Setting setting = replayer.bus().setting();
  Value scenario = base_scenario(setting, last_tick, usual_rules);
  if (beginning.tick > 0) {
    scenario.erase("seed");
    scenario.erase("rules");
    Value& start = scenario.set("start", {Value::Shape::table});
    start.set("recording", to_value(recording_path));
    start.set("tick", to_value(beginning.tick));
  } else {
    scenario::merge_scenarios(scenario, scenario_of_floors(setting.floors, setting.rules->names));
  }
  Value sends{Value::Shape::list};
  while (replayer.bus().tick() < last_tick && replayer.step()) {
    for (const Envelope& message : replayer.bus().log()) {
      if (const auto* start = message.body.as<StartGame>()) {
        scenario.set("mode", to_value(start->mode));
        scenario.set("game", to_value(*start, setting.rules->names)).erase("mode");
      } else if (is_outside(message.from.kind()) && message.from.kind() != Kind::setup) {
        sends.items.push_back(
            send_table(message.tick, message.to, message.body, replayer.bus().names()));
      }
    }
  }
  scenario.set("send", std::move(sends));
  return scenario;
}

void add_sends_to_services(Value& scenario, app::Replayer& replayer, Ticks last_tick) {
  storage::Recording& recording = replayer.recording();
  std::vector<Value>& sends = scenario.find("send")->items;
  recording.go_to(recording.seek_index().beginning());
  for (bool has_more = true; has_more && recording.tick() <= last_tick;) {
    has_more = recording.next_tick().has_value();
    for (const storage::RecordedMessage& recorded : recording.second_lane()) {
      if (recorded.from != name_of(Kind::script) && recorded.from != name_of(Kind::inject))
        continue;
      const Envelope message = recording.envelope_of(recorded, replayer.bus().names());
      sends.push_back(send_table(message.tick, message.to, message.body, replayer.bus().names()));
    }
  }
  sort_by_tick(sends);
}

Value scenario_of_scene(app::Replayer& replayer, Ticks tick, Ticks last_tick,
                        const Rules& usual_rules) {
  // The rebuilt scene will not play out exactly as the original did, so it gets extra time.
  constexpr Ticks grace_ticks = 2 * ticks_per_second;
  replayer.seek(tick);
  const bus::Bus& bus = replayer.bus();
  const Ticks shift = bus.tick() - 2;
  Value scenario = base_scenario(bus.setting(), last_tick - shift + grace_ticks, usual_rules);
  scenario.set("level", level_table(plan_as_it_stands(bus), bus.names()));
  std::vector<Value> sends;
  for (const Character& player : levels::player_characters(*bus.world()))
    add_player(player, bus, sends);
  add_zombies(*bus.world(), *bus.setting().rules, sends);
  while (bus.tick() < last_tick && replayer.step()) {
    for (const Envelope& message : bus.log()) {
      // A bot's message reaches its player after the `Tick`, but an input arrives before it.
      const bool is_bots = message.from.kind() == Kind::bot && message.to.kind() == Kind::player;
      if (!is_bots && !is_outside(message.from.kind())) continue;
      sends.push_back(send_table(message.tick - shift + (is_bots ? 1 : 0), message.to, message.body,
                                 replayer.bus().names()));
    }
  }
  sort_by_tick(sends);
  scenario.set("send", {.shape = Value::Shape::list, .items = std::move(sends)});
  return scenario;
}

std::string scenario_text(const Value& scenario) {
  std::string keys;
  std::string sections;
  for (const Value& entry : scenario.items) {
    if (is_list_of_tables(entry)) {
      for (const Value& table : entry.items)
        sections += section_text("[[" + entry.key + "]]", table);
    } else if (entry.shape == Value::Shape::table &&
               (entry.key == "level" || entry.key == "rules")) {
      sections += section_text("[" + entry.key + "]", entry);
    } else {
      keys += entry_text(entry);
    }
  }
  return keys + sections;
}

}  // namespace zombs::shrink
