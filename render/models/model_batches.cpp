#include "render/models/model_batches.hpp"

#include <algorithm>

#include <glm/matrix.hpp>

namespace zombs {
namespace {

/// As model.vert reads it.
Texture keyframes_of(const KeyframeMesh& mesh) {
  constexpr int row_texels = 1024;
  std::vector<glm::vec4> texels;
  for (const Md2Frame& frame : mesh.frames) {
    for (std::size_t vertex = 0; vertex < frame.positions.size(); ++vertex) {
      const glm::ivec3 bytes(frame.normals[vertex] * 127.0F + 127.5F);
      texels.emplace_back(frame.positions[vertex], bytes.x | bytes.y << 8 | bytes.z << 16);
    }
  }
  const int rows = static_cast<int>(texels.size()) / row_texels + 1;
  texels.resize(rows * row_texels);
  return {{row_texels, rows}, TexelFormat::data, texels.data()};
}

}  // namespace

ModelBatches::ModelBatches(AssetFolders folders, Quality quality)
    : folders_(std::move(folders)), quality_(quality) {}

ModelId ModelBatches::load(std::string_view name) {
  const auto known = std::ranges::find(models_, name, &LoadedModel::name);
  if (known != models_.end()) return static_cast<ModelId>(known - models_.begin());
  return adopt(name, load_model(folders_, name));
}

ModelId ModelBatches::adopt(std::string_view name, Model model) {
  const auto id = static_cast<ModelId>(models_.size());
  models_.push_back({std::string(name), std::move(model)});
  LoadedModel& loaded = models_.back();
  for (DetailLevel& level : loaded.model.levels) {
    loaded.first_batches.push_back(batches_.size());
    for (ModelPart& part : level.parts) {
      const KeyframeMesh mesh = std::move(part.mesh);
      batches_.push_back({keyframes_of(mesh), &skin_from(part.skin),
                          static_cast<int>(mesh.uvs.size()), loaded.model.has_finish_in_alpha});
      batches_.back().mesh.set_vertices(mesh.uvs);
      batches_.back().mesh.set_indices(mesh.indices);
    }
  }
  return id;
}

const Texture& ModelBatches::skin_from(const std::filesystem::path& file) {
  if (const auto known = skins_.find(file); known != skins_.end()) return known->second;
  const Image image = file.empty() ? Image{1, 1, {150, 150, 150, 255}} : load_image(file);
  return skins_.try_emplace(file, image, quality_).first->second;
}

void ModelBatches::clear() {
  for (Batch& batch : batches_) {
    batch.instances.clear();
    batch.has_bearer = batch.has_auras = false;
  }
}

void ModelBatches::add(ModelId id, std::span<const PosedLayer> layers,
                       const Appearance& appearance) {
  const LoadedModel& loaded = models_[static_cast<std::size_t>(id)];
  // In a smaller picture a coarser model is good enough sooner.
  const int level = level_at(loaded.model, appearance.distance * preset_of(quality_).coarseness);
  std::size_t next_batch = loaded.first_batches[level];
  for (const ModelPart& part : loaded.model.levels[level].parts) {
    Batch& batch = batches_[next_batch++];
    if (part.is_held && std::ranges::count(appearance.held, part.name) == 0) continue;
    const auto& [placement, pose] = layers[std::min<std::size_t>(part.layer, layers.size() - 1)];
    glm::vec4 tint_and_glow{appearance.tint, appearance.glow};
    for (const Accent& accent : appearance.accents) {
      if (accent.part == part.name) tint_and_glow = {accent.tint, accent.glow};
    }
    batch.instances.push_back(
        {glm::mat3x4(glm::transpose(placement)),
         glm::vec4(pose.playing.from, pose.playing.to, pose.fading.from, pose.fading.to),
         {pose.playing.amount, pose.fading.amount, pose.fading_weight,
          appearance.bears_torch ? 0 : 1},
         tint_and_glow,
         {},
         appearance.distance,
         appearance.subject});
    batch.has_bearer |= appearance.bears_torch;
  }
}

void ModelBatches::upload(const std::function<Coat(Address)>& coat_of) {
  for (Batch& batch : batches_) {
    if (batch.instances.empty()) continue;
    for (Instance& instance : batch.instances) {
      if (!instance.subject || !coat_of) continue;
      const Coat coat = coat_of(instance.subject);
      instance.tint_and_glow *= glm::vec4(coat.tint, 1);
      instance.tint_and_glow.a += coat.glow;
      instance.aura_and_frost = {coat.aura, coat.frost};
      batch.has_auras |= coat.aura != glm::vec3(0);
    }
    std::ranges::sort(batch.instances, {}, &Instance::distance);
    batch.mesh.set_instances(batch.instances);
  }
}

void ModelBatches::draw(const Program& program, float metres, Selection selection) const {
  program.use();
  program.set("skipped_share", selection == Selection::all_but_bearer ? 0.0F
                               : selection == Selection::bearer       ? 1.0F
                                                                      : -1.0F);
  for (const Batch& batch : batches_) {
    if (selection == Selection::bearer && !batch.has_bearer) continue;
    if (selection == Selection::auras && !batch.has_auras) continue;
    const auto beyond = std::ranges::upper_bound(batch.instances, metres, {}, &Instance::distance);
    if (beyond == batch.instances.begin()) continue;
    batch.keyframes.bind(Sampler::keyframes);
    batch.skin->bind(Sampler::albedo);
    program.set("vertex_count", batch.vertex_count);
    program.set("finish_in_alpha", batch.has_finish_in_alpha ? 1.0F : 0.0F);
    batch.mesh.draw(beyond - batch.instances.begin());
  }
}

glm::mat4 placement_at(glm::vec3 feet, glm::vec3 forward, glm::vec3 up, glm::vec3 scale) {
  return {glm::vec4(forward * scale.x, 0), glm::vec4(up * scale.y, 0),
          glm::vec4(glm::cross(forward, up) * scale.z, 0), glm::vec4(feet, 1)};
}

}  // namespace zombs
