#include "levels/triggers/send.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "messages/codec/read.hpp"
#include "messages/patterns/message_ends.hpp"

namespace zombs::levels {
namespace {

KindSet only(Kind kind) {
  return KindSet().set(static_cast<std::size_t>(kind));
}

/// Whether a value of one field can be given for another.
bool fits(const Schema& given, const Schema& wanted) {
  using Type = Schema::Type;
  if (given.type == Type::integer && wanted.type == Type::real) return true;
  if (given.type != wanted.type) return false;
  switch (given.type) {
    case Type::address: return (given.kinds & wanted.kinds).any();
    case Type::kind: return given.family == wanted.family;
    case Type::name:
    case Type::record: return std::ranges::equal(given.names, wanted.names);
    case Type::list: return given.length == wanted.length && fits(given.parts[0], wanted.parts[0]);
    default: return given.type != Type::left_out && given.type != Type::unknown;
  }
}

/// Any value of a field, to stand in for a reference while the rest of a body is checked.
Value example_of(const Schema& field, const KindNames& kinds) {
  using Type = Schema::Type;
  switch (field.type) {
    case Type::boolean: return {Value::Shape::boolean};
    case Type::integer:
    case Type::real: return {Value::Shape::integer};
    case Type::text: return Value::of_text("");
    case Type::address_pattern: return Value::of_text("*");
    case Type::name: return Value::of_text(std::string(field.names.front()));
    case Type::kind: return Value::of_text(std::string(kinds.in(field.family).front()));
    case Type::list:
      return {.shape = Value::Shape::list,
              .items = std::vector(field.length, example_of(field.parts[0], kinds))};
    case Type::record: {
      Value record{Value::Shape::table};
      for (const Schema& part : field.parts) record.set(part.key, example_of(part, kinds));
      return record;
    }
    default: return {};
  }
}

class SendReader {
public:
  SendReader(const When& when, const LevelNames& names, const KindNames& kinds)
      : when_(when), names_(names), kinds_(kinds) {}

  Reference read_receiver(const Value& table, const MessageInfo& type) const;
  void find_slots(const Value& value, const Schema& field, std::vector<std::size_t> path);

  std::vector<Send::Slot> slots;
  std::vector<Value> examples;  ///< One for each slot.

private:
  /// The reference that a text is, with what it can stand for, or nothing for any other text.
  std::optional<std::pair<Reference, Schema>> read_reference(const Value& typed) const;
  std::optional<Schema> part_of_match(std::string_view name) const;
  bool is_hero(const std::string& text) const {
    return text == "@hero" && !names_.ids().contains("hero");
  }

  const When& when_;
  const LevelNames& names_;
  const KindNames& kinds_;
};

std::optional<Schema> SendReader::part_of_match(std::string_view name) const {
  const MessageInfo& type = when_.pattern.type();
  if (name == "from") return Schema{.type = Schema::Type::address, .kinds = when_.senders};
  if (name == "to") {
    const KindSet receivers = type.accepted_by & kinds_matching(when_.pattern.to());
    return Schema{.type = Schema::Type::address, .kinds = type.topic ? KindSet() : receivers};
  }
  const Schema* field = type.schema.find(name);
  return field != nullptr ? std::optional(*field) : std::nullopt;
}

std::optional<std::pair<Reference, Schema>> SendReader::read_reference(const Value& typed) const {
  const std::string& text = typed.text;
  if (text.starts_with('$')) {
    const std::string name = text.substr(1);
    if (const std::optional<Schema> part = part_of_match(name))
      return std::pair(Reference{Reference::Type::match, name}, *part);
    const MessageInfo& type = when_.pattern.type();
    std::vector<std::string_view> known{"from", "to"};
    known.insert(known.end(), type.schema.names.begin(), type.schema.names.end());
    typed.reject(fmt::format("{} has no '{}'; {}", type.name, name, suggest(name, known)));
  }
  const auto of_kind = [](Reference reference, Kind kind) {
    return std::pair(std::move(reference),
                     Schema{.type = Schema::Type::address, .kinds = only(kind)});
  };
  if (is_hero(text)) return of_kind({Reference::Type::hero, "hero"}, Kind::player);
  if (const std::optional<NamedThing> thing = names_.thing_in(text, typed))
    return of_kind({Reference::Type::name, thing->name}, thing->kind);
  if (const std::optional<Address> address = Address::parse(text))
    return of_kind({Reference::Type::address, text, *address}, address->kind());
  return std::nullopt;
}

Reference SendReader::read_receiver(const Value& table, const MessageInfo& type) const {
  const Value* to = table.find("to");
  if (to == nullptr || to->as_text().empty()) {
    for (std::size_t i = 0; i < kind_count; ++i) {
      const Address sole(static_cast<Kind>(i));
      if (type.accepted_by == only(sole.kind()) && !is_numbered(sole.kind()))
        return {Reference::Type::address, sole.text(), sole};
    }
    table.reject(
        fmt::format("'to' is missing: {} goes to {}", type.name, kinds_in_words(type.accepted_by)));
  }
  if (!is_hero(to->text)) names_.actor_in(to->text, *to);
  auto receiver = read_reference(*to);
  if (!receiver) {
    const Address any = *Address::parse(decode<AddressPattern>(*to).example());
    if (to->text == "*" || !CharacterId::admits(any.kind()))
      to->reject("a send can go to all of player/*, survivor/* or zombie/*, or to a shared id");
    receiver.emplace(Reference{Reference::Type::all, to->text, any},
                     Schema{.type = Schema::Type::address, .kinds = only(any.kind())});
  }
  if (receiver->second.type != Schema::Type::address)
    to->reject(fmt::format("{} is not an address", to->text));
  if ((receiver->second.kinds & type.accepted_by).none()) {
    to->reject(fmt::format("{} does not accept {}, which goes to {}", to->text, type.name,
                           kinds_in_words(type.accepted_by)));
  }
  return receiver->first;
}

void SendReader::find_slots(const Value& value, const Schema& field,
                            std::vector<std::size_t> path) {
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    const Schema* part =
        field.type == Schema::Type::list ? field.parts.data() : field.find(value.items[i].key);
    path.push_back(i);
    if (part != nullptr) find_slots(value.items[i], *part, path);
    path.pop_back();
  }
  // Text stays text, unless it is exactly the name of a part of the match.
  const bool is_of_match = value.text.starts_with('$');
  const bool may_refer =
      field.type == Schema::Type::text
          ? is_of_match && part_of_match(value.text.substr(1))
          : is_of_match || field.type == Schema::Type::address || field.is_point();
  const auto found = may_refer ? read_reference(value) : std::nullopt;
  if (!found) return;
  const auto& [reference, given] = *found;
  const bool is_position = field.is_point() && given.type == Schema::Type::address;
  constexpr auto directions = split_names<4>("forward, direction, push, velocity");
  if (is_position && std::ranges::count(directions, value.key) > 0)
    value.reject(fmt::format("this field takes a direction, and {} is a place", value.text));
  if (!is_position && !fits(given, field))
    value.reject(fmt::format("{} is not the kind of value that this field takes", value.text));
  slots.push_back({reference, std::move(path), is_position});
  examples.push_back(example_of(field, kinds_));
}

}  // namespace

Shared<Value> Send::take_from(SeenMessage& message) const {
  Value taken{Value::Shape::table};
  const auto take = [&](const Reference& reference) {
    if (reference.type != Reference::Type::match) return;
    const std::string& name = reference.text;
    taken.set(name, name == "from" ? Value::of_text(message.from)
                    : name == "to" ? Value::of_text(message.to)
                                   : message.body().at(name));
  };
  take(to);
  for (const Slot& slot : slots) take(slot.reference);
  return taken.items.empty() ? nullptr : std::make_shared<const Value>(std::move(taken));
}

Value Send::filled_with(std::vector<Value> values) const {
  Value filled = fields;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    Value* place = &filled;
    for (const std::size_t index : slots[i].path) place = &place->items[index];
    values[i].key = place->key;
    *place = std::move(values[i]);
  }
  return filled;
}

bool can_be_sent_by_trigger(const MessageInfo& type) {
  return !type.topic && type.is_sent_by(Kind::triggers) && !type.is_accepted_by(Kind::bus);
}

Send read_send(const Value& table, const When& when, const LevelNames& names,
               const KindNames& kinds, const PlacementCheck& check_placement) {
  const MessageInfo& type = message_named(table.at("type"));
  if (!can_be_sent_by_trigger(type)) {
    table.at("type").reject(fmt::format("a trigger cannot send {}{}", type.name,
                                        type.topic ? ", which is an event" : ""));
  }
  const Value no_fields{
      .shape = Value::Shape::table, .key = "body", .source = table.source, .place = table.place};
  SendReader reader(when, names, kinds);
  Send send{.type = &type,
            .to = reader.read_receiver(table, type),
            .fields = table.find("body") != nullptr ? table.at("body") : no_fields,
            .only_if = read_conditions(table, names)};
  send.fields.as_table(type.schema.names, 0);
  reader.find_slots(send.fields, type.schema, {});
  send.slots = std::move(reader.slots);

  const Value example = send.filled_with(std::move(reader.examples));
  const Body body = type.read(example, kinds);
  if (!send.slots.empty()) return send;
  check_placement(body, example);
  send.body = body;
  return send;
}

}  // namespace zombs::levels
