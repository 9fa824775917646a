#include "levels/editing/autosave.hpp"

#include <fmt/core.h>

#include "levels/editing/level_document.hpp"
#include "messages/codec/hash.hpp"
#include "messages/system/files.hpp"

namespace zombs::editing {

Autosave::Autosave(const std::filesystem::path& folder, std::string_view identity) {
  constexpr int most_editors = 16;  // Of one level, at one time.
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw BadInput(folder.string(), "cannot be made: " + error.message());
  for (const bool wants_one_left : {true, false}) {
    for (int slot = 1; slot <= most_editors; ++slot) {
      const auto copy = folder / fmt::format("{:016x}-{}.toml", hash_bytes(identity), slot);
      if (std::filesystem::exists(copy, error) == wants_one_left && claim(copy)) return;
    }
  }
  throw BadInput(folder.string(), "no autosave can be made in it");
}

bool Autosave::claim(const std::filesystem::path& copy) {
  path_ = copy;
  // The copy itself is replaced with each change, and a lock would go with the old file.
  const std::filesystem::path lock_file = std::filesystem::path(copy).replace_extension("lock");
  lock_ = system::FileLock::try_file(lock_file);
  std::error_code unwritable;
  return lock_ && std::filesystem::exists(lock_file, unwritable);
}

std::optional<std::string> Autosave::text() const {
  std::error_code unreadable;
  if (!std::filesystem::exists(path_, unreadable)) return std::nullopt;
  return system::read_text_file(path_, max_level_bytes);
}

void Autosave::keep(std::string_view text) const {
  system::write_file(path_, text);
}

void Autosave::discard() const {
  // If the file cannot be removed, it is only offered for recovery again, so the error is harmless.
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

}  // namespace zombs::editing
