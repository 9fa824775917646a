#include "actors/storage/compression.hpp"

#include <memory>

#include <zstd.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs {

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
  constexpr std::size_t most_bytes = 256 * mebibyte;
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

}  // namespace zombs
