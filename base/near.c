// The distance counts 2 for an insertion, deletion, replacement or swap of neighbours, and 1 for a change of case. A
// name is near if about a third of it differs at most, or if it differs in case alone.
#include "base/near.h"

#include <ctype.h>
#include <strings.h>

enum { LONGEST = 48, EDIT = 2, MOST_EDITS = 3 };

static uint32_t least(uint32_t left, uint32_t right) {
  return left < right ? left : right;
}

static uint32_t replacement_cost(char from, char to) {
  if (from == to)
    return 0;
  return tolower((unsigned char)from) == tolower((unsigned char)to) ? 1 : EDIT;
}

// Gives up, with some distance above `limit`, as soon as that is certain.
static uint32_t distance(Text from, Text to, uint32_t limit) {
  uint32_t rows[3][LONGEST + 1];
  for (uint32_t j = 0; j <= to.length; j++)
    rows[0][j] = j * EDIT;
  for (uint32_t i = 1; i <= from.length; i++) {
    uint32_t *row = rows[i % 3];
    const uint32_t *above = rows[(i + 2) % 3], *above_that = rows[(i + 1) % 3];
    uint32_t lowest = row[0] = i * EDIT;
    for (uint32_t j = 1; j <= to.length; j++) {
      row[j] = least(least(above[j], row[j - 1]) + EDIT,
                     above[j - 1] + replacement_cost(from.bytes[i - 1], to.bytes[j - 1]));
      if (i > 1 && j > 1 && from.bytes[i - 1] == to.bytes[j - 2] && from.bytes[i - 2] == to.bytes[j - 1])
        row[j] = least(row[j], above_that[j - 2] + EDIT);
      lowest = least(lowest, row[j]);
    }
    if (lowest > limit)
      return lowest;
  }
  return rows[from.length % 3][to.length];
}

bool near_consider(Near *near, Text candidate) {
  const Text wanted = near->wanted;
  if (wanted.length == 0 || wanted.length > LONGEST || candidate.length == 0 || candidate.length > LONGEST)
    return false;
  const uint32_t longer = (uint32_t)(wanted.length > candidate.length ? wanted.length : candidate.length);
  const uint32_t gap = longer - least((uint32_t)wanted.length, (uint32_t)candidate.length);
  const uint32_t limit = near->best.length > 0 ? near->distance - 1 : EDIT * least(longer / 3, MOST_EDITS) + 1;
  if (gap * EDIT > limit)
    return false;
  uint32_t found = distance(wanted, candidate, limit);
  if (found > 1 && gap == 0 && strncasecmp(wanted.bytes, candidate.bytes, longer) == 0)
    found = 1;
  if (found == 0 || found > limit)
    return false;
  near->best = candidate;
  near->distance = found;
  return true;
}
