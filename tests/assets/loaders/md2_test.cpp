#include "assets/loaders/md2.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "assets/loaders/md2_layout.hpp"
#include "messages/system/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace assets;

namespace {

/// A triangle that faces up, from the origin to a metre on the right and two metres ahead.
Md2 floor_triangle() {
  const Md2Frame frame{"rest01", {{0, 0, 0}, {0, 0, 1}, {2, 0, 0}}, {3, glm::vec3(0, 1, 0)}};
  return {{{{0, 0}, {1, 0}, {0.5, 0.25}}, {0, 1, 2}, {frame}}, {"tile.png"}, 64, 32};
}

std::string md2_bytes(const Md2& model) {
  const ScratchFolder folder;
  save_md2(folder / "model.md2", model);
  return system::read_file(folder / "model.md2", system::mebibyte);
}

template <typename Record>
Record peek(const std::string& bytes, std::size_t at) {
  Record record;
  std::memcpy(&record, &bytes.at(at), sizeof record);
  return record;
}

template <typename Record>
std::string poke(std::string bytes, std::size_t at, Record record) {
  std::memcpy(&bytes.at(at), &record, sizeof record);
  return bytes;
}

doctest::String md2_complaint(std::string_view bytes) {
  const ScratchFolder folder;
  system::write_file(folder / "bad.md2", bytes);
  return complaint([&] { load_md2(folder / "bad.md2"); });
}

/// The mean cosine between the first frame's stored normals and those of its triangles.
float normal_agreement(const KeyframeMesh& mesh) {
  const Md2Frame& frame = mesh.frames.front();
  float sum = 0;
  float total_area = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](int index) { return frame.positions[mesh.indices[first + index]]; };
    const glm::vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    sum += glm::dot(area, frame.normals[mesh.indices[first]]);
    total_area += glm::length(area);
  }
  return sum / total_area;
}

}  // namespace

TEST_CASE("a saved MD2 model loads as it was") {
  const ScratchFolder folder;
  const Md2 saved = floor_triangle();
  save_md2(folder / "tile.md2", saved);
  const Md2 loaded = load_md2(folder / "tile.md2");
  CHECK(loaded.skins == saved.skins);
  REQUIRE(loaded.mesh.indices == saved.mesh.indices);
  CHECK(loaded.mesh.uvs == saved.mesh.uvs);
  const Md2Frame& frame = loaded.mesh.frames.at(0);
  CHECK(frame.name == "rest01");
  CHECK(frame.normals == saved.mesh.frames[0].normals);
  for (int vertex = 0; vertex < 3; ++vertex) {
    CHECK(glm::distance(frame.positions[vertex], saved.mesh.frames[0].positions[vertex]) < 1e-4F);
  }
}

TEST_CASE("an MD2 file has Z up, Y to the left, clockwise triangles and 32 units to the metre") {
  const std::string bytes = md2_bytes(floor_triangle());
  const auto header = peek<md2::Header>(bytes, 0);
  const auto frame = peek<md2::Frame>(bytes, header.frames_at);
  CHECK(frame.origin == glm::vec3(0, -32, 0));
  CHECK(frame.step.x * 255 == doctest::Approx(64));
  constexpr int straight_up = 5;
  CHECK(peek<md2::Vertex>(bytes, header.frames_at + sizeof frame).normal == straight_up);
  CHECK(peek<md2::Triangle>(bytes, header.triangles_at).vertices ==
        std::array<std::uint16_t, 3>{0, 2, 1});
  CHECK(header.end_at == std::ssize(bytes));
  CHECK(header.commands_at + 4 * header.command_words == header.end_at);
  CHECK(peek<std::int32_t>(bytes, header.end_at - 4) == 0);
}

TEST_CASE("a vertex on a seam of the skin is stored once") {
  Md2 model = floor_triangle();
  Md2Frame& frame = model.mesh.frames[0];
  frame.positions.push_back(frame.positions[0]);
  frame.normals.push_back(frame.normals[0]);
  model.mesh.uvs.emplace_back(1, 1);
  model.mesh.indices = {0, 1, 2, 3, 2, 1};
  const auto header = peek<md2::Header>(md2_bytes(model), 0);
  CHECK(header.vertices == 3);
  CHECK(header.texels == 4);
}

TEST_CASE("a mesh that MD2 cannot hold is not saved") {
  Md2 model = floor_triangle();
  SUBCASE("a long frame name") {
    model.mesh.frames[0].name = "sixteen_letters_";
  }
  SUBCASE("a missing vertex") {
    model.mesh.indices[2] = 3;
  }
  SUBCASE("a missing normal") {
    model.mesh.frames[0].normals.pop_back();
  }
  CHECK_THROWS_AS(md2_bytes(model), std::invalid_argument);
}

TEST_CASE("an MD2 file that is cut anywhere is refused") {
  const std::string bytes = md2_bytes(floor_triangle());
  for (int size = 4; size < std::ssize(bytes); ++size) {
    CHECK(md2_complaint(bytes.substr(0, size)) == doctest::Contains("bad.md2: is cut short"));
  }
}

TEST_CASE("an inconsistent MD2 file is refused with its cause") {
  const std::string bytes = md2_bytes(floor_triangle());
  const auto header = peek<md2::Header>(bytes, 0);
  const auto refuses = [&](std::size_t at, auto value, const char* cause) {
    CHECK(md2_complaint(poke(bytes, at, value)) == doctest::Contains(cause));
  };
  refuses(0, 'X', "is not an MD2 model");
  refuses(offsetof(md2::Header, version), 15, "version 15");
  refuses(offsetof(md2::Header, vertices), 0, "has no vertices");
  refuses(offsetof(md2::Header, vertices), INT32_MAX, "too few for 2147483647 vertices");
  refuses(offsetof(md2::Header, frames), 0, "has no frames");
  refuses(offsetof(md2::Header, frames), INT32_MAX, "is cut short");
  refuses(offsetof(md2::Header, triangles), -1, "damaged header");
  refuses(offsetof(md2::Header, texels_at), -8, "damaged header");
  refuses(header.triangles_at, std::uint16_t{3}, "triangle 0 uses vertex 3 of 3");
  refuses(offsetof(md2::Header, command_words), 1000, "its GL commands end at");
  refuses(header.frames_at, NAN, "not finite");
}

TEST_CASE("a small MD2 file cannot ask for much memory") {
  // One stored vertex, in 1,000 frames and with 900 places on the skin.
  Md2 model{.skin_width = 1024, .skin_height = 1};
  for (int vertex = 0; vertex < 900; ++vertex) {
    model.mesh.uvs.emplace_back(vertex / 1024.0F, 0);
    model.mesh.indices.push_back(vertex);
  }
  model.mesh.frames.assign(1000, {"still", {900, glm::vec3(0)}, {900, glm::vec3(0, 1, 0)}});
  CHECK(md2_complaint(md2_bytes(model)) == doctest::Contains("too many texture coordinates"));
}

TEST_CASE("a real model stands upright, with its normals on the outside" *
          doctest::skip(lacks_outside_data())) {
  const Md2 model = load_md2(outside_data() / "md2/sydney/sydney.md2");
  float top = 0;
  for (const glm::vec3 position : model.mesh.frames[0].positions) top = std::max(top, position.y);
  CHECK(top * md2_units_per_metre == doctest::Approx(30.94309));
  CHECK(normal_agreement(model.mesh) > 0.7F);
}

}  // namespace zombs::testing
