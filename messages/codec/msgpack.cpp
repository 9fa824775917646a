#include "messages/codec/msgpack.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>
#include <msgpack/null_visitor.hpp>
#include <msgpack/pack.hpp>
#include <msgpack/unpack.hpp>

#include "messages/codec/value_writer.hpp"
#include "messages/system/files.hpp"

namespace zombs {
namespace {

constexpr std::size_t max_object_bytes = 256 * system::mebibyte;
constexpr std::size_t least_read_bytes = system::mebibyte;

/// Lets msgpack's packer append to a string.
struct Packing {
  std::string& bytes;
  msgpack::packer<Packing> packer{*this};

  void write(const char* data, std::size_t size) { bytes.append(data, size); }
};

/// Walks an object without keeping it, to find where it ends.
struct Skimmer : msgpack::null_visitor {
  std::size_t depth = 0;
  bool cut_off = false;

  bool start_array(std::uint32_t /*size*/) { return ++depth <= max_nesting; }
  bool start_map(std::uint32_t size) { return start_array(size); }
  bool end_array() { return depth-- > 0; }
  bool end_map() { return end_array(); }
  void insufficient_bytes(std::size_t /*parsed*/, std::size_t /*offset*/) { cut_off = true; }
};

class ValueBuilder : public msgpack::null_visitor {
public:
  explicit ValueBuilder(const std::string& source) : out_(source) {}

  Value take() { return out_.take(); }

  bool visit_nil() { return add({}); }
  bool visit_boolean(bool value) { return add({Value::Shape::boolean, value ? 1 : 0}); }
  bool visit_positive_integer(std::uint64_t value) {
    return visit_negative_integer(static_cast<std::int64_t>(value));
  }
  bool visit_negative_integer(std::int64_t value) { return add({Value::Shape::integer, value}); }
  bool visit_float32(float value) { return visit_float64(value); }
  bool visit_float64(double value) { return add({.shape = Value::Shape::real, .real = value}); }
  bool visit_str(const char* text, std::uint32_t size) {
    in_key_ ? out_.key({text, size}) : out_.text({text, size});
    return true;
  }
  bool visit_bin(const char* bytes, std::uint32_t size) { return visit_str(bytes, size); }
  static bool visit_ext(const char* /*bytes*/, std::uint32_t /*size*/) { return false; }
  bool start_array(std::uint32_t size) {
    out_.begin_list(size);
    return may_go_on();
  }
  bool start_map(std::uint32_t size) {
    out_.begin_table(size);
    return may_go_on();
  }
  bool end_array() {
    out_.end_list();
    return true;
  }
  bool end_map() { return end_array(); }
  bool start_map_key() { return in_key_ = true; }
  bool end_map_key() { return std::exchange(in_key_, false); }

private:
  bool add(Value&& value) {
    out_.add(std::move(value));
    return may_go_on();
  }
  bool may_go_on() const { return !in_key_ && out_.nesting() <= max_nesting; }

  ValueWriter out_;
  bool in_key_ = false;
};

}  // namespace

void MsgpackWriter::nothing() {
  Packing{bytes_}.packer.pack_nil();
}

void MsgpackWriter::boolean(bool value) {
  Packing packing{bytes_};
  value ? packing.packer.pack_true() : packing.packer.pack_false();
}

void MsgpackWriter::integer(std::int64_t value) {
  Packing{bytes_}.packer.pack_int64(value);
}

void MsgpackWriter::real(float value) {
  // msgpack's own packer writes a whole float as an integer, and so loses the sign of a zero.
  const auto bits = std::bit_cast<std::uint32_t>(value);
  bytes_ += '\xca';
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes_ += static_cast<char>(bits >> shift);
}

void MsgpackWriter::text(std::string_view value) {
  const auto size = static_cast<std::uint32_t>(value.size());
  Packing{bytes_}.packer.pack_str(size).pack_str_body(value.data(), size);
}

void MsgpackWriter::binary(std::string_view value) {
  const auto size = static_cast<std::uint32_t>(value.size());
  Packing{bytes_}.packer.pack_bin(size).pack_bin_body(value.data(), size);
}

void MsgpackWriter::begin_list(std::size_t size) {
  Packing{bytes_}.packer.pack_array(static_cast<std::uint32_t>(size));
}

void MsgpackWriter::begin_table(std::size_t size) {
  Packing{bytes_}.packer.pack_map(static_cast<std::uint32_t>(size));
}

Value parse_msgpack(std::string_view bytes, const std::string& source) {
  ValueBuilder builder(source);
  std::size_t parsed = 0;
  if (!msgpack::parse(bytes.data(), bytes.size(), parsed, builder) || parsed != bytes.size()) {
    throw BadInput(source, "is damaged: it is not the msgpack that belongs here");
  }
  return builder.take();
}

MsgpackStream::MsgpackStream(std::istream& input, std::string source)
    : input_(input), source_(std::move(source)) {}

std::optional<std::string_view> MsgpackStream::next() {
  begin_ = end_;
  for (;;) {
    Skimmer skimmer;
    std::size_t end = begin_;
    if (msgpack::parse(buffer_.data(), buffer_.size(), end, skimmer)) {
      end_ = end;
      return std::string_view(buffer_).substr(begin_, end_ - begin_);
    }
    if (!skimmer.cut_off || buffer_.size() - begin_ > max_object_bytes) {
      throw BadInput(source_, fmt::format("byte {}: is damaged: not valid msgpack", offset()));
    }
    if (!read_more()) return std::nullopt;
  }
}

void MsgpackStream::note_offset(std::size_t offset) {
  buffer_.clear();
  dropped_ = offset;
  begin_ = end_ = 0;
}

bool MsgpackStream::read_more() {
  buffer_.erase(0, begin_);
  dropped_ += begin_;
  begin_ = end_ = 0;
  // Doubling keeps the time linear, although each attempt skims the object from its start.
  const std::size_t kept = buffer_.size();
  buffer_.resize(kept + std::max(kept, least_read_bytes));
  input_.clear();  // A file may have grown since its end was met.
  input_.read(buffer_.data() + kept, static_cast<std::streamsize>(buffer_.size() - kept));
  buffer_.resize(kept + static_cast<std::size_t>(input_.gcount()));
  return buffer_.size() > kept;
}

}  // namespace zombs
