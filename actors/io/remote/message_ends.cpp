#include "actors/io/remote/message_ends.hpp"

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
  if (pattern.text() == "*") return kinds.any();
  const Kind kind = Address::parse(pattern.example()).value_or(Address()).kind();
  return kinds[static_cast<std::size_t>(kind)];
}

}  // namespace

KindSet all_senders_of(const MessageInfo& type) {
  const KindSet outsiders =
      kinds_that([](Kind kind) { return is_outside(kind) && kind != Kind::setup; });
  return type.topic ? type.sent_by : type.sent_by | outsiders;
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
