#pragma once

#include "actors/app/data_folder.hpp"
#include "tools/check/mod_art.hpp"
#include "tools/check/mod_report.hpp"

namespace zombs::check {

/// Checks a mod as it would lie over `data`. One fault hides as few others as it can.
ModReport check_mod(const app::Mod& mod, const app::DataFolder& data,
                    const SoundDecoder& decode_sound);

}  // namespace zombs::check
