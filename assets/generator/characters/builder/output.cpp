#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include "assets/generator/characters/builder/stages.hpp"
#include "assets/generator/modelling/parallel.hpp"
#include "assets/loaders/md2.hpp"
#include "messages/system/files.hpp"

namespace zombs::generator::characters {
namespace {

assets::Md2 animate(const RiggedMesh& mesh, const std::vector<PosedFrame>& frames,
                    const std::string& skin, int skin_size) {
  assets::Md2 model{{.indices = mesh.indices}, {skin}, skin_size, skin_size};
  for (const RiggedVertex& vertex : mesh.vertices) {
    model.mesh.uvs.push_back(vertex.texel / static_cast<float>(skin_size));
  }
  for (const PosedFrame& frame : frames) model.mesh.frames.push_back(deform(mesh, frame));
  return model;
}

/// Returns the level's table for the side file.
std::string write_level(const Character& character, int level, const Baker& baker,
                        const std::vector<PosedFrame>& frames,
                        const std::filesystem::path& folder) {
  const DetailPlan& detail = character.levels[level];
  BuiltLevel built = build_level(character, level, baker);
  for (std::size_t part = 0; part < built.meshes.size(); ++part)
    mark_regions(built.meshes[part], character.parts[part], character.skeleton);
  if (detail.swell > 0 && character.layers.size() == 1) {
    // Seen from afar a face does not wobble, and one draw call is better than two.
    for (; built.meshes.size() > 1; built.meshes.pop_back()) {
      built.meshes.front().append(built.meshes.back());
    }
  }
  const std::string stem =
      level == 0 ? character.name : fmt::format("{}_{}", character.name, level);
  const auto file_of = [&](int part) {
    return fmt::format("{}_{}.md2", stem, character.parts[part].name);
  };
  const int part_count = static_cast<int>(built.meshes.size());
  assets::save_png(folder / (stem + ".png"), built.skin);
  for_each_in_parallel(part_count, [&](int part) {
    assets::save_md2(folder / file_of(part),
                     animate(built.meshes[part], frames, stem + ".png", detail.skin_size));
  });

  std::string table = fmt::format("\n[[level]]\nfrom_metres = {}\nparts = [\n", detail.from_metres);
  for (int part = 0; part < part_count; ++part) {
    const PartPlan& plan = character.parts[part];
    table += fmt::format("  {{ name = '{}', file = '{}', layer = '{}', held = {}", plan.name,
                         file_of(part), plan.layer, plan.is_held);
    if (character.has_regions) {
      table +=
          fmt::format(", regions = '{}'",
                      region_letters(built.meshes[part], assets::load_md2(folder / file_of(part))));
    }
    table += " },\n";
  }
  return table + "]\n";
}

std::string clip_table(const Animation& animation, float scale) {
  return fmt::format(
      "\n[[clip]]\nname = '{}'\nframes_per_second = {:.5g}\nloops = {}\nmetres_per_cycle = "
      "{:.5g}\n",
      animation.name, frame_gaps(animation) / animation.seconds, animation.loops,
      metres_per_cycle(animation) * scale);
}

std::string layer_table(const LayerPlan& layer, const std::vector<PosedFrame>& frames) {
  std::string table = fmt::format("\n[[layer]]\nname = '{}'\n", layer.name);
  if (layer.parent.empty()) return table;
  table += fmt::format("parent = '{}'\njoints = [\n", layer.parent);
  for (const PosedFrame& frame : frames) {
    const glm::mat4& bone = frame.bones[bone_index(layer.bone)];
    const glm::vec3 at = bone * glm::vec4(layer.joint, 1) * frame.scale;
    const glm::quat turn = layer.is_steady ? glm::quat(1, 0, 0, 0) : glm::quat_cast(bone);
    table += fmt::format("  [{:.4f}, {:.4f}, {:.4f}, {:.4f}, {:.4f}, {:.4f}, {:.4f}],\n", at.x,
                         at.y, at.z, turn.x, turn.y, turn.z, turn.w);
  }
  return table + "]\n";
}

}  // namespace

void write_character(const Character& character, const std::filesystem::path& folder) {
  const std::vector<PosedFrame> frames = pose_frames(character);
  const Baker baker(character);
  std::string side_file = "finish_in_alpha = true\n";
  for (int level = 0; level < std::ssize(character.levels); ++level) {
    side_file += write_level(character, level, baker, frames, folder);
  }
  for (const Animation& animation : character.animations)
    side_file += clip_table(animation, character.scale);
  for (const LayerPlan& layer : character.layers) side_file += layer_table(layer, frames);
  system::write_file(folder / (character.name + ".toml"), side_file);
}

}  // namespace zombs::generator::characters
