#include "assets/loaders/sound.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <string>

#include <fmt/core.h>
#include <sndfile.h>

#include "messages/text/bad_input.hpp"

namespace zombs::assets {
namespace {

/// Counted after decoding, since a small compressed file can hold hours.
constexpr std::size_t max_sound_samples = std::size_t{1} << 26U;
constexpr int min_sound_rate_hz = 1000;
constexpr int max_sound_rate_hz = 384000;

struct CloseSoundFile {
  void operator()(SNDFILE* file) const { sf_close(file); }
};
using SoundFile = std::unique_ptr<SNDFILE, CloseSoundFile>;

/// libsndfile gives what is left of a WAV or AIFF file that is cut short, and reports nothing.
bool has_cut_chunk(SNDFILE* file, const std::filesystem::path& path) {
  constexpr std::uintmax_t shortest_header_bytes = 44;
  // An encoder that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
  constexpr unsigned size_when_streamed = 0x7f000000;
  for (SF_CHUNK_INFO samples :
       {SF_CHUNK_INFO{.id = "data", .id_size = 4}, SF_CHUNK_INFO{.id = "SSND", .id_size = 4}}) {
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(file, &samples);
    if (chunk == nullptr || sf_get_chunk_size(chunk, &samples) != SF_ERR_NO_ERROR) continue;
    std::error_code has_no_size;
    return samples.datalen < size_when_streamed &&
           shortest_header_bytes + samples.datalen > file_size(path, has_no_size);
  }
  return false;
}

/// Only FLAC states its length exactly. That of an MP3 may be a guess, and an Ogg states none.
bool ends_early(const SF_INFO& info, const Sound& decoded) {
  return (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC && info.frames != SF_COUNT_MAX &&
         std::ssize(decoded.samples) / info.channels < info.frames;
}

}  // namespace

float Sound::seconds() const {
  return static_cast<float>(samples.size()) / static_cast<float>(rate_hz * channels);
}

std::vector<std::filesystem::path> takes_of(const AssetFolders& assets, std::string_view sound) {
  std::vector<std::filesystem::path> files;
  std::error_code unreadable;
  while (true) {
    std::filesystem::path file =
        assets.find(fmt::format("sounds/{}_{}.wav", sound, files.size() + 1));
    if (!std::filesystem::exists(file, unreadable)) break;
    files.push_back(std::move(file));
  }
  if (!files.empty()) return files;
  std::filesystem::path only = assets.find(fmt::format("sounds/{}.wav", sound));
  if (std::filesystem::exists(only, unreadable)) files.push_back(std::move(only));
  return files;
}

Sound load_sound(const std::filesystem::path& path) {
  const std::string name = path.string();
  SF_INFO info{};
  const SoundFile file(sf_open(name.c_str(), SFM_READ, &info));
  const auto check = [&] {
    if (file && sf_error(file.get()) == SF_ERR_NO_ERROR) return;
    throw BadInput(name, fmt::format("is not a readable sound: {}", sf_strerror(file.get())));
  };
  check();
  if (has_cut_chunk(file.get(), path)) throw BadInput(name, "is cut short");
  if (info.samplerate < min_sound_rate_hz || info.samplerate > max_sound_rate_hz) {
    throw BadInput(name, fmt::format("has a rate of {} Hz; it must be from {} to {}",
                                     info.samplerate, min_sound_rate_hz, max_sound_rate_hz));
  }

  // The length in a header is missing from a stream, and may be false, so nothing is allocated by
  // it.
  constexpr std::size_t frames_per_block = 4096;
  std::vector<float> block(frames_per_block * info.channels);
  Sound sound{info.samplerate, info.channels};
  for (sf_count_t count = 1; count > 0;) {
    count = sf_read_float(file.get(), block.data(), std::ssize(block));
    check();
    if (sound.samples.size() + count > max_sound_samples) {
      throw BadInput(name, fmt::format("has more than the limit of {} samples", max_sound_samples));
    }
    sound.samples.insert(sound.samples.end(), block.begin(), block.begin() + count);
  }
  if (ends_early(info, sound)) throw BadInput(name, "is cut short");
  if (sound.samples.empty()) throw BadInput(name, "holds no samples");
  for (float& sample : sound.samples) {
    if (!std::isfinite(sample)) {
      throw BadInput(name, fmt::format("sample {} is not finite", &sample - sound.samples.data()));
    }
    sample = std::clamp(sample, -1.0F, 1.0F);
  }
  return sound;
}

void save_wav(const std::filesystem::path& path, const Sound& sound) {
  // libsndfile would scale by 32767 here and by 32768 on loading, and let a loud sample wrap round.
  std::vector<short> levels(sound.samples.size());
  std::ranges::transform(sound.samples, levels.begin(), [](float sample) {
    return static_cast<short>(std::clamp(std::lround(sample * 32768.0F), -32768L, 32767L));
  });
  std::error_code reported_by_opening;
  create_directories(path.parent_path(), reported_by_opening);
  SF_INFO info{.samplerate = sound.rate_hz,
               .channels = sound.channels,
               .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
  const SoundFile file(sf_open(path.string().c_str(), SFM_WRITE, &info));
  if (!file ||
      sf_write_short(file.get(), levels.data(), std::ssize(levels)) != std::ssize(levels)) {
    throw BadInput(path.string(), fmt::format("cannot be written: {}", sf_strerror(file.get())));
  }
}

Sound to_mono(Sound sound) {
  if (sound.channels == 1) return sound;
  Sound mono{sound.rate_hz};
  mono.samples.reserve(sound.samples.size() / sound.channels);
  for (auto frame = sound.samples.begin(); sound.samples.end() - frame >= sound.channels;
       frame += sound.channels) {
    mono.samples.push_back(std::accumulate(frame, frame + sound.channels, 0.0F) /
                           static_cast<float>(sound.channels));
  }
  return mono;
}

}  // namespace zombs::assets
