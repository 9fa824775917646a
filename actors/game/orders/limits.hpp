#pragma once

// The limits on what a level or a script can stage. Each check refuses the message that is being
// handled if it fails.

#include <string_view>

#include "actors/bus/context.hpp"

namespace zombs::game::orders {

bool check_between(std::string_view field, float value, float least, float most,
                   const bus::Context& context);
bool check_ticks(Ticks ticks, const bus::Context& context);
bool check_letters(std::string_view field, std::string_view text, std::size_t most,
                   const bus::Context& context);

}  // namespace zombs::game::orders
