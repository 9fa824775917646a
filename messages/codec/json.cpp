#include "messages/codec/json.hpp"

#include <cmath>

#include <fmt/core.h>

#include "messages/codec/utf8.hpp"

namespace zombs {

void JsonWriter::begin_item(std::string_view start) {
  if (!json_.empty() && json_.back() != '[' && json_.back() != '{' && json_.back() != ':') {
    json_ += ',';
  }
  json_ += start;
}

void JsonWriter::nothing() {
  begin_item("null");
}

void JsonWriter::boolean(bool value) {
  begin_item(value ? "true" : "false");
}

void JsonWriter::integer(std::int64_t value) {
  begin_item(std::to_string(value));
}

void JsonWriter::real(float value) {
  begin_item(std::isfinite(value) ? fmt::format("{}", value) : "null");
}

void JsonWriter::text(std::string_view value) {
  begin_item("\"");
  append_escaped(json_, value);
  json_ += '"';
}

void JsonWriter::begin_list(std::size_t /*size*/) {
  begin_item("[");
}

void JsonWriter::end_list() {
  json_ += ']';
}

void JsonWriter::begin_table(std::size_t /*size*/) {
  begin_item("{");
}

void JsonWriter::key(std::string_view name) {
  text(name);
  json_ += ':';
}

void JsonWriter::end_table() {
  json_ += '}';
}

}  // namespace zombs
