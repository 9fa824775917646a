#include "render/scene/scenery/scenery.hpp"

#include <bitset>
#include <set>
#include <utility>

#include "assets/loaders/fallbacks.hpp"
#include "render/scene/scenery/arena_shell.hpp"
#include "render/scene/scenery/dressing.hpp"

namespace zombs::render::scene {
namespace {

constexpr float block_metres = 6;
constexpr std::array<std::uint8_t, 4> flat_normal{128, 128, 255, 255};

/// A level uses a few of them, and need not wait for the rest to load.
std::set<Material> materials_of(const levels::Level& level) {
  std::set<Material> materials{Material::service_floor, Material::grime, Material::decals};
  std::bitset<levels::fill_legend.size()> is_used;
  levels::for_each_cell(Cell(0), level.grid().size() - 1, [&](Cell cell) {
    is_used[static_cast<std::size_t>(level.grid().fill(cell))] = true;
  });
  for (std::size_t fill = 1; fill < is_used.size(); ++fill) {
    const Style style = style_of(static_cast<levels::Fill>(fill));
    if (is_used[fill]) materials.insert({style.wall, style.upper_wall, style.floor, style.ceiling});
  }
  if (materials.contains(Material::office_floor)) materials.insert(Material::hall_floor);
  for (const levels::StainPlan& stain : level.plan().stains) {
    if (stain.kind == levels::StainKind::helipad) materials.insert(Material::helipad);
  }
  return materials;
}

}  // namespace

Scenery::Scenery(const assets::AssetFolders& textures, const Architecture& building,
                 const Rules& rules, canvas::Font& font, gl::Quality quality, Scenery* earlier)
    : building_(building),
      rules_(rules),
      font_(font),
      cells_per_block_(std::max(1, static_cast<int>(block_metres / building.grid().cell_metres()))),
      voxels_per_cell_(building.atmosphere().is_bright ? 1 : voxels_per_cell(building.grid())),
      flat_normals_({1, 1}, gl::TexelFormat::colour, flat_normal.data()),
      lamp_light_(building.grid().size() * voxels_per_cell_),
      lamp_direction_(building.grid().size() * voxels_per_cell_),
      shown_(building.scenery()) {
  if (earlier != nullptr) materials_ = std::move(earlier->materials_);
  for (const Material material : materials_of(building.level())) {
    if (materials_.contains(material)) continue;
    const std::string name(name_of(material));
    MaterialTextures loaded{gl::Texture(assets::load_texture(textures, name + ".png"), quality)};
    // A normal map fits only the texture beside it, and not one that replaces that.
    const std::string normals = name + "_normal.png";
    const bool do_normals_fit = textures.down_to(name + ".png").has(normals);
    if (quality != gl::Quality::low && material < Material::ceiling && do_normals_fit) {
      if (const auto image = assets::load_image_or_warn(textures, normals))
        loaded.normals.emplace(*image, quality);
    }
    materials_.emplace(material, std::move(loaded));
  }
  if (!building.level().openings().empty())
    materials_.emplace(Material::glass, MaterialTextures{{make_glass_texture(), quality}});
  if (building.atmosphere().has_sky) sky_.emplace(textures, quality);
}

template <class Visitor>
void Scenery::for_each_block(Vec3 centre, float metres, Visitor&& visitor) const {
  const levels::Grid& grid = building_.grid();
  const auto block_of = [&](Vec3 point) {
    return glm::clamp(grid.cell_at(point), Cell(0), grid.size() - 1) / cells_per_block_;
  };
  levels::for_each_cell(block_of(centre - metres), block_of(centre + metres), [&](Cell block) {
    const Cell first = block * cells_per_block_;
    const Cell last = glm::min(first + cells_per_block_, grid.size()) - 1;
    const levels::Box cells{grid.box_of(first).min, grid.box_of(last).max};
    visitor(Extent{first, last, cells.grown(Vec3(Site::overhang_metres))});
  });
}

void Scenery::show_gore(bool wanted) {
  if (std::exchange(has_gore_, wanted) == wanted) return;
  for (auto& [key, block] : blocks_) block.is_built_wrongly = true;
}

void Scenery::prepare(const Visibility& visibility, std::span<const DoorStatus> doors,
                      float seconds) {
  seconds_ = seconds;
  update_doors(doors);
  update_breakables();
  update_lamps();
  shown_ = building_.scenery();
  in_view_.clear();
  is_seen_ = nullptr;
  for_each_block(visibility.view().position, visibility.view().far_metres,
                 [&](const Extent& extent) {
                   if (visibility.is_visible(extent.bounds)) in_view_.push_back(&block_at(extent));
                 });
  std::ranges::sort(in_view_, {}, [&](const Block* block) {
    return visibility.distance_to(block->bounds.centre());
  });

  for (Block* block : in_view_) {
    if (block->is_built_wrongly) build(*block);
    if (block->has_switched_lamps) switch_lamps(*block);
  }
  // A door takes many frames to swing, and dust to settle, so their light is baked again over
  // several frames.
  const auto stale = std::ranges::find(in_view_, true, &Block::is_lit_wrongly);
  if (stale != in_view_.end()) return bake(**stale);
  if (!building_.atmosphere().is_bright) build_ahead(visibility);
}

void Scenery::cull_patches(const Visibility& visibility) {
  // A wall lies between two cells, and must count as in the open one.
  is_seen_ = [&visibility](const levels::Box& patch) {
    return visibility.is_visible(patch.grown(Vec3(0.01F)));
  };
}

// Without building ahead, one frame would have to build a whole roof or hall when a door opens on
// it.
void Scenery::build_ahead(const Visibility& visibility) {
  constexpr float metres = 48;
  std::optional<Extent> nearest;
  const auto distance = [&](const Extent& extent) {
    return visibility.distance_to(extent.bounds.centre());
  };
  for_each_block(visibility.view().position, metres, [&](const Extent& extent) {
    if (blocks_.contains(building_.grid().index_of(extent.first))) return;
    if (!nearest || distance(extent) < distance(*nearest)) nearest = extent;
  });
  if (nearest) block_at(*nearest);
}

Scenery::Block& Scenery::block_at(const Extent& extent) {
  const Cell first = extent.first;
  const int key = building_.grid().index_of(first);
  if (const auto known = blocks_.find(key); known != blocks_.end()) return known->second;

  Block& block = blocks_.emplace(key, Block{extent}).first->second;
  build(block);
  if (!building_.atmosphere().is_bright) bake(block);
  return block;
}

void Scenery::update_doors(std::span<const DoorStatus> doors) {
  doors_.resize(building_.level().doorways().size());
  for (std::size_t door = 0; door < std::min(doors.size(), doors_.size()); ++door) {
    const DoorStatus was = std::exchange(doors_[door], doors[door]);
    const levels::Box& leaf = building_.level().doorways()[door].box;
    if (doors[door].sealed != was.sealed) {
      // The light over it is part of the block's mesh.
      for (auto& [key, block] : blocks_)
        block.is_built_wrongly |= levels::overlap(block.bounds, leaf);
    }
    if (doors[door].open != was.open) relight_round(leaf);
  }
}

void Scenery::update_breakables() {
  const levels::Level& level = building_.level();
  for (std::uint32_t index = 0; index < level.openings().size(); ++index) {
    if (levels::is_whole(shown_.breakables, index) ==
        levels::is_whole(building_.scenery().breakables, index)) {
      continue;
    }
    const levels::Box& opening = level.openings()[index].box;
    const bool changes_light = level.plan().breakables[index].kind == BreakableKind::wall &&
                               !building_.atmosphere().is_bright;
    for (auto& [key, block] : blocks_) {
      if (!levels::overlap(block.bounds, opening)) continue;
      block.is_built_wrongly = true;
      block.is_lit_wrongly |= changes_light;
    }
    if (changes_light) relight_round(opening);
  }
}

void Scenery::update_lamps() {
  if (building_.atmosphere().is_bright) return;
  const SceneryStatus& now = building_.scenery();
  if (now.is_power_cut != shown_.is_power_cut) {
    for (auto& [key, block] : blocks_) block.has_switched_lamps = true;
  }
  for (const LampStatus& named : building_.level().initial_scenery().lamps) {
    const Lamp& lamp = building_.lamps()[named.index];
    if (building_.light_of(lamp, now) == building_.light_of(lamp, shown_)) continue;
    const levels::Sphere reach{lamp.source(), lamp.range};
    for (auto& [key, block] : blocks_)
      block.has_switched_lamps |= levels::overlap(block.bounds, reach);
  }
}

void Scenery::relight_round(const levels::Box& changed) {
  for (const Lamp& lamp : building_.lamps()) {
    const levels::Sphere reach{lamp.source(), lamp.range};
    if (!levels::overlap(changed, reach)) continue;
    for (auto& [key, block] : blocks_) block.is_lit_wrongly |= levels::overlap(block.bounds, reach);
  }
}

void Scenery::build(Block& block) {
  SurfaceBuilder surfaces(has_gore_);
  const Site site{building_, block.first, block.last, doors_, rules_, font_, surfaces};
  for (const auto renderer :
       {build_shell, build_doorways, build_breakables, build_stairs, dress_walls,
        dress_upper_storeys, dress_edges, dress_floors, dress_ceilings, build_signs, lay_stains}) {
    renderer(site);
  }
  block.mesh.assign(surfaces);
  const std::vector<PanelVertex> panels = build_arena_panels(building_, block.first, block.last);
  block.arena_panels.reset();
  if (!panels.empty()) block.arena_panels = make_panel_mesh(panels);
  block.is_built_wrongly = false;
}

void Scenery::bake(Block& block) {
  block.light = bake_light(building_, doors_, block.first, block.last);
  block.is_lit_wrongly = false;
  switch_lamps(block);
}

void Scenery::switch_lamps(Block& block) {
  const BakedLight baked = block.light.mixed(building_);
  lamp_light_.write(block.light.first_voxel, block.light.size, baked.light.data());
  lamp_direction_.write(block.light.first_voxel, block.light.size, baked.direction.data());
  SurfaceBuilder surfaces;
  build_lamps({building_, block.first, block.last, doors_, rules_, font_, surfaces});
  if (!surfaces.vertices(static_cast<std::size_t>(Material::grime)).empty())
    block.lamps.emplace().assign(surfaces);
  block.has_switched_lamps = false;
}

int Scenery::draw_shadows(const levels::Sphere& within) const {
  // What a floor or a ceiling hides from the torch, it hides from the camera beside it too.
  const SurfaceMesh::Filter casts = [&](const levels::Box& patch) {
    return !is_seen_ ||
           (patch.max.y > patch.min.y && levels::overlap(patch, within) && is_seen_(patch));
  };
  int calls = 0;
  for (const Block* block : in_view_) {
    if (!levels::overlap(block->bounds, within)) continue;
    calls += block->mesh.draw_opaque(casts);
    if (block->lamps) calls += block->lamps->draw_opaque(casts);
  }
  return calls;
}

int Scenery::draw_opaque() const {
  // Trim stands before the walls, so with it first they have fewer pixels to shade.
  int calls = draw(Material::grime);
  for (const Block* block : in_view_) {
    if (block->lamps) calls += block->lamps->draw(Material::grime, is_seen_);
  }
  for (Material material{}; material < Material::grime; material = next_after(material)) {
    calls += draw(material);
  }
  return calls;
}

int Scenery::draw_arena_panels() const {
  int calls = 0;
  for (const Block* block : in_view_) {
    if (block->arena_panels) calls += block->arena_panels->draw();
  }
  return calls;
}

int Scenery::draw_sky(const gl::Program& program) const {
  return sky_ ? sky_->draw(program, seconds_) : 0;
}

int Scenery::draw_decals(const gl::Program& program, const SurfaceMesh& decals) const {
  program.set("edge_sharpness", 1.0F);
  int calls = draw(Material::helipad);
  calls += draw(Material::decals);
  calls += decals.draw(Material::decals);
  program.set("edge_sharpness", 5.0F);
  calls += draw(Material::lettering);
  program.set("edge_sharpness", 1.0F);
  return calls + draw(Material::glass);
}

int Scenery::draw(Material material) const {
  if (material == Material::lettering) {
    font_.atlas().bind(gl::Sampler::albedo);
  } else {
    const auto loaded = materials_.find(material);
    if (loaded == materials_.end()) return 0;
    const MaterialTextures& textures = loaded->second;
    textures.albedo.bind(gl::Sampler::albedo);
    (textures.normals ? *textures.normals : flat_normals_).bind(gl::Sampler::normal_map);
  }
  int calls = 0;
  for (const Block* block : in_view_) calls += block->mesh.draw(material, is_seen_);
  return calls;
}

void Scenery::bind_light() const {
  lamp_light_.bind(gl::Sampler::lamp_light);
  lamp_direction_.bind(gl::Sampler::lamp_direction);
}

}  // namespace zombs::render::scene
