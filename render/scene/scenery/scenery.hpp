#pragma once

#include <map>
#include <optional>

#include "assets/loaders/asset_folders.hpp"
#include "render/canvas/font.hpp"
#include "render/gl/program.hpp"
#include "render/scene/scenery/architecture.hpp"
#include "render/scene/scenery/light_bake.hpp"
#include "render/scene/scenery/sky.hpp"
#include "render/scene/scenery/surfaces.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::scene {

/// The level's surfaces and the light of its lamps. Both are made block by block as each comes
/// near or into view, so a huge level opens as quickly as a small one.
class Scenery {
public:
  /// It takes the textures of an `earlier` one, which is of no use after that.
  Scenery(const assets::AssetFolders& textures, const Architecture& building, const Rules& rules,
          canvas::Font& font, gl::Quality quality, Scenery* earlier = nullptr);

  void show_gore(bool wanted);

  /// Chooses the blocks to draw, and makes what they lack.
  void prepare(const Visibility& visibility, std::span<const DoorStatus> doors, float seconds);
  /// Until the next `prepare`, draws of those blocks only the patches that `visibility` sees. That
  /// is too little for a reflection.
  void cull_patches(const Visibility& visibility);

  // Each of these returns the draw calls that it made.
  /// Draws only the depth of the blocks that reach into `within`.
  int draw_shadows(const levels::Sphere& within) const;
  int draw_opaque() const;
  int draw_arena_panels() const;
  int draw_sky(const gl::Program& program) const;
  /// `decals` are more decals, to go over the level's own.
  int draw_decals(const gl::Program& program, const SurfaceMesh& decals) const;

  void bind_light() const;
  float voxel_metres() const { return building_.grid().cell_metres() / voxels_per_cell_; }

private:
  struct Extent {
    Cell first;
    Cell last;
    levels::Box bounds;
  };

  struct Block : Extent {
    SurfaceMesh mesh;
    std::optional<gl::GpuMesh> arena_panels;
    std::optional<SurfaceMesh> lamps;  ///< Apart from the rest, to be built again when switched.
    BlockLight light;
    bool is_built_wrongly = false;
    bool is_lit_wrongly = false;
    bool has_switched_lamps = false;
  };

  struct MaterialTextures {
    gl::Texture albedo;
    std::optional<gl::Texture> normals;
  };

  /// Calls `visitor` with the extent of each block within `metres` along every axis.
  template <class Visitor>
  void for_each_block(Vec3 centre, float metres, Visitor&& visitor) const;
  void build_ahead(const Visibility& visibility);
  Block& block_at(const Extent& extent);
  void update_doors(std::span<const DoorStatus> doors);
  void update_breakables();
  void update_lamps();
  void relight_round(const levels::Box& changed);
  void build(Block& block);
  void bake(Block& block);
  void switch_lamps(Block& block);
  int draw(Material material) const;

  const Architecture& building_;
  const Rules& rules_;
  canvas::Font& font_;
  int cells_per_block_;
  int voxels_per_cell_;
  std::map<Material, MaterialTextures> materials_;
  std::optional<Sky> sky_;
  float seconds_ = 0;
  bool has_gore_ = true;
  gl::Texture flat_normals_;
  gl::Texture lamp_light_;
  gl::Texture lamp_direction_;
  std::vector<DoorStatus> doors_;
  SceneryStatus shown_;          ///< What the blocks have been told of.
  std::map<int, Block> blocks_;  ///< By the index of their first cell.
  std::vector<Block*> in_view_;  ///< From near to far.
  SurfaceMesh::Filter is_seen_;
};

}  // namespace zombs::render::scene
