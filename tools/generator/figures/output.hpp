#pragma once

#include <filesystem>

#include "tools/generator/figures/figure.hpp"

namespace zombs::figures {

/// Builds a figure and writes its MD2 files, its skins and its side file.
void write_figure(const Figure& figure, const std::filesystem::path& folder);

}  // namespace zombs::figures
