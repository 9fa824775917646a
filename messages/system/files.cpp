#include "messages/system/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "messages/codec/bad_input.hpp"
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

std::string decode_text(std::string_view bytes, const std::string& file) {
  if (bytes.starts_with("\xef\xbb\xbf")) return with_line_feeds(bytes.substr(3));
  const bool big_endian = bytes.starts_with("\xfe\xff");
  if (big_endian || bytes.starts_with("\xff\xfe")) {
    return with_line_feeds(from_utf16(bytes.substr(2), big_endian, file));
  }
  return with_line_feeds(bytes);
}

std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes) {
  return decode_text(read_file(path, limit_bytes), path.string());
}

}  // namespace zombs
