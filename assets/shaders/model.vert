// Instances of one part of a model, each between two keyframes of two clips.
// Switches: DEPTH, MIRRORED.
#include "frame.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in mat3x4 placement;  // The rows of a matrix.
layout(location = 4) in vec4 frames;       // From and to, playing; from and to, fading.
layout(location = 5) in vec4 blend;        // The two amounts, the fading weight, the torch's share.
layout(location = 6) in vec4 tint_and_glow;

uniform sampler2D keyframes;  // Frame after frame: a position, and a normal in three bytes.
uniform int vertex_count;

#ifndef DEPTH
out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_tint_and_gloss;
out float v_glow;
out float v_torch_share;
#endif

vec3 position = vec3(0.0);
vec3 normal = vec3(0.0);

void add_frame(float frame, float weight) {
  int index = int(frame) * vertex_count + gl_VertexID;
  vec4 texel = texelFetch(keyframes, ivec2(index & 1023, index >> 10), 0);
  position += weight * texel.xyz;
  normal += weight * (vec3((ivec3(texel.w) >> ivec3(0, 8, 16)) & 255) - 127.0);
}

void main() {
  add_frame(frames.x, (1.0 - blend.z) * (1.0 - blend.x));
  add_frame(frames.y, (1.0 - blend.z) * blend.x);
  add_frame(frames.z, blend.z * (1.0 - blend.y));
  add_frame(frames.w, blend.z * blend.y);
  vec4 world = vec4(vec4(position, 1.0) * placement, 1.0);
  gl_Position = projection * world;
#ifdef MIRRORED
  gl_ClipDistance[0] = dot(mirror_plane, world);
#endif
#ifdef DEPTH
  if (blend.w == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);  // The torch's bearer has no shadow.
#else
  v_position = world.xyz;
  v_normal = normalize(vec4(normal, 0.0) * placement);
  v_uv = uv;
  v_tint_and_gloss = vec4(tint_and_glow.rgb, 1.0);
  v_glow = tint_and_glow.a;
  v_torch_share = blend.w;
#endif
}
