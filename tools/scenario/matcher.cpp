#include "tools/scenario/matcher.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>

namespace zombs::scenario {
namespace {

double number_or_zero(const Value& value) {
  return value.shape == Value::Shape::real ? value.real : static_cast<double>(value.integer);
}

}  // namespace

Matcher::Matcher(std::span<const Expectation> expectations, std::span<const std::size_t> explained,
                 KindNames names)
    : expectations_(expectations),
      names_(std::move(names)),
      matches_(expectations.size()),
      progress_(expectations.size()) {
  for (std::size_t i = 0; i < expectations.size(); ++i) {
    unopened_.emplace(expectations[i].first_tick(), i);
    if (const std::optional<std::size_t> before = expectations[i].after()) {
      ++progress_[i].waits;
      progress_[*before].followers.push_back(i);
      progress_[*before].is_timed_from |= expectations[i].has_deadline();
    }
  }
  for (const std::size_t index : explained) nearest_.try_emplace(index);
}

bool Matcher::observe(const Envelope& message) {
  while (!unopened_.empty() && unopened_.begin()->first <= message.tick) {
    release_wait(unopened_.extract(unopened_.begin()).mapped());
  }
  const MessageInfo* type = &info_of(message.body);
  std::optional<SeenMessage> converted;
  const auto seen = [&]() -> SeenMessage& {
    return converted ? *converted : converted.emplace(message, names_);
  };
  for (const auto& [index, near_misses] : nearest_) {
    if (&expectations_[index].type() == type) note_near_miss(index, seen());
  }

  std::vector<std::size_t> matched;
  const auto compare_with_those_of = [&](Address end) {
    const auto open = open_.find({type, end});
    if (open == open_.end()) return;
    for (auto& [field, group] : open->second) {
      if (group.by_least.empty()) continue;
      const double number = field.empty() ? 0 : number_or_zero(seen().body().at(field));
      collect_matches(group, number, seen(), matched);
    }
  };
  compare_with_those_of(Address());
  compare_with_those_of(message.from);
  if (message.to != message.from) compare_with_those_of(message.to);

  // Matches are counted only now, so that one message cannot meet both an expectation and its
  // follower.
  for (const std::size_t index : matched) {
    matches_[index].last_tick = message.tick;
    if (++matches_[index].count > 1) continue;
    for (const std::size_t follower : progress_[index].followers) release_wait(follower);
  }
  return std::ranges::any_of(matched,
                             [&](std::size_t index) { return !expectations_[index].forbids(); });
}

void Matcher::release_wait(std::size_t index) {
  if (--progress_[index].waits > 0) return;
  const Expectation& expectation = expectations_[index];
  const Address receiver = Address::parse(expectation.to().text()).value_or(Address());
  const Address end = Address::parse(expectation.from().text()).value_or(receiver);
  const FieldBounds bounds = expectation.bounds().value_or(FieldBounds());
  Group& group = open_[{&expectation.type(), end}][bounds.field];
  group.by_least.emplace(bounds.least, index);
  group.widest = std::max(group.widest, bounds.most - bounds.least);
}

/// Also removes from the group the expectations that it finds settled.
void Matcher::collect_matches(Group& group, double number, SeenMessage& message,
                              std::vector<std::size_t>& matched) {
  auto entry = group.by_least.lower_bound(number - group.widest);
  while (entry != group.by_least.end() && entry->first <= number) {
    const std::size_t index = entry->second;
    if (is_settled(index, message.envelope.tick)) {
      entry = group.by_least.erase(entry);
      continue;
    }
    if (expectations_[index].count_misses(message, matches_, 1) == 0) matched.push_back(index);
    ++entry;
  }
}

bool Matcher::is_settled(std::size_t index, Ticks tick) const {
  const Expectation& expectation = expectations_[index];
  if (tick > expectation.last_tick()) return true;
  // One expected `DeadLetter` excuses every send that it matches, so it must see them all.
  return matches_[index].count > 0 && !expectation.has_count() && !progress_[index].is_timed_from &&
         expectation.type().name != DeadLetter::type_name;
}

void Matcher::note_near_miss(std::size_t index, SeenMessage& message) {
  constexpr std::size_t most_shown = 3;
  const Expectation& expectation = expectations_[index];
  const Ticks tick = message.envelope.tick;
  const NearMiss seen{
      message.envelope,
      expectation.count_misses(message, matches_, std::numeric_limits<int>::max()),
      std::max({expectation.first_tick() - tick, tick - expectation.last_tick(), 0})};
  std::vector<NearMiss>& nearest = nearest_[index];
  // Among equal misses the latest is the most useful to show, and among matches the first.
  const auto place = std::ranges::find_if(nearest, [&](const NearMiss& other) {
    return other.misses > 0 &&
           std::tie(seen.misses, seen.ticks) <= std::tie(other.misses, other.ticks);
  });
  nearest.insert(place, seen);
  nearest.resize(std::min(nearest.size(), most_shown));
}

std::vector<std::size_t> Matcher::unmet() const {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < expectations_.size(); ++i) {
    if (!expectations_[i].is_met_by(matches_[i].count)) indices.push_back(i);
  }
  return indices;
}

Failure Matcher::failure_of(std::size_t index) const {
  Failure failure{expectations_[index].failure_text(matches_[index].count)};
  if (!nearest_.contains(index)) return failure;
  for (const NearMiss& seen : nearest_.at(index)) {
    failure.add_nearby(seen.misses == 0 ? "found" : "nearest", seen.message, names_);
  }
  return failure;
}

}  // namespace zombs::scenario
