#include "assets/loaders/sound.hpp"

#include <cmath>
#include <string>

#include <doctest/doctest.h>
#include <sndfile.h>

#include "messages/system/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace assets;
using namespace system;

namespace {

using namespace std::string_literals;

/// A WAV file put together field by field, apart from the writer under test.
struct WavFile {
  int encoding = 1;
  int channels = 1;
  int rate_hz = 8000;
  int bits = 16;
  std::string format_extension;
  std::string other_chunks;
  std::string data = "\0\0\0\x40"s;

  static std::string number(std::size_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
  }

  static std::string chunk(const std::string& name, const std::string& body) {
    return name + number(body.size(), 4) + body + std::string(body.size() % 2, '\0');
  }

  std::string bytes() const {
    const int frame_size = channels * bits / 8;
    const std::string format = number(encoding, 2) + number(channels, 2) + number(rate_hz, 4) +
                               number(rate_hz * frame_size, 4) + number(frame_size, 2) +
                               number(bits, 2) + format_extension;
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + other_chunks + chunk("data", data));
  }
};

Sound sound_from(const std::string& bytes) {
  const ScratchFolder folder;
  write_file(folder / "groan.wav", bytes);
  return load_sound(folder / "groan.wav");
}

doctest::String sound_complaint(const std::string& bytes) {
  return complaint([&] { sound_from(bytes); });
}

/// A second of a tone in both channels.
Sound stereo_tone() {
  Sound tone{48000, 2};
  for (int i = 0; i < tone.rate_hz; ++i)
    tone.samples.insert(tone.samples.end(), 2, std::sin(i * 0.05F) / 2);
  return tone;
}

void save_encoded(const std::filesystem::path& path, const Sound& sound, int format) {
  SF_INFO info{.samplerate = sound.rate_hz, .channels = sound.channels, .format = format};
  SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
  REQUIRE(file != nullptr);
  sf_write_float(file, sound.samples.data(), std::ssize(sound.samples));
  sf_close(file);
}

}  // namespace

TEST_CASE("a saved sound is a plain 16-bit WAV file, with loud samples held at the limit") {
  const ScratchFolder folder;
  save_wav(folder / "two.wav", {22050, 2, {0.5F, -0.5F, 3, -3}});
  const WavFile expected{.channels = 2, .rate_hz = 22050, .data = "\0\x40\0\xc0\xff\x7f\0\x80"s};
  CHECK(read_file(folder / "two.wav", mebibyte) == expected.bytes());
}

TEST_CASE("every sample width loads to the same levels") {
  const std::vector<float> levels{-1, 0.5F};
  for (const WavFile& file : {
           WavFile{.bits = 8, .data = "\0\xc0"s},
           WavFile{.bits = 16, .data = "\0\x80\0\x40"s},
           WavFile{.bits = 24, .data = "\0\0\x80\0\0\x40"s},
           WavFile{.bits = 32, .data = "\0\0\0\x80\0\0\0\x40"s},
           WavFile{.encoding = 3, .bits = 32, .data = "\0\0\x80\xbf\0\0\0\x3f"s},
           WavFile{.encoding = 0xfffe,
                   .bits = 24,
                   .format_extension =
                       "\x16\0\x18\0\4\0\0\0\1\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71"s,
                   .data = "\0\0\x80\0\0\x40"s},
       }) {
    CAPTURE(file.bits);
    CHECK(sound_from(file.bytes()).samples == levels);
  }
}

TEST_CASE("an editor's own chunks in a WAV file are passed over, padding and all") {
  const Sound sound = sound_from(WavFile{.other_chunks = WavFile::chunk("LIST", "odd")}.bytes());
  CHECK(sound.rate_hz == 8000);
  CHECK(sound.samples == std::vector<float>{0, 0.5F});
}

TEST_CASE("a WAV file that was written to a pipe loads to its end") {
  std::string bytes = WavFile{}.bytes();
  bytes.replace(bytes.find("data") + 4, 4, "\xff\xff\xff\xff");
  CHECK(sound_from(bytes).samples.size() == 2);
}

TEST_CASE("a stereo sound mixes down to the mean of its sides, and lasts as long") {
  const Sound stereo = sound_from(WavFile{.channels = 2}.bytes());
  CHECK(to_mono(stereo).samples == std::vector<float>{0.25F});
  CHECK(to_mono(stereo).seconds() == stereo.seconds());
}

TEST_CASE("a sound in FLAC or Ogg loads as it was saved") {
  const ScratchFolder folder;
  const Sound tone = stereo_tone();
  for (const int format : {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                           SF_FORMAT_OGG | SF_FORMAT_OPUS}) {
    CAPTURE(format);
    save_encoded(folder / "tone", tone, format);
    const Sound loaded = load_sound(folder / "tone");
    CHECK((loaded.rate_hz == tone.rate_hz && loaded.channels == 2));
    // The lossy formats blur the very ends.
    REQUIRE(loaded.samples.size() == tone.samples.size());
    CHECK(std::equal(tone.samples.begin() + 4000, tone.samples.end() - 4000,
                     loaded.samples.begin() + 4000,
                     [](float saved, float read) { return std::abs(saved - read) < 0.05F; }));
  }
}

TEST_CASE("a user's sound replaces one take in any format and letter case, and may add another") {
  const ScratchFolder folder;
  const std::vector wanted{folder / "own/sounds/groan_1.ogg", folder / "shipped/sounds/groan_2.wav",
                           folder / "own/sounds/Groan_3.FLAC", folder / "own/sounds/groan_4.wav"};
  write_file(folder / "shipped/sounds/groan_1.wav", "");
  write_file(folder / "own/sounds/groan_2.png", "");
  write_file(folder / "own/sounds/groan_4.ogg", "");
  for (const std::filesystem::path& file : wanted) write_file(file, "");
  CHECK(takes_of({folder / "shipped", folder / "own"}, "groan") == wanted);
}

TEST_CASE("a bad WAV file is refused with its cause") {
  using doctest::Contains;
  CHECK(sound_complaint("OggS and so forth") == Contains("groan.wav: is not a readable sound"));
  CHECK(sound_complaint(WavFile{.channels = 0}.bytes()) == Contains("Channel count is zero"));
  CHECK(sound_complaint(WavFile{.rate_hz = 10}.bytes()) == Contains("has a rate of 10 Hz"));
  CHECK(sound_complaint(WavFile{.data = ""}.bytes()) == Contains("holds no samples"));
  CHECK(sound_complaint(WavFile{.encoding = 3, .bits = 32, .data = "\0\0\xc0\x7f"s}.bytes()) ==
        Contains("sample 0 is not finite"));
}

TEST_CASE("a WAV file cut at any byte is refused") {
  const std::string whole = WavFile{}.bytes();
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CAPTURE(size);
    CHECK(sound_complaint(whole.substr(0, size)) == doctest::Contains("groan.wav: "));
  }
}

TEST_CASE("a FLAC or AIFF file loads whole, and is refused if it is cut short") {
  const ScratchFolder folder;
  const Sound tone = stereo_tone();
  for (const int format : {SF_FORMAT_FLAC, SF_FORMAT_AIFF}) {
    CAPTURE(format);
    save_encoded(folder / "tone", tone, format | SF_FORMAT_PCM_16);
    const std::string whole = read_file(folder / "tone", mebibyte);
    CHECK(sound_from(whole).samples.size() == tone.samples.size());
    for (std::size_t tenths = 1; tenths < 10; ++tenths) {
      CAPTURE(tenths);
      CHECK(sound_complaint(whole.substr(0, whole.size() * tenths / 10)) ==
            doctest::Contains("groan.wav: "));
    }
  }
}

}  // namespace zombs::testing
