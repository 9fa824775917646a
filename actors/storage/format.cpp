#include "actors/storage/format.hpp"

#include <memory>
#include <stdexcept>

#include <zstd.h>

#include "messages/codec/value_writer.hpp"
#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::storage {

std::vector<RecordedType> recorded_types() {
  std::vector<RecordedType> types;
  for (const MessageInfo& info : message_reference()) {
    RecordedType& type = types.emplace_back(RecordedType{std::string(info.name)});
    for (const FieldInfo& field : info.fields) type.fields.push_back(field.name);
  }
  return types;
}

std::vector<RecordedMessage> as_recorded(std::span<const Envelope> log, const KindNames& names) {
  ValueWriter out("a message", &names);
  std::vector<RecordedMessage> messages;
  messages.reserve(log.size());
  for (const Envelope& envelope : log) {
    LogLine<FieldsOf> line = log_line_of(envelope);
    write(out, line.body);
    messages.push_back({line.id, line.tick, std::move(line.from), std::move(line.to),
                        std::move(line.type), line.cause, out.take()});
  }
  return messages;
}

bool is_socket_traffic(const Envelope& message) {
  const Address socket(Kind::inject);
  return message.to == socket ||
         (message.from == socket && message.to == the_app && message.body.as<Crash>() == nullptr);
}

std::string compressed(std::string_view bytes) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  frame.resize(size);
  return frame;
}

std::string decompressed(std::string_view frame, const std::string& source) {
  constexpr std::size_t most_bytes = 256 * system::mebibyte;
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  ZSTD_inBuffer in{frame.data(), frame.size(), 0};
  std::string bytes;
  while (bytes.size() < most_bytes) {
    const std::size_t done = bytes.size();
    bytes.resize(done + ZSTD_DStreamOutSize());
    ZSTD_outBuffer out{bytes.data(), bytes.size(), done};
    const std::size_t left = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(left) != 0) {
      throw BadInput(source, std::string("is damaged: ") + ZSTD_getErrorName(left));
    }
    if (left != 0 && out.pos < out.size && in.pos == in.size) {
      throw BadInput(source, "is damaged: its end is missing");
    }
    bytes.resize(out.pos);
    if (left == 0) return bytes;
  }
  throw BadInput(source, "is larger than the limit of 256 MiB");
}

}  // namespace zombs::storage
