#pragma once

#include <string>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/codec/write.hpp"

namespace zombs {

/// The deepest that lists and tables may lie within each other in what we read.
inline constexpr std::size_t max_nesting = 32;

/// Builds a `Value` of what is written to it.
class ValueWriter final : public Writer {
public:
  /// `source` is what errors will call the value.
  explicit ValueWriter(const std::string& source, const KindNames* names = nullptr);

  /// The value that was just completed. Another may then be written.
  Value take();
  void add(Value&& value);
  /// How many lists and tables are open.
  std::size_t nesting() const { return open_.size() - 1; }

  void nothing() override { add({}); }
  void boolean(bool value) override { add({Value::Shape::boolean, value ? 1 : 0}); }
  void integer(std::int64_t value) override { add({Value::Shape::integer, value}); }
  void real(float value) override { add({.shape = Value::Shape::real, .real = value}); }
  void text(std::string_view value) override { add(Value::of_text(std::string(value))); }
  void begin_list(std::size_t size) override { open(Value::Shape::list, size); }
  void end_list() override;
  void begin_table(std::size_t size) override { open(Value::Shape::table, size); }
  void key(std::string_view name) override { key_ = name; }
  void end_table() override { end_list(); }

private:
  void open(Value::Shape shape, std::size_t claimed_size);

  std::shared_ptr<const std::string> source_;
  std::vector<Value> open_{Value{}};
  std::string key_;
};

template <class T>
Value to_value(const T& value, const std::string& source = "a value") {
  ValueWriter out(source);
  write(out, value);
  return out.take();
}

template <class T>
Value to_value(const T& value, const KindNames& names, const std::string& source = "a value") {
  ValueWriter out(source, &names);
  write(out, value);
  return out.take();
}

}  // namespace zombs
