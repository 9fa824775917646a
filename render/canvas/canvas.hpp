#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include <glm/ext/vector_float4.hpp>

#include "render/canvas/font.hpp"
#include "render/gl/mesh.hpp"
#include "render/gl/program.hpp"
#include "render/gl/target.hpp"

namespace zombs::render::canvas {

using Point = glm::vec2;
/// As the screen shows it, with its opacity.
using Rgba = glm::vec4;

inline Rgba faded(Rgba colour, float opacity) {
  colour.a *= opacity;
  return colour;
}

enum class Align { left, centre, right };

struct TextStyle {
  float size = 16;  ///< Of an em.
  Rgba colour{1};
  Face face = Face::plain;
  Align align = Align::left;
  float tracking = 0;      ///< Extra ems between letters.
  bool is_backed = false;  ///< By a dark strip, as subtitles are.
  bool has_halo = true;    ///< It would only smudge dark letters on paper.
};

/// Flat shapes and text over the picture. Its units grow with the window, which is at least 960
/// by 720 of them, from the top left.
class Canvas {
public:
  /// While it lives the units are so many times larger, and the canvas has fewer of them.
  class Zoom {
  public:
    Zoom(Canvas& canvas, float factor)
        : canvas_(canvas),
          earlier_(std::exchange(canvas.pixels_per_unit_, canvas.pixels_per_unit_ * factor)) {}
    Zoom(const Zoom&) = delete;
    Zoom& operator=(const Zoom&) = delete;
    ~Zoom() { canvas_.pixels_per_unit_ = earlier_; }

  private:
    Canvas& canvas_;
    float earlier_;
  };

  Canvas(const std::filesystem::path& shaders, Font& font);

  void begin(const gl::Viewport& viewport);
  Point size() const { return Point(viewport_.size) / pixels_per_unit_; }
  /// `wanted`, or as near to it as leaves the width that the HUD and the menus need.
  float fitting_zoom(float wanted) const { return std::min(wanted, size().x / 860); }
  /// The side of one pixel, in units.
  float pixel() const { return 1 / pixels_per_unit_; }

  void rectangle(Point corner, Point size, Rgba colour);
  void line(Point from, Point to, float width, Rgba colour);
  void polygon(const std::array<Point, 4>& corners, Rgba colour);
  /// A shape with smooth edges. All of `outline` must be in view from the mean of its points.
  void fill(std::span<const Point> outline, Rgba colour);
  /// A line through `points`, with smooth edges and the dark halo that letters have.
  void stroke(std::span<const Point> points, float width, Rgba colour);
  /// The same within a dark rim, which tells even white from a white wall.
  void rimmed_stroke(std::span<const Point> points, float width, Rgba colour);
  /// A rimmed stroke round `centre`. Angles run clockwise from the right.
  void arc(Point centre, float radius, float from, float to, float width, Rgba colour);
  /// A disc that fades to nothing at its rim.
  void glow(Point centre, float radius, Rgba colour);
  /// One letter, centred: the fonts have discs, diamonds and arrowheads with smooth edges.
  void symbol(std::string_view letter, Point centre, float size, Rgba colour, float angle = 0);
  /// `anchor` is on the baseline. Returns the width.
  float text(std::string_view text, Point anchor, const TextStyle& style);
  void paragraph(std::string_view text, Point anchor, float width, const TextStyle& style);
  float width_of(std::string_view text, const TextStyle& style);
  float height_of(std::string_view text, float width, const TextStyle& style);

  void finish();

private:
  struct Vertex {
    Point position;
    glm::vec2 uv;
    Rgba colour;
    float sharpness;
    float halo;
  };

  void add_vertex(Point point, glm::vec2 uv, Rgba colour, float em, bool has_halo = true);
  /// `corner` is the top left, from which `across` and `down` are two sides.
  void quad(Point corner, Point across, Point down, const Glyph& texels, Rgba colour, float em,
            bool has_halo = true);

  Font& font_;
  gl::Program program_;
  gl::GpuMesh mesh_{{2, 2, 4, 1, 1}};
  std::vector<Vertex> vertices_;
  gl::Viewport viewport_;
  float pixels_per_unit_ = 1;
};

}  // namespace zombs::render::canvas
