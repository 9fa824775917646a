#include "actors/bus/runtime.hpp"

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>

namespace zombs {

Runtime::Runtime(unsigned threads)
    : threads_(threads), config_(std::make_unique<caf::actor_system_config>()) {
  // Work sharing idles at no cost, whereas work stealing polls.
  config_->set("scheduler.policy", caf::atom("sharing"));
  config_->set("scheduler.max-threads", static_cast<std::int64_t>(threads));
  system_ = std::make_unique<caf::actor_system>(*config_);
}

Runtime::~Runtime() = default;

}  // namespace zombs
