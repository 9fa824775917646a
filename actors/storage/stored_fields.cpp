#include "actors/storage/stored_fields.hpp"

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
    const auto& names = names_[body.type()];
    if (!names) return info_of(body).write_fields(out, body, false);
    const Value fields = to_value(FieldsOf{body});
    for (const std::string& name : *names) {
      if (const Value* field = fields.find(name)) field->write_to(out);
    }
  });
}

}  // namespace zombs
