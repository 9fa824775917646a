#include "render/scene/models/model_batches.hpp"

#include <algorithm>

#include <glm/matrix.hpp>

#include "assets/loaders/fallbacks.hpp"
#include "assets/loaders/placeholder.hpp"

namespace zombs::render::scene {
namespace {

/// As keyframes.glsl reads it.
gl::Texture keyframes_of(const assets::KeyframeMesh& mesh, const Cuts& cuts) {
  constexpr int row_texels = 1024;
  std::vector<glm::vec4> texels;
  const auto add = [&](Vec3 position, Vec3 normal) {
    const glm::ivec3 bytes(normal * 127.0F + 127.5F);
    texels.emplace_back(position, bytes.x | bytes.y << 8 | bytes.z << 16);
  };
  for (std::size_t index = 0; index < mesh.frames.size(); ++index) {
    const assets::Md2Frame& frame = mesh.frames[index];
    for (std::size_t vertex = 0; vertex < frame.positions.size(); ++vertex)
      add(frame.positions[vertex], frame.normals[vertex]);
    for (int face = 0; face < Cuts::faces_per_frame && !cuts.empty(); ++face)
      add(cuts.face(index, face).position, cuts.face(index, face).normal);
  }
  const int rows = static_cast<int>(texels.size()) / row_texels + 1;
  texels.resize(rows * row_texels);
  return {{row_texels, rows}, gl::TexelFormat::data, texels.data()};
}

std::vector<RegionPose> region_poses_of(const Cuts& cuts, std::size_t frames) {
  std::vector<RegionPose> poses(frames * assets::region_count);
  for (std::size_t index = 0; index < poses.size(); ++index) {
    const auto region = static_cast<assets::BodyRegion>(index % assets::region_count);
    if (region != assets::BodyRegion::trunk)
      poses[index] = cuts.pose_of(region, index / assets::region_count);
  }
  return poses;
}

/// The finest has more than a portrait could show.
std::size_t portrait_level(const assets::Model& model) {
  return std::min<std::size_t>(1, model.levels.size() - 1);
}

}  // namespace

ModelBatches::ModelBatches(assets::AssetFolders folders, gl::Quality quality)
    : folders_(std::move(folders)), quality_(quality) {}

ModelId ModelBatches::load(std::span<const ModelChoice> choices, const levels::Box& stand_in) {
  for (const ModelChoice& choice : choices) {
    if (const std::optional<ModelId> id = read(choice)) return *id;
  }
  return placeholder_for(stand_in);
}

ModelId ModelBatches::load(std::string_view name, const levels::Box& stand_in) {
  const ModelChoice choice{name};
  return load({&choice, 1}, stand_in);
}

std::optional<ModelId> ModelBatches::read(const ModelChoice& choice) {
  if (const auto known = by_name_.find(choice.name); known != by_name_.end()) return known->second;
  if (!choice.is_expected && !assets::has_model(folders_, choice.name)) return std::nullopt;
  std::optional<ModelId>& id = by_name_[std::string(choice.name)];
  if (std::optional<assets::Model> model = assets::load_model_or_warn(folders_, choice.name))
    id = adopt(*std::move(model));
  return id;
}

ModelId ModelBatches::placeholder_for(const levels::Box& box) {
  for (const ModelId id : placeholders_) {
    if (model(id).bounds_min == box.min && model(id).bounds_max == box.max) return id;
  }
  if (!placeholder_skin_)
    placeholder_skin_ = std::make_unique<gl::Texture>(assets::placeholder_skin(), quality_);
  placeholders_.push_back(adopt(assets::placeholder_model(box.min, box.max)));
  batches_.back().skin = placeholder_skin_.get();
  return placeholders_.back();
}

ModelId ModelBatches::adopt(assets::Model model) {
  const auto id = static_cast<ModelId>(models_.size());
  models_.push_back({std::move(model), {}, bounds_.size()});
  LoadedModel& loaded = models_.back();
  measure(loaded.model);
  for (assets::DetailLevel& level : loaded.model.levels) {
    loaded.first_batches.push_back(batches_.size());
    const Cuts cuts(level);
    for (const assets::ModelPart& part : level.parts)
      add_batch(part, cuts, loaded.model.has_finish_in_alpha);
    if (!cuts.empty() && &level == &loaded.model.levels[portrait_level(loaded.model)])
      loaded.region_poses = region_poses_of(cuts, level.parts.front().mesh.frames.size());
    for (assets::ModelPart& part : level.parts) part.mesh = {};
  }
  return id;
}

void ModelBatches::add_batch(const assets::ModelPart& part, const Cuts& cuts,
                             bool has_finish_in_alpha) {
  std::vector<glm::vec4> vertices;
  vertices.reserve(part.mesh.uvs.size());
  for (const glm::vec2 uv : part.mesh.uvs) vertices.emplace_back(uv, 0, 0);
  Regions regions = 0;
  for (std::size_t index = 0; index < vertices.size() && !cuts.empty(); ++index) {
    regions |= bit_of(part.regions[index]);
    vertices[index].z = static_cast<float>(part.regions[index]);
    vertices[index].w = cuts.stain_of(part, index);
  }
  const int count = static_cast<int>(vertices.size()) + (cuts.empty() ? 0 : Cuts::faces_per_frame);
  batches_.push_back(
      {keyframes_of(part.mesh, cuts), &skin_from(part.skin), count, has_finish_in_alpha, regions});
  batches_.back().mesh.set_vertices(vertices);
  batches_.back().mesh.set_indices(part.mesh.indices);
}

const RegionPose* ModelBatches::pose_of(ModelId id, int keyframe, assets::BodyRegion region) const {
  const std::vector<RegionPose>& poses = models_[static_cast<std::size_t>(id)].region_poses;
  return poses.empty() ? nullptr
                       : &poses[keyframe * assets::region_count + static_cast<int>(region)];
}

void ModelBatches::measure(const assets::Model& model) {
  const std::size_t first = bounds_.size();
  for (const assets::ModelPart& part : model.levels[portrait_level(model)].parts) {
    for (std::size_t keyframe = 0; keyframe < part.mesh.frames.size(); ++keyframe) {
      const std::vector<glm::vec3>& positions = part.mesh.frames[keyframe].positions;
      if (first + keyframe == bounds_.size()) bounds_.push_back({positions.at(0), positions.at(0)});
      levels::Box& box = bounds_[first + keyframe];
      for (const glm::vec3 at : positions) box = {glm::min(box.min, at), glm::max(box.max, at)};
    }
  }
}

const gl::Texture& ModelBatches::skin_from(const std::filesystem::path& file) {
  if (const auto known = skins_.find(file); known != skins_.end()) return known->second;
  const assets::Image image = file.empty()
                                  ? assets::Image{1, 1, {150, 150, 150, 255}}
                                  : assets::load_texture(assets::folder_of(file), file.filename());
  return skins_.try_emplace(file, image, quality_).first->second;
}

void ModelBatches::clear() {
  for (Batch& batch : batches_) {
    batch.instances.clear();
    batch.bearers = 0;
    batch.has_auras = false;
  }
}

bool ModelBatches::shows(const Batch& batch, Regions hidden) {
  const Regions own = batch.regions != 0 ? batch.regions : bit_of(assets::BodyRegion::trunk);
  return (own & ~hidden) != 0;
}

ModelBatches::Instance ModelBatches::instance_of(const Batch& batch, const PosedLayer& layer,
                                                 Regions hidden) {
  const auto& [playing, fading, fading_weight] = layer.pose;
  return {.placement = glm::mat3x4(glm::transpose(layer.placement)),
          .frames = glm::vec4(playing.from, playing.to, fading.from, fading.to),
          .blend = {playing.amount, fading.amount, fading_weight, 1},
          .hidden = batch.regions != 0 ? static_cast<float>(hidden) : 0};
}

void ModelBatches::add(ModelId id, std::span<const PosedLayer> layers,
                       const Appearance& appearance) {
  const LoadedModel& loaded = models_[static_cast<std::size_t>(id)];
  // In a smaller picture a coarser model is good enough sooner.
  const int suiting =
      assets::level_at(loaded.model, appearance.distance * gl::preset_of(quality_).coarseness);
  const int last = static_cast<int>(loaded.model.levels.size()) - 1;
  const int level =
      optimisations_.detail_levels ? std::min(std::max(suiting, appearance.least_level), last) : 0;
  std::size_t next_batch = loaded.first_batches[level];
  for (const assets::ModelPart& part : loaded.model.levels[level].parts) {
    Batch& batch = batches_[next_batch++];
    const auto accent = std::ranges::find(appearance.accents, part.name, &Accent::part);
    const bool has_accent = accent != appearance.accents.end();
    if ((part.is_held && !has_accent) || !shows(batch, appearance.hidden)) continue;
    Instance& instance = batch.instances.emplace_back(instance_of(
        batch, layers[std::min<std::size_t>(part.layer, layers.size() - 1)], appearance.hidden));
    instance.blend.w = appearance.bears_torch ? 0 : 1;
    instance.tint_and_glow = has_accent ? glm::vec4(accent->tint, accent->glow)
                                        : glm::vec4(appearance.tint, appearance.glow);
    instance.distance = appearance.distance;
    instance.dissolved = appearance.dissolved;
    instance.subject = appearance.subject;
    batch.bearers += appearance.bears_torch ? 1 : 0;
  }
}

void ModelBatches::upload(const std::function<StatusLook(Address)>& status_look_of) {
  for (Batch& batch : batches_) {
    if (batch.instances.empty()) continue;
    for (Instance& instance : batch.instances) {
      if (!instance.subject || !status_look_of) continue;
      const StatusLook look = status_look_of(instance.subject);
      instance.tint_and_glow = look.over(instance.tint_and_glow);
      instance.aura_and_frost = {look.aura, look.frost};
      batch.has_auras |= look.aura != glm::vec3(0);
    }
    std::ranges::sort(batch.instances, {}, &Instance::distance);
    batch.mesh.set_instances(batch.instances);
  }
}

void ModelBatches::bind(const Batch& batch, const gl::Program& program) {
  batch.keyframes.bind(gl::Sampler::keyframes);
  batch.skin->bind(gl::Sampler::albedo);
  program.set("vertex_count", batch.vertex_count);
  program.set("finish_in_alpha", batch.has_finish_in_alpha ? 1.0F : 0.0F);
}

int ModelBatches::draw(const gl::Program& program, float metres, Selection selection) const {
  program.use();
  program.set("skipped_share", selection == Selection::all_but_bearer ? 0.0F
                               : selection == Selection::bearer       ? 1.0F
                                                                      : -1.0F);
  int calls = 0;
  for (const Batch& batch : batches_) {
    if (selection == Selection::bearer && batch.bearers == 0) continue;
    if (selection == Selection::all_but_bearer && batch.bearers == batch.instances.size()) continue;
    if (selection == Selection::auras && !batch.has_auras) continue;
    const std::span<const Instance> within(
        batch.instances.begin(),
        std::ranges::upper_bound(batch.instances, metres, {}, &Instance::distance));
    if (within.empty()) continue;
    bind(batch, program);
    calls +=
        optimisations_.instancing ? batch.mesh.draw(within.size()) : batch.mesh.draw_singly(within);
  }
  return calls;
}

void ModelBatches::add_portrait(ModelId id, const PosedLayer& layer, Regions hidden) {
  const LoadedModel& loaded = models_[static_cast<std::size_t>(id)];
  const std::size_t level = portrait_level(loaded.model);
  std::size_t next_batch = loaded.first_batches[level];
  for (const assets::ModelPart& part : loaded.model.levels[level].parts) {
    Batch& batch = batches_[next_batch++];
    if (!part.is_held && shows(batch, hidden))
      batch.portraits.push_back(instance_of(batch, layer, hidden));
  }
}

int ModelBatches::draw_portraits(const gl::Program& program) {
  int calls = 0;
  for (Batch& batch : batches_) {
    if (batch.portraits.empty()) continue;
    bind(batch, program);
    batch.mesh.set_instances(batch.portraits);
    calls += batch.mesh.draw(batch.portraits.size());
    batch.portraits.clear();
  }
  return calls;
}

glm::mat4 placement_at(glm::vec3 feet, glm::vec3 forward, glm::vec3 up, glm::vec3 scale) {
  return {glm::vec4(forward * scale.x, 0), glm::vec4(up * scale.y, 0),
          glm::vec4(glm::cross(forward, up) * scale.z, 0), glm::vec4(feet, 1)};
}

}  // namespace zombs::render::scene
