#pragma once

#include <filesystem>

#include "actors/storage/recording_folder.hpp"

namespace zombs::app {

/// Writes the end of an automatic recording, which may still be growing, as a new one with every
/// message of both lanes: the last three minutes, or less if those hold more than five million
/// messages. Returns the new file. Throws BadInput.
std::filesystem::path save_bug_report(const std::filesystem::path& automatic,
                                      const storage::RecordingFolder& folder);

}  // namespace zombs::app
