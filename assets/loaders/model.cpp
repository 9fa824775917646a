#include "assets/loaders/model.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/ext/quaternion_geometric.hpp>

#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs::assets {
namespace {

constexpr std::size_t max_detail_levels = 8;
constexpr std::size_t max_parts_in_a_level = 32;

/// `letters` has one for each vertex that the file stores.
std::vector<BodyRegion> read_regions(const Value& letters, const Md2Stored& stored) {
  const std::string& text = letters.as_text();
  if (std::ssize(text) != stored.vertices)
    letters.reject(fmt::format("has {} letters for {} vertices", text.size(), stored.vertices));
  if (text.find_first_not_of(region_letters) != std::string::npos)
    letters.reject(fmt::format("may have only the letters {}", region_letters));
  std::vector<BodyRegion> regions;
  regions.reserve(stored.sources.size());
  for (const int source : stored.sources)
    regions.push_back(static_cast<BodyRegion>(region_letters.find(text[source])));
  return regions;
}

/// `is_in_shipped_character` says that a shipped side file lists it. `regions` may be null.
ModelPart load_part(const AssetFolders& folders, const std::filesystem::path& path,
                    std::string name, bool is_in_shipped_character,
                    const Value* regions = nullptr) {
  Md2 file = load_md2(path);
  // A shipped skin is laid out for the shipped mesh, and would be garbled on another. Only a part
  // that was made to go with the rest of a shipped character may ask for that character's skin.
  std::filesystem::path skin = find_skin(folders.down_to(path.filename()), path, file.skins);
  if (skin.empty() && is_in_shipped_character) skin = find_named_skin(folders, file.skins);
  ModelPart part{
      .name = std::move(name), .file = path, .skin = std::move(skin), .mesh = std::move(file.mesh)};
  // A side file's regions are for the mesh beside it, and not for one that replaces that.
  if (regions != nullptr && !(is_in_shipped_character && folders.is_replaced(path.filename())))
    part.regions = read_regions(*regions, file.stored);
  return part;
}

/// Drops the levels of detail that the user has not replaced. Otherwise the shipped character would
/// reappear in the distance.
void drop_unreplaced_levels(Model& model, const AssetFolders& folders) {
  const auto is_replaced = [&](const DetailLevel& level) {
    return std::ranges::any_of(level.parts, [&](const ModelPart& part) {
      return folders.is_replaced(part.file.filename()) || folders.is_replaced(part.skin.filename());
    });
  };
  if (is_replaced(model.levels.front())) std::erase_if(model.levels, std::not_fn(is_replaced));
}

/// A model with the usual frames also has the usual origin, which is at its waist.
void stand_on_origin(KeyframeMesh& mesh) {
  constexpr float waist_metres = 24 / md2_units_per_metre;
  for (Md2Frame& frame : mesh.frames) {
    for (glm::vec3& position : frame.positions) position.y += waist_metres;
  }
}

void measure_bounds(Model& model) {
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const DetailLevel& level : model.levels) {
    for (const ModelPart& part : level.parts) {
      for (const Md2Frame& frame : part.mesh.frames) {
        for (const glm::vec3 position : frame.positions) {
          low = glm::min(low, position);
          high = glm::max(high, position);
        }
      }
    }
  }
  if (low.x > high.x) return;
  model.bounds_min = low;
  model.bounds_max = high;
}

// The tables of a side file.

struct LayerEntry {
  std::string name;
  std::string parent;
  std::vector<Value> joints;
  ZOMBS_FIELDS(name, parent, joints)
  ZOMBS_OPTIONAL(parent, joints)
};

struct PartEntry {
  std::string name;
  std::string file;
  std::string layer;
  bool held = false;
  std::string regions;
  ZOMBS_FIELDS(name, file, layer, held, regions)
  ZOMBS_OPTIONAL(layer, held, regions)
};

struct LevelEntry {
  std::vector<Value> parts;
  float from_metres = 0;
  ZOMBS_FIELDS(parts, from_metres)
  ZOMBS_OPTIONAL(from_metres)
};

struct ClipEntry {
  std::string name;
  float frames_per_second = Clip().frames_per_second;
  bool loops = true;
  float metres_per_cycle = 0;
  ZOMBS_FIELDS(name, frames_per_second, loops, metres_per_cycle)
  ZOMBS_OPTIONAL(frames_per_second, loops, metres_per_cycle)
};

struct SideFile {
  bool finish_in_alpha = false;
  std::vector<Value> layer;
  std::vector<Value> level;
  std::vector<Value> clip;
  ZOMBS_FIELDS(finish_in_alpha, layer, level, clip)
  ZOMBS_OPTIONAL(finish_in_alpha, layer, level, clip)
};

/// Where in `known` the thing is that a table names under `key`.
template <typename Named>
int index_named(const std::vector<Named>& known, const Value& table, std::string_view key) {
  std::vector<std::string_view> names;
  names.reserve(known.size());
  for (const Named& each : known) names.push_back(each.name);
  return static_cast<int>(table.at(key).as_one_of(names));
}

Joint read_joint(const Value& list) {
  const auto number = [&](int index) { return list.as_list(7)[index].as_real(); };
  const glm::quat rotation(number(6), number(3), number(4), number(5));
  if (std::abs(glm::length(rotation) - 1) > 0.01F) list.reject("must end in a unit quaternion");
  return {{number(0), number(1), number(2)}, glm::normalize(rotation)};
}

Layer read_layer(const Value& table, const std::vector<Layer>& earlier) {
  const auto entry = decode<LayerEntry>(table);
  Layer layer{.name = entry.name};
  if (!entry.parent.empty()) layer.parent = index_named(earlier, table, "parent");
  for (const Value& joint : entry.joints) layer.joints.push_back(read_joint(joint));
  return layer;
}

std::size_t count_frames(const Model& model) {
  return model.levels.front().parts.front().mesh.frames.size();
}

void add_level(Model& model, const Value& table, const AssetFolders& folders, bool is_shipped) {
  const auto entry = decode<LevelEntry>(table);
  if (entry.parts.empty() || entry.parts.size() > max_parts_in_a_level) {
    table.at("parts").reject(fmt::format("must list 1 to {} parts", max_parts_in_a_level));
  }
  if (model.levels.size() == max_detail_levels) {
    table.reject(fmt::format("is one more than the limit of {}", max_detail_levels));
  }
  if (!model.levels.empty() && entry.from_metres <= model.levels.back().from_metres) {
    table.reject("must have a greater from_metres than the level before it");
  }
  DetailLevel& level = model.levels.emplace_back(DetailLevel{.from_metres = entry.from_metres});
  for (const Value& part_table : entry.parts) {
    const auto [name, file, layer, held, regions] = decode<PartEntry>(part_table);
    if (std::filesystem::path(file).has_parent_path()) {
      part_table.at("file").reject("must be in the same folder");
    }
    ModelPart& part = level.parts.emplace_back(
        load_part(folders, folders.find(file), name, is_shipped, part_table.find("regions")));
    part.is_held = held;
    if (!layer.empty()) part.layer = index_named(model.layers, part_table, "layer");
    if (part.mesh.frames.size() != count_frames(model)) {
      part_table.at("file").reject(fmt::format("has {} frames, but the first part has {}",
                                               part.mesh.frames.size(), count_frames(model)));
    }
  }
}

void set_pace(std::vector<Clip>& clips, const Value& table) {
  const auto entry = decode<ClipEntry>(table);
  if (entry.frames_per_second <= 0) table.at("frames_per_second").reject("must be more than 0");
  if (entry.metres_per_cycle < 0) table.at("metres_per_cycle").reject("must not be negative");
  Clip& clip = clips[index_named(clips, table, "name")];
  clip.frames_per_second = entry.frames_per_second;
  clip.loops = entry.loops;
  clip.metres_per_cycle = entry.metres_per_cycle;
}

SideFile side_file_if_any(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::exists(path, absent) ? decode<SideFile>(load_toml(path)) : SideFile();
}

/// `plain` is the MD2 file to read if `side` lists no parts. `is_shipped` says whether `side` is a
/// shipped file.
Model assemble(const AssetFolders& folders, const SideFile& side,
               const std::filesystem::path& plain, bool is_shipped = false) {
  Model model{.has_finish_in_alpha = side.finish_in_alpha};
  for (const Value& table : side.layer) model.layers.push_back(read_layer(table, model.layers));
  if (model.layers.empty()) model.layers.push_back({.name = "body"});

  for (const Value& table : side.level) add_level(model, table, folders, is_shipped);
  if (model.levels.empty()) {
    ModelPart body = load_part(folders, plain, "body", false);
    if (has_usual_frames(body.mesh.frames)) stand_on_origin(body.mesh);
    model.levels.emplace_back().parts.push_back(std::move(body));
  }
  if (is_shipped) drop_unreplaced_levels(model, folders);

  for (std::size_t index = 0; index < side.layer.size(); ++index) {
    const Layer& layer = model.layers[index];
    if (layer.parent < 0 || layer.joints.size() == count_frames(model)) continue;
    side.layer[index].reject(
        fmt::format("has {} joints for {} frames", layer.joints.size(), count_frames(model)));
  }

  model.clips = clips_of(model.levels.front().parts.front().mesh.frames);
  for (const Value& table : side.clip) set_pace(model.clips, table);
  measure_bounds(model);
  return model;
}

}  // namespace

Model load_model(const AssetFolders& folders, std::string_view name) {
  const std::string side = fmt::format("{}.toml", name);
  const std::string plain = fmt::format("{}.md2", name);
  // A side file describes the model beside it, and not one that replaces that.
  const bool stands_alone = folders.is_replaced(plain) && !folders.down_to(plain).has(side);
  return assemble(folders, stands_alone ? SideFile() : side_file_if_any(folders.find(side)),
                  folders.find(plain), !folders.is_replaced(side));
}

Model load_model_file(const std::filesystem::path& path) {
  const AssetFolders folder = folder_of(path);
  const auto beside = [&](const char* extension) {
    return std::filesystem::path(path).replace_extension(extension);
  };
  if (path.extension() == ".toml")
    return assemble(folder, decode<SideFile>(load_toml(path)), beside(".md2"));
  return assemble(folder, side_file_if_any(beside(".toml")), path);
}

}  // namespace zombs::assets
