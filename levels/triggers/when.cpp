#include "levels/triggers/when.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "messages/patterns/message_ends.hpp"

namespace zombs::levels {
namespace {

/// The triggers hear the first lane from their own start on, and up to each tick's snapshot.
KindSet senders_heard_of(const MessageInfo& type) {
  KindSet senders;
  if (type.name == SnapshotPublished::type_name || type.name == StartWorldState::type_name)
    return senders;
  senders = first_lane_senders_of(type);
  return senders.reset(static_cast<std::size_t>(Kind::setup));
}

bool any_address_at(const Value& value, std::span<const std::string> path,
                    const std::function<bool(Address)>& holds) {
  if (value.shape == Value::Shape::list) {
    return std::ranges::any_of(
        value.items, [&](const Value& item) { return any_address_at(item, path, holds); });
  }
  if (path.empty()) return holds(Address::parse(value.text).value_or(Address()));
  const Value* field = value.find(path[0]);
  return field != nullptr && any_address_at(*field, path.subspan(1), holds);
}

/// Takes the names out of a `when`, and leaves what a `MessagePattern` can read.
class NameTestReader {
public:
  NameTestReader(const MessageInfo& type, const LevelNames& names) : type_(type), names_(names) {}

  std::vector<NameTest> take_from(Value& table) && {
    if (Value* from = table.find("from")) take_address(*from, NameTest::Part::from, {});
    if (Value* to = table.find("to")) take_address(*to, NameTest::Part::to, {});
    if (Value* body = table.find("body")) {
      take_fields(*body, type_.schema, {});
      for (Value& field : body->items) check_text(field.key, field.text, field);
    }
    if (Value* where = table.find("where")) {
      std::vector<Value> rest;
      for (Value& test : where->items) {
        if (!take_test(test)) rest.push_back(std::move(test));
      }
      where->items = std::move(rest);
    }
    return std::move(tests_);
  }

private:
  void take_address(Value& address, NameTest::Part part, std::vector<std::string> path) {
    const std::optional<NamedThing> thing = names_.actor_in(address.text, address);
    if (!thing) return;
    tests_.push_back({thing->name, part, std::move(path)});
    address.text = thing->wildcard();
  }

  void take_fields(Value& wanted, const Schema& schema, std::vector<std::string> path) {
    if (schema.type == Schema::Type::address)
      return take_address(wanted, NameTest::Part::body, std::move(path));
    for (Value& item : wanted.items) {
      if (schema.type == Schema::Type::list) {
        take_fields(item, schema.parts[0], path);
      } else if (const Schema* field = schema.find(item.key)) {
        path.push_back(item.key);
        take_fields(item, *field, path);
        path.pop_back();
      }
    }
  }

  /// Returns whether the test is about a named actor, and so has become a `NameTest`.
  bool take_test(Value& test) {
    std::string text = test.as_text();
    std::erase(text, ' ');
    const std::size_t last_sign = text.rfind('=');
    if (last_sign == std::string::npos) return false;
    const std::string field = text.substr(0, text.find_first_of("<>!="));
    std::string operand = text.substr(last_sign + 1);
    if (check_text(field, operand, test)) {
      test.text = text.substr(0, last_sign + 1) + operand;
      return false;
    }
    const Schema* schema = type_.schema.find(field);
    if (schema != nullptr && schema->type == Schema::Type::text) return false;
    const std::optional<NamedThing> thing = names_.actor_in(operand, test);
    if (!thing) return false;

    test.text = text.substr(0, last_sign + 1) + thing->wildcard();
    Constraints alone;
    const FieldTest checked(test, type_.schema.names);
    checked.check(type_.schema, alone);
    tests_.push_back(
        {thing->name, NameTest::Part::body, checked.path(), text[field.size()] == '!'});
    return true;
  }

  /// The triggers' own messages hold the names of regions, things and flags as text. Returns
  /// whether this field is such a name, and takes off the `@` that an id may have been given.
  bool check_text(std::string_view field, std::string& text, const Value& typed) const {
    if (type_.schema.find(field) == nullptr || typed.shape != Value::Shape::text) return false;
    if (field == "flag") names_.check_flag(text, typed);
    if (field != "region" && field != "thing") return field == "flag";
    const NamedThing thing = *names_.thing_in(text.starts_with('@') ? text : "@" + text, typed);
    if (field == "region" && thing.kind != Kind::nobody)
      typed.reject(fmt::format("'{}' is a {}, and not a region", thing.name, name_of(thing.kind)));
    text = thing.name;
    return true;
  }

  const MessageInfo& type_;
  const LevelNames& names_;
  std::vector<NameTest> tests_;
};

}  // namespace

bool When::matches(SeenMessage& message, const HasName& has_name) const {
  return pattern.matches(message) && std::ranges::all_of(name_tests, [&](const NameTest& test) {
           const auto is_it = [&](Address actor) { return has_name(actor, test.name); };
           if (test.part == NameTest::Part::from) return is_it(message.envelope.from);
           if (test.part == NameTest::Part::to) return is_it(message.envelope.to);
           return any_address_at(message.body(), test.path, is_it) != test.is_negated;
         });
}

bool can_be_heard_by_trigger(const MessageInfo& type) {
  return senders_heard_of(type).any();
}

When read_when(Value table, const LevelNames& names, const KindNames& kinds) {
  const MessageInfo& type = message_named(table.at("type"));
  if (!can_be_heard_by_trigger(type)) {
    table.at("type").reject(fmt::format(
        "triggers do not hear {}, only what passes within the simulation once it has started",
        type.name));
  }
  std::vector<NameTest> tests = NameTestReader(type, names).take_from(table);
  MessagePattern pattern(table, senders_heard_of, kinds, MessagePattern::default_tolerance);
  const KindSet senders = senders_heard_of(type) & kinds_matching(pattern.from());
  return {std::move(pattern), std::move(tests), senders};
}

}  // namespace zombs::levels
