#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <glm/ext/vector_float2.hpp>

#include "render/gl/texture.hpp"

namespace zombs::render::canvas {

enum class Face { plain, bold, serif };

/// A glyph's rectangle in ems, from the start of the baseline and downwards, and in the atlas.
struct Glyph {
  glm::vec2 min{};
  glm::vec2 max{};
  glm::vec2 uv_min{};
  glm::vec2 uv_max{};
  float advance = 0;
};

struct TextLine {
  std::vector<Glyph> glyphs;
  float width = 0;
};

/// Glyphs as distance fields, which are sharp at any size. Each enters the atlas on first use.
class Font {
public:
  /// The distance across a glyph's edge, in ems, over which the atlas goes from 0 to 1.
  static constexpr float field_ems = 0.25F;
  /// A place in the atlas that is wholly inked.
  static constexpr glm::vec2 solid_uv{0.001F, 0.001F};

  /// Throws BadInput.
  explicit Font(const std::filesystem::path& folder);
  ~Font();

  /// `text` is UTF-8.
  TextLine lay_out(std::string_view text, Face face);
  /// Breaks `text` at spaces and line feeds into lines of at most `width` ems.
  std::vector<std::string> wrap(std::string_view text, Face face, float width);

  const gl::Texture& atlas();

private:
  struct Outlines;

  const Glyph& glyph_of(char32_t letter, Face face);
  Glyph rasterise(char32_t letter, Face face);

  std::vector<std::unique_ptr<Outlines>> faces_;
  std::map<std::pair<Face, char32_t>, Glyph> glyphs_;
  gl::Texture atlas_;
  glm::ivec2 pen_{};
  int row_height_ = 0;
  bool has_new_glyphs_ = true;
};

}  // namespace zombs::render::canvas
