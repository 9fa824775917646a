#pragma once

// Which files a word on the command line stands for, so that no output replaces one of them.

#include <filesystem>
#include <vector>

#include "actors/app/data_folder.hpp"

namespace zombs {

using InputFiles = std::vector<std::filesystem::path>;

/// Each of these adds to `files`, or throws the BadInput that the command itself would. None reads
/// from a pipe, whose bytes are for the command.
using InputFinder = void (*)(const std::filesystem::path& typed, const DataFolder& data,
                             InputFiles& files);

void add_plain_input(const std::filesystem::path& typed, const DataFolder& data, InputFiles& files);
/// A level by its path or its name, or a save.
void add_level_input(const std::filesystem::path& typed, const DataFolder& data, InputFiles& files);
/// Also `last` and `-`.
void add_recording_input(const std::filesystem::path& typed, const DataFolder& data,
                         InputFiles& files);
/// A scenario or a folder of them, with what they include and the recordings that they start from.
void add_scenario_inputs(const std::filesystem::path& typed, const DataFolder& data,
                         InputFiles& files);
/// With its skins.
void add_model_inputs(const std::filesystem::path& typed, const DataFolder& data,
                      InputFiles& files);

}  // namespace zombs
