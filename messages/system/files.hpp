#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace zombs {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// A whole file's bytes. Throws BadInput if it cannot be read or holds more than `limit_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// A text file's bytes as UTF-8 with plain line feeds, whichever byte-order mark and line ends it
/// was saved with. Throws BadInput, which names `file`.
std::string decode_text(std::string_view bytes, const std::string& file);
std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// The absolute name that `path` leads to, whether or not a file has that name yet.
std::filesystem::path follow_links(const std::filesystem::path& path);

/// Whether it is a pipe, a device or an open file such as `/dev/stdout`. These are added to, and
/// never replaced.
bool is_stream(const std::filesystem::path& path);

/// Throws what `write_file` would for lack of a place or of permission, and changes nothing.
void check_writable(const std::filesystem::path& path);

/// Waits until the disk has a file or a folder, or returns why it has not.
using DiskFlush = std::error_code (*)(const std::filesystem::path&);

/// Replaces a file by writing a new one and renaming it, so that a failure leaves the old one
/// whole; with `flush`, a power cut too. It follows links, keeps the file's mode, makes missing
/// folders, and adds to a stream. Throws BadInput with the system's reason.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                DiskFlush flush = nullptr);

}  // namespace zombs
