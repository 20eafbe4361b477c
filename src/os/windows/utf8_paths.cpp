// Before GCC 13, std::filesystem::path widens a string with mbrtowc(), which in msvcrt knows no
// UTF-8, though it narrows one to UTF-8. The linker's --wrap sends those calls here.
#include <cstddef>
#include <cwchar>

/// A character beyond U+FFFF takes two calls: three bytes give the high surrogate, and the last
/// byte the low one.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* wide, const char* bytes, std::size_t size,
                                      std::mbstate_t* /*state*/) {
  thread_local unsigned low_surrogate = 0;
  const unsigned lead = bytes[0] & 0xFF;
  const std::size_t length = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : 3;
  if (size < length) return static_cast<std::size_t>(-2);
  unsigned code = lead & (lead < 0x80 ? 0x7F : lead < 0xE0 ? 0x3F : 0x0F);
  for (std::size_t i = 1; i < length; ++i) code = code << 6 | (bytes[i] & 0x3F);
  if (lead >= 0xF0) {
    low_surrogate = 0xDC00 | (code & 0xF) << 6;
    code = 0xD800 + (code >> 4) - 0x40;
  } else if (lead >= 0x80 && lead < 0xC0) {
    code |= low_surrogate;
  }
  if (wide != nullptr) *wide = static_cast<wchar_t>(code);
  return code == 0 ? 0 : length;
}
