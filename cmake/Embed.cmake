# Writes the C++ source behind gparcade_embed.
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path "${ROOT}" "${file}")
  file(READ "${file}" text)
  string(APPEND entries "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"games/shipped.hpp\"

namespace gparcade {
std::span<const EmbeddedFile> ${NAME}() {
  static const std::vector<EmbeddedFile> files = {
${entries}  };
  return files;
}
}  // namespace gparcade
")
