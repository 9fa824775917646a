#include "messages/codec/json.hpp"

#include <cmath>

#include <fmt/core.h>

namespace zombs {
namespace {

/// The length of the well-formed UTF-8 sequence of several bytes that begins `text`, or 0.
std::size_t sequence_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (text.size() < length) return 0;
  char32_t code = lead & (0x7fU >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(next) & 0xc0U) != 0x80U) return 0;
    code = code << 6U | (static_cast<unsigned char>(next) & 0x3fU);
  }
  const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return code < least || code > 0x10ffff || surrogate ? 0 : length;
}

}  // namespace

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
    const std::size_t length = byte < 0x80 ? 1 : sequence_length(value);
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
