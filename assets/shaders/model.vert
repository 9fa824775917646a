// Instances of one part of a model, each between two keyframes of two clips. Switch: GLASS
// for their auras, in place of their tints.
#include "frame.glsl"
#include "lights.glsl"
#include "hand_over.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in mat3x4 placement;  // The rows of a matrix.
layout(location = 4) in vec4 frames;       // From and to, playing; from and to, fading.
layout(location = 5) in vec4 blend;        // The two amounts, the fading weight, the torch's share.
layout(location = 6) in vec4 tint_and_glow;
layout(location = 7) in vec4 aura_and_frost;

uniform sampler2D keyframes;  // Frame after frame: a position, and a normal in three bytes.
uniform int vertex_count;
uniform float skipped_share;  // An instance with this share of the torch is left out.

flat out float v_frost;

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
  if (blend.z > 0.0) {
    add_frame(frames.z, blend.z * (1.0 - blend.y));
    add_frame(frames.w, blend.z * blend.y);
  }
#ifdef GLASS
  vec3 tint = aura_and_frost.rgb;
  bool is_skipped = tint == vec3(0.0);
#else
  vec3 tint = tint_and_glow.rgb;
  bool is_skipped = blend.w == skipped_share;
#endif
  hand_over(Vertex(vec4(position, 1.0) * placement, normalize(vec4(normal, 0.0) * placement),
                   vec3(0.0), uv, vec4(tint, 1.0), tint_and_glow.a, blend.w));
  v_frost = aura_and_frost.a;
  if (is_skipped) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
