#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace zombs {

class KindNames;

/// The sink that every output format implements.
class Writer {
public:
  /// Whether `Shared` data is written out, or left as nothing.
  enum class Depth { shallow, deep };

  /// Only what holds a kind needs `names`. They must outlive the writer.
  Writer(Depth depth, const KindNames* names) : depth_(depth), names_(names) {}
  virtual ~Writer() = default;

  Depth depth() const { return depth_; }
  const KindNames& names() const {
    if (names_ == nullptr)
      throw std::logic_error("this writer lacks the names of the game's kinds");
    return *names_;
  }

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
  const KindNames* names_;
};

}  // namespace zombs
