#include "levels/import/tiled_walls.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "levels/import/tiled_values.hpp"

namespace zombs::editing::tiled {
namespace {

constexpr Meaning wall{Meaning::Weight::known, levels::Fill::solid};
constexpr Meaning always_wall{Meaning::Weight::binding, levels::Fill::solid};
constexpr Meaning no_wall{Meaning::Weight::known};

/// Whether a word that follows `before` is denied, as in "no collision" or "NonSolid".
bool ends_in_denial(std::string_view before) {
  before = before.substr(0, before.find_last_not_of(" -") + 1);
  const std::string_view word = before.substr(before.find_last_of(" -") + 1);
  return word == "no" || word == "non" || word == "not" || word == "without";
}

/// As in "Wallpaper" or "Wall shadows", but not "Walls and decor" or "Light walls".
bool names_what_is_on_a_wall(std::string_view words) {
  std::string_view after = words.substr(words.find("wall") + std::string_view("wall").size());
  after.remove_prefix(std::min(after.find_first_not_of(" -"), after.size()));
  constexpr std::array<std::string_view, 7> trimmings{"paper",  "shadow", "deco", "decal",
                                                      "detail", "light",  "art"};
  return std::ranges::any_of(trimmings,
                             [&](std::string_view word) { return after.starts_with(word); });
}

Meaning meaning_of_label(const std::string& label) {
  const std::string words = plain_words(label);
  const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  // "Floor 1 walls" is walls, but "Floor and walls" does not say which tiles are.
  const bool is_floors_walls = words.ends_with(" walls") && !has(" and ") && !has("&");
  if (has("wall") && has("floor") && !is_floors_walls) return {};
  if (has("wall") && !has("colli") && !has("solid") && names_what_is_on_a_wall(words)) return {};
  for (const std::string_view word : {"wall", "colli", "solid"}) {
    if (!has(word)) continue;
    return ends_in_denial(std::string_view(words).substr(0, words.find(word))) ? no_wall : wall;
  }
  if (has("floor") || (has("ground") && !has("foreground") && !has("underground"))) {
    return {Meaning::Weight::known, levels::Fill::ward};
  }
  const auto styles = names_of(levels::Fill{});
  const auto style = std::ranges::find(styles, words);
  if (style == styles.end()) return {};
  return {Meaning::Weight::known, static_cast<levels::Fill>(style - styles.begin())};
}

Meaning meaning_of_words(const TiledLabels& labels) {
  const Meaning of_class = meaning_of_label(labels.type);
  return of_class.is_known() ? of_class : meaning_of_label(labels.name);
}

/// The paths of the layers that could hold walls, each once.
std::vector<std::string> candidates_for_walls(const TiledMap& map) {
  std::vector<std::string> paths;
  std::set<std::string_view> seen;
  for (const TiledLayer& layer : map.layers) {
    const bool could_be = layer.kind == TiledLayer::Kind::tiles || !layer.objects.empty();
    if (could_be && seen.insert(layer.path).second) paths.push_back(layer.path);
  }
  return paths;
}

std::string question_of_walls(const TiledMap& map) {
  std::string text = fmt::format(
      "nothing says which tiles are walls; name their layer with --walls, or give --walls {}. The "
      "layers are {}",
      no_walls_layer, quoted_list(candidates_for_walls(map)));
  if (map.missing_tilesets.empty()) return text;
  return text +
         ". These tilesets, which might say, are missing: " + quoted_list(map.missing_tilesets);
}

/// Which layers `walls` names. Letter case counts only where it tells two apart.
std::vector<bool> layers_named(const TiledMap& map, std::span<const std::string> walls) {
  std::vector<bool> is_named(map.layers.size());
  const auto mark = [&](const auto& matches) {
    bool has_marked = false;
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
      const TiledLayer& layer = map.layers[i];
      if (matches(layer.labels.name) || matches(layer.path)) is_named[i] = has_marked = true;
    }
    return has_marked;
  };
  for (const std::string& wanted : walls) {
    if (mark([&](const std::string& name) { return name == wanted; }) ||
        mark([&](const std::string& name) { return plain_words(name) == plain_words(wanted); }) ||
        wanted == no_walls_layer) {
      continue;
    }
    throw BadInput(map.file, fmt::format("--walls: there is no layer '{}'; there are {}", wanted,
                                         quoted_list(candidates_for_walls(map))));
  }
  return is_named;
}

}  // namespace

UnknownWalls::UnknownWalls(const TiledMap& map)
    : BadInput(map.file, question_of_walls(map)), layers(candidates_for_walls(map)) {}

Meaning meaning_of(const TiledTile& tile, bool shapes_are_walls) {
  const Meaning of_class = meaning_of_words(tile.labels);
  if (tile.labels.collides) {
    if (*tile.labels.collides) return wall;
    return of_class.is_known() && !of_class.is_wall() ? of_class : no_wall;
  }
  return !of_class.is_known() && shapes_are_walls && tile.has_collision_shapes ? wall : of_class;
}

std::vector<Meaning> meanings_of_layers(const TiledMap& map, std::span<const std::string> walls,
                                        ImportWarnings& warnings) {
  const std::vector<bool> is_named = layers_named(map, walls);
  std::vector<Meaning> meanings;
  meanings.reserve(map.layers.size());
  std::vector<std::string> walls_by_name;
  for (const TiledLayer& layer : map.layers) {
    const std::optional<bool> collides = layer.labels.collides;
    const Meaning of_group = layer.group ? meanings[*layer.group] : Meaning();
    Meaning meaning = meaning_of_words(layer.labels);
    if (is_named[meanings.size()] ||
        collides.value_or(of_group.weight == Meaning::Weight::binding)) {
      meaning = always_wall;
    } else if (collides) {
      if (!meaning.is_known() || meaning.is_wall()) meaning = no_wall;
    } else if (meaning.is_wall() && !walls.empty()) {
      warnings.add(layer.place, fmt::format("the layer '{}' is not among those named as walls, and "
                                            "so makes none",
                                            layer.path));
      meaning = no_wall;
    } else if (meaning.is_wall()) {
      walls_by_name.push_back(layer.path);
    } else if (!meaning.is_known()) {
      meaning = of_group;
    } else if (of_group.is_wall()) {
      warnings.add(layer.place,
                   fmt::format("by its own name the layer '{}' is no walls, though its group is; "
                               "--walls makes it so",
                               layer.path));
    }
    meanings.push_back(meaning);
  }
  // One of them may be only decoration, such as "Wall posters".
  if (walls_by_name.size() > 1) {
    warnings.add({}, fmt::format("by their names, {} are all walls; --walls chooses among them",
                                 quoted_list(walls_by_name)));
  }
  return meanings;
}

Meaning meaning_in_layer(Meaning of_tile, Meaning of_layer) {
  if (of_layer.weight == Meaning::Weight::binding || !of_tile.is_known()) return of_layer;
  // A tile that only says that it is not a wall still takes its style from the layer.
  return !of_tile.fill && of_layer.fill && !of_layer.is_wall() ? of_layer : of_tile;
}

bool is_wall(const TiledObject& object, Meaning of_layer) {
  if (object.shape == TiledObject::Shape::text) return false;
  if (object.labels.collides) return *object.labels.collides;
  if (of_layer.weight == Meaning::Weight::binding) return true;
  if (object.tile && object.tile->labels.collides) return *object.tile->labels.collides;
  // An object's name is free text, so "by the wall" must not make one.
  constexpr std::array<std::string_view, 4> names{"wall", "solid", "collision", "collider"};
  const bool is_named = std::ranges::count(names, plain_words(object.labels.name)) != 0;
  const bool takes_class = object.tile && object.labels.type.empty();
  return of_layer.is_wall() || is_named ||
         meaning_of_label((takes_class ? object.tile->labels : object.labels).type).is_wall();
}

std::string quoted_list(std::span<const std::string> names) {
  constexpr std::size_t most_listed = 40;
  if (names.empty()) return "none";
  return fmt::format("'{}'{}", fmt::join(names.first(std::min(names.size(), most_listed)), "', '"),
                     names.size() > most_listed ? " and more" : "");
}

}  // namespace zombs::editing::tiled
