#include "experiments/run/checkpoint.hpp"

#include <fmt/format.h>

#include <malloc.h>

#include <fstream>

#include "experiments/io/files.hpp"
#include "gp/evolve/packing.hpp"
#include "gp/program/functions.hpp"
#include "gp/support/byte_archive.hpp"

// After its first line, a checkpoint is a row of blocks: a length, a checksum, and that many bytes.
// The first holds the bookmark, the primitives' names and the history. Each island then has its own, so that
// a large run is never in memory twice.

namespace gparcade {

void serialize(ByteArchive auto& archive, Bookmark& bookmark) {
  auto& [generations, timing, best_programs, events, operators] = bookmark.lengths;
  archive(bookmark.seconds, generations, timing, bookmark.config);
  if (has_format(archive, 2)) archive(best_programs, events, operators);
}

namespace {

constexpr std::string_view signature = "gparcade checkpoint ";

void write_block(Replacement& file, const std::string& bytes) {
  file.write(to_bytes(std::uint64_t{bytes.size()}, hash_of(bytes)));
  file.write(bytes);
}

class BlockReader {
 public:
  explicit BlockReader(const std::filesystem::path& path)
      : stream_(path, std::ios::binary), left_(file_size(path)) {
    std::string line = take(signature.size());
    if (line != signature) throw std::runtime_error("it does not start as a checkpoint does");
    for (line.clear(); !line.ends_with('\n') && line.size() < 12;) line += take(1);
    const std::optional<std::uint32_t> format = parse_number<std::uint32_t>(trimmed(line));
    if (format > checkpoint_format)
      throw InputError({path}, fmt::format("this checkpoint has format {}, and this gparcade reads up to {}: "
                                           "use a newer gparcade",
                                           *format, checkpoint_format));
    if (format.value_or(0) == 0) throw std::runtime_error("it has no format number");
    format_ = *format;
  }

  std::string block() {
    std::uint64_t length = 0;
    Hash checksum = 0;
    const std::string frame = take(sizeof length + sizeof checksum);
    ByteReader{frame}(length, checksum);
    std::string bytes = take(length);
    if (hash_of(bytes) != checksum) throw std::runtime_error("a checksum does not match");
    return bytes;
  }

  std::uint32_t format() const { return format_; }
  bool at_end() const { return left_ == 0; }

 private:
  std::string take(std::uint64_t count) {
    if (count > left_) throw std::runtime_error("it ends too soon");
    left_ -= count;
    std::string bytes(count, '\0');
    if (!stream_.read(bytes.data(), std::ssize(bytes))) throw std::runtime_error("it cannot be read");
    return bytes;
  }

  std::ifstream stream_;
  std::uint64_t left_;
  std::uint32_t format_ = 0;
};

struct Head {
  explicit Head(BlockReader& reader) {
    const std::string block = reader.block();
    ByteReader archive(block);
    archive.format = reader.format();
    archive(bookmark, names, history);
  }

  Bookmark bookmark;
  std::vector<std::string> names;
  std::string history;
};

/// Hands the file's blocks to `read`, and explains any fault in them.
template <class Read>
auto reading(const std::filesystem::path& path, Read read) try {
  BlockReader reader(path);
  return read(reader);
} catch (const InputError&) {
  throw;
} catch (const std::runtime_error& error) {
  throw InputError({path},
                   fmt::format("the checkpoint is damaged: {}. Nothing was changed. Move it away, and "
                               "`resume` repeats the run from its start",
                               error.what()));
}

void check_island(const Island& island, int index, const Evolution& evolution) {
  const auto& members = island.population.members;
  const Limits& limits = evolution.plan.breeding_of(index).architecture.limits;
  const Language& language = evolution.arena.language();
  const bool defines_functions = std::ranges::count(language.primitives(), Op::program, &Primitive::op) > 0;
  const auto fits = [&](const Individual& member) {
    return limits.allow(member.program.size(), depth_of(member.program)) &&
           has_functions(member.program, language) == defines_functions &&
           (evolution.plan.evaluation.halves || member.merit.cases.size() == members[0].merit.cases.size()) &&
           !(evolution.plan.criteria.keeps_cases() && member.merit.cases.empty());
  };
  if (island.index != index || members.empty() || !std::ranges::all_of(members, fits))
    throw std::runtime_error("an island is malformed");
}

}  // namespace

void save_checkpoint(const std::filesystem::path& path, const Evolution& evolution,
                     const Bookmark& bookmark) {
  Carrier& carrier = evolution.carrier;
  // The room of the last generation's parents must not stay beside the packed copy of an island.
  malloc_trim(0);
  std::optional<Replacement> file;
  if (carrier.leads()) {
    std::vector<std::string> names;
    for (const Primitive& primitive : evolution.arena.language().primitives())
      names.push_back(primitive.name);
    file.emplace(path).write(fmt::format("{}{}\n", signature, checkpoint_format));
    write_block(*file, to_bytes(bookmark, names, pack(evolution.history)));
  }
  // Islands are dealt out in turn, so each round brings the next few in order.
  for (int round = 0; round * carrier.ranks() < evolution.plan.migration.count; ++round)
    for (const std::string& island :
         carrier.gather(round < std::ssize(evolution.islands) ? pack(evolution.islands[round]) : ""))
      if (!island.empty()) write_block(*file, island);
  if (file) file->commit();
}

Bookmark load_checkpoint(const std::filesystem::path& path, Hash config, Evolution& evolution) {
  return reading(path, [&](BlockReader& reader) {
    const Head head(reader);
    if (head.bookmark.config != config)
      throw InputError({path},
                       "this checkpoint is of other settings than config.yaml has now; put them back, or "
                       "start a new run from the changed config");

    const Unpacker unpacker(head.names, reader.format(), evolution);
    evolution.history = unpacker.history(head.history);
    auto own = evolution.islands.begin();
    for (int index = 0; index < evolution.plan.migration.count; ++index) {
      const std::string bytes = reader.block();
      if (evolution.carrier.owns(index)) check_island(*own++ = unpacker.island(bytes), index, evolution);
    }
    if (!reader.at_end()) throw std::runtime_error("it goes on after its last island");
    return head.bookmark;
  });
}

Spent spent_at_checkpoint(const std::filesystem::path& path) {
  return reading(path, [](BlockReader& reader) {
    const Head head(reader);
    return Spent::of(unpack_counts(head.history, reader.format()), head.bookmark.seconds);
  });
}

}  // namespace gparcade
