#include "actors/io/network/known_servers.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include <spdlog/spdlog.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs {
namespace {

std::string with_small_letters(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

void add_known_server(const std::filesystem::path& file, std::string text,
                      const std::string& line) try {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  write_file(file, text + line + '\n', Flush::to_disk);
} catch (const BadInput& error) {
  spdlog::warn("{}; the server's key is not remembered", error.what());
}

}  // namespace

void check_known_server(const std::filesystem::path& file, const std::string& address,
                        const std::string& fingerprint) {
  std::error_code error;
  const std::string text =
      std::filesystem::exists(file, error) ? read_text_file(file, 16 * mebibyte) : "";
  const std::string wanted = with_small_letters(address);
  std::istringstream lines(with_small_letters(text));
  bool is_known = false;
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    std::istringstream words(line.substr(0, line.find('#')));
    std::string listed;
    std::string key;
    if (!(words >> listed)) continue;
    words >> key;
    if (listed.find(':') == std::string::npos || key.size() != fingerprint.size() ||
        key.find_first_not_of("0123456789abcdef") != std::string::npos ||
        !(words >> std::ws).eof()) {
      throw BadInput(file.string(), {number, 1},
                     fmt::format("is not HOST:PORT and a key of {} digits", fingerprint.size()));
    }
    if (listed == wanted && key == fingerprint) return;
    is_known = is_known || listed == wanted;
  }
  const std::string line = wanted + ' ' + fingerprint;
  if (!is_known) return add_known_server(file, text, line);
  throw BadInput(address, fmt::format("the server's key has changed: it is somebody else's server, "
                                      "or an impostor. If its owner confirms the new key, add the "
                                      "line '{}' to {}",
                                      line, file.string()));
}

}  // namespace zombs
