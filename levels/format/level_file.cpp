#include "levels/format/level_file.hpp"

#include <set>

#include <fmt/core.h>

#include "levels/format/layers.hpp"
#include "levels/triggers/objective_effects.hpp"
#include "levels/triggers/trigger_reader.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs::levels {
namespace {

constexpr std::size_t most_entities_of_a_kind = 100'000;
constexpr std::size_t most_of_a_costly_kind = 1000;
constexpr std::size_t most_named_lamps = 1000;
/// Every test for a collision looks at every prop.
constexpr std::size_t most_props = 100;
constexpr float most_seconds = 24 * 60 * 60;

std::span<const Value> entities_in(const Value& table, std::string_view key) {
  const Value* list = table.find(key);
  if (list == nullptr) return {};
  constexpr auto costly = split_names<4>("objectives, breakables, regions, triggers");
  const std::size_t most =
      std::ranges::count(costly, key) > 0 ? most_of_a_costly_kind : most_entities_of_a_kind;
  if (list->as_list().size() > most) list->reject(fmt::format("the limit is {} of these", most));
  return list->items;
}

void check_in_open_cell(const Grid& grid, const Value& position, Axis up) {
  const auto point = decode<Vec3>(position);
  const Cell cell = grid.cell_at(point + direction_of(up) * Space::tolerance);
  if (!grid.is_solid(cell)) return;
  position.reject(fmt::format("{} is inside a wall{}", to_json(point),
                              grid.contains(cell) ? "" : ": it is outside the level"));
}

void check_between(const Value* number, float least, float most) {
  if (number != nullptr && (number->as_real() < least || number->as_real() > most)) {
    number->reject(fmt::format("must be between {} and {}", least, most));
  }
}

/// `count` is how many entities of its list have had an id so far.
void count_if_named(const Value& entity, std::size_t& count, std::size_t most) {
  const Value* id = entity.find("id");
  if (id != nullptr && !id->as_text().empty() && ++count > most)
    id->reject(fmt::format("at most {} of these can have an id", most));
}

void check_pacing(const Value& pacing, const KindNames& names) {
  constexpr float most_in_a_phase = 1000;
  check_between(pacing.find("lull_seconds"), 0, most_seconds);
  check_between(pacing.find("roamers"), 0, most_in_a_phase);
  check_between(pacing.find("mob"), 0, most_in_a_phase);
  if (decode<PacingPlan>(pacing, names).kinds.empty())
    pacing.at("kinds").reject("name at least one");
}

void add_items_sent(const std::vector<SendPlan>& sends, const KindNames& names,
                    std::set<Item>& items) {
  const auto add = [&](const Value& name) {
    if (const std::optional<Item> item = names.find<Item>(name.text)) items.insert(*item);
  };
  for (const SendPlan& send : sends) {
    for (const Value& field : send.body.items) {
      if (field.key == "item") add(field);
      if (field.key == "items" || field.key == "keys") std::ranges::for_each(field.items, add);
    }
  }
}

std::set<Item> items_in(const LevelPlan& plan, const KindNames& names) {
  std::set<Item> items;
  for (const SpawnPickup& pickup : plan.pickups) items.insert(pickup.item);
  for (const SpawnPlayer& start : plan.starts) items.insert(start.items.begin(), start.items.end());
  for (const SurvivorPlan& giver : plan.survivors) {
    items.insert(giver.gifts.begin(), giver.gifts.end());
  }
  for (const TriggerPlan& trigger : plan.triggers) {
    add_items_sent(trigger.send, names, items);
    for (const std::vector<SendPlan>& choice : trigger.one_of) add_items_sent(choice, names, items);
  }
  return items;
}

void check_standing_room(const Level& level, const Value& position, Axis up,
                         const BodyRules& body) {
  const auto feet = decode<Vec3>(position);
  if (const std::optional<Vec3> place =
          level.standing_place(feet, up, body, level.initial_scenery())) {
    const Box bounds =
        Box::standing(*place, up, body.radius, body.height).grown(Vec3(-Space::tolerance));
    for (std::size_t i = 0; i < level.doorways().size(); ++i) {
      if (level.plan().doors[i].open || !overlap(bounds, level.doorways()[i].box)) continue;
      position.reject(to_json(feet) + " is inside a closed door");
    }
    return;
  }
  check_in_open_cell(level.grid(), position, up);
  position.reject(
      fmt::format("{} is inside a wall or furniture, or has no room for a body {} m tall",
                  to_json(feet), body.height));
}

/// Reads a file's entities one by one, so that a fault in one hides none in the next.
class LevelChecker {
public:
  LevelChecker(const Value& file, const Rules& rules)
      : file_(file), rules_(rules), grid_(read_cells(file, faults_)) {}

  CheckedLevel check_all() &&;

private:
  using Check = std::function<void(const Value& entry)>;

  /// The entities of a list that can be read and that pass `check`, if there is one.
  template <class Entity>
  void read_list(std::string_view list, std::vector<Entity>& into, const Check& check = {});
  /// Checks each entity that `read_list` kept.
  void check_each(std::string_view list, const Check& check);
  template <class Setting>
  void read_setting(std::string_view key, Setting& into, const Check& check = {});

  void read_settings(LevelPlan& plan);
  void read_entities(LevelPlan& plan);
  void check_lock(const Value& entry, const std::set<Item>& items) const;
  void check_target(const Value& entry, const Level& level) const;
  void check_consequences(const Value& entry, const Level& level);
  Shared<TriggerSet> read_triggers(const Level& level);

  /// Whether every entity of a list could be read. If not, one that seems to be missing may only be
  /// unreadable.
  bool is_whole(std::string_view list) const { return !broken_lists_.contains(list); }

  const Value& file_;
  const Rules& rules_;
  FaultList faults_;
  Grid grid_;
  std::set<const Value*> left_out_;
  std::set<std::string_view> broken_lists_;
  EntryRef owner_;  ///< The entity that is being checked.
};

template <class Entity>
void LevelChecker::read_list(std::string_view list, std::vector<Entity>& into, const Check& check) {
  const Value* entries = file_.find(list);
  if (entries == nullptr) return;
  if (!faults_.passes(*entries, {}, [&] { entities_in(file_, list); })) {
    broken_lists_.insert(list);
    left_out_.insert(entries);
    return;
  }
  for (std::size_t index = 0; index < entries->items.size(); ++index) {
    const Value& entry = entries->items[index];
    const bool is_valid = faults_.passes(entry, {list, index}, [&] {
      auto entity = decode<Entity>(entry, rules_.names);
      if (check) check(entry);
      into.push_back(std::move(entity));
    });
    if (is_valid) continue;
    broken_lists_.insert(list);
    left_out_.insert(&entry);
  }
}

void LevelChecker::check_each(std::string_view list, const Check& check) {
  const Value* entries = file_.find(list);
  if (entries == nullptr || left_out_.contains(entries)) return;
  for (owner_ = {list, 0}; owner_.index < entries->items.size(); ++owner_.index) {
    const Value& entry = entries->items[owner_.index];
    if (!left_out_.contains(&entry)) faults_.passes(entry, owner_, [&] { check(entry); });
  }
}

template <class Setting>
void LevelChecker::read_setting(std::string_view key, Setting& into, const Check& check) {
  const Value* entry = file_.find(key);
  if (entry == nullptr) return;
  faults_.passes(*entry, {}, [&] {
    auto setting = decode<Setting>(*entry, rules_.names);
    if (check) check(*entry);
    into = std::move(setting);
  });
}

void LevelChecker::read_settings(LevelPlan& plan) {
  constexpr float strongest_tint = 4;
  const auto& keys = field_names<LevelPlan>;
  for (const Value& entry : file_.items) {
    if (std::ranges::count(keys, entry.key) > 0) continue;
    faults_.passes(entry, {}, [&] { entry.reject("unknown key; " + suggest(entry.key, keys)); });
  }
  read_setting("cell", plan.cell);
  read_setting("layers", plan.layers);
  read_setting("name", plan.name);
  read_setting("mode", plan.mode);
  read_setting("ending", plan.ending);
  read_setting("next", plan.next);
  read_setting("flags", plan.flags, [](const Value& flags) {
    for (const Value& flag : flags.items) check_name(flag);
  });
  read_setting("pacing", plan.pacing,
               [&](const Value& pacing) { check_pacing(pacing, rules_.names); });
  read_setting("tint", plan.tint, [&](const Value& tint) {
    for (const Value& share : tint.items) check_between(&share, 0, strongest_tint);
  });
}

void LevelChecker::read_entities(LevelPlan& plan) {
  const Check is_in_the_open = [&](const Value& entry) {
    const Value* up = entry.find("up");
    check_in_open_cell(grid_, entry.at("position"), up != nullptr ? decode<Axis>(*up) : level_up);
  };
  read_list("starts", plan.starts);
  read_list("zombies", plan.zombies);
  read_list("survivors", plan.survivors);
  read_list("gates", plan.gates);
  read_list("regions", plan.regions);
  read_list("triggers", plan.triggers);
  read_list("objectives", plan.objectives, is_in_the_open);
  read_list("pickups", plan.pickups, is_in_the_open);
  read_list("stairs", plan.stairs, is_in_the_open);
  std::size_t named_lamps = 0;
  read_list("lamps", plan.lamps, [&](const Value& lamp) {
    is_in_the_open(lamp);
    count_if_named(lamp, named_lamps, most_named_lamps);
  });
  read_list("signs", plan.signs, is_in_the_open);
  read_list("stains", plan.stains, [&](const Value& stain) {
    is_in_the_open(stain);
    const float length = decode<StainPlan>(stain).length;
    if (length <= 0 || length > most_cell_metres) stain.at("length").reject("must be up to 64");
  });
  std::size_t props = 0;
  read_list("furniture", plan.furniture, [&](const Value& piece) {
    is_in_the_open(piece);
    count_if_named(piece, props, most_props);
  });
  std::set<int> taken;
  read_list("doors", plan.doors, [&](const Value& door) {
    is_in_the_open(door);
    const Value& position = door.at("position");
    const std::optional<Doorway> doorway = doorway_at(grid_, decode<Vec3>(position), rules_.door);
    if (!doorway) position.reject("a door needs a floor, and walls on two opposite sides");
    if (!taken.insert(grid_.index_of(doorway->cell)).second) {
      position.reject("this cell has a door already");
    }
  });
  read_list("breakables", plan.breakables, [&](const Value& entry) {
    is_in_the_open(entry);
    const Value& position = entry.at("position");
    const std::optional<Opening> opening =
        opening_for(decode<BreakablePlan>(entry), grid_, rules_.door.thickness);
    if (!opening) {
      position.reject(
          fmt::format("a breakable fills a gap from wall to wall, and this one is over "
                      "{} cells wide or high",
                      Opening::most_side_cells));
    }
    if (any_cell(opening->first, opening->last, [&](Cell cell) {
          return !grid_.is_solid(cell) && !taken.insert(grid_.index_of(cell)).second;
        })) {
      position.reject("this gap has a door or another breakable already");
    }
  });
}

void LevelChecker::check_lock(const Value& entry, const std::set<Item>& items) const {
  const auto door = decode<DoorPlan>(entry, rules_.names);
  if (door.sealed && (door.open || door.lock)) {
    entry.at("sealed").reject("a sealed door can be neither open nor locked");
  }
  if (!door.lock) return;
  if (!rules_.is_key(*door.lock)) entry.at("lock").reject("only a key can open a door");
  if (door.open) entry.at("lock").reject("an open door cannot be locked");
  if (!items.contains(*door.lock) && is_whole("pickups") && is_whole("starts") &&
      is_whole("survivors") && is_whole("triggers")) {
    entry.at("lock").reject(fmt::format("the level has no {}", rules_.names.of(*door.lock)));
  }
}

void LevelChecker::check_target(const Value& entry, const Level& level) const {
  const auto objective = decode<ObjectivePlan>(entry, rules_.names);
  const auto expect = [&](std::string_view list, const auto& entities, std::string_view cause) {
    const auto is_there = [&](const auto& entity) { return objective.covers(entity.position); };
    if (is_whole(list) && std::ranges::none_of(entities, is_there))
      entry.at("position").reject(cause);
  };
  if (objective.radius <= 0) entry.at("radius").reject("must be more than 0");
  if (objective.deed == ObjectiveKind::take) {
    expect("pickups", level.plan().pickups, "there is no pickup here to take");
  } else if (objective.deed == ObjectiveKind::open) {
    expect("doors", level.doorways(), "there is no door here to open");
  } else if (objective.deed == ObjectiveKind::find) {
    expect("survivors", level.plan().survivors, "there is no survivor here to find");
  }
  check_between(entry.find("seconds"), 0, most_seconds);
  if (objective.deed == ObjectiveKind::wait && objective.seconds == 0) {
    entry.at("deed").reject("a wait needs seconds");
  }
}

void LevelChecker::check_consequences(const Value& entry, const Level& level) {
  const auto check_arrivals = [&](std::span<const Value> zombies) {
    for (const Value& zombie : zombies) {
      faults_.passes(zombie, owner_, [&] { check_room_for_zombie(level, zombie, rules_); });
    }
  };
  for (const Value& door : entities_in(entry, "opens")) {
    if (level.door_at(decode<Vec3>(door)) || !is_whole("doors")) continue;
    faults_.passes(door, owner_, [&] { door.reject("there is no door here to open"); });
  }
  check_arrivals(entities_in(entry, "ambush"));
  for (const Value& later : entities_in(entry, "reinforcements")) {
    faults_.passes(later, owner_, [&] { check_between(later.find("seconds"), 0, most_seconds); });
    check_arrivals(entities_in(later, "zombies"));
  }
}

Shared<TriggerSet> LevelChecker::read_triggers(const Level& level) {
  // Names are taken from faulty entries too, so that their users are not blamed as well.
  TriggerReader reader(LevelNames(file_, faults_), rules_.names,
                       [&](const Body& body, const Value& fields) {
                         check_room_for_spawns(level, body, fields, rules_);
                         for (const Value& zombie : entities_in(fields, "zombies"))
                           check_room_for_zombie(level, zombie, rules_);
                       });
  check_each("regions", [&](const Value& entry) {
    reader.add_region(entry);
    const Box box = decode<RegionPlan>(entry).box();
    if (!overlap(box, {Vec3(0), Vec3(level.grid().size()) * level.grid().cell_metres()}))
      entry.at("position").reject("the region lies outside the level");
  });
  check_each("triggers", [&](const Value& entry) {
    reader.add_trigger(entry, fmt::format("trigger {}", owner_.index + 1));
  });
  if (faults_.is_empty()) {
    check_each("objectives", [&](const Value& /*entry*/) {
      if (const std::optional<Value> effects =
              effects_as_trigger(level, owner_.index, rules_.names))
        reader.add_trigger(*effects, fmt::format("objective {}", owner_.index + 1));
    });
  }
  return std::move(reader).finish();
}

CheckedLevel LevelChecker::check_all() && {
  LevelPlan plan;
  read_settings(plan);
  read_entities(plan);
  const std::set<Item> items = items_in(plan, rules_.names);
  auto level = std::make_shared<Level>(std::move(plan), std::move(grid_), rules_);
  check_each("doors", [&](const Value& door) { check_lock(door, items); });
  check_each("starts", [&](const Value& start) { check_room_for_player(*level, start, rules_); });
  check_each("zombies", [&](const Value& each) { check_room_for_zombie(*level, each, rules_); });
  for (const std::string_view list : {"gates", "survivors"}) {
    check_each(list, [&](const Value& entity) {
      check_standing_room(*level, entity.at("position"), level_up, rules_.body);
    });
  }
  check_each("objectives", [&](const Value& entry) { check_target(entry, *level); });
  check_each("objectives", [&](const Value& entry) { check_consequences(entry, *level); });
  level->set_triggers(read_triggers(*level));
  return {std::move(level), faults_.sorted()};
}

}  // namespace

void check_room_for_player(const Level& level, const Value& spawn, const Rules& rules) {
  check_standing_room(level, spawn.at("position"), decode<SpawnPlayer>(spawn, rules.names).up,
                      rules.body);
}

void check_room_for_zombie(const Level& level, const Value& spawn, const Rules& rules) {
  const auto zombie = decode<SpawnZombie>(spawn, rules.names);
  check_standing_room(level, spawn.at("position"), zombie.up, rules.body_of(zombie.kind));
}

void check_room_for_pickup(const Level& level, const Value& spawn, const Rules& rules) {
  check_in_open_cell(level.grid(), spawn.at("position"),
                     decode<SpawnPickup>(spawn, rules.names).up);
}

void check_room_for_spawns(const Level& level, const Body& body, const Value& fields,
                           const Rules& rules) {
  if (body.as<SpawnPlayer>() != nullptr) check_room_for_player(level, fields, rules);
  if (body.as<SpawnZombie>() != nullptr) check_room_for_zombie(level, fields, rules);
  if (body.as<SpawnPickup>() != nullptr) check_room_for_pickup(level, fields, rules);
}

CheckedLevel check_level_file(const Value& file, const Rules& rules) {
  // A missing key is usually a misspelt one, and `check_keys` suggests the right spelling.
  if (file.find("cell") == nullptr || file.find("layers") == nullptr) {
    check_keys<LevelPlan>(file);
  }
  return LevelChecker(file, rules).check_all();
}

Shared<Level> read_level(const Value& file, const Rules& rules) {
  CheckedLevel checked = check_level_file(file, rules);
  if (!checked.faults.empty()) throw FaultyInput(checked.faults);
  return std::move(checked.level);
}

Shared<Level> load_level(const std::filesystem::path& path, const Rules& rules) {
  return read_level(load_toml(path), rules);
}

}  // namespace zombs::levels
