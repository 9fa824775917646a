# Writes build_id.cpp, which holds a hash of the files in SOURCES.
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 id "${hashes}")
string(SUBSTRING ${id} 0 16 id)
file(WRITE build_id.cpp "#include <string_view>
namespace zombs::storage {
std::string_view build_id() { return \"${id}\"; }
}
")
