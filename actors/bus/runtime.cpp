#include "actors/bus/runtime.hpp"

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>

#include "actors/bus/caf_0_17.hpp"

namespace zombs::bus {

Runtime::Runtime(unsigned threads)
    : threads_(threads), config_(std::make_unique<caf::actor_system_config>()) {
  // Work sharing idles at no cost, whereas work stealing polls.
  system_ = std::make_unique<caf::actor_system>(
      with_scheduler(*config_, Scheduler::work_sharing, threads));
}

Runtime::~Runtime() = default;

}  // namespace zombs::bus
