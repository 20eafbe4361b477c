#include "run/windows/pipe.h"

#include <atomic>

#include "run/windows/integrity.h"

namespace babyshark {
namespace {

std::string new_name() {
  static std::atomic<int> count = 0;
  return R"(\\.\pipe\babyshark-)" + std::to_string(GetCurrentProcessId()) + "-" +
         std::to_string(++count);
}

}  // namespace

Pipe::Pipe(Direction direction)
    : name(new_name()),
      pipe_(CreateNamedPipeW(
          widen(name).c_str(),
          static_cast<DWORD>(direction) | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
          PIPE_REJECT_REMOTE_CLIENTS, 1, 1 << 16, 1 << 16, 0, low_label())) {
  if (pipe_.get() == nullptr) take_last_error(), throw_errno(name);
  operation_.hEvent = event();
  // It ends like a read of nothing.
  pending_ =
      ConnectNamedPipe(pipe_.get(), &operation_) == FALSE && GetLastError() == ERROR_IO_PENDING;
}

Pipe::~Pipe() {
  if (DWORD count = 0; pending_) {
    CancelIoEx(pipe_.get(), &operation_);
    GetOverlappedResult(pipe_.get(), &operation_, &count, TRUE);
  }
}

Handle Pipe::open_for_child() const {
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  return Handle(CreateFileW(widen(name).c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0,
                            &inherited, OPEN_EXISTING, 0, nullptr));
}

bool Pipe::read_into(Capture& capture) {
  if (!pending_) return false;
  DWORD count = 0;
  const bool good = GetOverlappedResult(pipe_.get(), &operation_, &count, FALSE) != FALSE;
  if (!good && GetLastError() == ERROR_IO_INCOMPLETE) return false;
  if (good) capture.add({buffer_.data(), count});
  pending_ = good && (ReadFile(pipe_.get(), buffer_.data(), buffer_.size(), nullptr, &operation_) !=
                          FALSE ||
                      GetLastError() == ERROR_IO_PENDING);
  if (!pending_) ResetEvent(event());  // The other end is closed.
  return good;
}

void Pipe::write(char byte) {
  DWORD count = 0;
  if (pending_ && GetOverlappedResult(pipe_.get(), &operation_, &count, FALSE) == FALSE) return;
  pending_ = false;
  if (WriteFile(pipe_.get(), &byte, 1, nullptr, &operation_) != FALSE ||
      GetLastError() == ERROR_IO_PENDING)
    GetOverlappedResult(pipe_.get(), &operation_, &count, TRUE);
}

}  // namespace babyshark
