#pragma once

namespace zombs {

/// Whether the current context draws on the processor.
bool draws_in_software();

}  // namespace zombs
