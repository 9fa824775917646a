#include "messages/schema.hpp"

#include <utility>

namespace zombs {

Schema with_names(Schema schema, const KindNames& names) {
  if (schema.type == Schema::Type::kind) {
    schema.type = Schema::Type::name;
    schema.names = names.in(schema.family);
  }
  for (Schema& part : schema.parts) part = with_names(std::move(part), names);
  return schema;
}

Schema list_schema(Schema item, std::size_t length) {
  return {.type = Schema::Type::list, .length = length, .parts = {std::move(item)}};
}

Schema record_schema(std::span<const std::string_view> keys, std::span<const bool> is_required,
                     std::span<Schema (*const)()> fields) {
  Schema record{.type = Schema::Type::record, .names = keys};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Schema& field = record.parts.emplace_back(fields[i]());
    field.key = keys[i];
    field.is_required = is_required[i];
  }
  return record;
}

}  // namespace zombs
