#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "messages/codec/value.hpp"
#include "messages/codec/write.hpp"

namespace zombs {

/// Streams one line of JSON. A float gets the fewest digits that read back as the same float.
class JsonWriter final : public Writer {
public:
  explicit JsonWriter(const KindNames* names = nullptr) : Writer(Depth::shallow, names) {}

  std::string take() { return std::exchange(json_, {}); }

  void nothing() override;
  void boolean(bool value) override;
  void integer(std::int64_t value) override;
  void real(float value) override;
  void text(std::string_view value) override;
  void begin_list(std::size_t size) override;
  void end_list() override;
  void begin_table(std::size_t size) override;
  void key(std::string_view name) override;
  void end_table() override;

private:
  void begin_item(std::string_view start);

  std::string json_;
};

template <class T>
std::string to_json(const T& value) {
  JsonWriter out;
  write(out, value);
  return out.take();
}

template <class T>
std::string to_json(const T& value, const KindNames& names) {
  JsonWriter out(&names);
  write(out, value);
  return out.take();
}

/// Parses the one JSON value in `text`, which may be nested 32 deep. Throws BadInput.
Value parse_json(std::string_view text, const std::string& source);

}  // namespace zombs
