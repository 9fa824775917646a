#pragma once

#include <filesystem>
#include <string>

namespace zombs {

/// `file` has a line `HOST:PORT FINGERPRINT` for each server that has been met, and an address may
/// have several. This adds an address that is new. It throws BadInput if the address has only other
/// keys, or the file is malformed.
void check_known_server(const std::filesystem::path& file, const std::string& address,
                        const std::string& fingerprint);

}  // namespace zombs
