#pragma once

#include <initializer_list>

#include "render/canvas/canvas.hpp"

namespace zombs {

/// Draws a small picture in coordinates of its own, at any place, size and tilt.
struct Sketch {
  using Points = std::initializer_list<Point>;

  Canvas& canvas;
  Point origin{};
  float scale = 1;
  float angle = 0;  ///< Clockwise.

  /// The outlines of these two are limited as those of `Canvas::fill` are.
  void shape(Points outline, Ink ink) const;
  /// The same with its corners rounded off.
  void blob(Points outline, Ink ink) const;
  void box(Point min, Point max, Ink ink) const;
  void oval(Point centre, Point radii, Ink ink) const;
  void line(Points points, float width, Ink ink) const;

private:
  void fill(std::vector<Point> outline, Ink ink) const;
};

}  // namespace zombs
