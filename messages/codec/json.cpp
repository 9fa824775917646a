#include "messages/codec/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "messages/codec/value_writer.hpp"
#include "messages/text/utf8.hpp"

namespace zombs {
namespace {

/// The callbacks for nlohmann's SAX parser.
class JsonEvents {
public:
  JsonEvents(std::string_view text, const std::string& source)
      : text_(text), source_(source), out_(source) {}

  Value take() { return out_.take(); }

  bool null() { return add({}); }
  bool boolean(bool value) { return add({Value::Shape::boolean, value ? 1 : 0}); }
  bool number_integer(std::int64_t value) { return add({Value::Shape::integer, value}); }
  bool number_unsigned(std::uint64_t value) {
    return value <= std::numeric_limits<std::int64_t>::max()
               ? number_integer(static_cast<std::int64_t>(value))
               : number_float(static_cast<double>(value), {});
  }
  bool number_float(double value, const std::string& /*spelt*/) {
    return add({.shape = Value::Shape::real, .real = value});
  }
  bool string(const std::string& value) { return add(Value::of_text(value)); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& name) {
    out_.key(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(&Writer::begin_table); }
  bool start_array(std::size_t /*size*/) { return open(&Writer::begin_list); }
  bool end_object() { return end_array(); }
  bool end_array() {
    out_.end_list();
    return true;
  }

  [[noreturn]] bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                                const std::exception& error) const {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(bytes_read, 1) - 1);
    const SourceLocation place{static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
                               static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
    // The library's text begins with its own codes and ends with all of a long token.
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    constexpr std::size_t longest_cause = 100;
    cause = cause.substr(0, std::min(cause.find("; last read"), longest_cause));
    throw BadInput(source_, place, "is not JSON: " + std::string(cause));
  }

private:
  bool add(Value&& value) {
    out_.add(std::move(value));
    return true;
  }

  bool open(void (Writer::*begin)(std::size_t)) {
    if (out_.nesting() == max_nesting) throw BadInput(source_, "is nested more than 32 deep");
    (out_.*begin)(0);
    return true;
  }

  std::string_view text_;
  const std::string& source_;
  ValueWriter out_;
};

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

Value parse_json(std::string_view text, const std::string& source) {
  JsonEvents events(text, source);
  nlohmann::json::sax_parse(text, &events);
  return events.take();
}

}  // namespace zombs
