// An instance of one part of a model, between two keyframes of each of two clips.
layout(location = 0) in vec2 uv;
layout(location = 1) in mat3x4 placement;  // The rows of a matrix.
layout(location = 4) in vec4 frames;       // From and to, playing; from and to, fading.
layout(location = 5) in vec4 blend;        // The two amounts, the fading weight, the torch's share.

uniform sampler2D keyframes;  // Frame after frame: a position, and a normal in three bytes.
uniform int vertex_count;

// In the model's own space. The normal is not of unit length.
vec3 position = vec3(0.0);
vec3 normal = vec3(0.0);

void add_frame(float frame, float weight) {
  int index = int(frame) * vertex_count + gl_VertexID;
  vec4 texel = texelFetch(keyframes, ivec2(index & 1023, index >> 10), 0);
  position += weight * texel.xyz;
  normal += weight * (vec3((ivec3(texel.w) >> ivec3(0, 8, 16)) & 255) - 127.0);
}
