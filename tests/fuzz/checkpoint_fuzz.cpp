#include <cstring>

#include "experiments/run/checkpoint.hpp"
#include "gp/program/printer.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace gparcade::fuzz {
namespace {

/// Gives each block the right checksum, so that damage reaches the code behind the check.
std::string with_checksums(std::string bytes) {
  std::uint64_t length = 0;
  constexpr std::size_t frame = sizeof length + sizeof(Hash);
  for (std::size_t at = bytes.find('\n') + 1; at + frame <= bytes.size(); at += frame + length) {
    std::memcpy(&length, &bytes[at], sizeof length);
    if (length > bytes.size()) break;
    const Hash checksum = hash_of(std::string_view(bytes).substr(at + frame, length));
    std::memcpy(&bytes[at + sizeof length], &checksum, sizeof checksum);
  }
  return bytes;
}

}  // namespace

void try_input(const std::string& bytes) {
  static const Hash settings = search_hash(config());
  Evolution evolution(experiment().plan, arena());
  load_checkpoint(as_file(with_checksums(bytes)), settings, evolution);
  evolution.advance();
  program_file(evolution.history.champion.program, arena().language(), arena().name);
}

}  // namespace gparcade::fuzz
