#include "run/background.h"

#include "os/system.h"

namespace babyshark {
namespace {

struct Abandoned {};

thread_local const Background* own_work = nullptr;
thread_local Seconds own_deadline = Seconds::max();

}  // namespace

Deadline::Deadline(Seconds from_now) : outer_(own_deadline) {
  own_deadline = std::min(outer_, now() + from_now);
}

Deadline::~Deadline() { own_deadline = outer_; }

void Deadline::stop_if_passed() {
  if (now() > own_deadline) throw OutOfTime();
}

Background::Background(std::function<void()> work) : parent_(own_work) {
  thread_ = std::thread([this, deadline = own_deadline, work = std::move(work)] {
    own_work = this;
    own_deadline = deadline;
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
