#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <map>
#include <string_view>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "assets/loaders/md2.hpp"
#include "assets/loaders/md2_layout.hpp"
#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::assets {
namespace {

constexpr std::size_t max_md2_bytes = 32 * system::mebibyte;

// A vertex is repeated in every frame for each texel that it is paired with, so a small file could
// ask for gigabytes. Real models stay under 1.
constexpr std::size_t max_posed_vertices_per_byte = 4;

template <std::size_t Size>
std::string until_nul(const std::array<char, Size>& text) {
  return {text.begin(), std::ranges::find(text, '\0')};
}

/// A clip's name is shown and typed, so it keeps to printable ASCII.
std::string printable_ascii(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return name;
}

glm::vec3 position_of(const md2::Vertex& vertex, const md2::Frame& frame) {
  return frame.origin + frame.step * glm::vec3(vertex.steps[0], vertex.steps[1], vertex.steps[2]);
}

class Md2Reader {
public:
  explicit Md2Reader(const std::filesystem::path& path)
      : name_(path.string()), bytes_(system::read_file(path, max_md2_bytes)) {
    if (!bytes_.starts_with(std::string_view(md2::magic.data(), md2::magic.size()))) {
      refuse("is not an MD2 model: it does not begin with IDP2");
    }
    if (bytes_.size() < sizeof header_) refuse("is cut short in its header");
    header_ = record<md2::Header>(0);
    check_header();
  }

  Md2 read() const {
    Md2 model{.skin_width = header_.skin_width, .skin_height = header_.skin_height};
    for (int skin = 0; skin < header_.skins; ++skin) {
      model.skins.push_back(until_nul(record<md2::SkinName>(header_.skins_at, skin)));
    }
    const std::vector<int> sources = read_triangles(model.mesh);
    if (sources.size() * header_.frames > max_posed_vertices_per_byte * bytes_.size()) {
      refuse("pairs its vertices with too many texture coordinates for a file of its size");
    }
    for (int frame = 0; frame < header_.frames; ++frame) {
      model.mesh.frames.push_back(read_frame(frame, sources));
    }
    model.stored = measure_first_frame();
    model.stored.sources = sources;
    return model;
  }

private:
  [[noreturn]] void refuse(std::string_view cause) const { throw BadInput(name_, cause); }

  template <typename Record>
  Record record(std::size_t section_at, std::size_t index = 0) const {
    Record result;
    std::memcpy(&result, bytes_.data() + section_at + index * sizeof result, sizeof result);
    return result;
  }

  void check_section(std::string_view what, std::int64_t at, std::int64_t count,
                     std::int64_t bytes_each) const {
    if (count == 0) return;
    if (count < 0 || at < std::int64_t{sizeof header_}) {
      refuse(fmt::format("has a damaged header: {} {} at byte {}", count, what, at));
    }
    const std::int64_t end = at + count * bytes_each;
    if (end > std::ssize(bytes_)) {
      refuse(fmt::format("is cut short: its {} end at byte {} of {}", what, end, bytes_.size()));
    }
  }

  void check_header() const {
    if (header_.version != md2::version) {
      refuse(fmt::format("is MD2 version {}, not {}", header_.version, md2::version));
    }
    if (header_.vertices <= 0) refuse("has no vertices");
    if (header_.frames <= 0) refuse("has no frames");
    const std::int64_t needed = sizeof(md2::Frame) + header_.vertices * sizeof(md2::Vertex);
    if (header_.frame_bytes < needed) {
      refuse(fmt::format("has frames of {} bytes, too few for {} vertices", header_.frame_bytes,
                         header_.vertices));
    }
    check_section("skin names", header_.skins_at, header_.skins, sizeof(md2::SkinName));
    check_section("texture coordinates", header_.texels_at, header_.texels, sizeof(md2::Texel));
    check_section("triangles", header_.triangles_at, header_.triangles, sizeof(md2::Triangle));
    check_section("frames", header_.frames_at, header_.frames, header_.frame_bytes);
    // Nothing reads the GL commands, but a file that ends in them has been cut. Some exporters
    // count the closing word, and do not write it.
    if (header_.command_words != 0) {
      check_section("GL commands", header_.commands_at, std::int64_t{header_.command_words} - 1,
                    sizeof(std::int32_t));
    }
    if (header_.end_at > std::ssize(bytes_)) {
      refuse(fmt::format("is cut short: it has {} bytes of {}", bytes_.size(), header_.end_at));
    }
  }

  Md2Stored measure_first_frame() const {
    constexpr float far = std::numeric_limits<float>::max();
    Md2Stored stored{header_.vertices, glm::vec3(far), glm::vec3(-far)};
    const auto frame = record<md2::Frame>(header_.frames_at);
    for (int index = 0; index < header_.vertices; ++index) {
      const glm::vec3 position =
          position_of(record<md2::Vertex>(header_.frames_at + sizeof frame, index), frame);
      stored.first_min = glm::min(stored.first_min, position);
      stored.first_max = glm::max(stored.first_max, position);
    }
    return stored;
  }

  glm::vec2 read_uv(int index) const {
    // Exporters mark an untextured triangle with an index past the end.
    if (index >= header_.texels) return {0, 0};
    const auto texel = record<md2::Texel>(header_.texels_at, index);
    return glm::vec2(texel[0], texel[1]) /
           glm::vec2(std::max(header_.skin_width, 1), std::max(header_.skin_height, 1));
  }

  /// Makes one vertex for each pair of position and texel. Returns each one's stored vertex.
  std::vector<int> read_triangles(KeyframeMesh& mesh) const {
    std::vector<int> sources;
    std::map<std::array<int, 2>, std::uint32_t> pairs;
    for (int index = 0; index < header_.triangles; ++index) {
      const auto triangle = record<md2::Triangle>(header_.triangles_at, index);
      for (const int corner : {0, 2, 1}) {
        const int vertex = triangle.vertices[corner];
        const int texel = triangle.texels[corner];
        if (vertex >= header_.vertices) {
          refuse(fmt::format("triangle {} uses vertex {} of {}", index, vertex, header_.vertices));
        }
        const auto [pair, is_new] = pairs.try_emplace({vertex, texel}, sources.size());
        if (is_new) {
          sources.push_back(vertex);
          mesh.uvs.push_back(read_uv(texel));
        }
        mesh.indices.push_back(pair->second);
      }
    }
    return sources;
  }

  Md2Frame read_frame(std::size_t index, const std::vector<int>& sources) const {
    const std::size_t at = header_.frames_at + index * header_.frame_bytes;
    const auto stored = record<md2::Frame>(at);
    const glm::vec3 far_corner = stored.origin + stored.step * 255.0F;
    if (!std::isfinite(far_corner.x + far_corner.y + far_corner.z)) {
      refuse(fmt::format("frame {} has a size or position that is not finite", index));
    }
    Md2Frame frame{.name = printable_ascii(until_nul(stored.name))};
    frame.positions.reserve(sources.size());
    frame.normals.reserve(sources.size());
    for (const int source : sources) {
      const auto vertex = record<md2::Vertex>(at + sizeof stored, source);
      frame.positions.push_back(md2::to_game_axes(position_of(vertex, stored)) /
                                md2_units_per_metre);
      // Some games give an index past the table to a vertex that is to be lit evenly.
      frame.normals.push_back(vertex.normal < normals_.size()
                                  ? md2::to_game_axes(normals_[vertex.normal])
                                  : glm::vec3(0, 1, 0));
    }
    return frame;
  }

  std::string name_;
  std::string bytes_;
  md2::Header header_{};
  md2::NormalTable normals_ = md2::normal_table();
};

}  // namespace

Md2 load_md2(const std::filesystem::path& path) {
  return Md2Reader(path).read();
}

}  // namespace zombs::assets
