#pragma once

#include <string>
#include <vector>

#include "actors/io/network/packets.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::network {

/// Who holds the places of a server's game, and under which names. A place belongs to a user's key.
/// A user has several if he runs several clients, and each has an id of its own, which is what the
/// director knows as `Join.key`.
class PlayerSlots {
public:
  struct Request {
    std::string user;  ///< The fingerprint of his key.
    ClientInstance instance;
    std::string name;
  };

  struct Ticket {
    std::string id;
    std::string name;  ///< No other has it, whether present or away.
  };

  /// None if others hold all `places`.
  std::optional<Ticket> admit(const Request& request, std::uint32_t places,
                              const WorldSnapshot& world);
  /// The director has been told of him.
  void note_join(const std::string& id);
  /// With `is_kept`, the place stays his for as long as the game keeps it.
  void release(const std::string& id, bool is_kept, Ticks now);

  /// Frees the places that the game no longer keeps.
  void follow(const WorldSnapshot& world);
  /// A new game keeps nothing for those who are away.
  void forget_absent();

  std::uint32_t places_taken(const WorldSnapshot& world) const;

private:
  struct Entry {
    std::string id;
    Request request;  ///< Of the last client that had it.
    std::string name;
    bool is_connected = false;
    bool may_be_running = false;         ///< That client, which has stalled if it is not connected.
    std::optional<std::string> kept_as;  ///< The name under which the game keeps the place.
    Ticks released_at = 0;

    bool holds_place() const { return is_connected || kept_as; }
  };

  Entry* best_entry_for(const Request& request);
  Entry& add_entry(const std::string& user);
  Entry& entry_with(const std::string& id);
  std::string free_name(const Entry& own, const WorldSnapshot& world) const;

  std::vector<Entry> entries_;
};

}  // namespace zombs::network
