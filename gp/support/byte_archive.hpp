#pragma once

#include <bit>
#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <cstring>
#include <limits>
#include <string_view>

namespace gparcade {

// Archives for cereal. Its own binary reader believes any length that it reads, so one wrong byte could ask
// for all the memory there is; this one believes no length beyond the bytes that are left.

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

struct ByteWriter : cereal::OutputArchive<ByteWriter, cereal::AllowEmptyClassElision> {
  ByteWriter() : OutputArchive(this) {}
  void copy(const void* from, std::size_t count) { bytes.append(static_cast<const char*>(from), count); }

  std::string bytes;
};

struct ByteReader : cereal::InputArchive<ByteReader, cereal::AllowEmptyClassElision> {
  explicit ByteReader(std::string_view bytes) : InputArchive(this), rest(bytes) {}
  void expect(std::size_t count) const {
    if (count > rest.size()) throw cereal::Exception("it ends too soon");
  }
  void copy(void* to, std::size_t count) {
    expect(count);
    if (count > 0) std::memcpy(to, rest.data(), count);
    rest.remove_prefix(count);
  }

  std::string_view rest;
  std::uint32_t format =
      std::numeric_limits<std::uint32_t>::max();  ///< Of stored bytes; by default, today's.
};

template <class Archive>
concept ByteArchive = std::same_as<Archive, ByteWriter> || std::same_as<Archive, ByteReader>;

template <ByteArchive Archive, class T>
  requires std::is_arithmetic_v<T>
void serialize(Archive& archive, T& number) {
  std::conditional_t<std::same_as<T, bool>, std::uint8_t, T> stored{};
  if constexpr (std::same_as<Archive, ByteWriter>) stored = number;
  archive.copy(&stored, sizeof stored);
  if constexpr (std::same_as<Archive, ByteReader>) number = static_cast<T>(stored);
}

template <ByteArchive Archive, class T>
void serialize(Archive& archive, cereal::BinaryData<T>& block) {
  archive.copy(block.data, block.size);
}

template <ByteArchive Archive, class T>
void serialize(Archive& archive, cereal::NameValuePair<T>& named) {
  archive(named.value);
}

template <ByteArchive Archive, class T>
void serialize(Archive& archive, cereal::SizeTag<T>& tag) {
  archive(tag.size);
  if constexpr (std::same_as<Archive, ByteReader>) archive.expect(tag.size);
}

template <class... Parts>
std::string to_bytes(const Parts&... parts) {
  ByteWriter writer;
  writer(parts...);
  return std::move(writer.bytes);
}

/// Whether the archive holds what this format of checkpoint brought. One that is being written always does.
bool has_format([[maybe_unused]] ByteArchive auto& archive, [[maybe_unused]] std::uint32_t format) {
  if constexpr (requires { archive.format; }) return archive.format >= format;
  return true;
}

}  // namespace gparcade

CEREAL_SETUP_ARCHIVE_TRAITS(gparcade::ByteReader, gparcade::ByteWriter)
