#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace zombs {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// A whole file's bytes. Throws BadInput if it cannot be read or holds more than `limit_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// A text file as UTF-8 with plain line feeds, whichever byte-order mark and line ends it was
/// saved with.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// Waits until the disk has a file or a folder, or returns why it has not.
using DiskFlush = std::error_code (*)(const std::filesystem::path&);

/// Replaces a file by writing a new one and renaming it, so that a failure leaves the old one
/// whole; with `flush`, a power cut too. Makes missing folders. Throws BadInput with the system's
/// reason.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                DiskFlush flush = nullptr);

}  // namespace zombs
