#include "assets/sound.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "messages/bad_input.hpp"
#include "messages/codec/files.hpp"

namespace zombs {
namespace {

constexpr std::size_t max_wav_bytes = 128 * mebibyte;
constexpr std::uint32_t min_wav_rate_hz = 1000;
constexpr std::uint32_t max_wav_rate_hz = 384000;

constexpr std::uint32_t wav_pcm = 1;
constexpr std::uint32_t wav_float = 3;
constexpr std::uint32_t wav_extensible = 0xfffe;

struct WavFormat {
  std::uint32_t encoding = 0;
  std::uint32_t channels = 0;
  std::uint32_t rate_hz = 0;
  std::uint32_t bits = 0;
};

std::uint32_t wav_number(std::string_view bytes, std::size_t offset, std::size_t size) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < size; ++i) {
    number |= std::uint32_t{static_cast<unsigned char>(bytes[offset + i])} << (8 * i);
  }
  return number;
}

void append_wav_number(std::string& bytes, std::uint32_t number, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
}

std::string_view wav_chunk(std::string_view bytes, std::string_view name, const std::string& file) {
  constexpr std::size_t header_size = 8;
  for (std::size_t offset = 12; offset + header_size <= bytes.size();) {
    const std::size_t size = wav_number(bytes, offset + 4, 4);
    const std::string_view body = bytes.substr(offset + header_size, size);
    if (bytes.substr(offset, 4) == name) {
      // An encoder that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
      const bool was_streamed = size >= 0x7fff0000;
      if (body.size() == size || was_streamed) return body;
      throw BadInput(file, fmt::format("is cut short: its '{}' chunk has {} of {} bytes", name,
                                       body.size(), size));
    }
    offset += header_size + size + size % 2;
  }
  throw BadInput(file, fmt::format("has no '{}' chunk", name));
}

WavFormat wav_format(std::string_view chunk, const std::string& file) {
  if (chunk.size() < 16) throw BadInput(file, "has too short a 'fmt ' chunk");
  WavFormat format{.encoding = wav_number(chunk, 0, 2),
                   .channels = wav_number(chunk, 2, 2),
                   .rate_hz = wav_number(chunk, 4, 4),
                   .bits = wav_number(chunk, 14, 2)};
  if (format.encoding == wav_extensible && chunk.size() >= 26) {
    format.encoding = wav_number(chunk, 24, 2);
  }
  const bool is_pcm =
      format.encoding == wav_pcm && format.bits % 8 == 0 && format.bits >= 8 && format.bits <= 32;
  if (!is_pcm && (format.encoding != wav_float || format.bits != 32)) {
    throw BadInput(file, fmt::format("has {}-bit samples in encoding {}; save it as PCM of 8 to 32 "
                                     "bits, or as 32-bit floats",
                                     format.bits, format.encoding));
  }
  if (format.channels != 1 && format.channels != 2) {
    throw BadInput(file, fmt::format("has {} channels; it must have 1 or 2", format.channels));
  }
  if (format.rate_hz < min_wav_rate_hz || format.rate_hz > max_wav_rate_hz) {
    throw BadInput(file, fmt::format("has a rate of {} Hz; it must be from {} to {}",
                                     format.rate_hz, min_wav_rate_hz, max_wav_rate_hz));
  }
  return format;
}

float wav_sample(std::uint32_t stored, const WavFormat& format) {
  if (format.encoding == wav_float) return std::bit_cast<float>(stored);
  if (format.bits == 8) stored ^= 0x80U;  // Only this width is unsigned.
  return static_cast<float>(static_cast<std::int32_t>(stored << (32 - format.bits))) * 0x1p-31F;
}

}  // namespace

float Sound::seconds() const {
  return static_cast<float>(samples.size()) / static_cast<float>(rate_hz * channels);
}

Sound load_sound(const std::filesystem::path& path) {
  const std::string file = path.string();
  const std::string bytes = read_file(path, max_wav_bytes);
  if (bytes.size() < 12 || !bytes.starts_with("RIFF") || bytes.compare(8, 4, "WAVE") != 0) {
    throw BadInput(file, "is not a WAV file");
  }
  const WavFormat format = wav_format(wav_chunk(bytes, "fmt ", file), file);
  const std::string_view data = wav_chunk(bytes, "data", file);
  const std::size_t sample_size = format.bits / 8;
  const std::size_t frames = data.size() / (sample_size * format.channels);
  if (frames == 0) throw BadInput(file, "holds no samples");

  Sound sound{static_cast<int>(format.rate_hz), static_cast<int>(format.channels)};
  sound.samples.resize(frames * format.channels);
  for (std::size_t i = 0; i < sound.samples.size(); ++i) {
    const float sample = wav_sample(wav_number(data, i * sample_size, sample_size), format);
    if (!std::isfinite(sample)) throw BadInput(file, fmt::format("sample {} is not finite", i));
    sound.samples[i] = std::clamp(sample, -1.0F, 1.0F);
  }
  return sound;
}

void save_wav(const std::filesystem::path& path, const Sound& sound) {
  constexpr std::uint32_t sample_size = 2;
  constexpr std::uint32_t format_size = 16;
  const auto data_size = static_cast<std::uint32_t>(sound.samples.size() * sample_size);
  std::string bytes = "RIFF";
  append_wav_number(bytes, 4 + (8 + format_size) + (8 + data_size), 4);
  bytes += "WAVEfmt ";
  append_wav_number(bytes, format_size, 4);
  append_wav_number(bytes, wav_pcm, 2);
  append_wav_number(bytes, sound.channels, 2);
  append_wav_number(bytes, sound.rate_hz, 4);
  append_wav_number(bytes, sound.rate_hz * sound.channels * sample_size, 4);
  append_wav_number(bytes, sound.channels * sample_size, 2);
  append_wav_number(bytes, 8 * sample_size, 2);
  bytes += "data";
  append_wav_number(bytes, data_size, 4);
  for (const float sample : sound.samples) {
    const long level = std::clamp(std::lround(sample * 32768.0F), -32768L, 32767L);
    append_wav_number(bytes, static_cast<std::uint32_t>(level), sample_size);
  }
  write_file(path, bytes);
}

Sound to_mono(Sound sound) {
  if (sound.channels == 1) return sound;
  Sound mono{sound.rate_hz};
  mono.samples.reserve(sound.samples.size() / 2);
  for (std::size_t i = 0; i + 1 < sound.samples.size(); i += 2) {
    mono.samples.push_back((sound.samples[i] + sound.samples[i + 1]) / 2);
  }
  return mono;
}

}  // namespace zombs
