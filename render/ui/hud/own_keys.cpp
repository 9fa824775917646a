#include "render/ui/hud/own_keys.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace zombs::render::ui {
namespace {

/// What hints write, and what it stands for.
using Rewordings = std::vector<std::pair<std::string, std::string>>;

std::string in_a_sentence(std::string label) {
  if (label == "Left Shift" || label == "Left Ctrl") return label.substr(label.find(' ') + 1);
  if (!label.ends_with(" button")) return label;
  label[0] = static_cast<char>(std::tolower(label[0]));
  return "the " + label;
}

Rewordings rewordings_for(Mode mode, const settings::ControlLabels& control_labels) {
  const auto own = [&](settings::InputCommand command) {
    return in_a_sentence(control_labels.label_of(command));
  };
  const auto or_else = [&](const char* on_gamepad, const std::string& on_keys) {
    return control_labels.is_for_gamepad ? on_gamepad : on_keys;
  };
  Rewordings all{
      {"W, A, S and D",
       or_else("tilts of the left stick",
               fmt::format("{}, {}, {} and {}", own(Action::forward), own(Action::left),
                           own(Action::back), own(Action::right)))},
      {"the mouse", or_else("the right stick", "the mouse")},
      {"1 to 7", control_labels.is_for_gamepad
                     ? own(settings::Shortcut::previous) + " and " + own(settings::Shortcut::next)
                     : own(settings::NumberKey{1}) + " to " + own(settings::NumberKey{7})}};
  for (const settings::Binding& binding : settings::default_bindings(mode)) {
    const settings::Control first = binding.controls.front();
    const std::string usual = in_a_sentence(settings::stored_name_of(first));
    // "A" is also a word, and a digit also a number.
    if (first.is_on_gamepad() || usual == "A" || std::isdigit(usual[0]) != 0) continue;
    const std::string label = own(binding.command);
    all.emplace_back(usual, label.empty() ? "the menu" : label);
  }
  return all;
}

bool is_part_of_word(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '-' || letter == '\'' || byte >= 0x80;
}

}  // namespace

std::string in_own_keys(std::string_view hint, Mode mode,
                        const settings::ControlLabels& control_labels) {
  const Rewordings rewordings = rewordings_for(mode, control_labels);
  std::string worded;
  while (!hint.empty()) {
    const bool begins_sentence = worded.empty() || worded.ends_with(". ");
    const auto as_written = [&](std::string words) {
      if (begins_sentence) words[0] = static_cast<char>(std::toupper(words[0] & 0xff));
      return words;
    };
    const auto stands_here = [&](const Rewordings::value_type& rewording) {
      const std::size_t length = rewording.first.size();
      return hint.starts_with(as_written(rewording.first)) &&
             (hint.size() == length || !is_part_of_word(hint[length]));
    };
    const bool begins_word = worded.empty() || !is_part_of_word(worded.back());
    const auto found =
        begins_word ? std::ranges::find_if(rewordings, stands_here) : rewordings.end();
    worded += found != rewordings.end() ? as_written(found->second) : std::string(1, hint[0]);
    hint.remove_prefix(found != rewordings.end() ? found->first.size() : 1);
  }
  return worded;
}

}  // namespace zombs::render::ui
