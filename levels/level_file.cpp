#include "levels/level_file.hpp"

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs {
namespace {

constexpr float least_cell_metres = 0.25F;
constexpr float most_cell_metres = 64;
constexpr std::size_t most_things_of_a_kind = 100'000;
constexpr std::size_t most_objectives = 1000;
constexpr float most_seconds = 24 * 60 * 60;

struct Row {
  std::string_view cells;
  Place place;
};

/// A layer's rows without the blank lines and the indentation round them.
std::vector<Row> rows_of(const Value& layer) {
  constexpr std::string_view blanks = " \t\r";
  std::string_view text = layer.as_text();
  // The rows of a multi-line string begin on the line after its opening quotes.
  const bool multiline = text.find('\n') != std::string_view::npos;
  Place place =
      multiline ? Place{layer.place.line + 1, 1} : Place{layer.place.line, layer.place.column + 1};
  std::vector<Row> rows;
  for (; !text.empty(); ++place.line) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t first = line.find_first_not_of(blanks);
    if (first == std::string_view::npos) continue;
    rows.push_back({line.substr(first, line.find_last_not_of(blanks) + 1 - first),
                    {place.line, place.column + static_cast<int>(first)}});
  }
  if (rows.empty()) layer.reject("a layer has no rows");
  return rows;
}

Grid empty_grid(const Value& file) {
  const float cell = file.at("cell").as_real();
  if (cell < least_cell_metres || cell > most_cell_metres) {
    file.at("cell").reject(
        fmt::format("must be between {} and {} metres", least_cell_metres, most_cell_metres));
  }
  const Value& layers = file.at("layers");
  if (layers.items.empty()) layers.reject("there must be at least one layer");
  const std::vector<Row> rows = rows_of(layers.items[0]);
  const std::array size = {rows[0].cells.size(), layers.items.size(), rows.size()};
  const std::size_t longest = *std::max_element(size.begin(), size.end());
  if (longest > Grid::max_side_cells || size[0] * size[1] * size[2] > Grid::max_cells ||
      static_cast<float>(longest) * cell > Grid::max_side_metres) {
    layers.reject(fmt::format(
        "{} x {} x {} cells is too large; the limits are {} cells or {} m a side, and {} in all",
        size[0], size[1], size[2], Grid::max_side_cells, Grid::max_side_metres, Grid::max_cells));
  }
  return {Cell(size[0], size[1], size[2]), cell};
}

void fill_row(Grid& grid, Cell cell, const Row& row, const std::string& file) {
  const std::size_t stranger = row.cells.find_first_not_of(fill_legend);
  if (stranger != std::string_view::npos) {
    std::size_t length = 1;  // All of a UTF-8 character, not just its first byte.
    const std::string_view rest = row.cells.substr(stranger);
    while (length < rest.size() && (rest[length] & 0xc0) == 0x80) ++length;
    throw BadInput(file, {row.place.line, row.place.column + static_cast<int>(stranger)},
                   fmt::format("'{}' is no kind of cell; expected one of {}",
                               rest.substr(0, length), fill_legend));
  }
  if (std::ssize(row.cells) != grid.size().x) {
    throw BadInput(file, row.place,
                   fmt::format("this row has {} cells, but the first has {}", row.cells.size(),
                               grid.size().x));
  }
  for (const char letter : row.cells) {
    grid.set(cell, static_cast<Fill>(fill_legend.find(letter)));
    ++cell.x;
  }
}

Grid read_grid(const Value& file) {
  Grid grid = empty_grid(file);
  Cell cell(0);
  for (const Value& layer : file.at("layers").items) {
    const std::vector<Row> rows = rows_of(layer);
    if (std::ssize(rows) != grid.size().z) {
      layer.reject(
          fmt::format("this layer has {} rows, but the first has {}", rows.size(), grid.size().z));
    }
    for (cell.z = 0; cell.z < grid.size().z; ++cell.z) {
      fill_row(grid, cell, rows[cell.z], *layer.source);
    }
    ++cell.y;
  }
  return grid;
}

std::span<const Value> things_in(const Value& table, std::string_view key) {
  const Value* list = table.find(key);
  if (list == nullptr) return {};
  const std::size_t most = key == "objectives" ? most_objectives : most_things_of_a_kind;
  if (list->items.size() > most) list->reject(fmt::format("the limit is {} of these", most));
  return list->items;
}

void check_in_open_cell(const Grid& grid, const Value& position, Axis up) {
  const auto point = decode<Vec3>(position);
  const Cell cell = grid.cell_at(point + direction_of(up) * Space::tolerance);
  if (!grid.is_solid(cell)) return;
  position.reject(fmt::format("{} is inside a wall{}", to_json(point),
                              grid.contains(cell) ? "" : ": it is outside the level"));
}

void check_things(const Value& file, const Grid& grid, const Rules& rules) {
  for (const std::string_view key :
       {"objectives", "doors", "pickups", "furniture", "stairs", "lamps", "signs", "stains"}) {
    for (const Value& thing : things_in(file, key)) {
      const Value* up = thing.find("up");
      check_in_open_cell(grid, thing.at("position"), up != nullptr ? decode<Axis>(*up) : level_up);
    }
  }
  std::vector<std::string_view> kinds;
  for (const FurnitureRules& furniture : rules.furniture) kinds.emplace_back(furniture.kind);
  for (const Value& piece : things_in(file, "furniture")) piece.at("kind").as_one_of(kinds);
  for (const Value& stain : things_in(file, "stains")) {
    const float length = decode<StainPlan>(stain).length;
    if (length <= 0 || length > most_cell_metres) stain.at("length").reject("must be up to 64");
  }
}

bool provides(const LevelPlan& plan, Item item) {
  const auto lies = [&](const SpawnPickup& pickup) { return pickup.item == item; };
  const auto is_brought = [&](const SpawnPlayer& start) {
    return std::ranges::count(start.items, item) > 0;
  };
  const auto is_given = [&](const SurvivorPlan& giver) {
    return std::ranges::count(giver.gifts, item) > 0;
  };
  return std::ranges::any_of(plan.pickups, lies) || std::ranges::any_of(plan.starts, is_brought) ||
         std::ranges::any_of(plan.survivors, is_given);
}

void check_between(const Value* figure, float least, float most) {
  if (figure != nullptr && (figure->as_real() < least || figure->as_real() > most)) {
    figure->reject(fmt::format("must be between {} and {}", least, most));
  }
}

void check_moods(const Value& file) {
  constexpr float most_in_a_phase = 1000;
  constexpr float strongest_tint = 4;
  for (const Value& share : things_in(file, "tint")) check_between(&share, 0, strongest_tint);
  const Value* pacing = file.find("pacing");
  if (pacing == nullptr) return;
  check_between(pacing->find("lull_seconds"), 0, most_seconds);
  check_between(pacing->find("roamers"), 0, most_in_a_phase);
  check_between(pacing->find("mob"), 0, most_in_a_phase);
  if (decode<PacingPlan>(*pacing).kinds.empty()) pacing->at("kinds").reject("name at least one");
}

void check_doors(const Value& file, const LevelPlan& plan, const Grid& grid, const Rules& rules) {
  std::vector<bool> taken(grid.cell_count());
  for (const Value& entry : things_in(file, "doors")) {
    const auto door = decode<DoorPlan>(entry);
    const std::optional<Doorway> doorway = doorway_at(grid, door.position, rules.door);
    if (!doorway)
      entry.at("position").reject("a door needs a floor, and walls on two opposite sides");
    if (taken[grid.index_of(doorway->cell)])
      entry.at("position").reject("this cell has a door already");
    taken[grid.index_of(doorway->cell)] = true;
    if (door.sealed && (door.open || door.lock)) {
      entry.at("sealed").reject("a sealed door can be neither open nor locked");
    }
    if (!door.lock) continue;
    if (!is_key(*door.lock)) entry.at("lock").reject("only a key can open a door");
    if (door.open) entry.at("lock").reject("an open door cannot be locked");
    if (!provides(plan, *door.lock)) {
      entry.at("lock").reject(fmt::format("the level has no {}", name_of(*door.lock)));
    }
  }
}

void check_objective(const Value& entry, const Level& level, const Rules& rules) {
  const auto objective = decode<ObjectivePlan>(entry);
  const auto is_there = [&](const auto& thing) { return objective.covers(thing.position); };
  const auto& pickups = level.plan().pickups;
  if (objective.radius <= 0) entry.at("radius").reject("must be more than 0");
  if (objective.deed == Deed::take && std::none_of(pickups.begin(), pickups.end(), is_there)) {
    entry.at("position").reject("there is no pickup here to take");
  }
  if (objective.deed == Deed::open &&
      std::none_of(level.doorways().begin(), level.doorways().end(), is_there)) {
    entry.at("position").reject("there is no door here to open");
  }
  if (objective.deed == Deed::find && std::ranges::none_of(level.plan().survivors, is_there)) {
    entry.at("position").reject("there is no survivor here to find");
  }
  check_between(entry.find("seconds"), 0, most_seconds);
  if (objective.deed == Deed::wait && objective.seconds == 0) {
    entry.at("deed").reject("a wait needs seconds");
  }
  for (const Value& door : things_in(entry, "opens")) {
    if (!level.door_at(decode<Vec3>(door))) door.reject("there is no door here to open");
  }
  for (const Value& zombie : things_in(entry, "ambush")) {
    check_room_for_zombie(level, zombie, rules);
  }
  for (const Value& later : things_in(entry, "reinforcements")) {
    check_between(later.find("seconds"), 0, most_seconds);
    for (const Value& zombie : things_in(later, "zombies"))
      check_room_for_zombie(level, zombie, rules);
  }
}

void check_standing_room(const Level& level, const Value& position, Axis up,
                         const BodyRules& body) {
  const auto feet = decode<Vec3>(position);
  if (const std::optional<Vec3> place = level.standing_place(feet, up, body)) {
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

}  // namespace

void check_room_for_player(const Level& level, const Value& spawn, const Rules& rules) {
  check_standing_room(level, spawn.at("position"), decode<SpawnPlayer>(spawn).up, rules.body);
}

void check_room_for_zombie(const Level& level, const Value& spawn, const Rules& rules) {
  const auto zombie = decode<SpawnZombie>(spawn);
  check_standing_room(level, spawn.at("position"), zombie.up, rules.body.of(zombie.kind));
}

void check_room_for_pickup(const Level& level, const Value& spawn) {
  check_in_open_cell(level.grid(), spawn.at("position"), decode<SpawnPickup>(spawn).up);
}

Shared<Level> read_level(const Value& file, const Rules& rules) {
  auto plan = decode<LevelPlan>(file);
  Grid grid = read_grid(file);
  check_things(file, grid, rules);
  check_moods(file);
  check_doors(file, plan, grid, rules);
  auto level = std::make_shared<const Level>(std::move(plan), std::move(grid), rules);
  for (const Value& start : things_in(file, "starts")) {
    check_room_for_player(*level, start, rules);
  }
  for (const std::string_view key : {"gates", "survivors"}) {
    for (const Value& thing : things_in(file, key)) {
      check_standing_room(*level, thing.at("position"), level_up, rules.body);
    }
  }
  for (const Value& zombie : things_in(file, "zombies")) {
    check_room_for_zombie(*level, zombie, rules);
  }
  for (const Value& entry : things_in(file, "objectives")) check_objective(entry, *level, rules);
  return level;
}

Shared<Level> load_level(const std::filesystem::path& path, const Rules& rules) {
  return read_level(load_toml(path), rules);
}

}  // namespace zombs
