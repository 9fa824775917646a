#pragma once

#include "tools/generator/figures/figure.hpp"

namespace zombs::figures {

/// A zombie in a hospital gown.
Figure walker();
Form walker_head();
std::vector<Motion> walker_motions();

/// A man who has woken after a car crash.
Figure player();
Form player_head();
std::vector<Motion> player_motions();

Form steel_pipe();
Form surgical_laser();

}  // namespace zombs::figures
