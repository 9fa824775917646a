#include "actors/io/network/identity.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <sstream>
#include <utility>

#include <spdlog/spdlog.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::network {
namespace {

constexpr std::string_view key_file_mark = "zombs-secret-key";

/// Any 64 digits are a valid key, so only these check digits can show that the file is damaged.
std::string check_digits_of(const bus::Secret& seed) {
  constexpr std::size_t digits = 8;
  return seed.derive("check").hex().substr(0, digits);
}

bus::Secret read_key_file(const std::filesystem::path& file) {
  std::istringstream words(system::read_text_file(file, system::mebibyte));
  std::string mark;
  std::string key;
  std::string check;
  words >> mark >> key >> check;
  bus::Secret seed;
  if (mark != key_file_mark || !seed.read_hex(key) || check != check_digits_of(seed)) {
    throw BadInput(file.string(),
                   "is damaged, and has been left as it is. Restore this key from a backup, or "
                   "delete it to get a new one, which servers and players will not know");
  }
  // A copy from a backup is often readable by all.
  using std::filesystem::perms;
  std::error_code error;
  std::filesystem::permissions(file, perms::group_all | perms::others_all,
                               std::filesystem::perm_options::remove, error);
  return seed;
}

bus::Secret users_seed(const std::filesystem::path& file) {
  bus::Secret seed = bus::Secret::random();
  if (file.empty()) {
    spdlog::warn("there is no home folder, so your key lasts only for this game");
    return seed;
  }
  std::error_code error;
  if (std::filesystem::exists(file, error)) return read_key_file(file);
  error = system::create_private_file(
      file, fmt::format("{} {} {}\n", key_file_mark, seed.hex(), check_digits_of(seed)));
  // Another process may have made its own first, and then that one counts.
  if (!error) return read_key_file(file);
  spdlog::warn("{}: cannot be written: {}; your key lasts only for this game",
               printable(file.string()), error.message());
  return seed;
}

std::string with_small_letters(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

void add_known_server(const std::filesystem::path& file, std::string text,
                      const std::string& line) try {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  system::write_file(file, text + line + '\n', system::Flush::to_disk);
} catch (const BadInput& error) {
  spdlog::warn("{}; the server's key is not remembered", error.what());
}

}  // namespace

Identity::Identity(std::filesystem::path folder)
    : folder_(std::move(folder)), seed_(users_seed(file_named("key"))) {}

void Identity::check_server(const std::string& address, const bus::PublicKey& key) const {
  if (folder_.empty()) return;
  const system::FileLock lock = system::FileLock::wait_for_folder(folder_);
  check_known_server(file_named("known_servers"), address, key.fingerprint());
}

ClientInstance Identity::claim_instance(const bus::PublicKey& server) {
  ClientInstance instance;
  if (folder_.empty()) return instance;
  const std::filesystem::path locks = file_named("locks");
  std::error_code error;
  std::filesystem::create_directory(locks, error);
  const auto file_of = [&](std::uint32_t number) {
    return locks / fmt::format("{}.{}", server.fingerprint(), number);
  };
  // To look at a lock is to hold it for a moment, so clients take turns.
  const system::FileLock turn = system::FileLock::wait_for_folder(locks);
  for (std::uint32_t number = 0; number < ClientInstance::most; ++number) {
    if (system::FileLock::is_held(file_of(number))) instance.others |= 1U << number;
  }
  instance.number = std::countr_one(instance.others);
  instance_lock_ = system::FileLock::try_file(file_of(instance.number));
  return instance;
}

std::filesystem::path Identity::file_named(const char* name) const {
  return folder_.empty() ? folder_ : folder_ / name;
}

void check_known_server(const std::filesystem::path& file, const std::string& address,
                        const std::string& fingerprint) {
  std::error_code error;
  const std::string text = std::filesystem::exists(file, error)
                               ? system::read_text_file(file, 16 * system::mebibyte)
                               : "";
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

}  // namespace zombs::network
