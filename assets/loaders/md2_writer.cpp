#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <stdexcept>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/loaders/md2.hpp"
#include "assets/loaders/md2_layout.hpp"
#include "messages/system/files.hpp"

namespace zombs::assets {
namespace {

constexpr int max_short = std::numeric_limits<std::int16_t>::max();

void require_for_md2(bool condition, const std::string& what) {
  if (!condition) throw std::invalid_argument("an MD2 model needs " + what);
}

template <typename Record>
void append_record(std::string& bytes, const Record& record) {
  bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

template <std::size_t Size>
std::array<char, Size> nul_padded(const std::string& name) {
  require_for_md2(name.size() < Size, "a shorter name than " + name);
  std::array<char, Size> padded{};
  std::ranges::copy(name, padded.begin());
  return padded;
}

std::uint8_t nearest_normal(const md2::NormalTable& table, glm::vec3 normal) {
  std::size_t nearest = 0;
  float best = 0;
  for (std::size_t index = 0; index < table.size(); ++index) {
    const float agreement = glm::dot(table[index], normal);
    if (agreement > best) {
      best = agreement;
      nearest = index;
    }
  }
  return nearest;
}

/// Each frame's record, and each vertex's records through all the frames.
struct RoundedFrames {
  std::vector<md2::Frame> frames;
  std::vector<std::string> tracks;
};

RoundedFrames round_frames(const KeyframeMesh& mesh) {
  const md2::NormalTable table = md2::normal_table();
  const std::size_t count = mesh.uvs.size();
  RoundedFrames rounded{.tracks = std::vector<std::string>(count)};
  for (const Md2Frame& frame : mesh.frames) {
    require_for_md2(frame.positions.size() == count && frame.normals.size() == count,
                    "a position and a normal for each vertex in each frame");
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const glm::vec3 position : frame.positions) {
      require_for_md2(std::isfinite(position.x + position.y + position.z), "finite positions");
      low = glm::min(low, md2::to_file_axes(position) * md2_units_per_metre);
      high = glm::max(high, md2::to_file_axes(position) * md2_units_per_metre);
    }
    const glm::vec3 step = glm::max((high - low) / 255.0F, 1e-6F);
    rounded.frames.push_back({step, low, nul_padded<16>(frame.name)});
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
      const glm::vec3 position = md2::to_file_axes(frame.positions[vertex]) * md2_units_per_metre;
      const glm::vec<3, std::uint8_t> steps((position - low) / step + 0.5F);
      const std::uint8_t normal = nearest_normal(table, md2::to_file_axes(frame.normals[vertex]));
      append_record(rounded.tracks[vertex], md2::Vertex{{steps.x, steps.y, steps.z}, normal});
    }
  }
  return rounded;
}

std::vector<std::string> round_uvs(const Md2& model) {
  std::vector<std::string> texels;
  for (const glm::vec2 uv : model.mesh.uvs) {
    const glm::vec2 texel = glm::round(uv * glm::vec2(model.skin_width, model.skin_height));
    require_for_md2(std::abs(texel.x) <= max_short && std::abs(texel.y) <= max_short,
                    "texture coordinates within 32,767 texels");
    append_record(texels.emplace_back(), md2::Texel{static_cast<std::int16_t>(texel.x),
                                                    static_cast<std::int16_t>(texel.y)});
  }
  return texels;
}

/// The distinct values among some, and which of these each of the originals is.
struct Welded {
  std::vector<std::string> distinct;
  std::vector<std::uint16_t> index_of;
};

Welded weld_records(const std::vector<std::string>& records) {
  Welded welded;
  std::map<std::string_view, std::uint16_t> seen;
  for (const std::string& record : records) {
    const auto [entry, is_new] = seen.try_emplace(record, welded.distinct.size());
    if (is_new) welded.distinct.push_back(record);
    welded.index_of.push_back(entry->second);
  }
  require_for_md2(welded.distinct.size() <= max_short, "at most 32,767 vertices");
  return welded;
}

/// Some programs draw from these alone. Each triangle is a strip of its own.
void append_commands(std::string& bytes, const KeyframeMesh& mesh, const Welded& vertices) {
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    append_record(bytes, std::int32_t{3});
    for (const int corner : {0, 2, 1}) {
      const std::uint32_t vertex = mesh.indices[first + corner];
      append_record(bytes, mesh.uvs[vertex]);
      append_record(bytes, std::int32_t{vertices.index_of[vertex]});
    }
  }
  append_record(bytes, std::int32_t{0});
}

}  // namespace

void save_md2(const std::filesystem::path& path, const Md2& model) {
  const KeyframeMesh& mesh = model.mesh;
  require_for_md2(!mesh.uvs.empty() && !mesh.frames.empty(), "a vertex and a frame");
  require_for_md2(model.skin_width > 0 && model.skin_height > 0, "the size of its skin");
  const auto is_vertex = [&](std::uint32_t index) { return index < mesh.uvs.size(); };
  require_for_md2(mesh.indices.size() % 3 == 0 && std::ranges::all_of(mesh.indices, is_vertex),
                  "whole triangles of vertices that exist");
  const RoundedFrames rounded = round_frames(mesh);
  const Welded vertices = weld_records(rounded.tracks);
  const Welded texels = weld_records(round_uvs(model));

  md2::Header header{md2::magic, md2::version, model.skin_width, model.skin_height};
  std::string body;
  const auto here = [&] { return static_cast<std::int32_t>(sizeof header + body.size()); };

  header.skins = model.skins.size();
  header.skins_at = here();
  for (const std::string& skin : model.skins) append_record(body, nul_padded<64>(skin));

  header.texels = texels.distinct.size();
  header.texels_at = here();
  for (const std::string& texel : texels.distinct) body += texel;

  header.triangles = mesh.indices.size() / 3;
  header.triangles_at = here();
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    for (const Welded* table : {&vertices, &texels}) {
      for (const int corner : {0, 2, 1}) {
        append_record(body, table->index_of[mesh.indices[first + corner]]);
      }
    }
  }

  header.vertices = vertices.distinct.size();
  header.frames = mesh.frames.size();
  header.frame_bytes = sizeof(md2::Frame) + header.vertices * sizeof(md2::Vertex);
  header.frames_at = here();
  for (std::size_t frame = 0; frame < rounded.frames.size(); ++frame) {
    append_record(body, rounded.frames[frame]);
    for (const std::string& track : vertices.distinct) {
      body.append(track, frame * sizeof(md2::Vertex), sizeof(md2::Vertex));
    }
  }

  header.commands_at = here();
  append_commands(body, mesh, vertices);
  header.end_at = here();
  header.command_words = (header.end_at - header.commands_at) / sizeof(std::int32_t);

  std::string file;
  append_record(file, header);
  system::write_file(path, file + body);
}

}  // namespace zombs::assets
