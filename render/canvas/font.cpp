#include "render/canvas/font.hpp"

#include <algorithm>
#include <utility>

#include <stb/stb_truetype.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/text/utf8.hpp"

namespace zombs::render::canvas {
namespace {

constexpr glm::ivec2 atlas_size{2048, 1024};
constexpr float texels_per_em = 40;

/// Takes one letter off the front of `text`. A control character is drawn as a space.
char32_t take_letter(std::string_view& text) {
  const char32_t letter = take_character(text);
  return is_control_character(letter) ? U' ' : letter;
}

}  // namespace

struct Font::Outlines {
  std::string file;
  stbtt_fontinfo info{};
  float texels_per_unit = 0;
};

Font::Font(const std::filesystem::path& folder)
    : atlas_(atlas_size, gl::TexelFormat::coverage,
             std::vector<std::uint8_t>(atlas_size.x * atlas_size.y).data()) {
  for (const char* name : {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSerif.ttf"}) {
    constexpr std::size_t shortest_font = 1024;
    Outlines& face = *faces_.emplace_back(std::make_unique<Outlines>());
    face.file = system::read_file(folder / name, 32 * system::mebibyte);
    const auto* bytes = reinterpret_cast<const unsigned char*>(face.file.data());
    if (face.file.size() < shortest_font || stbtt_GetFontOffsetForIndex(bytes, 0) != 0 ||
        stbtt_InitFont(&face.info, bytes, 0) == 0) {
      throw BadInput((folder / name).string(), "is not a TrueType font");
    }
    face.texels_per_unit = stbtt_ScaleForMappingEmToPixels(&face.info, texels_per_em);
  }
  constexpr int solid_side = 8;
  const std::vector<std::uint8_t> solid(solid_side * solid_side, 255);
  atlas_.write(pen_, glm::ivec2(solid_side), solid.data());
  pen_.x = 2 * solid_side;
}

Font::~Font() = default;

TextLine Font::lay_out(std::string_view text, Face face) {
  TextLine line;
  while (!text.empty()) {
    Glyph glyph = glyph_of(take_letter(text), face);
    glyph.min.x += line.width;
    glyph.max.x += line.width;
    line.width += glyph.advance;
    if (glyph.min != glyph.max) line.glyphs.push_back(glyph);
  }
  return line;
}

std::vector<std::string> Font::wrap(std::string_view text, Face face, float width) {
  constexpr std::size_t most_lines = 12;
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < most_lines) {
    std::string_view rest = text;
    std::size_t end = 0;
    std::size_t last_space = 0;
    for (float used = 0; !rest.empty() && rest.front() != '\n'; end = text.size() - rest.size()) {
      if (rest.front() == ' ') last_space = end;
      used += glyph_of(take_letter(rest), face).advance;
      if (used <= width || end == 0) continue;
      if (last_space > 0) end = last_space;
      break;
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

const gl::Texture& Font::atlas() {
  if (std::exchange(has_new_glyphs_, false)) atlas_.make_mipmaps(2);
  return atlas_;
}

const Glyph& Font::glyph_of(char32_t letter, Face face) {
  const auto [entry, is_new] = glyphs_.try_emplace({face, letter});
  if (is_new) entry->second = rasterise(letter, face);
  return entry->second;
}

Glyph Font::rasterise(char32_t letter, Face face) {
  constexpr int padding = texels_per_em * field_ems / 2;
  constexpr unsigned char on_edge = 128;
  const Outlines& outlines = *faces_[static_cast<std::size_t>(face)];
  int advance = 0;
  stbtt_GetCodepointHMetrics(&outlines.info, letter, &advance, nullptr);
  const Glyph blank{.advance = advance * outlines.texels_per_unit / texels_per_em};

  glm::ivec2 size{};
  glm::ivec2 offset{};
  const std::unique_ptr<unsigned char, void (*)(unsigned char*)> field(
      stbtt_GetCodepointSDF(&outlines.info, outlines.texels_per_unit, letter, padding, on_edge,
                            float{on_edge} / padding, &size.x, &size.y, &offset.x, &offset.y),
      [](unsigned char* texels) { stbtt_FreeSDF(texels, nullptr); });
  if (!field) return blank;
  if (pen_.x + size.x > atlas_size.x) pen_ = {0, pen_.y + std::exchange(row_height_, 0)};
  // The atlas holds over a thousand glyphs. Any more leave gaps in the text.
  if (pen_.y + size.y > atlas_size.y) return blank;

  atlas_.write(pen_, size, field.get());
  const Glyph glyph{glm::vec2(offset) / texels_per_em, glm::vec2(offset + size) / texels_per_em,
                    glm::vec2(pen_) / glm::vec2(atlas_size),
                    glm::vec2(pen_ + size) / glm::vec2(atlas_size), blank.advance};
  pen_.x += size.x + 2;
  row_height_ = std::max(row_height_, size.y + 2);
  has_new_glyphs_ = true;
  return glyph;
}

}  // namespace zombs::render::canvas
