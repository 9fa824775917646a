#include "render/passes.hpp"

#include <cmath>

#include <GL/glew.h>
#include <glm/ext/matrix_transform.hpp>

namespace zombs {
namespace {

/// A software renderer's time goes by pixels, so it gets about the same number in any window.
glm::ivec2 scene_size_for(glm::ivec2 output, Quality quality) {
  const float most_pixels = quality == Quality::low ? 640 * 360 : 2560 * 1440;
  const float scale = std::min(std::sqrt(most_pixels / output.x / output.y), 1.0F);
  return glm::max(glm::ivec2(glm::vec2(output) * scale + 0.5F), 1);
}

FrameUniforms uniforms_of(const Shot& shot) {
  const Grid& grid = shot.building.grid();
  const Atmosphere& air = shot.building.atmosphere();
  const glm::mat4 to_texture = glm::scale(glm::translate(glm::mat4(1), Vec3(0.5F)), Vec3(0.5F));
  const float floor = shot.building.surface_from(shot.lens.position, opposite(level_up)).y;
  return {.torch_projection = to_texture * shot.torch.projection(),
          .eye = shot.lens.position,
          .flicker = shot.flicker,
          .torch_position = shot.torch.position,
          .torch_power = air.is_bright ? 0 : 12.5F,
          .torch_direction = shot.torch.ahead,
          .fog_density = air.fog_density,
          .volume_scale = 1.0F / (Vec3(grid.size()) * grid.cell_metres()),
          .half_voxel = shot.scenery.voxel_metres() / 2,
          .ambient = air.ambient,
          .brightness = shot.mood.brightness,
          .flash_position = shot.effects.flash().position,
          .flash_power = shot.effects.flash().power,
          .mirror_plane = {direction_of(level_up), -floor},
          .hurt = shot.mood.hurt,
          .pallor = shot.mood.pallor,
          .view_metres = air.view_metres};
}

/// The fog's colour, as lights.glsl has it or as grade.glsl leaves it.
Vec3 fog_of(const Shot& shot, Quality quality) {
  const bool is_bright = shot.building.atmosphere().is_bright;
  if (quality == Quality::high) {
    return is_bright ? Vec3(0.5F, 0.56F, 0.66F) : Vec3(0.004F, 0.008F, 0.011F);
  }
  return (is_bright ? Vec3(0.83F, 0.85F, 0.87F) : Vec3(0.054F, 0.08F, 0.098F)) *
         std::sqrt(shot.mood.brightness);
}

void begin_opaque(glm::vec4 background) {
  glDisable(GL_BLEND);
  glEnable(GL_CULL_FACE);
  glEnable(GL_DEPTH_TEST);
  glDepthMask(GL_TRUE);
  glClearColor(background.r, background.g, background.b, background.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

}  // namespace

Passes::LitPrograms::LitPrograms(const std::filesystem::path& shaders,
                                 std::string_view fragment_file, const std::string& switches)
    : models(shaders, "model.vert", fragment_file, switches + " MODEL"),
      surfaces(shaders, "surface.vert", fragment_file, switches),
      decals(shaders, "surface.vert", fragment_file, switches + " DECAL"),
      arena_panels(shaders, "arena.vert", "arena.frag", switches),
      sky(shaders, "sky.vert", "sky.frag", switches) {}

Passes::Passes(const std::filesystem::path& shaders, Quality quality, const Atmosphere& air)
    : quality_(quality),
      switches_(std::string(air.is_bright ? "BRIGHT" : "") +
                (quality == Quality::low ? " GRADED" : "")),
      surface_depth_(shaders, "surface.vert", "depth.frag", "DEPTH"),
      model_depth_(shaders, "model.vert", "depth.frag", "DEPTH"),
      lit_(quality == Quality::low ? LitPrograms(shaders, "coarse.frag", switches_ + " COARSE")
                                   : LitPrograms(shaders, "fine.frag", switches_)),
      sprites_(shaders, "sprite.vert", "sprite.frag", switches_),
      torch_depth_(glm::ivec2(quality == Quality::low ? 512 : 1536), TexelFormat::depth) {
  if (quality == Quality::low) return;
  fine_ = {{shaders, "coarse.frag", "COARSE MIRRORED"},
           {shaders, "screen.vert", "haze.frag", switches_},
           {shaders, "screen.vert", "composite.frag", switches_}};
}

void Passes::draw(const Shot& shot, const Viewport& output) {
  Target& scene = fit_targets(output.size);
  const FrameUniforms frame = uniforms_of(shot);
  const glm::mat4 projection = shot.lens.projection();
  shot.scenery.bind_light();
  if (!shot.building.atmosphere().is_bright) {
    draw_shadows(shot, frame);
    if (fine_ && fine_targets_) draw_mirror(shot, frame, fine_->mirrored, fine_targets_->mirror);
  }

  aim(frame, projection, scene.viewport());
  draw_lit(shot, lit_, shot.lens.far_metres);
  glDisable(GL_CULL_FACE);
  sprites_.use();
  shot.sprites.draw();
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  if (!fine_ || !fine_targets_) return scene.viewport().copy_to(output);

  Texture& lit = scene.resolve();
  lit.make_mipmaps(6);
  lit.bind(Sampler::scene);
  aim(frame, projection, fine_targets_->haze.viewport());
  fine_->haze.use();
  screen_.draw();

  fine_targets_->haze.resolve().bind(Sampler::haze);
  aim(frame, projection, output);
  fine_->composite.use();
  screen_.draw();
}

Target& Passes::fit_targets(glm::ivec2 output) {
  const glm::ivec2 size = scene_size_for(output, quality_);
  if (scene_ && scene_->viewport().size == size) return *scene_;
  if (quality_ == Quality::low) return scene_.emplace(size, TexelFormat::colour, Depth::tested);
  fine_targets_ = {{glm::max(size / 2, 1), TexelFormat::radiance, Depth::tested},
                   {glm::max(size / 3, 1), TexelFormat::radiance}};
  return scene_.emplace(size, TexelFormat::radiance, Depth::multisampled);
}

void Passes::aim(FrameUniforms frame, const glm::mat4& projection, const Viewport& viewport) {
  viewport.bind();
  frame.projection = projection;
  frame.unprojection = glm::inverse(projection);
  frame.pixel_size = 1.0F / glm::vec2(viewport.size);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

void Passes::draw_shadows(const Shot& shot, const FrameUniforms& frame) {
  const float metres = quality_ == Quality::low ? 10 : 22;
  aim(frame, shot.torch.projection(), torch_depth_.viewport());
  begin_opaque({});
  shot.models.draw(model_depth_, metres);
  surface_depth_.use();
  shot.scenery.draw_shadows({shot.torch.position, metres});
  torch_depth_.resolve().bind(Sampler::torch_depth);
}

void Passes::draw_mirror(const Shot& shot, FrameUniforms frame, const LitPrograms& programs,
                         Target& mirror) {
  constexpr float model_metres = 25;
  const Vec3 normal(frame.mirror_plane);
  const glm::mat4 reflection =
      glm::mat4(1) - 2.0F * glm::outerProduct(glm::vec4(normal, 0), frame.mirror_plane);
  frame.eye = Vec3(reflection * glm::vec4(frame.eye, 1));
  aim(frame, shot.lens.projection() * reflection, mirror.viewport());
  glFrontFace(GL_CW);
  glEnable(GL_CLIP_DISTANCE0);
  draw_lit(shot, programs, model_metres);
  glDisable(GL_CLIP_DISTANCE0);
  glFrontFace(GL_CCW);
  mirror.resolve().make_mipmaps(3);
  mirror.resolve().bind(Sampler::mirror);
}

// It leaves blending on and the depth buffer read-only, as sprites need them.
void Passes::draw_lit(const Shot& shot, const LitPrograms& programs, float model_metres) const {
  begin_opaque({fog_of(shot, quality_), shot.lens.far_metres});
  shot.models.draw(programs.models, model_metres);
  programs.surfaces.use();
  shot.scenery.draw_opaque();
  programs.arena_panels.use();
  shot.scenery.draw_arena_panels();
  shot.scenery.draw_sky(programs.sky);

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);  // Alpha holds distance.
  glDepthMask(GL_FALSE);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-0.25F, -2);
  programs.decals.use();
  shot.scenery.draw_decals(programs.decals, shot.effects.marks());
  glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace zombs
