#include "levels/solvability/occurrence.hpp"

#include <algorithm>
#include <array>

#include "messages/codec/value_writer.hpp"
#include "messages/patterns/value_pattern.hpp"

namespace zombs::levels {
namespace {

struct Answer {
  std::string_view command;
  std::string_view event;
};

template <class Command, class Event>
constexpr Answer answer{Command::type_name, Event::type_name};

constexpr std::array answers{
    answer<SetFlag, FlagChanged>,
    answer<AddToFlag, FlagChanged>,
    answer<ReleaseDoor, DoorOpened>,
    answer<OpenDoor, DoorOpened>,
    answer<CloseDoor, DoorClosed>,
    answer<BatterDoor, DoorBattered>,
    answer<SpawnZombie, ZombieSpawned>,
    answer<SpawnPickup, PickupPlaced>,
    answer<Damage, Hurt>,
    answer<SwitchLamp, LampSwitched>,
    answer<SwitchPower, PowerSwitched>,
    answer<MoveProp, PropSetOff>,
    answer<MoveProp, PropArrived>,
    answer<BeginScene, SceneBegan>,
    answer<BeginScene, SceneEnded>,
    answer<Speak, LineEnded>,
    answer<WalkTo, WalkEnded>,
    answer<PlayClip, ClipBegan>,
    answer<PlayClip, ClipEnded>,
};

/// The fields that an answer repeats, if both messages have them.
constexpr auto repeated_fields =
    split_names<9>("flag, value, item, state, on, name, label, text, clip");

/// `Playthrough` reports the first of these, and only commands bring about the rest.
constexpr std::array foreseeable_events{
    FloorBegan::type_name,    ObjectiveSet::type_name,  ObjectiveMet::type_name,
    RegionEntered::type_name, RegionLeft::type_name,    ThingSeen::type_name,
    DoorOpened::type_name,    DoorUnlocked::type_name,  PickupTaken::type_name,
    SurvivorFound::type_name, Broken::type_name,        FlagChanged::type_name,
    LampSwitched::type_name,  PowerSwitched::type_name, PropSetOff::type_name,
    PropArrived::type_name,   SceneBegan::type_name,    SceneEnded::type_name,
    LineEnded::type_name,     WalkEnded::type_name,     ClipBegan::type_name,
    ClipEnded::type_name,
};

const NameTest* test_of(const When& when, NameTest::Part part) {
  const auto found = std::ranges::find(when.name_tests, part, &NameTest::part);
  return found != when.name_tests.end() ? &*found : nullptr;
}

/// The one value that a `when` admits for a field, or null.
const Value* fixed_field(const When& when, std::string_view field) {
  const std::span<const Value> fields = when.pattern.fields();
  const auto found = std::ranges::find(fields, field, &Value::key);
  return found != fields.end() && found->items.empty() ? &*found : nullptr;
}

}  // namespace

Match match_of(const When& when, const Occurrence& occurrence) {
  const MessagePattern& pattern = when.pattern;
  if (pattern.type().name != occurrence.type) return Match::no;
  Match match = Match::yes;
  const auto require = [&](bool is_known, const auto& holds) {
    match = std::min(match, !is_known ? Match::maybe : holds() ? Match::yes : Match::no);
  };
  for (const NameTest& test : when.name_tests) {
    require(occurrence.names && test.part != NameTest::Part::body,
            [&] { return std::ranges::count(*occurrence.names, test.name) > 0; });
  }
  const bool asks_for_address =
      (pattern.from().text() != "*" && test_of(when, NameTest::Part::from) == nullptr) ||
      (pattern.to().text() != "*" && test_of(when, NameTest::Part::to) == nullptr);
  if (asks_for_address) match = std::min(match, Match::maybe);
  for (const Value& wanted : pattern.fields()) {
    const Value* actual = occurrence.fields.find(wanted.key);
    require(actual != nullptr, [&] { return value_matches(wanted, *actual, pattern.tolerance()); });
  }
  for (const FieldTest& test : pattern.tests()) {
    require(occurrence.fields.find(test.path().front()) != nullptr,
            [&] { return test.holds_for(occurrence.fields); });
  }
  return match;
}

bool is_foreseeable(const When& when) {
  const std::string_view type = when.pattern.type().name;
  // Those who have no name come from waves and from pacing too, and players come back to life.
  if (type == Died::type_name) return test_of(when, NameTest::Part::from) != nullptr;
  return std::ranges::count(foreseeable_events, type) > 0;
}

std::optional<std::string> name_meant_by(const Reference& reference, const When& when) {
  if (reference.type == Reference::Type::name) return reference.text;
  if (reference.type != Reference::Type::match) return std::nullopt;
  const bool is_position = reference.text == "position";
  if (const Value* thing = fixed_field(when, "thing"); thing != nullptr && is_position)
    return thing->text;
  for (const NameTest& test : when.name_tests) {
    const bool is_it = test.part == NameTest::Part::from ? reference.text == "from" || is_position
                       : test.part == NameTest::Part::to ? reference.text == "to"
                                                         : reference.text == test.path.front();
    if (is_it && !test.is_negated) return test.name;
  }
  return std::nullopt;
}

std::optional<Value> known_field(const Send& send, std::string_view field, const When& when,
                                 const KindNames& kinds) {
  if (send.type->schema.find(field) == nullptr) return std::nullopt;
  const Value* given = send.fields.find(field);
  if (given == nullptr) return to_value(FieldsOf{send.type->usual()}, kinds).at(field);
  const auto slot = std::ranges::find_if(send.slots, [&](const Send::Slot& each) {
    return &send.fields.items[each.path.front()] == given;
  });
  if (slot == send.slots.end()) return *given;
  const bool is_part_of_match = slot->reference.type == Reference::Type::match &&
                                slot->path.size() == 1 && !slot->is_position;
  const Value* fixed = is_part_of_match ? fixed_field(when, slot->reference.text) : nullptr;
  return fixed != nullptr ? std::optional(*fixed) : std::nullopt;
}

std::vector<Occurrence> occurrences_from(const Send& send, const When& when,
                                         const KindNames& kinds) {
  Occurrence sent{send.type->name};
  for (const std::string_view field : repeated_fields) {
    if (const std::optional<Value> value = known_field(send, field, when, kinds))
      sent.fields.set(field, *value);
  }
  if (const std::optional<std::string> name = name_meant_by(send.to, when)) {
    sent.names = std::vector{*name};
  } else if (send.to.type != Reference::Type::address || is_numbered(send.to.address.kind())) {
    sent.names.reset();
  }
  std::vector<Occurrence> all{sent};
  // What is spawned answers for itself.
  if (const std::optional<Value> id = known_field(send, "id", when, kinds))
    sent.names = std::vector{id->text};
  for (const Answer& each : answers) {
    if (each.command == send.type->name) all.emplace_back(sent).type = each.event;
  }
  return all;
}

}  // namespace zombs::levels
