#include "actors/io/network/replication_state.hpp"

#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

#include "actors/io/network/wire_row.hpp"

namespace zombs::network {
namespace {

constexpr float above_any_zombie = 1e12F;
constexpr std::uint32_t frames_in_ack = 33;

}  // namespace

std::vector<WorldFrame> ReplicationState::fill(WorldFrame first, std::span<const KeyedRow> rows,
                                               Vec3 viewer) {
  const Ticks now = first.tick;
  std::vector<PendingRow> due = pending_rows(rows, now, viewer);
  std::stable_sort(due.begin(), due.end(), [](const PendingRow& one, const PendingRow& other) {
    return one.urgency > other.urgency;
  });
  std::size_t bytes = packed_bytes(row_of(first, Precision::fine));
  auto unsent = due.begin();
  for (std::size_t all = bytes; unsent != due.end(); ++unsent) {
    unsent->encoded = encode(*unsent, now);
    all += 1 + packed_bytes(unsent->encoded);
    if (all > most_frames_at_once * frame_bytes && unsent != due.begin()) break;
  }
  due.erase(unsent, due.end());
  std::ranges::sort(due, {}, &PendingRow::key);

  std::vector<WorldFrame> frames;
  RowKey last_key = 0;
  const auto open = [&](WorldFrame frame) {
    in_flight_.push_back({frame.number = ++frames_sent_});
    if (in_flight_.size() > 2 * frames_in_ack) in_flight_.pop_front();
    frames.push_back(std::move(frame));
    last_key = 0;
  };
  const WorldFrame further{.game = first.game, .tick = now, .player = first.player};
  open(std::move(first));
  for (const PendingRow& pending : due) {
    if (bytes > frame_bytes && frames.size() < most_frames_at_once) {
      open(further);
      bytes = 0;
    }
    WireRow& changes = frames.back().changes;
    changes.push_back(pending.key - std::exchange(last_key, pending.key));
    changes.insert(changes.end(), pending.encoded.begin(), pending.encoded.end());
    bytes += 1 + packed_bytes(pending.encoded);
    in_flight_.back().rows.emplace_back(pending.key, send(pending, now));
  }
  return frames;
}

void ReplicationState::note(const Ack& ack) {
  for (InFlight& frame : in_flight_) {
    const std::uint32_t back = ack.newest - frame.number;
    if (back >= frames_in_ack || (back > 0 && (ack.earlier >> (back - 1) & 1U) == 0)) continue;
    for (auto& [key, sent] : std::exchange(frame.rows, {})) {
      const auto state = states_.find(key);
      if (state != states_.end() && sent.tick > state->second.arrived.tick)
        state->second.arrived = std::move(sent);
    }
  }
}

std::vector<ReplicationState::PendingRow> ReplicationState::pending_rows(
    std::span<const KeyedRow> rows, Ticks now, Vec3 viewer) {
  // A zombie is sent again once its frame is surely lost. Other rows are sent again at once.
  constexpr Ticks patience_ticks = ticks_per_second / 4;
  constexpr float close_metres = 2;
  const auto gone = std::make_shared<const WireRow>();
  std::vector<PendingRow> due;
  const auto consider = [&](const KeyedRow& wanted, const RowState& state) {
    const RowKind kind = kind_of(wanted.key);
    const bool is_zombie = kind == RowKind::zombie;
    const Ticks waited = now - state.last.tick;
    const bool is_news = !state.last.row || *state.last.row != *wanted.row;
    if (!is_news && (state.is_settled() || (is_zombie && waited < patience_ticks))) return;
    const float metres = glm::distance(wanted.position, viewer) + close_metres;
    const float urgency = is_zombie ? waited / metres : above_any_zombie;
    // However many things a level has, they must not crowd out the players.
    const bool is_thing = kind >= RowKind::door && kind < RowKind::player;
    due.push_back({wanted.key, wanted.row, is_thing ? urgency / 2 : urgency});
  };

  auto state = states_.begin();
  const auto pass_those_gone_before = [&](RowKey key) {
    while (state != states_.end() && state->first < key) {
      const RowState& old = state->second;
      consider({state->first, gone, viewer}, old);
      state = old.last.row->empty() && old.is_settled() ? states_.erase(state) : ++state;
    }
  };
  for (const KeyedRow& row : rows) {
    pass_those_gone_before(row.key);
    const bool is_known = state != states_.end() && state->first == row.key;
    is_known ? consider(row, state++->second) : consider(row, {});
  }
  pass_those_gone_before(last_row_key + 1);
  return due;
}

/// Returns the age of the base row in ticks followed by the delta, or 0 followed by the whole row.
WireRow ReplicationState::encode(const PendingRow& pending, Ticks now) const {
  WireRow encoded{0};
  const auto state = states_.find(pending.key);
  const SentRow* base = state != states_.end() ? &state->second.arrived : nullptr;
  if (base == nullptr || !base->row || pending.row->empty() ||
      base->row->size() != pending.row->size() ||
      state->second.last.ordinal - base->ordinal >= rows_remembered - 1) {
    append(encoded, *pending.row, Precision::usual);
  } else {
    encoded[0] = now - base->tick;
    append_change(encoded, *base->row, *pending.row);
  }
  return encoded;
}

ReplicationState::SentRow ReplicationState::send(const PendingRow& pending, Ticks now) {
  RowState& state = states_[pending.key];
  const std::uint32_t ordinal = state.last.ordinal + 1;
  if (!state.last.row || *state.last.row != *pending.row) {
    state.changed_in = ordinal;
    // The client forgets a thing that has gone, so no earlier row can be the base of a delta.
    if (!state.last.row || pending.row->empty()) state.arrived = {nullptr, now - 1, ordinal - 1};
  }
  return state.last = {pending.row, now, ordinal};
}

}  // namespace zombs::network
