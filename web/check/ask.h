// A question to the page. The judge is suspended until the reply: see judge.worker.js.
#pragma once

#include "../message.h"

/// Replaces the question in the buffer, which is `size` bytes long, by the page's reply.
extern "C" [[clang::import_module("page"), clang::import_name("ask")]] void ask_page(
    std::size_t size);

namespace babyshark {

/// session.js answers it.
inline Message ask(const Message& question) {
  ask_page(write_buffer(question));
  return read_buffer();
}

}  // namespace babyshark
