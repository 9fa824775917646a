#pragma once

#include <filesystem>
#include <string>

#include "actors/bus/crypto/keys.hpp"
#include "actors/io/network/packets.hpp"
#include "messages/system/file_lock.hpp"

namespace zombs::network {

/// `file` has a line `HOST:PORT FINGERPRINT` for each server that has been met, and an address may
/// have several. This adds an address that is new. It throws BadInput if the address has only other
/// keys, or the file is malformed.
void check_known_server(const std::filesystem::path& file, const std::string& address,
                        const std::string& fingerprint);

/// Who a user is on the network, and which servers he knows. It lives in a folder of his, which is
/// empty for a user with no home, who is then a new one in each game.
class Identity {
public:
  /// Reads the user's key, and makes it on first use. Throws BadInput if it is damaged.
  explicit Identity(std::filesystem::path folder);

  bus::KeyPair client_keys() const { return bus::KeyPair::of_seed(seed_.derive("client")); }
  bus::KeyPair server_keys() const { return bus::KeyPair::of_seed(seed_.derive("server")); }

  /// Remembers the first key that is met at `address`. Throws BadInput if this is another.
  void check_server(const std::string& address, const bus::PublicKey& key) const;

  /// Takes a number that none of the user's other running clients has with this server. It is
  /// held while this lives, so a client that has stalled keeps its own, and one that has died frees
  /// it.
  ClientInstance claim_instance(const bus::PublicKey& server);

private:
  std::filesystem::path file_named(const char* name) const;

  std::filesystem::path folder_;
  bus::Secret seed_;
  std::optional<system::FileLock> instance_lock_;
};

}  // namespace zombs::network
