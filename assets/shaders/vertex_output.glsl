// What a vertex shader passes on. Switches: DEPTH for depth.frag, COARSE for coarse.frag, neither
// for fine.frag; MIRRORED cuts away what is under the reflecting floor. xray.frag reads what
// fine.frag does.
struct Vertex {
  vec3 position;
  vec3 normal;
  vec3 tangent;
  vec2 uv;
  vec4 tint_and_gloss;
  float glow;
  float torch_share;  // 0 for the character who holds the torch.
};

#if defined(DEPTH)

void write_varyings(Vertex vertex) {}

#elif defined(COARSE)

out vec2 v_uv;
out vec3 v_light;
out vec3 v_torchlight;
out vec4 v_projected;
out vec3 v_fog;

void write_varyings(Vertex vertex) {
  LampLight lamps = lamps_on(vertex.position, vertex.normal);
  // A vertex in a corner is half in the wall. Spread over a whole quad, that would be too dark.
  lamps.colour /= max(lamps.openness, 0.25);
  float clear = clearness(distance(vertex.position, eye));
  vec3 tint = vertex.tint_and_gloss.rgb * clear;
  v_uv = vertex.uv;
  v_light = tint * (diffuse_light(lamps, vertex.position, vertex.normal, vertex.torch_share) +
                    vertex.glow);
  v_torchlight = tint * torch_colour * vertex.torch_share * torch_strength(vertex.position) *
                 torch_facing(vertex.position, vertex.normal);
  v_projected = seen_by_torch(vertex.position, vertex.normal);
  v_fog = (fog_colour + 0.1 * clear * lamps.colour) * (1.0 - clear) +
          sheen(vertex.position, vertex.normal);
}

#else

out vec3 v_position;
out vec3 v_normal;
out vec3 v_tangent;
out vec2 v_uv;
out vec4 v_tint_and_gloss;
out float v_glow;
out float v_torch_share;

void write_varyings(Vertex vertex) {
  v_position = vertex.position;
  v_normal = vertex.normal;
  v_tangent = vertex.tangent;
  v_uv = vertex.uv;
  v_tint_and_gloss = vertex.tint_and_gloss;
  v_glow = vertex.glow;
  v_torch_share = vertex.torch_share;
}

#endif

void output_vertex(Vertex vertex) {
  gl_Position = projection * vec4(vertex.position, 1.0);
#ifdef MIRRORED
  gl_ClipDistance[0] = dot(mirror_plane, vec4(vertex.position, 1.0)) - 0.02;
#endif
  write_varyings(vertex);
}
