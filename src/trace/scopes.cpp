#include "trace/scopes.h"

namespace babyshark {
namespace {

/// Bounds the work for one event, whatever the stream says.
constexpr std::size_t deepest_nesting = 64;

}  // namespace

EventId& Scopes::latest(int site) {
  if (site >= std::ssize(latest_)) latest_.resize(site + 1);
  if (!frames_.empty() && frames_.back().is_recursive && latest_[site] != 0 &&
      latest_[site] < frame() && trace_.sites[site].function == trace_[frame()].site)
    frames_.back().overwritten.emplace_back(site, std::exchange(latest_[site], 0));
  return latest_[site];
}

int& Scopes::calls_open(int function) {
  if (function >= std::ssize(calls_open_)) calls_open_.resize(function + 1);
  return calls_open_[function];
}

bool Scopes::is_in_loop(int site, int loop) const {
  for (std::size_t depth = 0; depth < deepest_nesting && site != 0; ++depth) {
    site = site < std::ssize(trace_.sites) ? trace_.sites[site].loop : 0;
    if (site == loop) return true;
  }
  return false;
}

EventId Scopes::move_to(int id) {
  const Site& site = trace_.sites[id];
  if (site.kind == SiteKind::enter) return 0;
  const bool is_running = site.function == 0 || calls_open(site.function) > 0;
  while (is_running && trace_[frame()].site != site.function) close_frame();  // By an exception.
  if (site.kind != SiteKind::round && std::exchange(last_loop_, site.loop) == site.loop) return 0;

  last_loop_ = site.kind == SiteKind::round ? id : site.loop;
  const std::size_t nearest = open_.size() - std::min(open_.size(), deepest_nesting);
  for (std::size_t depth = std::max(frame_start(), nearest); depth < open_.size(); ++depth) {
    const EventId scope = open_[depth];
    // A generator runs within its caller, whose loops go on.
    if (!trace_.is(scope, SiteKind::round) || is_in_loop(id, trace_[scope].site) ||
        (!is_running && trace_.site(scope).function != site.function))
      continue;
    close_from(depth);
    return trace_[scope].site == id ? scope : 0;
  }
  return 0;
}

void Scopes::open(EventId scope) {
  if (trace_.is(scope, SiteKind::enter)) {
    frames_.push_back({scope, open_.size(), {}, calls_open(trace_[scope].site)++ > 0});
    last_loop_ = -1;
  }
  open_.push_back(scope);
}

EventId Scopes::close_call(int site) {
  const std::size_t nearest = open_.size() - std::min(open_.size(), deepest_nesting);
  for (std::size_t depth = open_.size(); depth-- > std::max(frame_start(), nearest);) {
    const EventId scope = open_[depth];
    if (!trace_.is(scope, SiteKind::call_start) || trace_[scope].site != site) continue;
    close_from(depth);
    return scope;
  }
  return 0;
}

void Scopes::close_frame() {
  if (!frames_.empty()) close_from(frames_.back().depth);
}

void Scopes::close_from(std::size_t depth) {
  for (; open_.size() > depth; open_.pop_back()) {
    trace_.events[open_.back()].end = trace_.size();
    if (open_.back() != frame()) continue;
    for (const auto& [site, event] : frames_.back().overwritten) latest_[site] = event;
    --calls_open(trace_[frame()].site);
    frames_.pop_back();
    last_loop_ = -1;
  }
}

}  // namespace babyshark
