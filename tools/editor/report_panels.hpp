#pragma once

// What the editor tells its user. Each fills the current window.

#include "tools/editor/workbench.hpp"

namespace zombs {

void show_problems(Workbench& bench);
/// The last notice or else how the tool is used, and where the cursor is.
void show_status(const Workbench& bench);

}  // namespace zombs
