// The night: the moon, two sheets of drifting cloud, and before them the city. Switch: GRADED.
#include "frame.glsl"
#include "grade.glsl"

uniform sampler2D albedo;  // The skyline, premultiplied: 15 degrees under the horizon to 30 over.
uniform sampler2D clouds;
uniform float sky_seconds;
uniform vec3 towards_moon;

in vec3 v_ray;
out vec4 colour;  // In alpha, the distance from the eye.

const vec3 moon_colour = vec3(0.62, 0.74, 0.9);
const float moon_radius = 0.034;

vec3 moon(vec3 ray) {
  vec3 offset = (ray - towards_moon) / moon_radius;
  float seas = smoothstep(0.66, 0.8, textureLod(clouds, offset.xy * 0.16, 1.0).r);
  return moon_colour * (1.5 - 0.95 * seas) * smoothstep(1.0, 0.93, length(offset));
}

// Thickness, and how far this part bulges down into the firelight.
vec2 cloud_at(vec3 ray) {
  vec2 overhead = ray.xz / (max(ray.y, 0.0) + 0.22);
  vec2 high = texture(clouds, overhead * 0.13 + sky_seconds * vec2(0.0016, 0.0007)).rg;
  vec2 low = texture(clouds, overhead * 0.23 + sky_seconds * vec2(0.0052, 0.0011)).rg;
  return vec2(smoothstep(0.66, 0.77, 0.6 * high.r + 0.4 * low.r), high.g * low.g * low.r);
}

void main() {
  vec3 ray = normalize(v_ray);
  vec2 at = vec2(atan(ray.z, ray.x) / radians(360.0),
                 clamp((30.0 - degrees(asin(ray.y))) / 45.0, 0.002, 0.998));
  // Explicit levels, because the bearing jumps where the picture meets itself.
  vec4 city = textureLod(albedo, at, 0.0);
  float fires = textureLod(albedo, vec2(at.x, 0.36), 6.0).r;

  float from_moon = distance(ray, towards_moon);
  float halo = 0.0012 / (0.004 + from_moon * from_moon);
  float low = (1.0 - max(ray.y, 0.0)) * (1.0 - max(ray.y, 0.0));
  vec2 cloud = cloud_at(ray);
  cloud.x *= 0.35 + 0.65 * smoothstep(0.02, 0.2, from_moon);
  vec3 clear = vec3(0.003, 0.006, 0.013) + moon_colour * halo * 0.3 + moon(ray);
  vec3 overcast = vec3(0.008, 0.009, 0.012) + moon_colour * halo * (1.15 - cloud.x) * 1.1 +
                  vec3(0.16, 0.05, 0.018) * cloud.y * cloud.y * (0.35 + low * (1.0 + 9.0 * fires));

  float flame = smoothstep(0.55, 1.0, city.r) * (1.0 + 0.5 * sin(sky_seconds * 7.0 + at.x * 900.0));
  vec3 light = mix(clear, overcast, cloud.x) * (1.0 - city.a) + city.rgb * city.rgb * (1.0 + flame);
#ifdef GRADED
  light = grade(light) + (dither() - 0.5) * 0.008;
#endif
  colour = vec4(light, view_metres);
}
