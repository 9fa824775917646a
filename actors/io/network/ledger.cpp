#include "actors/io/network/ledger.hpp"

#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

#include "actors/io/network/row_changes.hpp"

namespace zombs {
namespace {

constexpr float above_any_zombie = 1e12F;
constexpr std::uint32_t frames_in_receipt = 33;

}  // namespace

std::vector<WorldFrame> Ledger::fill(WorldFrame first, std::span<const KeyedRow> rows,
                                     Vec3 viewer) {
  const Ticks now = first.tick;
  std::vector<Debt> owed = debts(rows, now, viewer);
  std::stable_sort(owed.begin(), owed.end(),
                   [](const Debt& one, const Debt& other) { return one.urgency > other.urgency; });
  std::size_t bytes = packed_bytes(row_of(first, Grain::fine));
  auto unpaid = owed.begin();
  for (std::size_t all = bytes; unpaid != owed.end(); ++unpaid) {
    unpaid->told = telling(*unpaid, now);
    all += 1 + packed_bytes(unpaid->told);
    if (all > most_frames_at_once * frame_bytes && unpaid != owed.begin()) break;
  }
  owed.erase(unpaid, owed.end());
  std::ranges::sort(owed, {}, &Debt::key);

  std::vector<WorldFrame> frames;
  RowKey last_key = 0;
  const auto open = [&](WorldFrame frame) {
    in_flight_.push_back({frame.number = ++frames_sent_});
    if (in_flight_.size() > 2 * frames_in_receipt) in_flight_.pop_front();
    frames.push_back(std::move(frame));
    last_key = 0;
  };
  const WorldFrame further{.game = first.game, .tick = now, .player = first.player};
  open(std::move(first));
  for (const Debt& debt : owed) {
    if (bytes > frame_bytes && frames.size() < most_frames_at_once) {
      open(further);
      bytes = 0;
    }
    WireRow& changes = frames.back().changes;
    changes.push_back(debt.key - std::exchange(last_key, debt.key));
    changes.insert(changes.end(), debt.told.begin(), debt.told.end());
    bytes += 1 + packed_bytes(debt.told);
    in_flight_.back().rows.emplace_back(debt.key, send(debt, now));
  }
  return frames;
}

void Ledger::note(const Receipt& receipt) {
  for (InFlight& frame : in_flight_) {
    const std::uint32_t back = receipt.newest - frame.number;
    if (back >= frames_in_receipt || (back > 0 && (receipt.earlier >> (back - 1) & 1U) == 0))
      continue;
    for (auto& [key, sending] : std::exchange(frame.rows, {})) {
      const auto account = accounts_.find(key);
      if (account != accounts_.end() && sending.tick > account->second.arrived.tick)
        account->second.arrived = std::move(sending);
    }
  }
}

std::vector<Ledger::Debt> Ledger::debts(std::span<const KeyedRow> rows, Ticks now, Vec3 viewer) {
  // A zombie is sent again once its frame is surely lost. All else cannot wait to find out.
  constexpr Ticks patience_ticks = ticks_per_second / 4;
  constexpr float close_metres = 2;
  const auto gone = std::make_shared<const WireRow>();
  std::vector<Debt> owed;
  const auto consider = [&](const KeyedRow& wanted, const Account& account) {
    const RowKind kind = kind_of(wanted.key);
    const bool is_zombie = kind == RowKind::zombie;
    const Ticks waited = now - account.last.tick;
    const bool is_news = !account.last.row || *account.last.row != *wanted.row;
    if (!is_news && (account.is_settled() || (is_zombie && waited < patience_ticks))) return;
    const float metres = glm::distance(wanted.position, viewer) + close_metres;
    const float urgency = is_zombie ? waited / metres : above_any_zombie;
    // However many things a level has, they must not crowd out the players.
    const bool is_thing = kind == RowKind::door || kind == RowKind::pickup;
    owed.push_back({wanted.key, wanted.row, is_thing ? urgency / 2 : urgency});
  };

  auto account = accounts_.begin();
  const auto pass_those_gone_before = [&](RowKey key) {
    while (account != accounts_.end() && account->first < key) {
      const Account& old = account->second;
      consider({account->first, gone, viewer}, old);
      account = old.last.row->empty() && old.is_settled() ? accounts_.erase(account) : ++account;
    }
  };
  for (const KeyedRow& row : rows) {
    pass_those_gone_before(row.key);
    const bool is_known = account != accounts_.end() && account->first == row.key;
    is_known ? consider(row, account++->second) : consider(row, {});
  }
  pass_those_gone_before(last_row_key + 1);
  return owed;
}

/// How many ticks older the row that it changes is, and the change; or 0, and the whole row.
WireRow Ledger::telling(const Debt& debt, Ticks now) const {
  WireRow told{0};
  const auto account = accounts_.find(debt.key);
  const Sending* base = account != accounts_.end() ? &account->second.arrived : nullptr;
  if (base == nullptr || !base->row || debt.row->empty() || base->row->size() != debt.row->size() ||
      account->second.last.ordinal - base->ordinal >= rows_remembered - 1) {
    append(told, *debt.row, Grain::usual);
  } else {
    told[0] = now - base->tick;
    append_change(told, *base->row, *debt.row);
  }
  return told;
}

Ledger::Sending Ledger::send(const Debt& debt, Ticks now) {
  Account& account = accounts_[debt.key];
  const std::uint32_t ordinal = account.last.ordinal + 1;
  if (!account.last.row || *account.last.row != *debt.row) {
    account.changed_in = ordinal;
    // The client forgets a thing that has gone, so nothing from before is left to change.
    if (!account.last.row || debt.row->empty()) account.arrived = {nullptr, now - 1, ordinal - 1};
  }
  return account.last = {debt.row, now, ordinal};
}

}  // namespace zombs
