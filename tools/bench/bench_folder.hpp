#pragma once

#include <cstdlib>
#include <filesystem>

#include "actors/app/local_game.hpp"

namespace zombs {

/// A temporary folder for a benchmark's recordings. The destructor deletes it.
class BenchFolder {
public:
  BenchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "zombs-bench-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw BadInput(name, "cannot be made");
    path_ = name;
  }
  BenchFolder(const BenchFolder&) = delete;
  BenchFolder& operator=(const BenchFolder&) = delete;
  ~BenchFolder() {
    std::error_code left_behind;
    std::filesystem::remove_all(path_, left_behind);
  }

  RecordOptions automatic() const { return {.folder = RecordingFolder(path_, std::nullopt)}; }
  RecordOptions complete() const { return {.file = path_ / "complete.zlog"}; }

private:
  std::filesystem::path path_;
};

}  // namespace zombs
