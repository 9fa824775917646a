// The half of files.hpp that writes.

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include "messages/codec/bad_input.hpp"
#include "messages/system/files.hpp"

namespace zombs {
namespace {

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

/// `/dev/stdout` leads to such a link. It stands for a file that is open, and not for a name.
bool is_descriptor_link(const std::filesystem::path& path) {
  return path.parent_path().filename() == "fd" && path.string().starts_with("/proc/");
}

/// A new, hidden file in `folder` for what is to become `path`. No other writer has the same one.
std::pair<std::filesystem::path, OpenFile> open_draft(const std::filesystem::path& folder,
                                                      const std::filesystem::path& path) {
  for (int number = 1;; ++number) {
    std::filesystem::path draft = folder / fmt::format(".zombs-{}.part", number);
    if (OpenFile file = open_file(draft, "wbx")) return {std::move(draft), std::move(file)};
    if (errno != EEXIST) fail_to_write(path, last_error());
  }
}

/// Of the file that is to be replaced. Renaming would replace one that its owner has made
/// read-only, so that is refused here.
std::filesystem::file_status status_of_old_file(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_status old = std::filesystem::status(path, error);
  if (!std::filesystem::status_known(old)) fail_to_write(path, error);
  if (!path.has_filename()) fail_to_write(path, std::make_error_code(std::errc::is_a_directory));
  if (std::filesystem::exists(old) && !open_file(path, "ab")) fail_to_write(path, last_error());
  return old;
}

}  // namespace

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

void write_file(const std::filesystem::path& path, std::string_view bytes, DiskFlush flush) {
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
  if (!error && flush != nullptr) error = flush(draft);
  if (!error) std::filesystem::rename(draft, target, error);
  if (error) {
    std::filesystem::remove(draft, ignored);
    fail_to_write(path, error);
  }
  // Not every file system can flush a folder, and the file is whole without that.
  if (flush != nullptr) flush(target.parent_path());
}

}  // namespace zombs
