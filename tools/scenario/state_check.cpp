#include "tools/scenario/state_check.hpp"

#include <fmt/core.h>

#include "actors/game/roles.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/patterns/value_pattern.hpp"
#include "tools/scenario/scenario_keys.hpp"

namespace zombs::scenario {
namespace {

/// The fields of `state` that `wanted` mentions.
Value part_named(const Value& wanted, const Value& state) {
  if (state.shape != Value::Shape::table) return state;
  Value part{Value::Shape::table};
  for (const Value& field : wanted.items)
    part.set(field.key, part_named(field, state.at(field.key)));
  return part;
}

}  // namespace

StateCheck::StateCheck(const Value& table, const ScenarioDefaults& defaults)
    : table_(table),
      tick_(defaults.last_tick),
      tolerance_(read_tolerance(table, defaults.tolerance)) {
  table.as_table(state_check_keys, 1);
  read(table.at("actor"), actor_);
  if (!is_in_rounds(actor_.kind())) table.at("actor").reject(actor_.text() + " has no state");
  if (const Value* tick = table.find("tick")) {
    tick_ = static_cast<Ticks>(tick->as_integer(defaults.first_tick, defaults.last_tick));
  }
  if (const Value* exists = table.find("exists")) read(*exists, exists_);
  if (const Value* state = table.find("state")) {
    if (!exists_) state->reject("an actor that does not exist has none");
    Constraints constraints;
    check_pattern(*state, with_names(game::state_schema(actor_.kind()), defaults.names), tolerance_,
                  constraints);
  }
}

std::optional<Failure> StateCheck::evaluate(const bus::Bus& bus) const {
  const std::optional<Value> state = bus.state_of(actor_);
  const Value* wanted = table_.find("state");
  const auto fail = [&](const std::string& expected, const std::string& found) {
    return Failure{located(
        *table_.source, table_.place,
        fmt::format("expected {} {} at tick {}, found {}", actor_.text(), expected, tick_, found))};
  };
  if (!exists_) return state ? std::optional(fail("to be gone", "it there")) : std::nullopt;
  if (!state) return fail("to be there", "no such actor");
  if (wanted == nullptr) return std::nullopt;
  if (value_matches(*wanted, *state, tolerance_)) return std::nullopt;
  return fail("to have " + to_json(*wanted), to_json(part_named(*wanted, *state)));
}

}  // namespace zombs::scenario
