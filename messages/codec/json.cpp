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
  while (!value.empty()) {
    const auto byte = static_cast<unsigned char>(value[0]);
    const std::size_t length = first_character(value).value_or(Utf8Character{}).bytes;
    if (length == 0) {
      json_ += "\\ufffd";  // A file's name, or a damaged recording, need not be UTF-8.
    } else if (byte < ' ' || byte == 0x7f) {
      json_ += fmt::format("\\u{:04x}", byte);
    } else {
      if (byte == '"' || byte == '\\') json_ += '\\';
      json_ += value.substr(0, length);
    }
    value.remove_prefix(length == 0 ? 1 : length);
  }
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
