// The checks of the audit. Each gives nothing unless it finds its rule broken, and its comment
// starts with its file. `find_cause` in audit.cpp chooses among them by the kind of the first wrong
// step.
#pragma once

#include "audit/inquiry.h"

namespace babyshark {

/// place.cpp: each search starts where the shark is, and with nothing left from the last.
MaybeCause check_place(const Inquiry& in);
/// place.cpp: after a meal, the loop of the search has a cell to start from.
MaybeCause check_seed(const Inquiry& in);
/// start.cpp
MaybeCause explain_start(const Inquiry& in, const TracedSearch& search);
MaybeCause check_nine_is_number(const Inquiry& in);
/// start.cpp: the first write after `since` that a coordinate went through, other than a loop's
/// own.
EventId first_assignment(const Inquiry& in, EventId coordinate, EventId since);
/// old_search.cpp: the put, made before the last meal, that these coordinates were taken from after
/// it.
EventId stale_put(const Inquiry& in, Coordinates at);
MaybeCause explain_old_search(const Inquiry& in, Cell from, EventId put);
/// old_search.cpp: it does not take the fish that it ate last out of an old list once more.
MaybeCause check_meal_again(const Inquiry& in);
/// size.cpp
MaybeCause check_size(const Inquiry& in);
/// content.cpp: a value read from the board is what that cell should hold.
MaybeCause check_content(const Inquiry& in, EventId content);
/// content.cpp: so is each value read of the fish that it should eat next.
MaybeCause check_next_fish(const Inquiry& in);
/// content.cpp: what it ate is food.
MaybeCause check_food(const Inquiry& in, const TracedMeal& meal);
/// target.cpp: the write in a loop, and under a test, that saved this coordinate of the meal, or 0.
EventId saving_write(const Inquiry& in, const TracedMeal& meal, EventId coordinate);
/// target.cpp: the row and the column that it eats at were saved for one and the same fish.
MaybeCause check_target(const Inquiry& in, const TracedMeal& meal);
/// target.cpp: what it eats at is a cell that the search chose, and could reach.
MaybeCause check_was_chosen(const Inquiry& in, const TracedMeal& meal);
MaybeCause check_was_reached(const Inquiry& in, const TracedMeal& meal);
/// route.cpp: the search reached the cell, by a legal route and a shortest one.
MaybeCause check_route(const Inquiry& in, Cell target);
/// route.cpp: no step entered a cell beyond the edge.
MaybeCause check_edges(const Inquiry& in);
/// route.cpp: no step looked beyond the edge, just before a crash.
MaybeCause check_last_step(const Inquiry& in);
/// refusal.cpp: what settled each test of a step that stands before its push in the source.
std::vector<EventId> deciders_before_push(const Inquiry& in, const Step& step);
/// refusal.cpp: the one of those that kept the cell out, or 0.
EventId refusing_test(const Inquiry& in, const Step& step);
/// refusal.cpp: the store or the push of the mark that this decider found, or 0.
EventId mark_read_by(const Inquiry& in, EventId decider);
/// refusal.cpp: why a step that should have entered its cell did not, or was never made.
MaybeCause explain_refusal(const Inquiry& in, const TracedSearch& search, const Step& step);
MaybeCause explain_missing_step(const Inquiry& in, const TracedSearch& search, Cell from, Cell to);
MaybeCause check_directions(const Inquiry& in, const TracedSearch& search);
/// stale.cpp: the best so far that this comparison reads was saved since the last meal.
MaybeCause check_stale_best(const Inquiry& in, EventId compare);
/// stale.cpp: so is each that the expected fish is compared with.
MaybeCause check_stale_bests(const Inquiry& in);
/// stale.cpp: `count` is an addition from before the last meal, which this trip goes on from.
MaybeCause blame_stale_count(const Inquiry& in, EventId count, EventId clock, const Note& symptom);
/// early_exit.cpp: a loop over one level of the queue knows how long that level is.
MaybeCause check_levels(const Inquiry& in);
/// early_exit.cpp: why a search ended before it got to the expected fish.
MaybeCause explain_early_exit(const Inquiry& in, const TracedSearch& search);
/// choice.cpp: the search may stop at the first fish if its frontier is in order. Why was it not?
MaybeCause explain_ordered_frontier(const Inquiry& in, const TracedSearch& search, EventId found);
/// choice.cpp: why the expected fish lost, or was dropped, after it was seen.
MaybeCause explain_choice(const Inquiry& in, const TracedMeal& meal);
/// choice.cpp: "It ate at (2,2), while (2,0) is as near and further left."
Note tell_loser(const Inquiry& in, const TracedMeal& meal);
/// contest.cpp: why the eaten fish became the best so far, or stayed so.
MaybeCause explain_contest(const Inquiry& in, const TracedMeal& meal);
/// overlooked.cpp: each pair of loops over the board in that span of events comes to the cell.
MaybeCause check_scans(const Inquiry& in, Cell cell, EventId from, EventId to);
MaybeCause explain_overlooked(const Inquiry& in);
MaybeCause explain_stop(const Inquiry& in);
/// dead_code.cpp: the first site of substance that follows the test and did not run, or 0.
int first_skipped_site(const Trace& trace, int test, const std::function<bool(int)>& ran);
MaybeCause explain_dead_code(const Inquiry& in);
/// dead_code.cpp: the test over another write to the same variable, or 0.
EventId test_over_unmade_write(const Inquiry& in, EventId write, EventId until);
/// indexes.cpp
MaybeCause check_index_order(const Inquiry& in);
/// infinity.cpp
MaybeCause check_infinity(const Inquiry& in);
/// straight_line.cpp: neither the choice nor the time rests on a straight line.
MaybeCause check_straight_line(const Inquiry& in);
MaybeCause check_straight_trip(const Inquiry& in, const TracedMeal& meal, EventId trip);
/// clock.cpp
MaybeCause explain_clock(const Inquiry& in, const TracedMeal& meal);
/// clock.cpp: this number, which `sum` adds to the time, was not counted for a cell with no meal.
MaybeCause check_trip_source(const Inquiry& in, EventId trip, EventId sum, const Note& symptom);
MaybeCause check_extra_time(const Inquiry& in);
/// output.cpp
MaybeCause explain_output(const Inquiry& in);
/// whole_program.cpp: the board comes from the input, and not from the source.
MaybeCause check_input(std::span<const TracedHunt> hunts);
/// whole_program.cpp: some cell is compared with something that could be the size.
MaybeCause check_size_is_used(std::span<const TracedHunt> hunts, const TracedHunt& own);
/// ending.cpp: a fault that only a large board shows, with an index past the end.
MaybeCause check_capacity(const Inquiry& in);
MaybeCause explain_crash(const Inquiry& in);
MaybeCause explain_hang(const Inquiry& in);
/// The last round of the loop that has gone round most often, among those running at the cap.
EventId longest_open_loop(const Trace& trace);

}  // namespace babyshark
