#include "messages/patterns/message_pattern.hpp"

#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/patterns/message_ends.hpp"
#include "messages/patterns/value_pattern.hpp"

namespace zombs {

const Value& SeenMessage::body() {
  if (!body_) body_ = to_value(FieldsOf{envelope.body}, names_);
  return *body_;
}

MessagePattern::MessagePattern(const Value& table, SendersOf senders_of, const KindNames& names,
                               float tolerance)
    : type_(&message_named(table.at("type"))), tolerance_(read_tolerance(table, tolerance)) {
  if (const Value* from = table.find("from")) {
    read(*from, from_);
    if (const auto why = why_never_from(*type_, from_, senders_of(*type_))) from->reject(*why);
  }
  if (const Value* to = table.find("to")) {
    read(*to, to_);
    if (const auto why = why_never_to(*type_, to_)) to->reject(*why);
  }
  const Schema schema = with_names(type_->schema, names);
  Constraints constraints;
  if (const Value* body = table.find("body")) {
    check_pattern(*body, schema, tolerance_, constraints);
    fields_ = body->items;
  }
  if (const Value* where = table.find("where")) {
    for (const Value& test : where->as_list())
      tests_.emplace_back(test, schema.names).check(schema, constraints);
  }
}

int MessagePattern::count_misses(SeenMessage& message, int most) const {
  int misses = 0;
  const auto require = [&](const auto& holds) { misses += misses < most && !holds() ? 1 : 0; };
  require([&] { return from_.matches(message.from); });
  require([&] { return to_.matches(message.to); });
  for (const FieldTest& test : tests_) require([&] { return test.holds_for(message.body()); });
  for (const Value& field : fields_)
    require([&] { return value_matches(field, message.body().at(field.key), tolerance_); });
  return misses;
}

}  // namespace zombs
