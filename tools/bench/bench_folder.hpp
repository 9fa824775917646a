#pragma once

#include "actors/app/local_game.hpp"
#include "messages/system/temporary_folder.hpp"

namespace zombs {

/// A temporary folder for a benchmark's recordings. The destructor deletes it.
class BenchFolder {
public:
  RecordOptions automatic() const {
    return {.folder = RecordingFolder(folder_.path(), std::nullopt)};
  }
  RecordOptions complete() const { return {.file = folder_.path() / "complete.zlog"}; }

private:
  TemporaryFolder folder_;
};

}  // namespace zombs
