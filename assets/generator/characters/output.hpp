#pragma once

#include <filesystem>

#include "assets/generator/characters/character.hpp"

namespace zombs::characters {

/// Builds a character and writes its MD2 files, its skins and its side file.
void write_character(const Character& character, const std::filesystem::path& folder);

}  // namespace zombs::characters
