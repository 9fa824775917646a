#include "messages/patterns/message_ends.hpp"

#include <vector>

#include <fmt/format.h>

namespace zombs {
namespace {

KindSet kinds_that(bool (*holds)(Kind)) {
  KindSet kinds;
  for (std::size_t i = 0; i < kind_count; ++i) kinds[i] = holds(static_cast<Kind>(i));
  return kinds;
}

bool matches_one_of(const AddressPattern& pattern, const KindSet& kinds) {
  return (kinds_matching(pattern) & kinds).any();
}

/// Whether it is sent to one actor of the rounds or to the bus, as an outside input can be.
bool is_for_the_rounds(const MessageInfo& type) {
  return !type.topic &&
         (type.is_accepted_by(Kind::bus) || (type.accepted_by & kinds_that(is_in_rounds)).any());
}

bool is_a_script(Kind kind) {
  return kind == Kind::script || kind == Kind::inject;
}

bool sends_inputs(Kind kind) {
  return is_a_script(kind) || kind == Kind::network || kind == Kind::render;
}

}  // namespace

KindSet all_senders_of(const MessageInfo& type) {
  if (is_for_the_rounds(type)) return type.sent_by | kinds_that(sends_inputs);
  // Logs leave out what a script asks of the application.
  if (type.is_accepted_by(Kind::app)) return type.sent_by & ~kinds_that(is_a_script);
  return type.is_service_command ? type.sent_by | kinds_that(is_a_script) : type.sent_by;
}

KindSet first_lane_senders_of(const MessageInfo& type) {
  return is_for_the_rounds(type) ? all_senders_of(type) : type.sent_by & ~kinds_that(is_service);
}

bool can_be_in_first_lane(const MessageInfo& type, const AddressPattern& from) {
  return matches_one_of(from, first_lane_senders_of(type));
}

KindSet scenario_senders_of(const MessageInfo& type) {
  const bool is_command =
      !type.topic && !type.starts && (type.accepted_by & kinds_that(is_in_rounds)).any();
  return KindSet(type.sent_by)
      .set(static_cast<std::size_t>(Kind::script),
           is_command || type.is_service_command || type.name == Tamper::type_name);
}

KindSet actors_that_send(const MessageInfo& type) {
  return type.sent_by & kinds_that(is_in_rounds);
}

std::optional<std::string> why_never_from(const MessageInfo& type, const AddressPattern& from,
                                          const KindSet& senders) {
  if (matches_one_of(from, senders)) return std::nullopt;
  return fmt::format("{} never comes from {}, only from {}", type.name, from.text(),
                     kinds_in_words(senders));
}

std::optional<std::string> why_never_to(const MessageInfo& type, const AddressPattern& to) {
  const std::string topic = type.topic ? Address(*type.topic).text() : "";
  if (type.topic ? to.matches(topic) : matches_one_of(to, type.accepted_by)) return std::nullopt;
  return fmt::format("{} never goes to {}, only to {}", type.name, to.text(),
                     type.topic ? topic : kinds_in_words(type.accepted_by));
}

KindSet kinds_matching(const AddressPattern& pattern) {
  if (pattern.text() == "*") return KindSet().set();
  const Kind kind = Address::parse(pattern.example()).value_or(Address()).kind();
  return KindSet().set(static_cast<std::size_t>(kind));
}

std::string kinds_in_words(const KindSet& kinds) {
  std::vector<std::string> patterns;
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    if (kinds[i])
      patterns.push_back(fmt::format("{}{}", name_of(kind), is_numbered(kind) ? "/*" : ""));
  }
  return fmt::format("{}", fmt::join(patterns, " or "));
}

}  // namespace zombs
