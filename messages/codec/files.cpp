#include "messages/codec/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "messages/bad_input.hpp"
#include "messages/codec/utf8.hpp"

namespace zombs {
namespace {

std::string system_reason() {
  return std::generic_category().message(errno);
}

/// Notepad's "Unicode" and PowerShell's redirection both save UTF-16.
std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units += static_cast<char16_t>(high << 8U | low);
  }
  const std::optional<std::string> text = utf8_from_utf16(units);
  if (!text) throw BadInput(file, "is not valid UTF-16 text; save it as UTF-8");
  return *text;
}

std::string with_line_feeds(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  char previous = 0;
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') plain += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return plain;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 65536> chunk{};
  while (file) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > limit_bytes) {
      throw BadInput(path.string(),
                     fmt::format("is larger than the limit of {} MiB", limit_bytes / mebibyte));
    }
  }
  if (!file.eof()) throw BadInput(path.string(), "cannot be read: " + system_reason());
  return bytes;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes) {
  const std::string bytes = read_file(path, limit_bytes);
  const std::string_view text = bytes;
  if (text.starts_with("\xef\xbb\xbf")) return with_line_feeds(text.substr(3));
  const bool big_endian = text.starts_with("\xfe\xff");
  if (big_endian || text.starts_with("\xff\xfe")) {
    return with_line_feeds(from_utf16(text.substr(2), big_endian, path.string()));
  }
  return with_line_feeds(text);
}

void write_file(const std::filesystem::path& path, std::string_view bytes, DiskFlush flush) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  std::filesystem::path draft = path;
  draft += ".part";
  std::ofstream file(draft, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  error = file ? std::error_code() : std::error_code(errno, std::generic_category());
  if (!error && flush != nullptr) error = flush(draft);
  if (!error) std::filesystem::rename(draft, path, error);
  // Not every file system can flush a folder, and the file is whole without that.
  if (!error && flush != nullptr) flush(std::filesystem::absolute(path).parent_path());
  if (!error) return;
  const std::string reason = error.message();
  std::filesystem::remove(draft, error);
  throw BadInput(path.string(), "cannot be written: " + reason);
}

}  // namespace zombs
