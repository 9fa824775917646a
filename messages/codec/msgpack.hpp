#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "messages/codec/value.hpp"
#include "messages/codec/write.hpp"

namespace zombs {

class MsgpackWriter final : public Writer {
public:
  explicit MsgpackWriter(Depth depth, const KindNames* names = nullptr) : Writer(depth, names) {}

  std::string take() { return std::exchange(bytes_, {}); }

  void nothing() override;
  void boolean(bool value) override;
  void integer(std::int64_t value) override;
  void real(float value) override;
  void text(std::string_view value) override;
  /// Bytes that are not text. They are read back as text all the same.
  void binary(std::string_view value);
  /// An object that another writer has packed.
  void packed(std::string_view object) { bytes_ += object; }
  void begin_list(std::size_t size) override;
  void end_list() override {}
  void begin_table(std::size_t size) override;
  void key(std::string_view name) override { text(name); }
  void end_table() override {}

private:
  std::string bytes_;
};

template <class T>
std::string to_msgpack(const T& value) {
  MsgpackWriter out(Writer::Depth::shallow);
  write(out, value);
  return out.take();
}

template <class T>
std::string to_msgpack(const T& value, const KindNames& names,
                       Writer::Depth depth = Writer::Depth::shallow) {
  MsgpackWriter out(depth, &names);
  write(out, value);
  return out.take();
}

/// Parses the one object in `bytes`. Memory grows with the bytes that are there, never with a size
/// that they claim. Throws BadInput.
Value parse_msgpack(std::string_view bytes, const std::string& source);

/// Cuts a stream into its msgpack objects, holding little more than one at a time.
class MsgpackStream {
public:
  MsgpackStream(std::istream& input, std::string source);

  /// The next object's bytes, valid until the next call. There is none at the end of the stream,
  /// or where it is cut off, until more is written. Throws BadInput where it is not msgpack.
  std::optional<std::string_view> next();

  /// Where the next object begins.
  std::size_t offset() const { return dropped_ + end_; }

  /// Call it after moving the input to `offset` by other means.
  void note_offset(std::size_t offset);

private:
  bool read_more();

  std::istream& input_;
  std::string source_;
  std::string buffer_;
  std::size_t dropped_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace zombs
