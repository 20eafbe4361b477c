// A question to the page. The judge is suspended until the reply: see judge.worker.js.
#pragma once

#include "../message.h"

/// Replaces the message, which is `size` bytes long, by the page's reply.
extern "C" [[clang::import_module("page"), clang::import_name("ask")]] void ask_page(
    std::size_t size);

namespace babyshark {

/// session.js answers it.
inline Fields ask(const Fields& request) {
  message() = join(request, {"\0", 1});
  ask_page(message().size());
  return split(message(), '\0');
}

}  // namespace babyshark
