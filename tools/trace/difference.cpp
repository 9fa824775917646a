#include "tools/trace/difference.hpp"

#include <bit>
#include <map>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/text/utf8.hpp"

namespace zombs::trace {
namespace {

/// Two builds' games can be compared only by the fields that both have.
enum class Compared { all_fields, shared_fields };

std::optional<Difference> compare_values(const Value& left, const Value& right,
                                         Compared compared = Compared::shared_fields) {
  if (left.shape != right.shape || left.integer != right.integer || left.text != right.text ||
      std::bit_cast<std::uint64_t>(left.real) != std::bit_cast<std::uint64_t>(right.real)) {
    return Difference{.left = left, .right = right};
  }
  const Value nothing;
  for (std::size_t i = 0; i < std::max(left.items.size(), right.items.size()); ++i) {
    const Value& item = i < left.items.size() ? left.items[i] : right.items[i];
    const auto within = [&](const Value& whole) -> const Value& {
      const Value* same = whole.shape == Value::Shape::table ? whole.find(item.key)
                          : i < whole.items.size()           ? &whole.items[i]
                                                             : nullptr;
      return same != nullptr ? *same : nothing;
    };
    const bool is_shared = &within(left) != &nothing && &within(right) != &nothing;
    if (left.shape == Value::Shape::table && !is_shared && compared == Compared::shared_fields)
      continue;
    std::optional<Difference> found = compare_values(within(left), within(right), compared);
    if (!found) continue;
    const std::string step = left.shape == Value::Shape::table ? item.key : std::to_string(i);
    found->field = found->field.empty() ? step : step + "." + found->field;
    return found;
  }
  return std::nullopt;
}

bool is_same_message(const storage::RecordedMessage& left, const storage::RecordedMessage& right) {
  return left.id == right.id && left.from == right.from && left.to == right.to &&
         left.type == right.type && left.cause == right.cause &&
         !compare_values(left.body, right.body);
}

std::string shortened(const Value& value) {
  constexpr std::size_t longest = 200;
  if (value.shape == Value::Shape::nothing) return "nothing";
  const std::string json = to_json(value);
  return count_characters(json) <= longest ? json
                                           : std::string(first_characters(json, longest)) + "...";
}

}  // namespace

std::string Difference::in_words(std::string_view left_name, std::string_view right_name) const {
  std::string words = fmt::format("tick {}: ", tick);
  if (keyframe && keyframe != tick)
    words += fmt::format("the messages differ; by tick {}, ", *keyframe);
  if (!actor.empty()) words += actor + ": ";
  if (id) words += fmt::format("#{} {}: ", *id, type.value_or(""));
  return printable(words + fmt::format("{} is {} in {}, but {} in {}", field, shortened(left),
                                       left_name, shortened(right), right_name));
}

std::optional<Difference> compare_messages(std::span<const storage::RecordedMessage> left,
                                           std::span<const storage::RecordedMessage> right) {
  const auto mismatch =
      std::mismatch(left.begin(), left.end(), right.begin(), right.end(), is_same_message);
  const bool has_left = mismatch.first != left.end();
  const bool has_right = mismatch.second != right.end();
  if (!has_left && !has_right) return std::nullopt;
  const storage::RecordedMessage& first = has_left ? *mismatch.first : *mismatch.second;
  Difference found{.field = "the message",
                   .left = has_left ? to_value(*mismatch.first) : Value(),
                   .right = has_right ? to_value(*mismatch.second) : Value()};
  if (has_left && has_right && first.type == mismatch.second->type) {
    found = compare_values(found.left, found.right).value_or(found);
  }
  found.tick = first.tick;
  found.actor = first.from;
  found.id = first.id;
  found.type = first.type;
  return found;
}

std::optional<Difference> compare_keyframes(const Value& left, const Value& right) {
  const Value nothing;
  std::map<Address, std::pair<const Value*, const Value*>> actors;
  const auto both_of = [&](const Value& actor) -> auto& {
    return actors.try_emplace(decode<Address>(actor.at("address")), &nothing, &nothing)
        .first->second;
  };
  for (const Value& actor : left.at("actors").as_list())
    both_of(actor).first = &actor.at("behaviour");
  for (const Value& actor : right.at("actors").as_list())
    both_of(actor).second = &actor.at("behaviour");

  std::optional<Difference> found;
  for (auto each = actors.begin(); !found && each != actors.end(); ++each) {
    found = compare_values(*each->second.first, *each->second.second);
    if (found) found->actor = each->first.text();
  }
  if (!found) found = compare_values(left, right);
  if (!found) return std::nullopt;
  if (found->actor.empty()) found->actor = the_bus.text();
  if (found->field.empty()) found->field = "state";
  found->keyframe = found->tick = decode<Ticks>(left.at("tick"));
  return found;
}

Difference of_hashes(Ticks tick, std::uint32_t left, std::uint32_t right) {
  return {.tick = tick, .field = "the hash", .left = to_value(left), .right = to_value(right)};
}

bool are_identical(const Value& left, const Value& right) {
  return !compare_values(left, right, Compared::all_fields);
}

}  // namespace zombs::trace
