#pragma once

// The files that a command reads. They are listed before it runs, so that no output replaces one.

#include <filesystem>
#include <string>
#include <vector>

#include "actors/app/data_folder.hpp"

namespace zombs::cli {

using InputFiles = std::vector<std::filesystem::path>;

/// Each of these adds to `files`, or throws the BadInput that the command itself would. None reads
/// from a pipe, whose bytes are for the command.
using InputFinder = void (*)(const std::filesystem::path& typed, const app::DataFolder& data,
                             InputFiles& files);

void add_plain_input(const std::filesystem::path& typed, const app::DataFolder& data,
                     InputFiles& files);
/// A level by its path or its name, or a save.
void add_level_input(const std::filesystem::path& typed, const app::DataFolder& data,
                     InputFiles& files);
/// Also `last` and `-`.
void add_recording_input(const std::filesystem::path& typed, const app::DataFolder& data,
                         InputFiles& files);
/// A scenario or a folder of them, with what they include and the recordings that they start from.
void add_scenario_inputs(const std::filesystem::path& typed, const app::DataFolder& data,
                         InputFiles& files);
/// With its skins.
void add_model_inputs(const std::filesystem::path& typed, const app::DataFolder& data,
                      InputFiles& files);

/// The one line of a file or a pipe, without the blanks around it. Throws BadInput, which never
/// quotes the file's contents.
std::string read_password_file(const std::filesystem::path& file);

}  // namespace zombs::cli
