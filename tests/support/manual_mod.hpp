#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

#include "messages/system/files.hpp"

namespace zombs::testing {

/// Writes the files of docs/modding.md under `folder`, as a reader would: each block that opens
/// with a file's name. Returns how many lines they have in all.
inline std::size_t write_manual_mod(const std::filesystem::path& folder) {
  const std::string page =
      system::read_text_file(ZOMBS_SOURCE_DIR "/docs/modding.md", system::mebibyte);
  const std::string fence = "```toml\n";
  std::size_t lines = 0;
  for (std::size_t at = 0; (at = page.find(fence + "# night_shift/", at)) != std::string::npos;) {
    at += fence.size();
    const std::string text = page.substr(at, page.find("```", at) - at);
    system::write_file(folder / text.substr(2, text.find('\n') - 2), text);
    lines += std::ranges::count(text, '\n');
  }
  return lines;
}

}  // namespace zombs::testing
