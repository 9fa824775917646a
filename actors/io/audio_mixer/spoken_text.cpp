#include "actors/io/audio_mixer/spoken_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "messages/text/utf8.hpp"

namespace zombs::audio_mixer {
namespace {

/// No word is longer, and flite would spell out all of one that was.
constexpr std::size_t most_word_letters = 30;

struct Respelling {
  std::string_view written;
  std::string_view spoken;
};

constexpr auto typography = std::to_array<Respelling>({
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u2013", ", "},
    {"\u2014", ", "},
    {"\u2026", "... "},
    {" - ", ", "},
    {"(", ", "},
    {")", ", "},
    {"\n\n", ". "},
});

/// Words that flite's rules get wrong.
constexpr auto misread_words = std::to_array<Respelling>({
    {"Ctrl", "control"},
    {"Esc", "escape"},
    {"ICU", "I C U"},
    {"Ines", "Inez"},
    {"Brigid", "Bridgid"},
});

/// The letters from U+00C0 to U+00FF, without their accents.
constexpr char32_t first_accented_letter = 0xc0;
constexpr std::string_view bare_letters =
    "AAAAAAECEEEEIIIIDNOOOOO OUUUUYTsaaaaaaeceeeeiiiidnooooo ouuuuyty";
static_assert(bare_letters.size() == 64);

bool is_alphanumeric(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9');
}

std::string plain_ascii(std::string_view text) {
  constexpr std::string_view punctuation = ".,;:!?'-%";
  std::string plain;
  while (!text.empty()) {
    const auto* mark = std::find_if(typography.begin(), typography.end(), [&](const auto& each) {
      return text.starts_with(each.written);
    });
    if (mark != typography.end()) {
      plain += mark->spoken;
      text.remove_prefix(mark->written.size());
      continue;
    }
    const char first_byte = text[0];
    const char32_t letter = take_character(text);
    if (letter >= first_accented_letter && letter < first_accented_letter + bare_letters.size()) {
      plain += bare_letters[letter - first_accented_letter];
    } else {
      const bool is_plain =
          is_alphanumeric(first_byte) || punctuation.find(first_byte) != text.npos;
      plain += is_plain ? first_byte : ' ';
    }
  }
  return plain;
}

std::string respelt(std::string word) {
  word.resize(std::min(word.size(), most_word_letters));
  const auto stem = std::find_if_not(word.begin(), word.end(), is_alphanumeric) - word.begin();
  for (const auto& [written, spoken] : misread_words) {
    if (word.compare(0, stem, written) == 0) return word.replace(0, stem, spoken);
  }
  return word;
}

/// Each with the punctuation that follows it.
std::vector<std::string> spoken_words(std::string_view text) {
  std::vector<std::string> words;
  std::istringstream stream(plain_ascii(text));
  for (std::string word; stream >> word;) {
    if (std::any_of(word.begin(), word.end(), is_alphanumeric)) {
      words.push_back(respelt(word));
    } else if (!words.empty() && is_alphanumeric(words.back().back())) {
      words.back() += word.front();
    }
  }
  return words;
}

}  // namespace

std::vector<std::string> spoken_pieces(std::string_view text, std::size_t least_letters) {
  std::vector<std::string> pieces;
  bool is_complete = true;
  for (const std::string& word : spoken_words(text)) {
    if (is_complete || pieces.back().size() + word.size() >= most_spoken_letters) {
      pieces.push_back(word);
    } else {
      pieces.back() += ' ' + word;
    }
    const bool ends_sentence = word.ends_with('.') || word.ends_with('!') || word.ends_with('?');
    is_complete = ends_sentence && pieces.back().size() >= least_letters;
  }
  return pieces;
}

}  // namespace zombs::audio_mixer
