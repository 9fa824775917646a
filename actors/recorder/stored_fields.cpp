#include "actors/recorder/stored_fields.hpp"

#include <algorithm>

#include "actors/bus/journal.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs {

StoredFields::StoredFields(std::span<const RecordedType> types) {
  for (const RecordedType& today : recorded_types()) {
    const auto stored = std::ranges::find(types, today.name, &RecordedType::name);
    const bool differs = stored != types.end() && stored->fields != today.fields;
    names_.push_back(differs ? std::optional(stored->fields) : std::nullopt);
  }
}

std::uint32_t StoredFields::hash_of(std::span<const Envelope> log) const {
  return hash_of_log(log, [this](Writer& out, const Body& body) {
    if (!names_[body.type()]) return info_of(body).write_fields(out, body, false);
    Value fields = to_value(FieldsOf{body});
    narrow(body.type(), fields);
    for (const Value& field : fields.items) field.write_to(out);
  });
}

void StoredFields::narrow(MessageType type, Value& fields) const {
  const auto& names = names_[type];
  if (!names) return;
  std::vector<Value> known;
  for (const std::string& name : *names) {
    if (const Value* field = fields.find(name)) known.push_back(*field);
  }
  fields.items = std::move(known);
}

}  // namespace zombs
