#include "tools/cli/files/file_kind.hpp"

#include <string>

#include "actors/io/saver/save_file.hpp"
#include "actors/storage/format.hpp"
#include "messages/system/files.hpp"

namespace zombs::cli {
namespace {

/// stb writes 8-bit RGBA, no chunk between the header and the pixels, and a zlib header that is
/// rare elsewhere. That tells a screenshot from what a camera or a paint program has saved.
bool begins_as_screenshot(std::string_view bytes) {
  constexpr std::size_t depth_offset = 24;
  constexpr std::size_t pixels_offset = 37;
  return bytes.starts_with("\x89PNG\r\n\x1a\n") && bytes.size() > pixels_offset &&
         bytes.substr(depth_offset).starts_with("\x08\x06") &&
         bytes.substr(pixels_offset).starts_with("IDAT\x78\x5e");
}

bool begins_as_junit_report(std::string_view bytes) {
  return bytes.starts_with("<?xml") && bytes.find("<testsuite") != std::string_view::npos;
}

}  // namespace

bool is_generated(const std::filesystem::path& file, FileKind kind) {
  const std::string bytes = system::first_bytes(file);
  switch (kind) {
    case FileKind::recording: return storage::has_magic_word(bytes, storage::recording_magic);
    case FileKind::save: return saver::begins_as_save(bytes);
    case FileKind::screenshot: return begins_as_screenshot(bytes);
    case FileKind::junit_report: return begins_as_junit_report(bytes);
    case FileKind::moving_ai_map:
    case FileKind::level:
    case FileKind::scenario:
    case FileKind::socket:
    case FileKind::folder: break;
  }
  return false;
}

}  // namespace zombs::cli
