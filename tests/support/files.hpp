#pragma once

#include <filesystem>
#include <functional>

#include <doctest/doctest.h>

namespace zombs::testing {

/// A fresh folder, with a space and an accent in its name, that is removed afterwards.
class ScratchFolder {
public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
  std::filesystem::path path_;
};

/// Other people's models and maps, which lie beside the checkout where they are to be had at all.
std::filesystem::path outside_data();
bool lacks_outside_data();

/// The text of the BadInput that `action` throws, or "no error".
doctest::String complaint(const std::function<void()>& action);

}  // namespace zombs::testing
