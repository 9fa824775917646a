#include "actors/bus/behaviour.hpp"

#include "messages/codec/value_writer.hpp"

namespace zombs::bus {

Value state_in(const Behaviour& behaviour, Address actor, const KindNames& names) {
  Value whole = to_value(behaviour, names, actor.text());
  return std::move(*whole.find("state"));
}

}  // namespace zombs::bus
