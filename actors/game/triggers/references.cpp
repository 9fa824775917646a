#include "actors/game/triggers/references.hpp"

#include <utility>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::game::triggers {
namespace {

using levels::Reference;

class Resolver {
public:
  Resolver(const Value* match, const Things& things, const bus::Context& context)
      : match_(match), things_(things), context_(context) {}

  std::vector<Address> actors_of(const Reference& reference) const {
    std::vector<Address> actors;
    switch (reference.type) {
      case Reference::Type::address: return {reference.address};
      case Reference::Type::name: return things_.actors_called(reference.text);
      case Reference::Type::match:
        if (const auto actor = Address::parse(part_of_match(reference).text)) return {*actor};
        break;
      case Reference::Type::hero:
        for (const Character& player : levels::player_characters(context_.world())) {
          if (player.is_alive()) return {player.id};
        }
        break;
      case Reference::Type::all:
        for (const Character& each : context_.world().characters) {
          if (each.is_alive() && each.id.kind() == reference.address.kind())
            actors.push_back(each.id);
        }
    }
    return actors;
  }

  /// Of several things with one name, a value is that of the newest.
  std::optional<Value> value_of(const levels::Send::Slot& slot) const {
    const Reference& reference = slot.reference;
    if (reference.type == Reference::Type::match && !slot.is_position)
      return part_of_match(reference);
    const levels::Region* region =
        levels::triggers_of(context_.level()).find_region(reference.text);
    if (region != nullptr && reference.type == Reference::Type::name)
      return to_value(region->position);
    const std::vector<Address> actors = actors_of(reference);
    if (actors.empty()) return std::nullopt;
    if (!slot.is_position) return to_value(actors.back());
    const std::optional<Vec3> position = position_of(actors.back(), context_);
    return position ? std::optional(to_value(*position)) : std::nullopt;
  }

private:
  Value part_of_match(const Reference& reference) const {
    return match_ != nullptr ? match_->at(reference.text) : Value();
  }

  const Value* match_;
  const Things& things_;
  const bus::Context& context_;
};

ResolvedSend missing(const Reference& reference) {
  return {.problem = fmt::format("'{}' is not there", reference.text)};
}

}  // namespace

ResolvedSend resolve(const levels::Send& send, const Value* match, const Things& things,
                     const bus::Context& context) {
  const Resolver resolver(match, things, context);
  std::vector<Address> receivers = resolver.actors_of(send.to);
  if (receivers.empty() && send.to.type != Reference::Type::all) return missing(send.to);
  for (const Address receiver : receivers) {
    if (!send.type->is_accepted_by(receiver.kind()))
      return {.problem = receiver.text() + " does not accept it"};
  }
  if (send.body) return {std::move(receivers), *send.body};

  std::vector<Value> values;
  for (const levels::Send::Slot& slot : send.slots) {
    std::optional<Value> value = resolver.value_of(slot);
    if (!value) return missing(slot.reference);
    values.push_back(std::move(*value));
  }
  try {
    return {std::move(receivers),
            send.type->read(send.filled_with(std::move(values)), context.rules().names)};
  } catch (const BadInput&) {
    // The error names a file and a line, which a stored game does not have.
    return {.problem = "a value of the matching message does not fit it"};
  }
}

}  // namespace zombs::game::triggers
