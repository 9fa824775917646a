#pragma once

// A peer is another project's way of doing a benchmark's work. Each is a module of its own, which
// implements an abstract interface and names its class with ZOMBS_PEER. A module is linked to none
// of our libraries, so an interface passes plain data.

#include <memory>
#include <string>

#include "messages/system/process.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): it makes a definition, of types.
#define ZOMBS_PEER(Interface, Implementation)                        \
  extern "C" [[gnu::visibility("default")]] void* zombs_new_peer() { \
    return static_cast<Interface*>(new Implementation);              \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace zombs::bench {

/// A new object of the peer's class, or null if that peer was not built. Throws BadInput if it was,
/// but cannot be loaded.
template <class Interface>
std::unique_ptr<Interface> load_peer(const std::string& name) {
  void* const function = system::module_function(
      system::program_file().parent_path() / "peers" / name, "zombs_new_peer");
  if (function == nullptr) return nullptr;
  return std::unique_ptr<Interface>(
      static_cast<Interface*>(reinterpret_cast<void* (*)()>(function)()));
}

}  // namespace zombs::bench
