#pragma once

#include <initializer_list>

#include "render/canvas/canvas.hpp"

namespace zombs::render::canvas {

/// Draws a small picture in coordinates of its own, at any place, size and tilt.
struct Sketch {
  using Points = std::initializer_list<Point>;

  Canvas& canvas;
  Point origin{};
  float scale = 1;
  float angle = 0;  ///< Clockwise.

  /// The outlines of these two are limited as those of `Canvas::fill` are.
  void shape(Points outline, Rgba colour) const;
  /// The same with its corners rounded off.
  void blob(Points outline, Rgba colour) const;
  void box(Point min, Point max, Rgba colour) const;
  void oval(Point centre, Point radii, Rgba colour) const;
  void line(Points points, float width, Rgba colour) const;

private:
  void fill(std::vector<Point> outline, Rgba colour) const;
};

}  // namespace zombs::render::canvas
