#include "render/world/frame_packet.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace zombs::render::world {

FrameUniforms FramePacket::uniforms() const {
  // Rooms that X-ray opens are out of the torch's reach, so it brings a light of its own.
  constexpr Vec3 xray_light{0.03F, 0.07F, 0.12F};
  constexpr Vec3 adrenaline_tinge{2, 1.5F, 1};
  const levels::Grid& grid = building.grid();
  const scene::Atmosphere& air = building.atmosphere();
  const glm::mat4 to_texture = glm::scale(glm::translate(glm::mat4(1), Vec3(0.5F)), Vec3(0.5F));
  const float floor = building.surface_from(view.position, levels::opposite(levels::level_up)).y;
  FrameUniforms frame{
      .torch_projection = to_texture * torch.projection(),
      .eye = view.position,
      .flicker = flicker,
      .torch_position = torch.position,
      .torch_power = air.is_bright ? 0 : 12.5F * torch_strength,
      .torch_direction = torch.ahead,
      .fog_density = air.fog_density,
      .volume_scale = 1.0F / (Vec3(grid.size()) * grid.cell_metres()),
      .half_voxel = scenery.voxel_metres() / 2,
      .ambient = air.ambient + xray_light * power_ups.xray,
      .brightness = colour_grade.brightness,
      .tinge = glm::mix(Vec3(1), adrenaline_tinge, power_ups.adrenaline) * colour_grade.exposure,
      .rush = power_ups.adrenaline,
      .mirror_plane = {levels::direction_of(levels::level_up), -floor},
      .hurt = colour_grade.hurt,
      .pallor = colour_grade.pallor - 0.35F * power_ups.adrenaline,
      .view_metres = view.far_metres,
      .near_metres = view.near_metres,
      .xray_metres = power_ups.xray_metres(),
      .cell_metres = grid.cell_metres(),
      .gore = has_gore ? 1.0F : 0.0F};
  for (const effects::DynamicLight& source : lights) {
    frame.light_places.at(frame.light_count) = {source.position, 1 / (source.reach * source.reach)};
    frame.light_colours.at(frame.light_count++) = {source.light, 0};
  }
  return frame;
}

}  // namespace zombs::render::world
