// Tarjan's method with explicit stacks. A depth-first walk numbers the vertices, and keeps for each the lowest number
// that it reaches among those not yet in a component. A vertex that reaches nothing lower than itself closes one.
#include "base/components.h"

Digraph digraph_make(Arena *arena, uint32_t vertex_count, Arcs arcs) {
  uint32_t *first = ARENA_NEW(arena, uint32_t, (size_t)vertex_count + 2);
  uint32_t *targets = ARENA_NEW(arena, uint32_t, arcs.count);
  uint32_t *indices = ARENA_NEW(arena, uint32_t, arcs.count);
  for (uint32_t i = 0; i < arcs.count; i++)
    first[arcs.items[i].from + 2]++;
  for (uint32_t vertex = 0; vertex < vertex_count; vertex++)
    first[vertex + 2] += first[vertex + 1];
  for (uint32_t i = 0; i < arcs.count; i++) {
    const uint32_t position = first[arcs.items[i].from + 1]++;
    targets[position] = arcs.items[i].to;
    indices[position] = i;
  }
  return (Digraph){vertex_count, first, targets, indices};
}

typedef struct {
  uint32_t number, lowest; // 0 until the walk arrives.
  uint32_t position;       // The next arc to follow.
  uint32_t caller;
} Visit;

Components components_find(Arena *arena, const Digraph *graph) {
  const uint32_t size = graph->vertex_count;
  uint32_t *of = numbers_filled(arena, size, NONE).items;
  uint32_t *first = ARENA_NEW(arena, uint32_t, (size_t)size + 1);
  uint32_t *members = ARENA_NEW(arena, uint32_t, size);
  Arena scratch = {0};
  Visit *visits = ARENA_NEW(&scratch, Visit, size);
  uint32_t *open = ARENA_NEW(&scratch, uint32_t, size);
  uint32_t open_count = 0, visited = 0, placed = 0, count = 0;
  for (uint32_t start = 0; start < size; start++) {
    for (uint32_t vertex = visits[start].number == 0 ? start : NONE, caller = NONE; vertex != NONE;) {
      Visit *visit = &visits[vertex];
      if (visit->number == 0) {
        visited++;
        *visit = (Visit){visited, visited, graph->first[vertex], caller};
        open[open_count++] = vertex;
      }
      if (visit->position == graph->first[vertex + 1]) {
        if (visit->lowest == visit->number) {
          while (of[vertex] == NONE) {
            members[placed] = open[--open_count];
            of[members[placed++]] = count;
          }
          first[++count] = placed;
        }
        vertex = visit->caller;
        continue;
      }
      // An arc to a new vertex is looked at again when the walk returns from there.
      const uint32_t target = graph->targets[visit->position];
      if (visits[target].number == 0) {
        caller = vertex;
        vertex = target;
        continue;
      }
      if (of[target] == NONE && visits[target].lowest < visit->lowest)
        visit->lowest = visits[target].lowest;
      visit->position++;
    }
  }
  arena_free(&scratch);
  return (Components){count, of, first, members};
}

const bool *digraph_reach(Arena *arena, const Digraph *graph, const bool *is_start) {
  bool *is_reached = ARENA_NEW(arena, bool, graph->vertex_count);
  Numbers queue = {0};
  for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
    is_reached[vertex] = is_start[vertex];
    if (is_start[vertex])
      ARRAY_PUSH(arena, &queue, vertex);
  }
  for (uint32_t next = 0; next < queue.count; next++) {
    const uint32_t vertex = queue.items[next];
    for (uint32_t at = graph->first[vertex]; at < graph->first[vertex + 1]; at++) {
      if (!is_reached[graph->targets[at]])
        ARRAY_PUSH(arena, &queue, graph->targets[at]);
      is_reached[graph->targets[at]] = true;
    }
  }
  return is_reached;
}
