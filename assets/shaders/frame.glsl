// What every pass knows. render/world/frame_uniforms.hpp has the same layout.
layout(std140) uniform Frame {
  mat4 projection;        // From the world to clip space.
  mat4 unprojection;
  mat4 torch_projection;  // From the world to the torch's depth texture.
  vec3 eye;
  float flicker;          // How bright the failing lamps are now.
  vec3 torch_position;
  float torch_power;
  vec3 torch_direction;
  float fog_density;
  vec3 volume_scale;      // From metres to the light volume's coordinates.
  float half_voxel;
  vec3 ambient;
  float brightness;       // Of the graded picture, to fade it in and out.
  vec3 tinge;             // Multiplies the light as it is graded.
  float rush;             // Of adrenaline, from 0 to 1.
  vec4 mirror_plane;      // The floor that reflects.
  vec2 pixel_size;
  float hurt;
  float pallor;
  float view_metres;      // To the far plane.
  float near_metres;
  float xray_metres;      // Within this of the eye, walls are glass.
  float cell_metres;
  vec4 light_places[4];   // Of the passing lights, strongest first; in w, 1 / reach squared.
  vec4 light_colours[4];
  int light_count;
  float gore;             // 0 if the viewer wants to see no blood, and else 1.
};
