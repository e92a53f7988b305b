#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <type_traits>

#include "gp/support/text.hpp"

namespace gparcade {

/// What `read(file)` gives, made once for all who hold it at one time, such as the variants of a comparison.
/// It must depend on nothing but the file's text, and a `Read` is one type for each kind of level.
template <class Read>
auto shared_level(const TextFile& file, Read read) {
  using Level = const std::invoke_result_t<Read, const TextFile&>;
  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<Level>> by_text;

  const std::scoped_lock lock(mutex);
  std::erase_if(by_text, [](const auto& entry) { return entry.second.expired(); });
  std::weak_ptr<Level>& known = by_text[file.text];
  std::shared_ptr<Level> level = known.lock();
  // Not by make_shared, which would need a level that can be moved.
  if (!level) known = level = std::shared_ptr<Level>(new Level(read(file)));
  return level;
}

}  // namespace gparcade
