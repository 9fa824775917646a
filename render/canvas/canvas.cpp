#include "render/canvas/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <GL/glew.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace zombs::render::canvas {
namespace {

constexpr float leading_ems = 1.38F;
constexpr Glyph solid_texels{.uv_min = Font::solid_uv, .uv_max = Font::solid_uv};

constexpr float solid_em = 100;
constexpr float halo_opacity = 0.7F;

Point way_at(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

/// From the bend at `point` to the edge of a line, if that is 1 away along the straight parts.
Point mitre_of(Point from, Point point, Point to) {
  const auto normal_of = [](Point along) {
    return Point(-along.y, along.x) / std::max(glm::length(along), 1e-4F);
  };
  const Point before = normal_of(point - from);
  const Point after = normal_of(to - point);
  return (before + after) / std::max(1 + glm::dot(before, after), 0.5F);
}

/// A line's ends are cut square.
Point mitre_at(std::span<const Point> points, std::size_t index) {
  const Point point = points[index];
  return mitre_of(index > 0 ? points[index - 1] : 2.0F * point - points[1], point,
                  index + 1 < points.size() ? points[index + 1] : 2.0F * point - points[index - 1]);
}

float width_with(const TextLine& line, const TextStyle& style) {
  return (line.width + style.tracking * (static_cast<float>(line.glyphs.size()) - 1)) * style.size;
}

}  // namespace

Canvas::Canvas(const std::filesystem::path& shaders, Font& font)
    : font_(font), program_(shaders, "hud.vert", "hud.frag") {}

void Canvas::begin(const gl::Viewport& viewport) {
  viewport_ = viewport;
  pixels_per_unit_ = std::min(viewport.size.x / 960.0F, viewport.size.y / 720.0F);
  vertices_.clear();
}

void Canvas::rectangle(Point corner, Point size, Rgba colour) {
  quad(corner, {size.x, 0}, {0, size.y}, solid_texels, colour, solid_em);
}

void Canvas::line(Point from, Point to, float width, Rgba colour) {
  const Point along = to - from;
  const Point side = glm::normalize(Point(-along.y, along.x)) * width;
  quad(from - side / 2.0F, along, side, solid_texels, colour, solid_em);
}

void Canvas::polygon(const std::array<Point, 4>& corners, Rgba colour) {
  for (const Point corner : corners) add_vertex(corner, Font::solid_uv, colour, solid_em);
}

// A fan from the middle, within a rim that fades out over one pixel.
void Canvas::fill(std::span<const Point> outline, Rgba colour) {
  if (colour.a <= 0) return;
  const std::size_t count = outline.size();
  const auto at = [&](std::size_t index) { return outline[index % count]; };
  Point middle{};
  float area = 0;
  for (std::size_t index = 0; index < count; ++index) {
    middle += at(index) / static_cast<float>(count);
    area += at(index).x * at(index + 1).y - at(index).y * at(index + 1).x;
  }
  const auto inwards_at = [&](std::size_t index) {
    return mitre_of(at(index - 1), at(index), at(index + 1)) * std::copysign(pixel() / 2, area);
  };
  for (std::size_t index = 1; index <= count; ++index) {
    const Point from = at(index) + inwards_at(index);
    const Point to = at(index + 1) + inwards_at(index + 1);
    polygon({middle, from, to, to}, colour);
    add_vertex(from, Font::solid_uv, colour, solid_em);
    add_vertex(to, Font::solid_uv, colour, solid_em);
    add_vertex(2.0F * at(index + 1) - to, Font::solid_uv, faded(colour, 0), solid_em);
    add_vertex(2.0F * at(index) - from, Font::solid_uv, faded(colour, 0), solid_em);
  }
}

// A cut through the middle of a dash is the distance field of any line.
void Canvas::stroke(std::span<const Point> points, float width, Rgba colour) {
  const TextLine text = font_.lay_out("—", Face::bold);
  if (colour.a <= 0 || text.glyphs.empty()) return;
  const Glyph& dash = text.glyphs.front();
  const float height = dash.max.y - dash.min.y;
  const float em = std::max(width, 1.3F / pixels_per_unit_) / (height - Font::field_ems);
  const float u = (dash.uv_min.x + dash.uv_max.x) / 2;
  const auto side_at = [&](std::size_t index) {
    return mitre_at(points, index) * (height * em / 2);
  };
  for (std::size_t end = 1; end < points.size(); ++end) {
    add_vertex(points[end - 1] - side_at(end - 1), {u, dash.uv_min.y}, colour, em);
    add_vertex(points[end] - side_at(end), {u, dash.uv_min.y}, colour, em);
    add_vertex(points[end] + side_at(end), {u, dash.uv_max.y}, colour, em);
    add_vertex(points[end - 1] + side_at(end - 1), {u, dash.uv_max.y}, colour, em);
  }
}

void Canvas::rimmed_stroke(std::span<const Point> points, float width, Rgba colour) {
  constexpr float rim = 1.3F;
  stroke(points, width + 2 * rim, {0, 0, 0, 0.7F * colour.a});
  stroke(points, width, colour);
}

void Canvas::arc(Point centre, float radius, float from, float to, float width, Rgba colour) {
  constexpr float sides_per_radian = 8;
  const int sides = 1 + static_cast<int>(std::abs(to - from) * sides_per_radian);
  std::vector<Point> points;
  for (int side = 0; side <= sides; ++side) {
    points.push_back(centre +
                     way_at(glm::mix(from, to, static_cast<float>(side) / sides)) * radius);
  }
  rimmed_stroke(points, width, colour);
}

void Canvas::glow(Point centre, float radius, Rgba colour) {
  const int kites = std::clamp(static_cast<int>(radius), 3, 24);
  const float step = std::numbers::pi_v<float> / kites;
  for (int kite = 0; kite < kites; ++kite) {
    add_vertex(centre, Font::solid_uv, colour, solid_em);
    for (int corner = 2 * kite; corner <= 2 * kite + 2; ++corner) {
      add_vertex(centre + way_at(step * corner) * radius, Font::solid_uv, faded(colour, 0),
                 solid_em);
    }
  }
}

void Canvas::symbol(std::string_view letter, Point centre, float size, Rgba colour, float angle) {
  const Point right = way_at(angle);
  for (const Glyph& glyph : font_.lay_out(letter, Face::plain).glyphs) {
    const Point across = right * ((glyph.max.x - glyph.min.x) * size);
    const Point down = Point(-right.y, right.x) * ((glyph.max.y - glyph.min.y) * size);
    quad(centre - (across + down) / 2.0F, across, down, glyph, colour, size);
  }
}

float Canvas::text(std::string_view text, Point anchor, const TextStyle& style) {
  const TextLine line = font_.lay_out(text, style.face);
  const float width = width_with(line, style);
  anchor.x -= width * static_cast<float>(style.align) / 2;
  if (style.is_backed) {
    rectangle(anchor - Point(0.45F, 1) * style.size,
              {width + 0.9F * style.size, leading_ems * style.size},
              {0, 0, 0, 0.7F * style.colour.a});
  }
  anchor = glm::round(anchor * pixels_per_unit_) / pixels_per_unit_;
  for (const Glyph& glyph : line.glyphs) {
    const Point size = (glyph.max - glyph.min) * style.size;
    quad(anchor + glyph.min * style.size, {size.x, 0}, {0, size.y}, glyph, style.colour, style.size,
         style.has_halo);
    anchor.x += style.tracking * style.size;
  }
  return width;
}

void Canvas::paragraph(std::string_view text, Point anchor, float width, const TextStyle& style) {
  for (const std::string& line : font_.wrap(text, style.face, width / style.size)) {
    this->text(line, anchor, style);
    anchor.y += leading_ems * style.size;
  }
}

float Canvas::height_of(std::string_view text, float width, const TextStyle& style) {
  return font_.wrap(text, style.face, width / style.size).size() * leading_ems * style.size;
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
  return width_with(font_.lay_out(text, style.face), style);
}

void Canvas::add_vertex(Point point, glm::vec2 uv, Rgba colour, float em, bool has_halo) {
  const Point place = point / size();
  vertices_.push_back({{2 * place.x - 1, 1 - 2 * place.y},
                       uv,
                       colour,
                       em * pixels_per_unit_ * Font::field_ems,
                       has_halo ? halo_opacity : 0});
}

void Canvas::quad(Point corner, Point across, Point down, const Glyph& texels, Rgba colour,
                  float em, bool has_halo) {
  if (colour.a <= 0) return;
  for (const Point part : {Point(0, 0), Point(1, 0), Point(1, 1), Point(0, 1)}) {
    add_vertex(corner + across * part.x + down * part.y,
               glm::mix(texels.uv_min, texels.uv_max, part), colour, em, has_halo);
  }
}

void Canvas::finish() {
  viewport_.bind();
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  program_.use();
  font_.atlas().bind(gl::Sampler::albedo);
  mesh_.set_vertices(vertices_);
  mesh_.set_quad_indices(vertices_.size());
  mesh_.draw();
  glDisable(GL_BLEND);
}

}  // namespace zombs::render::canvas
