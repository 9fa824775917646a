#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace zombs {

/// The sink that every output format implements.
class Writer {
public:
  /// Whether `Shared` data is written out, or left as nothing.
  enum class Depth { shallow, deep };

  explicit Writer(Depth depth) : depth_(depth) {}
  virtual ~Writer() = default;

  Depth depth() const { return depth_; }

  virtual void nothing() = 0;
  virtual void boolean(bool value) = 0;
  virtual void integer(std::int64_t value) = 0;
  virtual void real(float value) = 0;
  virtual void text(std::string_view value) = 0;
  virtual void begin_list(std::size_t size) = 0;
  virtual void end_list() = 0;
  virtual void begin_table(std::size_t size) = 0;
  virtual void key(std::string_view name) = 0;
  virtual void end_table() = 0;

private:
  Depth depth_;
};

}  // namespace zombs
