#include "render/world/passes.hpp"

#include <cmath>

#include <GL/glew.h>
#include <glm/matrix.hpp>

namespace zombs::render::world {
namespace {

/// Holds one of OpenGL's switches in a state, and puts it in the other afterwards.
class GlSwitch {
public:
  GlSwitch(GLenum capability, bool is_on) : capability_(capability), is_on_(is_on) { set(is_on); }
  GlSwitch(const GlSwitch&) = delete;
  GlSwitch& operator=(const GlSwitch&) = delete;
  ~GlSwitch() { set(!is_on_); }

private:
  void set(bool is_on) const { is_on ? glEnable(capability_) : glDisable(capability_); }

  GLenum capability_;
  bool is_on_;
};

/// A slow renderer's time goes by pixels, so it gets about the same number in any window.
glm::ivec2 scene_size_for(glm::ivec2 output, gl::Quality quality) {
  const float scale =
      std::min(std::sqrt(gl::preset_of(quality).most_pixels / output.x / output.y), 1.0F);
  return glm::max(glm::ivec2(glm::vec2(output) * scale + 0.5F), 1);
}

/// The fog's colour, as lights.glsl has it or as grade.glsl leaves it.
Vec3 fog_of(const FramePacket& packet, gl::Quality quality) {
  const bool is_bright = packet.building.atmosphere().is_bright;
  if (quality != gl::Quality::low) {
    return is_bright ? Vec3(0.5F, 0.56F, 0.66F) : Vec3(0.004F, 0.008F, 0.011F);
  }
  return (is_bright ? Vec3(0.83F, 0.85F, 0.87F) : Vec3(0.054F, 0.08F, 0.098F)) *
         std::sqrt(packet.colour_grade.brightness);
}

/// The target's alpha holds the distance to what is opaque, and is left alone.
void blend_premultiplied() {
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

}  // namespace

Passes::Targets::Targets(glm::ivec2 size, gl::Quality quality)
    : scene(size, quality == gl::Quality::low ? gl::TexelFormat::colour : gl::TexelFormat::radiance,
            quality == gl::Quality::high ? gl::Depth::multisampled : gl::Depth::tested),
      depth(size, gl::TexelFormat::depth) {
  if (quality != gl::Quality::low) haze.emplace(glm::max(size / 3, 1), gl::TexelFormat::radiance);
  if (quality == gl::Quality::high)
    mirror.emplace(glm::max(size / 2, 1), gl::TexelFormat::radiance, gl::Depth::tested);
}

Passes::Passes(const std::filesystem::path& shaders, gl::Quality quality)
    : quality_(quality),
      programs_(shaders),
      torch_depth_(glm::ivec2(gl::preset_of(quality).shadow_texels), gl::TexelFormat::shadow) {}

int Passes::draw(const FramePacket& packet, const gl::Viewport& output) {
  calls_ = 0;
  auto& [scene, depth, haze, mirror] = fit_targets(output.size);
  const FrameUniforms frame = packet.uniforms();
  const glm::mat4 projection = packet.view.projection();
  const bool is_bright = packet.building.atmosphere().is_bright;
  const bool reflects = mirror && !is_bright && !packet.is_cel_shaded && packet.power_ups.xray == 0;
  const Shading shading = shading_of(packet, reflects);
  packet.scenery.bind_light();
  if (!is_bright) draw_shadows(packet, frame);
  if (reflects && mirror) draw_mirror(packet, frame, *mirror);

  aim(frame, projection, scene.viewport());
  draw_lit(packet, shading, packet.view.far_metres, packet.impostors);
  if (packet.is_cel_shaded || packet.sprites.has_clouds()) {
    scene.viewport().copy_depth_to(depth.viewport());
    depth.resolve().bind(gl::Sampler::scene_depth);
    scene.viewport().bind();
  }
  if (packet.power_ups.xray > 0) {
    draw_xray(packet);
    if (packet.bearer_opacity == 1) redraw_bearer(packet, shading);
  }
  if (packet.is_cel_shaded) draw_ink();
  draw_transparent(packet, shading);
  if (!packet.lines.empty()) draw_debug_lines(packet.lines);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  if (haze) {
    draw_graded(packet, frame, scene, *haze, output);
  } else {
    scene.viewport().copy_to(output);
  }
  return calls_;
}

void Passes::draw_graded(const FramePacket& packet, const FrameUniforms& frame, gl::Target& scene,
                         gl::Target& haze, const gl::Viewport& output) {
  const bool is_bright = packet.building.atmosphere().is_bright;
  const glm::mat4 projection = packet.view.projection();
  gl::Texture& lit = scene.resolve();
  lit.make_mipmaps(6);
  lit.bind(gl::Sampler::scene);
  aim(frame, projection, haze.viewport());
  programs_.use("screen.vert", "haze.frag", is_bright ? "BRIGHT" : "");
  calls_ += screen_.draw();

  haze.resolve().bind(gl::Sampler::haze);
  aim(frame, projection, output);
  programs_.use("screen.vert", "composite.frag", is_bright ? "BRIGHT" : "");
  calls_ += screen_.draw();
}

Passes::Targets& Passes::fit_targets(glm::ivec2 output) {
  const glm::ivec2 size = scene_size_for(output, quality_);
  if (targets_ && targets_->scene.viewport().size == size) return *targets_;
  return targets_.emplace(size, quality_);
}

Passes::Shading Passes::shading_of(const FramePacket& packet, bool reflects) const {
  std::string switches;
  if (packet.building.atmosphere().is_bright) switches += " BRIGHT";
  if (packet.is_cel_shaded) switches += " CEL";
  if (reflects) switches += " REFLECTING";
  if (quality_ == gl::Quality::low) return {"coarse.frag", switches + " COARSE GRADED"};
  return {"fine.frag", switches};
}

void Passes::aim(FrameUniforms frame, const glm::mat4& projection, const gl::Viewport& viewport) {
  viewport.bind();
  frame.projection = projection;
  frame.unprojection = glm::inverse(projection);
  frame.pixel_size = 1.0F / glm::vec2(viewport.size);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

void Passes::draw_shadows(const FramePacket& packet, const FrameUniforms& frame) {
  const float metres = gl::preset_of(quality_).shadow_metres;
  aim(frame, packet.torch.projection(), torch_depth_.viewport());
  gl::begin_opaque({});
  calls_ += packet.models.draw(programs_.use("model.vert", "depth.frag", "DEPTH"), metres,
                               scene::Selection::all_but_bearer);
  programs_.use("surface.vert", "depth.frag", "DEPTH");
  calls_ += packet.scenery.draw_shadows({packet.torch.position, metres});
  torch_depth_.resolve().bind(gl::Sampler::torch_depth);
}

void Passes::draw_mirror(const FramePacket& packet, FrameUniforms frame, gl::Target& mirror) {
  constexpr float model_metres = 25;
  const Vec3 normal(frame.mirror_plane);
  const glm::mat4 reflection =
      glm::mat4(1) - 2.0F * glm::outerProduct(glm::vec4(normal, 0), frame.mirror_plane);
  frame.eye = Vec3(reflection * glm::vec4(frame.eye, 1));
  aim(frame, packet.view.projection() * reflection, mirror.viewport());
  const GlSwitch clipping(GL_CLIP_DISTANCE0, true);
  glFrontFace(GL_CW);
  draw_lit(packet, {"coarse.frag", "COARSE MIRRORED"}, model_metres, nullptr);
  glFrontFace(GL_CCW);
  mirror.resolve().make_mipmaps(3);
  mirror.resolve().bind(gl::Sampler::mirror);
}

// It leaves blending on and the depth buffer read-only, as all that is transparent needs them.
void Passes::draw_lit(const FramePacket& packet, const Shading& shading, float model_metres,
                      const scene::Impostors* impostors) {
  const auto& [fragment_file, switches] = shading;
  gl::begin_opaque({fog_of(packet, quality_), packet.view.far_metres});
  calls_ += packet.models.draw(
      programs_.use("model.vert", fragment_file, switches + " MODEL"), model_metres,
      packet.bearer_opacity < 1 ? scene::Selection::all_but_bearer : scene::Selection::all);
  if (impostors != nullptr && !impostors->empty()) {
    programs_.use("impostor.vert", fragment_file, switches + " MODEL IMPOSTOR");
    calls_ += impostors->draw();
  }
  // A software renderer's threads can fill these in while this one works on the walls' vertices.
  glFlush();
  const auto draw_unglazed = [&](const std::string& more_switches, const auto& draw_with) {
    if (packet.power_ups.xray == 0)
      return draw_with(
          programs_.use("surface.vert", shading.fragment_file, shading.switches + more_switches));
    const GlSwitch clipping(GL_CLIP_DISTANCE0, true);
    draw_with(programs_.use("surface.vert", shading.fragment_file,
                            shading.switches + more_switches + " UNGLAZED"));
  };
  draw_unglazed("", [&](const gl::Program&) { calls_ += packet.scenery.draw_opaque(); });
  programs_.use("arena.vert", "arena.frag", switches);
  calls_ += packet.scenery.draw_arena_panels();
  if (packet.building.atmosphere().has_sky)
    calls_ += packet.scenery.draw_sky(programs_.use("sky.vert", "sky.frag", switches));

  glEnable(GL_BLEND);
  blend_premultiplied();
  glDepthMask(GL_FALSE);
  const GlSwitch offsetting(GL_POLYGON_OFFSET_FILL, true);
  glPolygonOffset(-0.25F, -2);
  draw_unglazed(" DECAL", [&](const gl::Program& program) {
    calls_ += packet.scenery.draw_decals(program, packet.decals);
  });
}

void Passes::draw_ink() {
  const GlSwitch testing(GL_DEPTH_TEST, false);
  programs_.use("screen.vert", "ink.frag");
  calls_ += screen_.draw();
}

void Passes::draw_xray(const FramePacket& packet) {
  const std::string switches = quality_ == gl::Quality::low ? "GLASS GRADED" : "GLASS";
  {
    const GlSwitch clipping(GL_CLIP_DISTANCE0, true);
    programs_.use("surface.vert", "xray.frag", switches);
    calls_ += packet.scenery.draw_opaque();
  }
  // Doors and furniture hide no aura either.
  const GlSwitch testing(GL_DEPTH_TEST, false);
  calls_ += packet.models.draw(programs_.use("model.vert", "xray.frag", switches + " MODEL"),
                               packet.power_ups.xray_metres(), scene::Selection::auras);
  if (packet.impostors == nullptr || packet.impostors->empty()) return;
  programs_.use("impostor.vert", "xray.frag", switches + " MODEL");
  calls_ += packet.impostors->draw();
}

// Auras show through all else, but one that covered the player would seem to be in front of him.
void Passes::redraw_bearer(const FramePacket& packet, const Shading& shading) {
  const GlSwitch blending(GL_BLEND, false);
  glDepthFunc(GL_LEQUAL);
  calls_ += packet.models.draw(
      programs_.use("model.vert", shading.fragment_file, shading.switches + " MODEL"),
      packet.view.far_metres, scene::Selection::bearer);
  glDepthFunc(GL_LESS);
}

// From far to near, with the torch's bearer in his turn if he has faded.
void Passes::draw_transparent(const FramePacket& packet, const Shading& shading) {
  const std::string switches = shading.switches + (packet.sprites.has_clouds() ? " CLOUDS" : "");
  glDisable(GL_CULL_FACE);
  programs_.use("sprite.vert", "sprite.frag", switches);
  calls_ += packet.sprites.draw_beyond(packet.bearer_opacity < 1 ? packet.bearer_metres : 0);
  if (packet.bearer_opacity == 1) return;
  draw_faded_bearer(packet, shading);
  programs_.use("sprite.vert", "sprite.frag", switches);
  calls_ += packet.sprites.draw_the_rest();
}

// His depth goes first, so that only his nearest surface shows, and not his insides.
void Passes::draw_faded_bearer(const FramePacket& packet, const Shading& shading) {
  const gl::Program& program =
      programs_.use("model.vert", shading.fragment_file, shading.switches + " MODEL");
  const GlSwitch culling(GL_CULL_FACE, true);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  glDepthMask(GL_TRUE);
  calls_ += packet.models.draw(program, packet.view.far_metres, scene::Selection::bearer);
  glDepthMask(GL_FALSE);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

  glDepthFunc(GL_LEQUAL);
  // Light that is not yet graded shows through more than its share.
  const float clearness = 1 - packet.bearer_opacity;
  glBlendColor(0, 0, 0, 1 - (quality_ == gl::Quality::low ? clearness : clearness * clearness));
  glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
  calls_ += packet.models.draw(program, packet.view.far_metres, scene::Selection::bearer);
  blend_premultiplied();
  glDepthFunc(GL_LESS);
}

// Bold where they are in plain view, and faint where something hides them.
void Passes::draw_debug_lines(const effects::DebugLines& lines) {
  const gl::Program& program = programs_.use("wire.vert", "wire.frag");
  program.set("opacity", 1.0F);
  calls_ += lines.draw();
  const GlSwitch testing(GL_DEPTH_TEST, false);
  program.set("opacity", quality_ == gl::Quality::low ? 0.3F : 0.12F);
  calls_ += lines.draw();
}

}  // namespace zombs::render::world
