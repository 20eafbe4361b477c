// Built with a schema of a learner's program: see `switches_file` in core/runs.h.
#pragma once

#include <stdio.h>
#include <stdlib.h>

static int babyshark_ticks_left;

static const int* babyshark_read_switches() {
  FILE* const file = fopen("babyshark-switches", "r");
  int count = 0;
  if (file == NULL || fscanf(file, "%d %d", &babyshark_ticks_left, &count) != 2) _Exit(1);
  int* const on = static_cast<int*>(calloc(count, sizeof(int)));
  for (int index = 0, version = 0; fscanf(file, "%d %d", &index, &version) == 2;)
    on[index] = version;
  fclose(file);
  return on;
}

// It stands before the program's own variables, so it is set before them.
static const int* const babyshark_on = babyshark_read_switches();

static inline void babyshark_tick() {
  if (--babyshark_ticks_left < 0) _Exit(97);
}
