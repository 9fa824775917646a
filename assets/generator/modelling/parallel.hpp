#pragma once

#include <functional>

namespace zombs::generator {

/// Calls `job` with each index below `count`, on every core and in no particular order. If jobs
/// throw, so does this, once all have ended.
void for_each_in_parallel(int count, const std::function<void(int)>& job);

}  // namespace zombs::generator
