#include "messages/system/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "messages/system/streams.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/text/utf8.hpp"

namespace zombs::system {
namespace {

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

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail_to_write(const std::filesystem::path& path, std::error_code reason) {
  throw BadInput(path.string(), "cannot be written: " + reason.message());
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}

std::error_code write_and_close(OpenFile file, std::string_view bytes) {
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
    return last_error();
  return std::fclose(file.release()) == 0 ? std::error_code() : last_error();
}

/// Whether it is a link that stands for an open file and not for a name, as `/dev/stdout` is.
bool is_descriptor_link(const std::filesystem::path& path) {
  return path.parent_path().filename() == "fd" && path.string().starts_with("/proc/");
}

/// Opens a new hidden file in `folder`, which will be renamed to `path`. Each writer gets its own.
std::pair<std::filesystem::path, OpenFile> open_draft(const std::filesystem::path& folder,
                                                      const std::filesystem::path& path) {
  for (int number = 1;; ++number) {
    std::filesystem::path draft = folder / fmt::format(".zombs-{}.part", number);
    if (OpenFile file = open_file(draft, "wbx")) return {std::move(draft), std::move(file)};
    if (errno != EEXIST) fail_to_write(path, last_error());
  }
}

/// The status of the file that is to be replaced. Throws if the file is read-only, since renaming
/// would replace it regardless.
std::filesystem::file_status status_of_old_file(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_status old = std::filesystem::status(path, error);
  if (!std::filesystem::status_known(old)) fail_to_write(path, error);
  if (!path.has_filename()) fail_to_write(path, std::make_error_code(std::errc::is_a_directory));
  if (std::filesystem::exists(old) && !open_file(path, "ab")) fail_to_write(path, last_error());
  return old;
}

/// Waits until the disk has a file or a folder.
std::error_code flush_to_disk(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.is_open() && fsync(file.number()) == 0 ? std::error_code() : last_error();
}

/// Not every file system can flush a folder, and the files in it are whole without that.
void try_to_flush_folder(const std::filesystem::path& folder) {
  std::ignore = flush_to_disk(folder);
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
  if (!file.eof()) throw BadInput(path.string(), "cannot be read: " + last_error().message());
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

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  struct stat first{};
  struct stat second{};
  return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

std::filesystem::path follow_links(const std::filesystem::path& path) {
  constexpr int most_links = 40;  // As in Linux.
  std::error_code error;
  std::filesystem::path name = std::filesystem::absolute(path, error);
  for (int links = 0; links < most_links; ++links) {
    const auto folder = std::filesystem::weakly_canonical(name.parent_path(), error);
    if (error) break;
    name = folder / name.filename();
    const auto target = std::filesystem::read_symlink(name, error);
    if (error || is_descriptor_link(name)) break;
    name = folder / target;
  }
  return name;
}

std::optional<std::filesystem::path> path_within(const std::filesystem::path& folder,
                                                 const std::filesystem::path& path) {
  std::error_code missing;
  const std::filesystem::path top = canonical(folder, missing);
  if (missing) return std::nullopt;
  std::filesystem::path way = canonical(path, missing).lexically_relative(top);
  if (missing || way.empty() || *way.begin() == "..") return std::nullopt;
  return way;
}

bool is_stream(const std::filesystem::path& path) {
  std::error_code missing;
  const std::filesystem::file_status file = std::filesystem::status(path, missing);
  return is_fifo(file) || is_character_file(file) ||
         (is_regular_file(file) && is_descriptor_link(follow_links(path)));
}

void check_writable(const std::filesystem::path& path) {
  // Opening a pipe would wait for its reader, and closing it would end what the reader gets.
  if (is_stream(path)) return;
  status_of_old_file(path);
  std::error_code ignored;
  std::filesystem::path folder = follow_links(path).parent_path();
  while (folder.has_relative_path() && !std::filesystem::exists(folder, ignored))
    folder = folder.parent_path();
  std::filesystem::remove(open_draft(folder, path).first, ignored);
}

void write_file(const std::filesystem::path& path, std::string_view bytes, Flush flush) {
  if (is_stream(path)) {
    if (const std::error_code error = write_and_close(open_file(path, "ab"), bytes))
      fail_to_write(path, error);
    return;
  }
  const std::filesystem::file_status old = status_of_old_file(path);
  const std::filesystem::path target = follow_links(path);
  std::error_code ignored;
  std::filesystem::create_directories(target.parent_path(), ignored);
  auto [draft, file] = open_draft(target.parent_path(), path);
  // A file system that has no modes refuses this, and then there is none to keep.
  if (exists(old)) std::filesystem::permissions(draft, old.permissions(), ignored);
  std::error_code error = write_and_close(std::move(file), bytes);
  if (!error && flush == Flush::to_disk) error = flush_to_disk(draft);
  if (!error) std::filesystem::rename(draft, target, error);
  if (error) {
    std::filesystem::remove(draft, ignored);
    fail_to_write(path, error);
  }
  if (flush == Flush::to_disk) try_to_flush_folder(target.parent_path());
}

std::error_code create_private_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (error) return error;
  std::string draft = path.string() + ".XXXXXX";
  const Descriptor file(mkostemp(draft.data(), O_CLOEXEC));  // Its mode is 600.
  if (!file.is_open()) return last_error();
  errno = ENOSPC;  // A short write sets no error of its own.
  // A link, unlike a rename, never replaces what is there.
  const bool is_there =
      std::cmp_equal(::write(file.number(), bytes.data(), bytes.size()), bytes.size()) &&
      fsync(file.number()) == 0 && (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  if (!is_there) error = last_error();
  unlink(draft.c_str());
  try_to_flush_folder(path.parent_path());
  return error;
}

std::string first_bytes(const std::filesystem::path& file) {
  constexpr std::size_t enough_for_any_kind = 128;
  std::error_code missing;
  if (!std::filesystem::is_regular_file(file, missing)) return {};
  std::string bytes(enough_for_any_kind, '\0');
  std::ifstream input(file, std::ios::binary);
  input.read(bytes.data(), std::ssize(bytes));
  bytes.resize(input.gcount());
  return bytes;
}

}  // namespace zombs::system
