#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/bench/benchmarks.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/windowed_commands.hpp"

namespace zombs::cli {
namespace {

struct BenchTable {
  std::vector<bench::BenchRow> rows;
  ZOMBS_FIELDS(rows)
};

std::vector<bench::BenchRow> rows_of(const BenchOptions& options, const Invocation& invocation) {
  const app::DataFolder& data = invocation.data;
  const unsigned threads = invocation.threads;
  switch (options.benchmark) {
    case Benchmark::bus: return bench::bench_bus(data.rules(), threads);
    case Benchmark::horde: return bench::bench_horde(data.rules(), threads);
    case Benchmark::memory: return bench::bench_memory(data, threads);
    case Benchmark::paced: return bench::bench_paced(data.rules(), threads);
    case Benchmark::path: return bench::bench_path(*data.rules(), options.grids);
    case Benchmark::workers: return bench::bench_workers(data.rules(), threads);
    case Benchmark::render: return invocation.windowed_for("bench render").bench_render(invocation);
    case Benchmark::record: break;
  }
  return bench::bench_record(data, threads);
}

std::string work_of(const bench::BenchRow& row) {
  if (!row.our_work) return "";
  const auto words = [](const bench::CrowdWork& work) {
    return fmt::format("{} arrived, overlap {:.2f}", work.arrived, work.overlap);
  };
  return "  " + words(*row.our_work) + (row.peer_work ? "; peer " + words(*row.peer_work) : "");
}

std::string threads_of(const bench::BenchRow& row) {
  return fmt::format("{}{}", row.threads.value_or(0),
                     row.peer_threads ? fmt::format(" / {}", *row.peer_threads) : "");
}

void print_table(const BenchTable& table) {
  fmt::print("{:<26}{:>8}{:>10}{:>12}  {:<8}{:>8}{:>9}  {}\n", "name", "size", "ours", "peer", "",
             "ratio", "threads", "unit");
  for (const bench::BenchRow& row : table.rows) {
    fmt::print("{:<26}{:>8}{:>10.3f}{:>12}  {:<8}{:>8}{:>9}  {}{}\n", row.name, row.size, row.ours,
               row.peer ? fmt::format("{:.3f}", *row.peer) : "", row.peer_name.value_or(""),
               row.peer > 0 ? fmt::format("{:.3g}", row.ours / *row.peer) : "", threads_of(row),
               row.unit, work_of(row));
  }
}

}  // namespace

ExitStatus run(const BenchOptions& options, const Invocation& invocation) {
  BenchTable table{rows_of(options, invocation)};
  for (bench::BenchRow& row : table.rows) {
    if (!row.threads) row.threads = invocation.threads;
    if (row.peer_name && !row.peer_threads) row.peer_threads = invocation.threads;
  }
  if (invocation.json) {
    fmt::print("{}\n", to_json(table));
  } else {
    print_table(table);
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
