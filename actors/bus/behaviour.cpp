#include "actors/bus/behaviour.hpp"

#include "messages/codec/value_writer.hpp"

namespace zombs::bus {

Value state_in(const Behaviour& behaviour, Address actor) {
  Value whole = to_value(behaviour, actor.text());
  return std::move(*whole.find("state"));
}

}  // namespace zombs::bus
