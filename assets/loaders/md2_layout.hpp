#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <glm/vec3.hpp>

// The records of an MD2 file as they lie on disk, shared by the reader and the writer.

namespace zombs::assets::md2 {

static_assert(std::endian::native == std::endian::little, "records are copied byte for byte");

inline constexpr std::array<char, 4> magic{'I', 'D', 'P', '2'};
inline constexpr std::int32_t version = 8;

struct Header {
  std::array<char, 4> magic;
  std::int32_t version;
  std::int32_t skin_width, skin_height;
  std::int32_t frame_bytes;
  std::int32_t skins, vertices, texels, triangles, command_words, frames;
  std::int32_t skins_at, texels_at, triangles_at, frames_at, commands_at, end_at;
};

using SkinName = std::array<char, 64>;
using Texel = std::array<std::int16_t, 2>;

struct Triangle {
  std::array<std::uint16_t, 3> vertices;
  std::array<std::uint16_t, 3> texels;
};

/// Followed by one Vertex for each that the header counts.
struct Frame {
  glm::vec3 step;
  glm::vec3 origin;
  std::array<char, 16> name;
};

struct Vertex {
  std::array<std::uint8_t, 3> steps;
  std::uint8_t normal;
};

static_assert(sizeof(Header) == 68 && sizeof(Triangle) == 12 && sizeof(Frame) == 40);

inline glm::vec3 to_game_axes(glm::vec3 in_file) {
  return {in_file.x, in_file.z, -in_file.y};
}

inline glm::vec3 to_file_axes(glm::vec3 in_game) {
  return {in_game.x, -in_game.z, in_game.y};
}

/// The directions that `Vertex::normal` chooses from, in the file's axes.
using NormalTable = std::array<glm::vec3, 162>;
NormalTable normal_table();

}  // namespace zombs::assets::md2
