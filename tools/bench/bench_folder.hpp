#pragma once

#include "actors/app/local_game.hpp"
#include "messages/system/temporary_folder.hpp"

namespace zombs::bench {

/// A temporary folder for a benchmark's recordings. The destructor deletes it.
class BenchFolder {
public:
  recorder::RecordOptions automatic() const {
    return {.folder = storage::RecordingFolder(folder_.path(), std::nullopt)};
  }
  recorder::RecordOptions complete() const { return {.file = folder_.path() / "complete.zlog"}; }

private:
  system::TemporaryFolder folder_;
};

}  // namespace zombs::bench
