#include "actors/io/network/identity.hpp"

#include <bit>
#include <sstream>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/io/network/known_servers.hpp"
#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs {
namespace {

constexpr std::string_view key_file_mark = "zombs-secret-key";

/// Any 64 digits would do as a key, so damage shows only by this.
std::string check_digits_of(const Secret& seed) {
  constexpr std::size_t digits = 8;
  return seed.derive("check").hex().substr(0, digits);
}

Secret read_key_file(const std::filesystem::path& file) {
  std::istringstream words(read_text_file(file, mebibyte));
  std::string mark;
  std::string key;
  std::string check;
  words >> mark >> key >> check;
  Secret seed;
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

Secret users_seed(const std::filesystem::path& file) {
  Secret seed = Secret::random();
  if (file.empty()) {
    spdlog::warn("there is no home folder, so your key lasts only for this game");
    return seed;
  }
  std::error_code error;
  if (std::filesystem::exists(file, error)) return read_key_file(file);
  error = create_private_file(
      file, fmt::format("{} {} {}\n", key_file_mark, seed.hex(), check_digits_of(seed)));
  // Another process may have made its own first, and then that one counts.
  if (!error) return read_key_file(file);
  spdlog::warn("{}: cannot be written: {}; your key lasts only for this game",
               printable(file.string()), error.message());
  return seed;
}

}  // namespace

Identity::Identity(std::filesystem::path folder)
    : folder_(std::move(folder)), seed_(users_seed(file_named("key"))) {}

void Identity::check_server(const std::string& address, const PublicKey& key) const {
  if (folder_.empty()) return;
  const FileLock lock = FileLock::wait_for_folder(folder_);
  check_known_server(file_named("known_servers"), address, key.fingerprint());
}

ClientInstance Identity::claim_instance(const PublicKey& server) {
  ClientInstance instance;
  if (folder_.empty()) return instance;
  const std::filesystem::path locks = file_named("locks");
  std::error_code error;
  std::filesystem::create_directory(locks, error);
  const auto file_of = [&](std::uint32_t number) {
    return locks / fmt::format("{}.{}", server.fingerprint(), number);
  };
  // To look at a lock is to hold it for a moment, so clients take turns.
  const FileLock turn = FileLock::wait_for_folder(locks);
  for (std::uint32_t number = 0; number < ClientInstance::most; ++number) {
    if (FileLock::is_held(file_of(number))) instance.others |= 1U << number;
  }
  instance.number = std::countr_one(instance.others);
  instance_lock_ = FileLock::try_file(file_of(instance.number));
  return instance;
}

std::filesystem::path Identity::file_named(const char* name) const {
  return folder_.empty() ? folder_ : folder_ / name;
}

}  // namespace zombs
