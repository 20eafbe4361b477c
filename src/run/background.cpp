#include "run/background.h"

namespace babyshark {
namespace {

struct Abandoned {};

thread_local const Background* own_work = nullptr;

}  // namespace

Background::Background(std::function<void()> work) : parent_(own_work) {
  thread_ = std::thread([this, work = std::move(work)] {
    own_work = this;
    try {
      work();
    } catch (...) {
      failure_ = std::current_exception();
    }
    is_done_ = true;
  });
}

Background::~Background() {
  abandon();
  if (thread_.joinable()) thread_.join();
}

void Background::join() {
  thread_.join();
  if (failure_) std::rethrow_exception(failure_);
}

void Background::stop_if_abandoned() {
  for (const Background* work = own_work; work != nullptr; work = work->parent_) {
    if (work->is_abandoned_) throw Abandoned();
  }
}

}  // namespace babyshark
