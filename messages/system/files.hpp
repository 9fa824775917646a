#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace zombs::system {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr const char* null_device = "/dev/null";
inline constexpr const char* standard_input_file = "/dev/stdin";

/// A whole file's bytes. Throws BadInput if it cannot be read or holds more than `limit_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// A text file's bytes as UTF-8 with plain line feeds, whichever byte-order mark and line ends it
/// was saved with. Throws BadInput, which names `file`.
std::string decode_text(std::string_view bytes, const std::string& file);
std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// Whether two names lead to one existing file. Unlike `equivalent`, this works for pipes too.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// The absolute name that `path` leads to, whether or not a file has that name yet.
std::filesystem::path follow_links(const std::filesystem::path& path);

/// The way from `folder` down to `path`, with links followed. None if either is missing, or if
/// `path` lies elsewhere.
std::optional<std::filesystem::path> path_within(const std::filesystem::path& folder,
                                                 const std::filesystem::path& path);

/// Whether it is a pipe, a device or an open file such as `/dev/stdout`. These are added to, and
/// never replaced.
bool is_stream(const std::filesystem::path& path);

/// Throws what `write_file` would for lack of a place or of permission, and changes nothing.
void check_writable(const std::filesystem::path& path);

enum class Flush { no, to_disk };

/// Replaces a file by writing a new one and renaming it, so that a failure leaves the old one
/// whole. With `Flush::to_disk`, so does a power cut. It follows links, keeps the file's mode,
/// makes missing folders, and appends to a stream. Throws BadInput with the system's reason.
void write_file(const std::filesystem::path& path, std::string_view bytes, Flush flush = Flush::no);

/// Makes a file that only its owner can read, and its folders. If the name is taken it does
/// nothing, which is no error, so of two programs that make the file at once, one wins. Nobody ever
/// sees a part of the file.
std::error_code create_private_file(const std::filesystem::path& path, std::string_view bytes);

/// Enough to tell what kind of file it is. Empty unless it is a regular file that can be read.
std::string first_bytes(const std::filesystem::path& file);

}  // namespace zombs::system
