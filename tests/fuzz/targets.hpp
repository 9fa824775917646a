#pragma once

// What is fuzzed. Each `seed_` writes good inputs into a corpus's folder, and each `try_` reads one
// input as the program would. Anything that it throws but BadInput is a finding.

#include <filesystem>
#include <string_view>

#include "actors/bus/setting.hpp"

namespace zombs::fuzz {

/// Of the level among the fixtures.
const bus::Setting& small_setting();

void seed_level(const std::filesystem::path& corpus);
void try_level(std::string_view bytes);

void seed_model(const std::filesystem::path& corpus);
void try_model(std::string_view bytes);

void seed_packets(const std::filesystem::path& corpus);
void try_packets(std::string_view bytes);

void seed_recording(const std::filesystem::path& corpus);
void try_recording(std::string_view bytes);

void seed_save(const std::filesystem::path& corpus);
void try_save(std::string_view bytes);

}  // namespace zombs::fuzz
