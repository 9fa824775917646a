#include "render/world/shot.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace zombs {

FrameUniforms Shot::uniforms() const {
  // Rooms that X-ray opens are out of the torch's reach, so it brings a light of its own.
  constexpr Vec3 xray_light{0.03F, 0.07F, 0.12F};
  constexpr Vec3 adrenaline_tinge{2, 1.5F, 1};
  const Grid& grid = building.grid();
  const Atmosphere& air = building.atmosphere();
  const glm::mat4 to_texture = glm::scale(glm::translate(glm::mat4(1), Vec3(0.5F)), Vec3(0.5F));
  const float floor = building.surface_from(lens.position, opposite(level_up)).y;
  FrameUniforms frame{
      .torch_projection = to_texture * torch.projection(),
      .eye = lens.position,
      .flicker = flicker,
      .torch_position = torch.position,
      .torch_power = air.is_bright ? 0 : 12.5F,
      .torch_direction = torch.ahead,
      .fog_density = air.fog_density,
      .volume_scale = 1.0F / (Vec3(grid.size()) * grid.cell_metres()),
      .half_voxel = scenery.voxel_metres() / 2,
      .ambient = air.ambient + xray_light * doses.xray,
      .brightness = mood.brightness,
      .tinge = glm::mix(Vec3(1), adrenaline_tinge, doses.adrenaline) * mood.exposure,
      .rush = doses.adrenaline,
      .mirror_plane = {direction_of(level_up), -floor},
      .hurt = mood.hurt,
      .pallor = mood.pallor - 0.35F * doses.adrenaline,
      .view_metres = lens.far_metres,
      .near_metres = lens.near_metres,
      .xray_metres = doses.xray_metres(),
      .cell_metres = grid.cell_metres()};
  for (const Flare& flare : flares) {
    frame.flare_places.at(frame.flare_count) = {flare.position, 1 / (flare.reach * flare.reach)};
    frame.flare_colours.at(frame.flare_count++) = {flare.light, 0};
  }
  return frame;
}

}  // namespace zombs
