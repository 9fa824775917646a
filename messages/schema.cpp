#include "messages/schema.hpp"

#include <utility>

namespace zombs {

Schema list_schema(Schema item, std::size_t length) {
  return {.type = Schema::Type::list, .length = length, .parts = {std::move(item)}};
}

Schema record_schema(std::span<const std::string_view> keys, std::span<Schema (*const)()> fields) {
  Schema record{.type = Schema::Type::record, .names = keys};
  for (std::size_t i = 0; i < keys.size(); ++i)
    record.parts.emplace_back(fields[i]()).key = keys[i];
  return record;
}

}  // namespace zombs
