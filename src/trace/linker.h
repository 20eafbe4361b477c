// Adds one event to a trace, linked to the earlier one that its value came from.
#pragma once

#include "trace/library.h"

namespace babyshark {

class Linker {
 public:
  Linker(Trace& trace, Scopes& scopes, Memory& memory)
      : trace_(trace), scopes_(scopes), memory_(memory) {}

  /// For the parameters of the function that was just entered.
  void pass(std::vector<EventId> arguments) { arguments_ = std::move(arguments); }

  /// `call_start` is that of this site, if it is a call.
  void add(int site, const RawValue& value, std::vector<EventId> operands, EventId call_start);

 private:
  const Site& site() const;
  EventId operand(std::size_t index) const;
  bool is_record() const;
  bool has_no_value() const;
  int address();
  int variable();
  Value wanted();
  void copy(EventId source);
  void link_read();
  void link_param();
  void copy_container(int original);
  void link_write();
  int place_in(int container, bool has_key);
  void link_load();
  void link_unpacking();
  void link_store();
  void link_item();
  void link_choice();
  void link_call(EventId start);
  std::vector<EventId> results_of_callbacks(EventId call_start) const;
  void link_new_value();
  void note_store(EventId id);
  void finish();

  Trace& trace_;
  Scopes& scopes_;
  Memory& memory_;
  Library library_{trace_, memory_};
  std::vector<EventId> arguments_;  // Of the call last entered: those that no parameter has taken.
  EventId last_leave_ = 0;
  EventId last_finished_ = 0;
  const RawValue no_value_{};

  // The event at hand:
  int site_ = 0;
  const RawValue* raw_ = nullptr;
  std::vector<EventId> operands_;
  std::vector<EventId> record_sources_;  // Of its numbers, if it is a record and no plain copy.
  Event event_;
};

}  // namespace babyshark
