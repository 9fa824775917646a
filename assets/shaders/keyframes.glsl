// An instance of one part of a model, between two keyframes of each of two clips.
// Of the vertex: its place on the skin, its region, and the region of the nearest cut, whose
// fraction is the blood from that cut.
layout(location = 0) in vec4 marks;
layout(location = 1) in mat3x4 placement;  // The rows of a matrix.
layout(location = 4) in vec4 frames;       // From and to, playing; from and to, fading.
layout(location = 5) in vec4 blend;        // The two amounts, the fading weight, the torch's share.
// A bit for each hidden region, of which the first is the trunk; the share that is dissolved.
layout(location = 8) in vec2 left_out;

uniform sampler2D keyframes;  // Frame after frame: a position, and a normal in three bytes.
uniform int vertex_count;     // With the faces of the cuts, which end each frame.

// In the model's own space. The normal is not of unit length.
vec3 position = vec3(0.0);
vec3 normal = vec3(0.0);

int source;         // The vertex whose place this one takes.
float blood = 0.0;  // Up to 1 round a cut, and 2 in its middle.

// render/scene/models/cuts.hpp explains how a region is hidden.
void choose_source() {
  const int regions = 6;
  int bits = int(left_out.x);
  int region = int(marks.z);
  bool is_gib = (bits & 1) != 0;
  source = gl_VertexID;
  if ((bits >> region & 1) != 0) {
    int shown = int(log2(float((1 << regions) - 1 - bits)) + 0.5);
    source = vertex_count - 2 * regions + (is_gib ? regions + shown : region);
    blood = 2.0;
  } else if (is_gib || (bits >> int(marks.w) & 1) != 0) {
    blood = fract(marks.w);
  }
}

void add_frame(float frame, float weight) {
  int index = int(frame) * vertex_count + source;
  vec4 texel = texelFetch(keyframes, ivec2(index & 1023, index >> 10), 0);
  position += weight * texel.xyz;
  normal += weight * (vec3((ivec3(texel.w) >> ivec3(0, 8, 16)) & 255) - 127.0);
}
