#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// Ordinary MD2 files ("IDP2", version 8). A file has Z up, its character facing +X and clockwise
// triangles. That stays in the file: everything here is in the game's axes, which are metres with
// +Y up, the character facing +X, its right hand towards +Z, and counter-clockwise triangles.

namespace zombs::assets {

inline constexpr float md2_units_per_metre = 32;

struct Md2Frame {
  std::string name;                  ///< The clip's name and a number, in at most 15 characters.
  std::vector<glm::vec3> positions;  ///< One for each vertex.
  std::vector<glm::vec3> normals;    ///< One for each vertex, of unit length.
};

/// Indexed triangles in one or more poses.
struct KeyframeMesh {
  std::vector<glm::vec2> uvs;  ///< One for each vertex. (0, 0) is the skin's top left corner.
  std::vector<std::uint32_t> indices;
  std::vector<Md2Frame> frames;
};

/// What a file holds that is lost in the making of a mesh.
struct Md2Stored {
  int vertices = 0;
  glm::vec3 first_min{
      0};  ///< Round all vertices of the first frame, in the file's own axes and units.
  glm::vec3 first_max{0};
  std::vector<int> sources;  ///< For each of the mesh's vertices, which of the stored ones it is.
};

struct Md2 {
  KeyframeMesh mesh;
  std::vector<std::string> skins;  ///< Names of image files, in at most 63 characters.
  int skin_width = 0;              ///< A file holds texture coordinates as whole texels.
  int skin_height = 0;
  Md2Stored stored;  ///< Filled in by loading, and ignored by saving.
};

/// Throws BadInput for a cut or inconsistent file. Takes memory in proportion to the file's size.
Md2 load_md2(const std::filesystem::path& path);

/// Rounds positions to 256 steps across each frame's bounds and normals to the format's 162.
/// Vertices that differ only in `uvs` are stored once. Other programs may refuse more than 2,048
/// stored vertices, 4,096 triangles or 512 frames. Throws std::invalid_argument for a mesh that the
/// format cannot hold.
void save_md2(const std::filesystem::path& path, const Md2& model);

}  // namespace zombs::assets
