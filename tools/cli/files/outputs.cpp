#include "tools/cli/files/outputs.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "messages/system/file_lock.hpp"
#include "messages/system/files.hpp"
#include "messages/system/streams.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::cli {
namespace {

[[noreturn]] void refuse_output(const Output& output, std::string_view cause) {
  throw BadInput(output.path.string(), cause);
}

/// Such as /dev/null or a terminal, where nothing is kept and so nothing can be spoilt.
bool is_device(const std::filesystem::path& path) {
  std::error_code missing;
  return std::filesystem::is_character_file(path, missing);
}

bool is_or_holds(const std::filesystem::path& input, const std::filesystem::path& file) {
  for (auto name = system::follow_links(file); name.has_relative_path();
       name = name.parent_path()) {
    if (system::is_same_file(input, name)) return true;
  }
  return false;
}

/// Why a file for which `is_generated` is false is not replaced.
std::string_view reason_to_keep(FileKind kind) {
  switch (kind) {
    case FileKind::recording: return "is not a recording";
    case FileKind::save: return "is not a save";
    case FileKind::screenshot: return "is not a screenshot";
    case FileKind::junit_report: return "is not a JUnit report";
    case FileKind::moving_ai_map:
    case FileKind::level:
    case FileKind::scenario:
    case FileKind::socket:
    case FileKind::folder: break;
  }
  return "may be somebody's work";
}

void check_replacing_input(const Output& output, bool force) {
  const bool is_own_kind = is_generated(output.path, output.kind);
  if (output.kind == FileKind::save && is_own_kind) return;
  if (output.kind == FileKind::recording && is_own_kind)
    refuse_output(output, output.flag + " would write over the recording which is being played");
  if (output.kind == FileKind::moving_ai_map)
    refuse_output(output, "would be flattened onto itself; give the map another name");
  if (force) return;
  refuse_output(output, fmt::format("is an input of this command, so {} replaces it only with "
                                    "--force",
                                    output.flag));
}

void check_replacing(const Output& output, std::span<const std::filesystem::path> inputs,
                     bool force) {
  if (system::FileLock::is_held(output.path))
    refuse_output(output, "another game is writing to it");
  if (std::ranges::any_of(inputs, [&](const auto& each) { return is_or_holds(each, output.path); }))
    return check_replacing_input(output, force);
  std::error_code gone;
  if (force || system::is_stream(output.path) || std::filesystem::is_empty(output.path, gone) ||
      is_generated(output.path, output.kind))
    return;
  refuse_output(output, fmt::format("{}, so {} replaces it only with --force",
                                    reason_to_keep(output.kind), output.flag));
}

void check_output(const Output& output, std::span<const std::filesystem::path> inputs, bool force) {
  std::error_code missing;
  const std::filesystem::file_status old = std::filesystem::status(output.path, missing);
  if (output.kind == FileKind::folder) {
    if (exists(old) && !is_directory(old)) refuse_output(output, "is there, and is not a folder");
    return system::check_writable(output.path / "new");
  }
  // A socket is removed when the game ends, so not even --force trades a file for one.
  if (output.kind == FileKind::socket) {
    if (exists(old) && !is_socket(old)) refuse_output(output, "is there, and is not a socket");
    return;
  }
  if (is_block_file(old)) refuse_output(output, "is a disk");
  if (is_regular_file(old)) check_replacing(output, inputs, force);
  // A recording is written in place, and so needs no room beside the old one.
  if (output.kind != FileKind::recording || !is_regular_file(old))
    system::check_writable(output.path);
}

}  // namespace

void check_outputs(std::span<const Output> outputs, std::span<const std::filesystem::path> inputs,
                   bool force) {
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const Output& output = outputs[i];
    if (is_device(output.path)) continue;
    for (const Output& earlier : outputs.first(i)) {
      if (system::is_same_file(earlier.path, output.path) ||
          system::follow_links(earlier.path) == system::follow_links(output.path))
        refuse_output(output, fmt::format("{} and {} name one file", earlier.flag, output.flag));
    }
    check_output(output, inputs, force);
  }
}

void keep_printing_out_of(std::span<const Output> outputs) {
  for (const Output& output : outputs) {
    if (is_device(output.path)) continue;
    if (system::is_standard_output(output.path)) system::vacate_standard_output();
    if (system::is_standard_error(output.path)) spdlog::set_level(spdlog::level::off);
  }
}

bool may_be_own_save(const std::filesystem::path& output, const std::filesystem::path& began_from) {
  // What came through a pipe may well have been this very file.
  return system::is_same_file(output, began_from) ||
         (system::is_stream(began_from) && is_generated(output, FileKind::save));
}

std::filesystem::path name_for_new_file(const std::filesystem::path& wanted,
                                        std::string_view content, bool force) {
  const auto is_free = [&](const std::filesystem::path& name) {
    std::error_code unreadable;
    if (!std::filesystem::exists(name, unreadable)) return true;
    const std::uintmax_t bytes = std::filesystem::file_size(name, unreadable);
    return bytes == 0 || (bytes == content.size() && system::read_file(name, bytes) == content);
  };
  std::filesystem::path name = wanted;
  for (int number = 2; !force && !is_free(name); ++number) {
    name.replace_filename(
        fmt::format("{}_{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  return name;
}

}  // namespace zombs::cli
